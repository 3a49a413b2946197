"""The timer, the dice tray and the log, beside the game's panel."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.core.session import AnySession
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import AnyHost
from royaltable.ui.frame.log_panel import LogPanel
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column, scrolling
from royaltable.ui.tools.dice.tray import DiceTray
from royaltable.ui.tools.timer.panel import TimerPanel

WIDTH = 244


class SidePanel(Painted):
    def __init__(self, host: AnyHost, session: AnySession) -> None:
        super().__init__()
        self._host_sees_secrets = session.game.host_sees_secrets
        self.timer = TimerPanel(host.timer)
        self.tray = DiceTray(host.preferences, session.rng, secrets=session.game.host_sees_secrets)
        self.log = LogPanel(session.log)
        content = column(
            self.timer, 6, self.tray, 6, caption(tr("Log")), (self.log, 1), gap=4, margin=(12, 6)
        )
        column(scrolling(content), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def refresh(self, secrets_hidden: bool) -> None:
        self.tray.hide_secrets(secrets_hidden)
        self.log.refresh(secrets=self._host_sees_secrets and not secrets_hidden)

    def sizeHint(self) -> QSize:
        return QSize(px(WIDTH), 0)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "panel", radius=0)
        canvas.line([QPointF(0.5, 0), QPointF(0.5, rect.height())], "line")
