"""The dice tray and the timer on their own, for any game at all."""

from functools import partial
from random import SystemRandom

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent

from royaltable.core.clock import Clock
from royaltable.core.timer import Timer
from royaltable.messages import Message, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.widgets.card import card
from royaltable.ui.kit.widgets.layout import column, row, scrolling
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item
from royaltable.ui.kit.window import Window
from royaltable.ui.tools.dice.roll_lists import FavouriteList, HistoryList
from royaltable.ui.tools.dice.tray import DiceTray
from royaltable.ui.tools.timer.control import TimerControl
from royaltable.ui.tools.timer.panel import TimerPanel


class DiceWindow(Window):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, QSize(1160, 720))
        self.setWindowTitle(tr("Dice and timer – Royal Table"))
        self.timer = TimerControl(self, Timer(Clock()), preferences)
        # With no table screen and no log, there is nobody to keep a roll from.
        self.tray = DiceTray(preferences, SystemRandom(), secrets=False, roomy=True)
        clock = TimerPanel(self.timer, 84)
        self._favourites = FavouriteList(self.tray, partial(self.perform, self.tray.keeping()))
        side = column(
            card(clock, margin=(14, 8, 14, 14)), (self._favourites, 2), (HistoryList(self.tray), 3), gap=12
        )
        both = row((card(self.tray, margin=(18, 8, 18, 14)), 7), (side, 3), gap=12, margin=14)
        self.area = scrolling(both, sideways=True)
        column(self.area, on=self.body)
        self._add_menus(clock.menu())
        self.timer.noted.connect(self._notify)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            # A game's tray may have changed them.
            self._favourites.refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.body.setFocus()
        elif event.text().isdecimal():
            # Or the D of 4d6 would be the key that goes to the box, and "4d" would be lost.
            self._type_roll()
            self.tray.entry.insert(event.text())
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.timer.pause()
        super().closeEvent(event)

    def _add_menus(self, timing: list[Item]) -> None:
        self.add_menu(tr("&File"), self.closing_items())
        rolling: list[Item] = [
            Action(tr("Type a roll"), self._type_roll, "D"),
            Action(tr("Roll what is typed"), self.tray.roll_typed, "Ctrl+Return or Ctrl+Enter"),
            SEPARATOR,
        ]
        self.add_menu(tr("&Dice"), [*rolling, *self.tray.menu(), self.tray.keeping()])
        self.add_menu(tr("&Timer"), timing)
        self.add_menu(tr("&View"), self.look_items())
        self.add_menu(tr("&Help"), [self.about_item()])

    def _notify(self, message: Message) -> None:
        self.notice.notify(str(message))

    def _type_roll(self) -> None:
        self.tray.entry.setFocus(Qt.FocusReason.ShortcutFocusReason)
