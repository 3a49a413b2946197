"""Plays in a real window until it is killed, and prints each state that the window showed as saved."""

import subprocess
import sys
import time
import zlib
from pathlib import Path
from random import Random

from royaltable.storage.sessions.session_file import SessionFile
from tests.support.bots import attempt, next_move


def fingerprint(session):
    return f"{zlib.crc32(session.snapshot.encode())}:{len(session.log.lines)}"


def kill_once(path, seed):
    """Whether the file then holds the last move shown as saved, or the one being saved after it."""
    command = [sys.executable, "-m", __name__, str(path), str(seed)]
    root = Path(__file__).parents[2]
    with subprocess.Popen(
        command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as victim:
        first = victim.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.3))
        victim.kill()
        reports = [line.split() for line in [first, *victim.stdout] if line.endswith("\n")]
    last_saved = max(place for place, (word, _) in enumerate(reports) if word == "saved")
    return fingerprint(SessionFile.open(path).session) in [mark for _, mark in reports[last_saved:]]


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
    _play(Path(sys.argv[1]), int(sys.argv[2]))
