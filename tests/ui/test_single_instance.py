import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from royaltable import paths
from royaltable.ui.app import single_instance
from royaltable.ui.app.single_instance import Request, SingleInstance

ROOT = Path(__file__).resolve().parents[2]
LONG = 60_000
ENVIRONMENT = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}

# The real app, which also prints its windows' titles as they appear.
WATCHED_APP = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from royaltable.cli.main import main
from royaltable.ui.app import application
from royaltable.ui.app import single_instance
from royaltable.ui.kit import window

def bring_forward(self, original=window.Window.bring_forward):
    original(self)
    QTimer.singleShot(0, lambda: print("shown", "pydantic" in sys.modules, self.windowTitle()))

window.Window.bring_forward = bring_forward
single_instance.PATIENCE = 60
qapp = application.Application([])
for name in {finder!r}:
    QTimer.singleShot(0, lambda name=name: qapp.sendEvent(qapp, QFileOpenEvent(name)))
QTimer.singleShot({lifetime}, qapp.closeAllWindows)
sys.exit(main())
"""


@pytest.fixture
def launch():
    started = []

    def launch(*arguments, finder=(), lifetime=LONG, cwd=ROOT):
        script = WATCHED_APP.format(finder=list(finder), lifetime=lifetime)
        started.append(
            subprocess.Popen(
                [sys.executable, "-c", script, *arguments],
                cwd=cwd,
                env=os.environ | ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
        )
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def instances(qapp):
    made = []

    def make():
        made.append(SingleInstance())
        return made[-1]

    yield make
    for instance in made:
        instance.release()
        instance.deleteLater()


@pytest.fixture
def session(tmp_path):
    return Path(shutil.copy(paths.example("murder"), tmp_path / "Soirée de Łukasz.royaltable"))


def heard_by(instance):
    heard = []
    instance.requested.connect(heard.append)
    instance.listen()
    return heard


def test_later_launches_open_in_the_running_app(launch, session):
    running = launch()
    assert running.stdout.readline() == "shown False Royal Table\n"

    assert launch(session.name, cwd=session.parent).wait() == 0
    assert "Soirée de Łukasz" in running.stdout.readline()
    second = launch("--game", "royal-heart")
    assert "already running" in second.stdout.readline()
    assert "To Win the Royal Heart" in running.stdout.readline()


def test_a_crash_does_not_block_the_next_start(launch, home):
    crashed = launch()
    crashed.stdout.readline()
    crashed.kill()
    crashed.wait()
    assert (home / "running.lock").exists()

    again = launch(lifetime=0)
    assert again.stdout.readline().startswith("shown")
    assert again.wait() == 0
    assert not (home / "running.lock").exists()


def test_finder_opens_sessions_and_nothing_else(launch, session):
    running = launch(finder=["murder", str(session)])
    titles = [running.stdout.readline(), running.stdout.readline()]
    assert sum("Soirée de Łukasz" in title for title in titles) == 1


def lock_of_this_process(home):
    lock = QLockFile(str(home / "other.lock"))
    assert lock.tryLock(0)
    text = (home / "other.lock").read_bytes()
    lock.unlock()
    return text


@pytest.mark.parametrize("kind", ["empty", "garbled", "of a process id now in use"])
def test_a_lock_that_nobody_holds_is_taken_over(instances, home, kind):
    home.mkdir(exist_ok=True)
    text = {"empty": b"", "garbled": b"\xff\0\n\n"}.get(kind, lock_of_this_process(home))
    (home / "running.lock").write_bytes(text)

    first = instances()
    assert not first.hand_over(Request())
    assert not QLockFile(str(home / "running.lock")).removeStaleLockFile()


def test_each_home_has_its_own_app(instances, launch, tmp_path, monkeypatch):
    assert not instances().hand_over(Request())
    monkeypatch.setenv("ROYALTABLE_HOME", str(tmp_path / "another"))
    assert launch().stdout.readline().startswith("shown")


def test_a_hung_app_is_given_up_on_and_never_gets_the_request(instances, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE", 0.05)
    hung = instances()
    hung.hand_over(Request())
    assert not instances().hand_over(Request(game="murder"))
    assert heard_by(hung) == []


def test_a_launch_takes_over_from_an_app_that_is_closing(instances, home, monkeypatch):
    closing, later = instances(), instances()
    closing.hand_over(Request())
    monkeypatch.setattr(single_instance.time, "sleep", lambda _: closing.release())
    assert not later.hand_over(Request(game="murder"))
    assert (home / "running.lock").exists()
    assert heard_by(later) == []


def test_waiting_requests_are_answered_and_old_or_damaged_ones_dropped(instances, home):
    first = instances()
    first.hand_over(Request())
    letters = ['{"file": null, "game": "fate"}', '{"file": null, "game": "murder"}', "[", "[]", '{"file": 1}']
    for place, text in enumerate(letters):
        (home / "inbox" / f"{place}.json").write_text(text, "utf-8")
    os.utime(home / "inbox/0.json", (1e9, 1e9))

    assert heard_by(first) == [Request(game="murder")]
    assert list((home / "inbox").iterdir()) == []


def test_a_home_that_cannot_be_made_does_not_block_a_start(instances, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROYALTABLE_HOME", str(tmp_path / "file/home"))
    instance = instances()
    assert not instance.hand_over(Request())
    assert heard_by(instance) == []
