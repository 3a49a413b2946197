"""Opening, placing and feeding a game's table screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from royaltable.core.log import TABLE
from royaltable.core.session import AnySession
from royaltable.core.timer import Timer
from royaltable.messages import tr
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.kit import theme
from royaltable.ui.kit.displays import DisplayWatch, display_of, spare_displays
from royaltable.ui.kit.paint.dice import Face
from royaltable.ui.kit.widgets.menus import Action, Item

if TYPE_CHECKING:
    from royaltable.ui.frame.invitation import Invitation
    from royaltable.ui.frame.table_screen import TableScreen


class TableControl(QObject):
    changed = Signal()
    escaped = Signal()
    blackout_flipped = Signal()

    def __init__(
        self, window: QWidget, session: AnySession, title: str, painter: Callable[[], TablePainter[Any]]
    ) -> None:
        super().__init__(window)
        self.screen: TableScreen | None = None
        self._window, self._session, self._title, self._table_painter = window, session, title, painter
        self._roll: tuple[int, Sequence[Face]] = (0, ())
        self.short_countdown: Timer | None = None
        self.on_phones: frozenset[str] = frozenset()
        self._stand_in: TableScreen | None = None
        self._invitation: Invitation | None = None
        self._tv: str | None = None
        """The name of the display to fill, kept while that is unplugged."""
        self.displays = DisplayWatch(self)
        self.displays.settled.connect(self._follow_displays)

    @property
    def screens(self) -> "list[TableScreen]":
        return [screen for screen in (self.screen, self._stand_in) if screen]

    @property
    def shows_picture(self) -> bool:
        return self.screen is not None and self.screen.picture is not None

    def flip(self) -> None:
        if self.screen:
            self.close()
        else:
            self.open(self._spare_display())

    def open(self, display: QScreen | None) -> "TableScreen":
        if not self.screen:
            self.screen = self._make()
            self.screen.escaped.connect(self.escaped)
            self.screen.closed.connect(self._forget)
            self.screen.placed.connect(self._placed)
            self.screen.activated.connect(self._return_keyboard, Qt.ConnectionType.QueuedConnection)
            self.refresh()
        if display:
            self.screen.fill(display)
        else:
            self.screen.float_on(display_of(self._window))
        self.changed.emit()
        return self.screen

    def close(self) -> None:
        if self.screen:
            self.screen.close()

    def stand_in(self) -> "TableScreen":
        """A table screen that is never shown, for TVs' pictures."""
        if not self._stand_in:
            self._stand_in = self._make()
            self._stand_in.resize(1280, 720)
            self.refresh()
        if (picture := self.screen.picture if self.screen else None) is not self._stand_in.picture:
            self._stand_in.show_picture(picture)
        return self._stand_in

    def dismiss_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.deleteLater()
        self._stand_in = None

    def invite(self, invitation: "Invitation | None") -> None:
        self._invitation = invitation
        for screen in self.screens:
            screen.invite(invitation)

    def show_dice(self, faces: Sequence[Face]) -> None:
        """Draw these beside the newest line of the log, for as long as that is the news."""
        self._roll = (self._session.log.lines[-1].id, faces)
        self.refresh()

    def refresh(self) -> None:
        if not self.screens:
            return
        log = self._session.log
        line = next(log.newest_first(TABLE), None)
        news = log.text(line) if line else ""
        if line and line.struck:
            news = tr("Taken back: {line}", line=news)
        for screen in self.screens:
            theme.set_accent(screen, theme.accent(self._window))
            screen.present(self._view(), news, self._roll[1] if line and line.id == self._roll[0] else ())

    def tick(self) -> None:
        if self.screen:
            self.screen.tick()

    def turn_page(self) -> None:
        for screen in self.screens:
            screen.turn_page()

    def flip_blackout(self) -> None:
        if self.screens:
            self.screens[0].flip_blackout()

    def show_picture(self, picture: QImage) -> "TableScreen":
        screen = self.screen or self.open(self._spare_display())
        screen.show_picture(picture)
        self.changed.emit()
        return screen

    def dismiss_picture(self) -> None:
        if self.screen:
            self.screen.show_picture(None)
            self.changed.emit()

    def display_items(self) -> list[Item]:
        # By position, since a QScreen must not be kept: it goes when its cable does.
        items: list[Item] = [Action(tr("In a window"), partial(self.open, None))]
        for place, screen in enumerate(QGuiApplication.screens()):
            size = screen.size()
            name = f"{screen.name() or place + 1} ({size.width()} × {size.height()})"
            items.append(Action(tr("Full screen on {display}", display=name), partial(self._open_on, place)))
        return items

    def _view(self) -> object:
        return self._session.view.among(self.on_phones, self._session.clock.wall())

    def _make(self) -> "TableScreen":
        from royaltable.ui.frame.table_screen import TableScreen

        screen = TableScreen(self._title, self._table_painter(), self._view(), self._session.timer)
        screen.blacked_out = any(each.blacked_out for each in self.screens)
        screen.blackout_flipped.connect(self._share_blackout)
        screen.short_countdown = self.short_countdown
        screen.invite(self._invitation)
        return screen

    def _share_blackout(self, blacked_out: bool) -> None:
        if self._stand_in:
            self._stand_in.blacked_out = blacked_out
        self.blackout_flipped.emit()

    def _open_on(self, place: int) -> None:
        screens = QGuiApplication.screens()
        self.open(screens[place] if place < len(screens) else None)

    def _spare_display(self) -> QScreen | None:
        spare = spare_displays(self._window)
        # A TV may come back under another name.
        return min(spare, key=lambda display: display.name() != self._tv, default=None)

    def _placed(self) -> None:
        self._tv = display_of(self.screen).name() if self.screen and self.screen.full else None

    def _follow_displays(self) -> None:
        if not self.screen or (self._tv is None and not self.screen.full):
            return
        if display := self._spare_display():
            self.screen.fill(display)
        elif self.screen.full:
            # Qt moves an unplugged display's windows onto the host's, which a full screen would bury.
            awaited = self._tv
            self.screen.float_on(display_of(self._window))
            self._tv = awaited
            self._window.raise_()
            self._activate_host()

    def _return_keyboard(self) -> None:
        # On the host's own display it keeps the keyboard, since her window would come up over it.
        if self.screen and self.screen.full and display_of(self.screen) in spare_displays(self._window):
            self._activate_host()

    def _activate_host(self) -> None:
        (QApplication.activeModalWidget() or self._window).activateWindow()

    def _forget(self) -> None:
        self.screen = None
        self.changed.emit()
