"""The things on the table: baize, walnut and folded paper. They look the same in both themes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
    QRadialGradient,
)

from royaltable.games.murder.prompts import role_name
from royaltable.games.murder.terms import Role
from royaltable.messages import tr
from royaltable.ui.games.murder.table.ring import outline
from royaltable.ui.kit.paint.canvas import Canvas, Ink, band, inset, square
from royaltable.ui.kit.paint.colours import faded, mix, palette
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type

BAIZE, BAIZE_EDGE = QColor("#1d5c55"), QColor("#0d302f")
WALNUT, WALNUT_EDGE = QColor("#6b4130"), QColor("#382019")
CHALK = QColor("#cfe3da")
"""Quiet text on the baize."""
BLOOD = QColor("#a11d2e")
SHADOW = QColor(0, 0, 0, 60)
TILTS = (-5, 3, -2, 6, -4, 2, 5, -3)
"""In degrees. No two slips lie quite square."""
_EMBLEM_SIDES: dict[Role, int] = {"knife": 108, "gun": 124, "bystander": 86}
"""The shorter the word, the larger its picture, so that all slips bear as much ink."""


@contextmanager
def tilted(canvas: Canvas, rect: QRectF, degrees: float) -> Iterator[None]:
    with canvas.layer() as painter:
        painter.translate(rect.center())
        painter.rotate(degrees)
        painter.translate(-rect.center())
        yield


def paint_table(canvas: Canvas, rect: QRectF, *, oval: bool) -> None:
    """The whole table, or a stretch of its cloth for a close look."""
    # On whole pixels the picture is copied, not resampled.
    rect = QRectF(rect.toRect())
    dots = canvas.painter.deviceTransform().m11()
    picture = _table(max(1, round(rect.width() * dots)), max(1, round(rect.height() * dots)), oval)
    canvas.painter.drawPixmap(rect, picture, QRectF(picture.rect()))


@lru_cache(maxsize=4)
def _table(width: int, height: int, oval: bool) -> QPixmap:
    # Gradients this large cost most of a frame, so the picture is kept.
    picture = QPixmap(width, height)
    picture.fill(Qt.GlobalColor.transparent)
    rim = min(width, height) / 24 if oval else width / 110
    top = QRectF(0, 0, width, height - rim * 0.5)

    def edge(depth: float) -> QPainterPath:
        path, rect = QPainterPath(), inset(top, depth)
        if oval:
            path.addPolygon(outline(rect))
            path.closeSubpath()
        else:
            radius = max(rim * 0.4, rim * 2.2 - depth)
            path.addRoundedRect(rect, radius, radius)
        return path

    wood = QLinearGradient(0, 0, width * 0.3, height)
    for stop, colour in enumerate((WALNUT.lighter(125), WALNUT, WALNUT.lighter(112), WALNUT.darker(125))):
        wood.setColorAt(stop / 3, colour)
    cloth = QRadialGradient(0.5, 0.42, 0.62)
    cloth.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    cloth.setColorAt(0, BAIZE)
    cloth.setColorAt(1, BAIZE_EDGE)
    with QPainter(picture) as painter:
        canvas = Canvas(painter, palette(True, ""))
        canvas.shape(edge(1).translated(0, rim * 0.5), WALNUT_EDGE)
        painter.fillPath(edge(1), wood)
        painter.fillPath(edge(rim), cloth)
        canvas.shape(edge(rim * 1.15), None, SHADOW, width=rim * 0.3)
        canvas.shape(edge(rim), None, faded(canvas.colour("gold"), 0.75), width=max(1, rim / 12))
        canvas.shape(edge(rim * 1.9), None, faded(canvas.colour("gold"), 0.16), width=max(1, rim / 16))
    return picture


def paint_folded(canvas: Canvas, rect: QRectF) -> None:
    """A slip folded along its top edge, with the back half showing below the front."""
    paper, lip = canvas.colour("paper"), rect.height() * 0.09
    back = [
        rect.topLeft(),
        rect.topRight(),
        rect.bottomRight() - QPointF(lip * 0.4, 0),
        rect.bottomLeft() + QPointF(lip * 0.5, -lip * 0.3),
    ]
    front = [
        rect.topLeft(),
        rect.topRight(),
        rect.bottomRight() + QPointF(lip * 0.4, -lip * 2.6),
        rect.bottomRight() - QPointF(lip * 1.4, lip * 1.1),
        rect.bottomLeft() - QPointF(lip * 0.4, lip * 0.7),
    ]
    canvas.shape([point + QPointF(lip * 0.3, lip * 0.5) for point in back], SHADOW)
    canvas.shape(back, mix(paper, WALNUT, 0.25))
    canvas.shape([point + QPointF(0, lip * 0.18) for point in front], faded(WALNUT, 0.25))
    canvas.shape(front, paper)
    canvas.shape([front[2], front[3], front[3] + QPointF(lip * 0.25, -lip * 1.5)], mix(paper, WALNUT, 0.13))
    canvas.box(band(rect, 0, lip * 0.4), mix(paper, WALNUT, 0.1), radius=0)


def paint_unfolded(canvas: Canvas, rect: QRectF) -> None:
    """A slip opened out, still a little bent at its crease."""
    paper, bend = canvas.colour("paper"), min(rect.height() * 0.02, 7)
    left, right = (
        QPointF(rect.left() + bend, rect.center().y()),
        QPointF(rect.right() - bend, rect.center().y()),
    )
    whole = [rect.topLeft(), rect.topRight(), right, rect.bottomRight(), rect.bottomLeft(), left]
    canvas.shape([point + QPointF(bend * 0.8, bend * 1.3) for point in whole], SHADOW)
    canvas.shape(whole, paper)
    canvas.shape([rect.topLeft(), rect.topRight(), right, left], mix(paper, WALNUT, 0.06))
    canvas.line([left, right], mix(paper, WALNUT, 0.16))


def paint_role(canvas: Canvas, rect: QRectF, role: Role, words: str, style: Type, smallest: int = 14) -> None:
    """An open slip. Every role has the same paper, ink and layout, so none lights the room differently."""
    with scaled(canvas, rect, 400, 280) as (sheet, room):
        paint_unfolded(sheet, room)
        sheet.box(inset(room, 16, 12), None, faded(sheet.colour("ink"), 0.3), 2)
        centre = room.center()
        sheet.picture(square(centre - QPointF(0, 66), _EMBLEM_SIDES[role]), f"murder/{role}", "ink")
        below = band(inset(room, 30, 0), centre.y(), 124)
        sheet.text(
            band(below, 4, 54), str(role_name(role)), Type(40, True, True), "ink", "centre", smallest=24
        )
        sheet.text(band(below, 56, 66), words, style, "ink", "centre", lines=2, smallest=smallest)


def paint_note(canvas: Canvas, rect: QRectF, name: str | None) -> None:
    """A note as it is read out: a name, or else Innocent."""
    paint_unfolded(canvas, rect)
    ink: Ink = BLOOD if name else "ink"
    style = Type(round(rect.height() * 0.44), serif=True, italic=True, bold=bool(name))
    canvas.text(inset(rect, 14, 4), name or tr("Innocent"), style, ink, "centre", lines=2, smallest=14)
