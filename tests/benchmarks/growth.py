"""Widgets and memory over a long evening: `python -m tests.benchmarks.growth`. Linux only."""

import gc
import subprocess
import sys
from random import Random

from PySide6.QtWidgets import QApplication

from royaltable.games.registry import GAMES
from royaltable.ui.app import application
from tests.benchmarks.common import resident_megabytes, saved_example, scratch_home
from tests.support.app import settle
from tests.support.bots import attempt, next_move


def reading():
    settle()
    gc.collect()
    return f"{len(QApplication.allWidgets()):5} widgets {resident_megabytes():4.0f} MB"


def actions(windows, game):
    """Four rounds of 1,000. Each ends on the example's own state, so that the readings compare."""
    window, rng = windows.play(saved_example(game)), Random(1)
    window.host.hide_secrets(False)
    window.table.open(None)
    session = window.session
    for _ in range(4):
        for _ in range(10):
            session.undo_steps.clear()
            for _ in range(50):
                while attempt(session, next_move(session, rng)):
                    pass
                settle()
            while session.undo_steps:
                session.undo()
                settle()
        yield reading()
    window.close()


def openings(windows, game):
    path = saved_example(game).path
    for number in range(1, 51):
        window = windows.open(path)
        window.table.open(None)
        settle()
        window.close()
        del window
        latest = reading()
        if number in (10, 25, 40, 50):
            yield latest


TRIALS = {
    "After 1,000, 2,000, 3,000 and 4,000 actions": actions,
    "After 10, 25, 40 and 50 windows": openings,
}


def main():
    # A process for each, or one would grow unseen into the memory that another had freed.
    for title in TRIALS:
        print(title, flush=True)
        for game in GAMES:
            subprocess.run([sys.executable, "-m", __spec__.name, title, game], check=True)


def run_trial(title, game):
    with scratch_home():
        _, windows = application.start()
        print(f"  {game:12}", *TRIALS[title](windows, game), sep=" |", flush=True)


if __name__ == "__main__":
    run_trial(*sys.argv[1:]) if sys.argv[1:] else main()
