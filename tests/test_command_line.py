import json
import os
import subprocess
import sys

import pytest

from royaltable import __version__, paths
from royaltable.cli.main import main
from royaltable.errors import PlainError
from royaltable.games.registry import GAMES
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.app import system_check
from tests.games.royal_heart.table import in_scene

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems bring what Qt needs")


def python(*arguments, **environment):
    environment = {key: value for key, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment, timeout=300, check=False
    )


def modules_after(script):
    return python("-c", f"{script}; import sys; print(*sys.modules)").stdout.split()


@pytest.fixture
def saved():
    file = SessionFile.named("Night", in_scene(["Zoë", "محمد"]))
    file.save()
    return file.path


def test_version():
    assert python("-m", "royaltable", "--version").stdout == f"royaltable {__version__}\n"


def test_check_summarises_a_session_in_any_console(saved):
    result = python("-m", "royaltable", "check", saved, PYTHONIOENCODING="cp1252")
    assert result.stdout.splitlines() == [
        "Night.royaltable is a sound session of To Win the Royal Heart.",
        "Players: Zoë and محمد",
        "Progress: Scene 1 of 3",
        "Rules: Affection adds up",
        "Log: 3 public lines",
    ]


def test_recap_prints_markdown(saved, capsys):
    assert main(["recap", str(saved)]) == 0
    assert capsys.readouterr().out.startswith("# Night\n\nScene 1 of 3. Affection adds up.\n\n## The Suitors")


def test_an_expression_may_follow_two_dashes(capsys):
    assert main(["odds", "--json", "--", "-1d4"]) == 0
    assert json.loads(capsys.readouterr().out) == {"min": -4, "max": -1, "mean": "-5/2", "exact": True}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "nowhere.royaltable"], "not there"),
        (["recap", "."], "a folder"),
        (["recap", __file__], "garbled"),
        (["roll", "2d"], "^"),
    ],
)
def test_bad_input_gets_one_message(arguments, cause, capsys):
    assert main(arguments) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("royaltable: ")) == ("", 1)
    assert cause in printed.err


def test_the_text_commands_import_no_qt(saved):
    commands = [["roll", "d6"], ["odds", "d6"], ["check", str(saved)], ["recap", str(saved)]]
    modules = modules_after(f"from royaltable.cli.main import main; [main(c) for c in {commands}]")
    assert ("pydantic" in modules, "PySide6" in modules) == (True, False)


def test_the_launcher_imports_no_pydantic(saved):
    modules = modules_after(
        "from royaltable.ui.app.application import start; start()[1].show_launcher().grab()"
    )
    assert ("PySide6" in modules, "pydantic" in modules) == (True, False)


def test_a_quick_start_leaves_the_standard_library_as_it_is():
    start = "from royaltable.ui.app import quick_start; quick_start.prepare(); import royaltable.core.session"
    asked = python(
        "-c", f"{start}; import importlib.metadata; print(importlib.metadata.version('royaltable'))"
    )
    assert asked.stdout.strip() == __version__


def test_the_self_test_takes_pictures_and_leaves_the_users_files_alone(tmp_path):
    result = python("-m", "royaltable", "--self-test", tmp_path / "pictures")
    assert result.returncode == 0, result.stderr
    wanted = {"launcher", *GAMES, *(f"{game}-table" for game in GAMES)}
    assert wanted <= {path.stem for path in (tmp_path / "pictures").glob("*.png")}
    assert not paths.home().exists()


@linux_only
def test_no_display_gets_a_plain_message():
    result = python("-m", "royaltable", QT_QPA_PLATFORM=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "There is no display" in result.stderr


@linux_only
def test_missing_libraries_are_named_with_their_packages(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_check, "_loads", lambda name: "keysyms" not in name)
    monkeypatch.setattr(system_check.Path, "exists", lambda path: path.name == "dnf")
    with pytest.raises(
        PlainError, match=r"missing: libxcb-keysyms.so.1.\n.*\n.*dnf install -y xcb-util-keysyms$"
    ):
        system_check.prepare(needs_display=True)


def test_a_doubtful_roll_keeps_its_value_and_warns_on_standard_error(capsys):
    assert main(["odds", "3d6<=12", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"min": 3, "max": 3, "mean": "3", "exact": True}
    assert "{3d6}<=12" in printed.err
