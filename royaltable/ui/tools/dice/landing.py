"""Where the dice land: the last roll's faces and total."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEasingCurve, QRectF, QSize, QVariantAnimation
from PySide6.QtWidgets import QSizePolicy

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.dice import Face, paint_dice
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import look, px
from royaltable.ui.kit.widgets.button import Pressable

if TYPE_CHECKING:
    from royaltable.ui.tools.dice.tray_throw import TrayThrow

_AT_REST = (Face(4, 4), Face(6, 5), Face(20, 20, "success"), Face(12, 12), Face(8, 8))
_PITCH = 1.14


class Landing(Pressable):
    def __init__(self, *, roomy: bool) -> None:
        super().__init__()
        self._scale = 2.3 if roomy else 1
        self._small = Type(14 if roomy else 10)
        self.throw: TrayThrow | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._falling = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=220)
        self._falling.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._falling.valueChanged.connect(self._fell)
        self.set(None)

    def land(self, throw: "TrayThrow") -> None:
        """Show a new roll with a little drop, so that the same result twice is seen to be two rolls."""
        self.set(throw)
        if look.animations:
            self._height = 1.0
            self._falling.start()

    def set(self, throw: "TrayThrow | None") -> None:
        self._falling.stop()
        self._height = 0.0
        self.throw = throw
        self.block(None if throw else tr("Nothing has been rolled yet."))
        if throw:
            self.describe(tr("Last roll, {line}", line=throw.line), tr("Click to see every face"))
        else:
            self.describe(tr("Last roll"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60 * self._scale))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        throw = self.throw
        secret = throw is not None and throw.secret
        edge: Tone = "secret_text" if secret else "line"
        canvas.box(rect, self.lit(canvas, "secret" if secret else "wash"), edge, 10, dashed=secret)
        rect = inset(rect, px(7 * self._scale), px(4 * self._scale))
        if throw is None:
            with canvas.layer(0.55):
                paint_heap(canvas, rect, _AT_REST, px(32 * self._scale), centred=True)
            return
        number, unit = map(str, throw.reading)
        under = unit or throw.name or throw.text
        under = tr("{roll}, secret", roll=under) if secret else under
        style = Type(round(24 * self._scale), bold=True)
        wanted = max(canvas.width_of(number, style), canvas.width_of(under, self._small)) + 2
        total = rect.adjusted(rect.width() - min(wanted, rect.width() * 0.42), 0, 0, 0)
        split = total.height() - px(self._small.line_height + 2)
        canvas.text(band(total, 0, split), number, style, align="centre", smallest=9)
        ink: Tone = "secret_text" if secret else "muted"
        canvas.text(total.adjusted(0, split, 0, 0), under, self._small, ink, "centre", top=True)
        rect.setRight(total.left() - px(6 * self._scale))
        rect.translate(0, -self._height * px(8 * self._scale))
        with canvas.layer(1 - 0.7 * self._height):
            paint_heap(canvas, rect, throw.faces, px(40 * self._scale), centred=True)

    def _fell(self, height: float) -> None:
        self._height = height
        self.update()


def paint_heap(
    canvas: Canvas, rect: QRectF, faces: Sequence[Face], largest: float, *, centred: bool = False
) -> None:
    """Dice as large as will fit, halfway down `rect`."""

    def side_in(rows: int) -> int:
        across = max(1, math.ceil(len(faces) / rows))
        return int(
            min(largest, rect.height() / (rows * _PITCH - 0.14), rect.width() / (across * _PITCH - 0.14))
        )

    rows = max(range(1, 9), key=side_in)
    if side_in(rows) >= px(16):
        side = side_in(rows)
        rect = inset(rect, 0, (rect.height() - side * (rows * _PITCH - 0.14)) / 2)
        # No wider than its rows need, so that they come out even.
        spare = max(0, rect.width() - side * (math.ceil(len(faces) / rows) * _PITCH - 0.14))
        rect = inset(rect, spare / 2, 0) if centred else rect.adjusted(0, 0, -spare, 0)
        paint_dice(canvas, rect, faces, side, "centre" if centred else "left")
    else:
        paint_dice(canvas, rect, faces, px(16))
