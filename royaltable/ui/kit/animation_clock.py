"""The clock of an animation that is painted from its elapsed time."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, QTimer
from PySide6.QtWidgets import QWidget

from royaltable.ui.kit.theme import look


class AnimationClock(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._seconds = 0.0
        self._since = QElapsedTimer()
        self._frames = QTimer(self, interval=25)
        self._frames.timeout.connect(self._next_frame)

    @property
    def elapsed(self) -> float:
        """Infinite unless it is playing, so that the last picture is the one drawn."""
        return self._since.elapsed() / 1000 if self._frames.isActive() else math.inf

    def start(self, seconds: float) -> None:
        self._frames.stop()
        if seconds and look.animations:
            self._seconds = seconds
            self._since.start()
            self._frames.start()

    def _next_frame(self) -> None:
        if self.elapsed > self._seconds:
            self._frames.stop()
        self._widget.update()
