"""From a click to painted and to saved: `python -m tests.benchmarks.clicks [GAME]`."""

import gc
import statistics
import sys
import time
from random import Random

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest

from royaltable.games.registry import GAMES
from royaltable.ui.app import application
from tests.benchmarks.common import percentile_95, saved_example, scratch_home
from tests.support.app import dialog, settle
from tests.support.monkey import move_along, something_to_click

CLICKS, LOG_LINES = 500, 500


def timed_click(window, button):
    """Milliseconds from the release to painted, saved, and ready for more. None if it made no move."""
    before = window.session.snapshot
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    settle()
    started = time.perf_counter()
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    # Painting comes by posted events, and may post more. Saving waits on a timer.
    for _ in range(3):
        QCoreApplication.sendPostedEvents()
    painted = time.perf_counter()
    QCoreApplication.processEvents()
    ready = time.perf_counter()
    while window.game.saver.unsaved:
        time.sleep(0.001)
        QCoreApplication.processEvents()
    saved = time.perf_counter()
    moved = window.session.snapshot != before
    return [(moment - started) * 1000 for moment in (painted, saved, ready)] if moved else None


def measure(windows, game):
    window, rng, times = windows.play(saved_example(game, LOG_LINES)), Random(1), []
    window.resize(1280, 720)
    window.host.hide_secrets(False)
    QTest.qWaitForWindowExposed(window)
    while len(times) < CLICKS:
        if (button := something_to_click(window, rng)) and (took := timed_click(window, button)):
            times.append(took)
        move_along(window, rng)
        gc.collect(1)
    if sheet := dialog(window):
        sheet.reject()
    window.close()
    return zip(*times, strict=True)


def main(games):
    gc.disable()
    _, windows = application.start()
    windows.preferences.muted = True
    print(f"{'':12}{'painted: median':>17}{'95%':>6}{'saved: 95%':>12}")
    for game in games:
        painted, saved, _ = measure(windows, game)
        figures = (
            f"{statistics.median(painted):17.1f}{percentile_95(painted):6.1f}{percentile_95(saved):12.1f}"
        )
        print(f"{game:12}{figures}", flush=True)


if __name__ == "__main__":
    with scratch_home():
        main(sys.argv[1:] or GAMES)
