"""Decoration in line alone, which costs next to no ink."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from royaltable.ui.kit.paint.canvas import Canvas, inset, square


def frame(canvas: Canvas, rect: QRectF, notch: float = 16) -> None:
    """A double rule with scalloped corners."""
    canvas.shape(_scalloped(rect, notch), None, "accent_text", width=notch / 9)
    canvas.shape(_scalloped(inset(rect, notch * 0.36), notch), None, "gold", width=notch / 16)


def flourish(canvas: Canvas, rect: QRectF) -> None:
    """A heart between two rules."""
    centre, reach = rect.center(), min(rect.width() * 0.32, 190)
    heart(canvas, square(centre, 15))
    for side in (-1, 1):
        canvas.line([centre + QPointF(side * 18, 0), centre + QPointF(side * reach, 0)], "gold", 1.2)
        canvas.oval(square(centre + QPointF(side * (reach + 7), 0), 4), "gold")


def seal(canvas: Canvas, rect: QRectF) -> None:
    radius, lobes = rect.width() / 2, 18
    angles = (step * math.tau / (lobes * 12) for step in range(lobes * 12))
    rim = [
        rect.center() + QPointF(math.sin(a), math.cos(a)) * radius * (0.95 + 0.05 * math.cos(a * lobes))
        for a in angles
    ]
    canvas.shape(rim, None, "accent_text", width=2.4)
    canvas.oval(inset(rect, radius * 0.24), None, "gold", width=1.4)
    canvas.oval(inset(rect, radius * 0.32), None, "accent_text", width=1)
    heart(canvas, square(rect.center() + QPointF(0, radius * 0.03), radius * 0.8))


def heart(canvas: Canvas, rect: QRectF) -> None:
    def at(x: float, y: float) -> QPointF:
        return rect.topLeft() + QPointF(x * rect.width(), y * rect.height())

    outline = QPainterPath(at(0.5, 0.95))
    outline.cubicTo(at(-0.4, 0.35), at(0.2, -0.25), at(0.5, 0.25))
    outline.cubicTo(at(0.8, -0.25), at(1.4, 0.35), at(0.5, 0.95))
    canvas.shape(outline, "accent")


def _scalloped(rect: QRectF, notch: float) -> QPainterPath:
    outline = QPainterPath(rect.topLeft() + QPointF(0, notch))
    corners = (rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft())
    for turn, corner in enumerate(corners):
        outline.arcTo(square(corner, 2 * notch), 270 - 90 * turn, 90)
    outline.closeSubpath()
    return outline
