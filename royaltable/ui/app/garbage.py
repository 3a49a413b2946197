"""Collecting garbage on the main thread only."""

import gc

from PySide6.QtCore import QObject, QTimer

EVERY_MS = 2000


class GarbageCollector:
    """Python collects on whichever thread allocates, and a worker would destroy Qt's objects there.

    Making one turns that off, so make it early: start-up is then spared its collections too.
    """

    def __init__(self) -> None:
        gc.disable()

    def start(self, owner: QObject, every_ms: int = EVERY_MS) -> None:
        """Collect from the event loop for as long as `owner` lives."""
        timer = QTimer(owner, interval=every_ms)
        timer.timeout.connect(self.collect)
        timer.start()

    @staticmethod
    def collect() -> None:
        """What the automatic collector would have done by now: young objects often, old ones seldom."""
        if not gc.get_freeze_count():
            # What starting up made will stay, and looking through it again would make a click wait.
            gc.freeze()
        due = [age for age in range(3) if gc.get_count()[age] > gc.get_threshold()[age]]
        if due:
            gc.collect(max(due))
