"""A folded slip that is open only while it is held."""

from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QEvent, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QKeyEvent, QMouseEvent

from royaltable.games.murder.prompts import role_advice, role_name
from royaltable.games.murder.terms import Role
from royaltable.ui.games.murder.table import art
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.speech import announce
from royaltable.ui.kit.widgets.tile import Tile

UNHELD_MS = 8000
_LETTING_GO = (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide)


class SlipLook(NamedTuple):
    owner: str = ""
    hint: str = ""
    role: Role | None = None


class Slip(Tile[SlipLook]):
    """It holds no role while folded. `on_hold` fetches one and calls `unfold`."""

    look = SlipLook()

    def __init__(self, on_hold: Do) -> None:
        super().__init__(self._open_for_a_while)
        self._on_hold = on_hold
        self._unheld = QTimer(self, singleShot=True)
        self._unheld.timeout.connect(self.fold)
        self._unfolding = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=140)
        self._unfolding.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._unfolding.valueChanged.connect(self._next_frame)

    @property
    def role(self) -> Role | None:
        return self.look.role

    def address(self, owner: str, hint: str) -> None:
        self._show(self.look._replace(owner=owner, hint=hint))

    def hold(self) -> None:
        # With the focus it hears of a key's release, and of a menu that would swallow the mouse's.
        self.setFocus()
        if self.role is None:
            self._on_hold()

    def unfold(self, role: Role | None) -> None:
        self._show(self.look._replace(role=role))
        if theme.look.animations:
            self._unfolding.start()

    def fold(self) -> None:
        self._unheld.stop()
        if self.role:
            self._show(self.look._replace(role=None))

    def event(self, event: QEvent) -> bool:
        if event.type() in _LETTING_GO:
            self.fold()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hold()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.fold()
        if self.hasFocus() and (cover := self.parentWidget()):
            cover.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.hold()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.fold()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with scaled(canvas, rect, 440, 310) as (cloth, room):
            sheet = inset(room, 18, 14)
            if self.role:
                running = self._unfolding.state() == QVariantAnimation.State.Running
                share = (1 + self._unfolding.currentValue()) / 2 if running else 1
                cloth.painter.translate(0, room.center().y() * (1 - share))
                cloth.painter.scale(1, share)
                art.paint_role(cloth, sheet, self.role, str(role_advice(self.role)), Type(17, serif=True))
                return
            folded = inset(sheet, 8, 56)
            with art.tilted(cloth, folded, -3):
                art.paint_folded(cloth, folded)
                words, style = inset(folded, 22, 0), Type(44, serif=True, italic=True)
                cloth.text(band(words, 24, 72), self.look.owner, style, "ink", "centre", lines=2, smallest=18)
                cloth.text(
                    band(words, 100, 24), self.look.hint, Type(14, caps=True), "ink", "centre", smallest=11
                )

    def _open_for_a_while(self) -> None:
        """A screen reader or a switch clicks, and cannot hold. The mouse and the keys never come here."""
        if self.role:
            self.fold()
            return
        self.hold()
        if self.role:
            announce(self.accessibleName(), self)
            self._unheld.start(UNHELD_MS)

    def _show(self, look: SlipLook) -> None:
        role = look.role
        name = f"{role_name(role)}. {role_advice(role)}" if role else f"{look.hint}: {look.owner}"
        self.show_look(look, name)

    def _next_frame(self) -> None:
        self.update()
