"""Drawing something costly from a picture that was made once and kept."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from royaltable.ui.kit.paint.canvas import Canvas

L = TypeVar("L")


def stamp(canvas: Canvas, rect: QRectF, picture_of_width: Callable[[int], QPixmap]) -> None:
    """Draw a kept picture on whole device pixels, where it is both sharp and quick."""
    device = canvas.painter.deviceTransform()
    place = device.mapRect(rect)
    picture = picture_of_width(max(1, round(place.width())))
    if not device.isRotating():
        rect = device.inverted()[0].mapRect(QRectF(place.topLeft().toPoint(), picture.size().toSizeF()))
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    canvas.painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def paint_kept(canvas: Canvas, rect: QRectF, paint: Callable[[Canvas, QRectF, L], None], look: L) -> None:
    """Paint once for each size and look. `paint` must depend on nothing but `look` and the theme."""
    device = canvas.painter.deviceTransform()
    dots = device.mapRect(rect).toRect()
    theme = (canvas.colour("window").rgba(), canvas.colour("accent").rgba(), canvas.text_scale)
    key = repr((id(paint), look, dots.width(), dots.height(), device.m11(), theme))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(dots.size().expandedTo(QSize(1, 1)))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.scale(device.m11(), device.m22())
            paint(Canvas(painter, canvas.colours, canvas.text_scale), QRectF(QPointF(), rect.size()), look)
        QPixmapCache.insert(key, picture)
    canvas.painter.drawPixmap(device.inverted()[0].mapRect(QRectF(dots)), picture, QRectF(picture.rect()))
