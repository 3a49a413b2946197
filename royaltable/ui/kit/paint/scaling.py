"""Drawing a design at whatever size there is room for."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QPointF, QRectF

from royaltable.ui.kit.paint.canvas import Canvas

Room = AbstractContextManager[tuple[Canvas, QRectF]]


def scale_to(rect: QRectF, width: float, height: float) -> float:
    return max(0.01, min(rect.width() / width, rect.height() / height))


def scaled(canvas: Canvas, rect: QRectF, width: float, height: float) -> Room:
    """Draw in `rect` as if it were at least this size, and exactly that one way or the other."""
    return _zoomed(canvas, rect, scale_to(rect, width, height), 1)


def enlarged(canvas: Canvas, rect: QRectF, width: float, height: float) -> Room:
    """As `scaled`, but never smaller than the text size that the user chose."""
    return _zoomed(canvas, rect, max(1, scale_to(rect, width, height) / canvas.text_scale), canvas.text_scale)


@contextmanager
def _zoomed(canvas: Canvas, rect: QRectF, scale: float, text_scale: float) -> Iterator[tuple[Canvas, QRectF]]:
    with canvas.layer() as painter:
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        yield Canvas(painter, canvas.colours, text_scale), QRectF(QPointF(), rect.size() / scale)
