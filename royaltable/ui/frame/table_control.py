"""Opening, placing and feeding a game's table screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from royaltable.core.log import TABLE
from royaltable.core.session import AnySession
from royaltable.messages import tr
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.kit import theme
from royaltable.ui.kit.displays import display_of
from royaltable.ui.kit.paint.dice import Face
from royaltable.ui.kit.widgets.menus import Action, Item

if TYPE_CHECKING:
    from royaltable.ui.frame.table_screen import TableScreen


class TableControl(QObject):
    changed = Signal()
    escaped = Signal()

    def __init__(
        self, window: QWidget, session: AnySession, title: str, painter: Callable[[], TablePainter[Any]]
    ) -> None:
        super().__init__(window)
        self.screen: TableScreen | None = None
        self._window, self._session, self._title, self._table_painter = window, session, title, painter
        self._roll: tuple[int, Sequence[Face]] = (0, ())

    def flip(self) -> None:
        if self.screen:
            self.close()
        else:
            others = [
                screen for screen in QGuiApplication.screens() if screen is not display_of(self._window)
            ]
            self.open(others[0] if others else None)

    def open(self, display: QScreen | None) -> "TableScreen":
        from royaltable.ui.frame.table_screen import TableScreen

        if not self.screen:
            self.screen = TableScreen(
                self._title, self._table_painter(), self._session.view, self._session.timer
            )
            self.screen.escaped.connect(self.escaped)
            self.screen.closed.connect(self._forget)
            self.refresh()
        self.screen.fill(display)
        self.changed.emit()
        return self.screen

    def close(self) -> None:
        if self.screen:
            self.screen.close()

    def show_dice(self, faces: Sequence[Face]) -> None:
        """Draw these beside the newest line of the log, for as long as that is the news."""
        self._roll = (self._session.log.lines[-1].id, faces)
        self.refresh()

    def refresh(self) -> None:
        if not self.screen:
            return
        log = self._session.log
        line = next(log.newest_first(TABLE), None)
        news = log.text(line) if line else ""
        if line and line.struck:
            news = tr("Taken back: {line}", line=news)
        theme.set_accent(self.screen, theme.accent(self._window))
        self.screen.present(
            self._session.view, news, self._roll[1] if line and line.id == self._roll[0] else ()
        )

    def tick(self) -> None:
        if self.screen:
            self.screen.tick()

    def flip_blackout(self) -> None:
        if self.screen:
            self.screen.flip_blackout()

    def display_lost(self) -> None:
        # Qt moves an unplugged display's windows onto the host's, which a full screen would bury.
        if self.screen and self.screen.isFullScreen():
            self.screen.fill(None)

    def display_items(self) -> list[Item]:
        # By position, since a QScreen must not be kept: it goes when its cable does.
        items: list[Item] = [Action(tr("In a window"), partial(self.open, None))]
        for place, screen in enumerate(QGuiApplication.screens()):
            size = screen.size()
            name = f"{screen.name() or place + 1} ({size.width()} × {size.height()})"
            items.append(Action(tr("Full screen on {display}", display=name), partial(self._open_on, place)))
        return items

    def _open_on(self, place: int) -> None:
        screens = QGuiApplication.screens()
        self.open(screens[place] if place < len(screens) else None)

    def _forget(self) -> None:
        self.screen = None
        self.changed.emit()
