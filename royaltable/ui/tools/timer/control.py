"""Keeps a timer polled, and sounds its chimes."""

from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from royaltable.core.timer import Timer
from royaltable.messages import msg, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.widgets.speech import announce
from royaltable.ui.tools.timer import sound
from royaltable.ui.tools.timer.app_nap import Activity


class TimerControl(QObject):
    ticked = Signal()
    """What the timer shows has changed."""
    adjusted = Signal()
    """It was started, stopped or set, which is worth saving."""
    noted = Signal(object)
    """A message for the log."""
    chimes: tuple[Literal["warning", "over"], ...] = ("warning", "over")

    def __init__(self, parent: QObject, timer: Timer, preferences: Preferences) -> None:
        super().__init__(parent)
        self.timer = timer
        self.preferences = preferences
        self._shown = timer.reading
        self._activity = Activity()
        self._polling = QTimer(self, interval=100)
        self._polling.timeout.connect(self.poll)

    def set(self, seconds: int | None, *, start: bool = False) -> None:
        self.timer.set(seconds)
        if start:
            self.timer.start()
        self._adjusted()

    def flip(self) -> None:
        (self.timer.pause if self.timer.running else self.timer.start)()
        self._adjusted()

    def pause(self) -> None:
        if self.timer.running:
            self.flip()

    def add_minute(self) -> None:
        self.timer.add_minute()
        self._adjusted()

    def reset(self) -> None:
        self.timer.reset()
        self._adjusted()

    def flip_mute(self) -> None:
        self.preferences.muted = not self.preferences.muted
        self.preferences.save()
        self.ticked.emit()

    def poll(self) -> None:
        event = self.timer.poll()
        if event in self.chimes and not self.preferences.muted:
            sound.play(event)
        if event == "warning" and event in self.chimes:
            announce(tr("{time} left", time=self.timer.reading))
        elif event == "over":
            self.noted.emit(msg("Time is up"))
        elif event == "slept":
            self.noted.emit(msg("The timer paused while the computer slept"))
        if event:
            self._adjusted()
        elif self._shown != self.timer.reading:
            self._shown = self.timer.reading
            self.ticked.emit()

    def keep_up(self) -> None:
        """With a move, which may have set or started the timer."""
        if (self.timer.running, self.timer.reading) != (self._polling.isActive(), self._shown):
            self._adjusted()

    def _adjusted(self) -> None:
        self._shown = self.timer.reading
        self._activity.hold(self.timer.running)
        if self.timer.running:
            self._polling.start()
        else:
            self._polling.stop()
        self.ticked.emit()
        self.adjusted.emit()
