"""A Suitor's crest: a charge on a coloured shield."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.royal_heart.heraldry import charge_of, field_of
from royaltable.ui.kit.paint.canvas import Canvas, square
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted

_CHARGE = QColor("#fbefd0")


def field_colour(name: str) -> QColor:
    return QColor(field_of(name))


def paint_crest(canvas: Canvas, rect: QRectF, crest: str, name: str) -> None:
    """The field's colour comes from the name. With no name, the shield is an empty outline."""
    side = min(rect.width(), rect.height())
    origin = rect.center() - QPointF(side, side) / 2

    def at(x: float, y: float) -> QPointF:
        return origin + QPointF(x, y) * side

    shield = QPainterPath(at(0.5, 0.02))
    shield.quadTo(at(0.7, 0.1), at(0.92, 0.1))
    shield.cubicTo(at(0.94, 0.6), at(0.84, 0.82), at(0.5, 0.98))
    shield.cubicTo(at(0.16, 0.82), at(0.06, 0.6), at(0.08, 0.1))
    shield.quadTo(at(0.3, 0.1), at(0.5, 0.02))
    if not name:
        canvas.shape(shield, None, "muted", width=max(1, side / 50), dashed=True)
        return
    canvas.shape(shield, field_colour(name), "gold", width=max(1, side / 34))
    canvas.picture(square(at(0.5, 0.46), side * 0.56), f"crests/{charge_of(crest)}", _CHARGE)


class Crest(Painted):
    def __init__(self, side: int) -> None:
        super().__init__()
        self._side = side
        self._shown = ("", "")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set(self, crest: str, name: str) -> None:
        if (crest, name) != self._shown:
            self._shown = (crest, name)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_crest(canvas, rect, *self._shown)
