"""A second, short countdown, for "twenty seconds each". It is neither saved nor logged."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from royaltable.core.clock import Clock
from royaltable.core.lengths import read_length
from royaltable.core.timer import SavedTimer, Timer, clock_text
from royaltable.messages import Message, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up
from royaltable.ui.kit.widgets.speech import announce
from royaltable.ui.tools.timer.control import TimerControl
from royaltable.ui.tools.timer.panel import TimerFace

PRESETS = (10, 15, 20, 30, 45, 60)
LINGER_MS = 5000


class ShortCountdown(TimerControl):
    chimes = ("over",)

    def __init__(self, parent: QObject, clock: Clock, preferences: Preferences) -> None:
        super().__init__(parent, Timer(clock, SavedTimer(length=20)), preferences)
        self.lingering = QTimer(self, singleShot=True, interval=LINGER_MS)
        self.lingering.timeout.connect(self.reset)
        self.adjusted.connect(self._linger)
        self.noted.connect(self._speak)

    def restart(self) -> None:
        self.set(self.timer.length, start=True)

    def _speak(self, message: Message) -> None:
        announce(tr("Short countdown: {time}", time=message))

    def _linger(self) -> None:
        """Once it has stopped it shows for a moment, and then clears itself away."""
        if self.timer.in_use and not self.timer.running:
            self.lingering.start()
        else:
            self.lingering.stop()


class ShortCountdownPanel(QWidget):
    def __init__(self, control: ShortCountdown) -> None:
        super().__init__()
        self._control = control
        tip = tr("Start a short countdown afresh, and leave the timer alone (Z)")
        self._restart = Button("", control.restart, icon="play", tip=tip, small=True)
        self._face = TimerFace(control.timer, 18)
        self._stop = icon_button(tr("Stop the short countdown"), "close", control.reset)
        self._set = icon_button(tr("Length of the short countdown"), "clock", self._offer_lengths)
        row((self._restart, 1), self._face, self._stop, self._set, gap=4, on=self)
        control.ticked.connect(self.refresh)
        self.refresh()

    def menu(self) -> list[Item]:
        return [
            Action(tr("Start the short countdown afresh"), self._control.restart, "Z"),
            Action(tr("Stop the short countdown"), self._control.reset, "Shift+Z"),
            Submenu(tr("Length of the short countdown"), self._lengths()),
        ]

    def refresh(self) -> None:
        timer = self._control.timer
        self._restart.set(tr("{length} each", length=clock_text(timer.length or 0)))
        self._face.setVisible(timer.in_use)
        self._stop.setVisible(timer.in_use)
        self._set.setHidden(timer.in_use)
        self._face.setAccessibleName(tr("Short countdown: {time}", time=timer.reading))
        self._face.update()

    def _lengths(self) -> list[Item]:
        presets = [
            Action(tr("{length} each", length=clock_text(seconds)), partial(self._control.set, seconds))
            for seconds in PRESETS
        ]
        return [*presets, SEPARATOR, Action(tr("Another length…"), self._ask_length)]

    def _offer_lengths(self) -> None:
        pop_up(self._set, self._lengths())

    def _ask_length(self) -> None:
        prompt = tr("Seconds, or minutes and seconds: 25 or 1:30.")
        ask_text(self, tr("Length of the short countdown"), prompt, tr("Set"), self._set_length, passing=True)

    def _set_length(self, text: str) -> None:
        # A bare number would be read as minutes.
        self._control.set(read_length(f"{text} s" if text.strip().isdecimal() else text))
