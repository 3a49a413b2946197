"""The timers, the dice tray and the log, beside the game's panel."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.ui.frame.log_panel import LogPanel
from royaltable.ui.frame.open_game import OpenGame
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.layout import column, scrolling, settle_layouts
from royaltable.ui.tools.dice.tray import DiceTray
from royaltable.ui.tools.timer.panel import TimerPanel
from royaltable.ui.tools.timer.short_countdown import ShortCountdownPanel

WIDTH = 244


class SidePanel(Painted):
    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self._session, self._preferences = game.session, game.preferences
        self._host_sees_secrets = game.session.game.host_sees_secrets
        self._state = game.session.state
        self._room = self._shown = True
        self._called_back = self._lent = False
        self.timer = TimerPanel(game.timer)
        self.short_countdown = ShortCountdownPanel(game.short_countdown)
        self.tray = DiceTray(game.preferences, game.session.rng, secrets=self._host_sees_secrets)
        self.log = LogPanel(game.session.log)
        # What a search finds needs the tray's room.
        self.log.search.textEdited.connect(self.tray.rest)
        content = column(
            self.timer, self.short_countdown, 6, self.tray, 6, (self.log, 1), gap=4, margin=(12, 6)
        )
        column(scrolling(content), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def refresh(self, secrets_hidden: bool) -> None:
        self.tray.hide_secrets(secrets_hidden)
        if self._state is not self._session.state:
            self._state = self._session.state
            self.tray.rest()
        self.log.refresh(secrets=self._host_sees_secrets and not secrets_hidden)

    def fit_into(self, spare: int) -> None:
        """It gives way to a page that needs its room, unless the host has called it back."""
        room = spare >= px(WIDTH)
        if room != self._room:
            self._room, self._called_back = room, False
        self._set_shown(self._called_back or (room and self._preferences.side_panel))

    def call_back(self) -> None:
        self._lent = self._lent or not self._shown
        self._called_back = True
        self._set_shown(True)

    def let_go(self) -> None:
        """What it was called back for is over. It stays if it was in sight anyway."""
        if self._lent:
            self._lent = self._called_back = False

    def flip(self) -> None:
        self._preferences.side_panel = self._called_back = not self._shown
        self._lent = False
        self._preferences.save()
        self._set_shown(self._called_back)

    def _set_shown(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            self.setVisible(shown)
            settle_layouts()

    def sizeHint(self) -> QSize:
        return QSize(px(WIDTH), 0)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([QPointF(0.5, 0), QPointF(0.5, rect.height())], "line")
