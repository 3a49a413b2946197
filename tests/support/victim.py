"""Plays or types in a real window until it is killed, and prints what the window showed as saved."""

import subprocess
import sys
import time
import zlib
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest

from royaltable.storage.sessions.session_file import SessionFile
from tests.support.app import find, settle
from tests.support.bots import attempt, next_move

STORY = "The queen is her own twin. " * 20
LAST_WORDS, HALF_TYPED = "The butler knows", "The Crown Is Emp"


def fingerprint(session):
    return f"{zlib.crc32(session.snapshot.encode())}:{len(session.log.lines)}"


def kill_once(path, seed):
    """Whether the file then holds the last move shown as saved, or the one being saved after it."""
    with _start(path, str(seed)) as victim:
        first = victim.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.3))
        victim.kill()
        reports = [line.split() for line in [first, *victim.stdout] if line.endswith("\n")]
    last_saved = max(place for place, (word, _) in enumerate(reports) if word == "saved")
    return fingerprint(SessionFile.open(path).session) in [mark for _, mark in reports[last_saved:]]


def _start(path, *arguments):
    command = [sys.executable, "-m", __name__, str(path), *arguments]
    root = Path(__file__).parents[2]
    return subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def kill_while_typing(path, seed):
    """Whether Fate's notes then hold all that was shown as saved, and nothing but what was typed."""
    with _start(path, "type") as victim:
        first = victim.stdout.readline()
        time.sleep(Random(seed).uniform(0, 1.5))
        victim.kill()
        counts = [int(line) for line in [first, *victim.stdout] if line.endswith("\n")]
    notes = SessionFile.open(path).session.state.world.notes
    return STORY.startswith(notes) and len(notes) >= len(STORY[: counts[-1]].strip()) > 0


def end_while_typing(path, ending):
    """Send a signal to the real app just after the last key. Returns its exit status."""
    with _start(path, "wait") as victim:
        try:
            victim.stdout.readline()
            victim.send_signal(ending)
            return victim.wait(60)
        finally:
            victim.kill()


def _notes_of(window):
    window.host.hide_secrets(False)
    window.panel.open_tab("world")
    settle()
    notes = find(window, "Your notes")
    notes.setFocus()
    notes.selectAll()
    return notes


def _type(path):
    from royaltable.ui.app import application

    _, windows = application.start()
    window = windows.open(path)
    notes = _notes_of(window)
    for count, key in enumerate(STORY, 1):
        QTest.keyClicks(notes, key)
        QTest.qWait(900 if count % 12 == 0 else 20)
        if window.status.saving.text() == "Saved":
            print(count, flush=True)


def _type_and_wait(path):
    from royaltable.ui.app import application, garbage

    def type_and_tell(windows, request):
        window = windows.open(request.file)
        notes = _notes_of(window)
        QTest.keyClicks(find(window, "Add an aspect of the world"), HALF_TYPED)
        QTest.keyClicks(notes, LAST_WORDS)
        print("typed", flush=True)

    application._answer = type_and_tell
    sys.exit(application.run(path, None, None, garbage.GarbageCollector()))


def _play(path, seed):
    from royaltable.ui.app import application

    qapp, windows = application.start()
    window, rng = windows.open(path), Random(seed)
    for _ in range(100_000):
        while window.status.saving.text() != "Saved":
            qapp.processEvents()
        print("saved", fingerprint(window.session), flush=True)
        attempt(window.session, next_move(window.session, rng))
        print("made", fingerprint(window.session), flush=True)


if __name__ == "__main__":
    file, task = Path(sys.argv[1]), sys.argv[2]
    if task.isdigit():
        _play(file, int(task))
    else:
        {"type": _type, "wait": _type_and_wait}[task](file)
