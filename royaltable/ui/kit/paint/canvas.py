"""Drawing in the app's own colours and type: on a widget, the table screen or paper."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Literal, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from royaltable.ui.kit.paint.colours import Colours, Tone
from royaltable.ui.kit.paint.pictures import drawing
from royaltable.ui.kit.paint.type import BODY, Type, block_of, font, text_width

Ink = Tone | QColor
Align = Literal["left", "centre", "right"]
SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}

_SMOOTH, _LEFT_TO_RIGHT = QPainter.RenderHint.Antialiasing, Qt.LayoutDirection.LeftToRight
_NO_FILL, _AS_IT_IS = Qt.BrushStyle.NoBrush, nullcontext()


class Canvas:
    def __init__(self, painter: QPainter, colours: Colours, text_scale: float = 1) -> None:
        painter.setRenderHint(_SMOOTH)
        # Or an English line that starts with an Arabic name would be laid out backwards.
        painter.setLayoutDirection(_LEFT_TO_RIGHT)
        self.painter = painter
        self.colours = colours
        self.text_scale = text_scale

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_fault: object) -> None:
        self.painter.end()

    def colour(self, ink: Ink) -> QColor:
        return self.colours[ink] if isinstance(ink, str) else ink

    def width_of(self, text: str, style: Type = BODY) -> float:
        return text_width(text, style.scaled(self.text_scale))

    def text(
        self,
        rect: QRectF,
        text: str,
        style: Type = BODY,
        ink: Ink = "text",
        align: Align = "left",
        *,
        lines: int = 1,
        top: bool = False,
        smallest: int | None = None,
        leading: int | None = None,
        narrowest: float = 1,
    ) -> float:
        """Draw plain text and return its height.

        It wraps to `lines` lines (0: as many as `rect` holds), shrinks as far as size `smallest`
        to fit, and is then elided. It sits at the `top` of `rect`, or else in its middle. `leading` is the
        height of a line, if that is not the style's own. Before eliding, letters are narrowed as far as
        `narrowest` of their width.
        """
        left, y, across, down = rect.left(), rect.top(), rect.width(), rect.height()
        style = style.scaled(self.text_scale)
        block = block_of(text, style, across, int(down + 1), lines, smallest, leading, narrowest)
        height = len(block.run.lines) * block.step
        baseline = round(y + (0 if top else (down - height) / 2) + block.drop)
        self.painter.setFont(font(block.style))
        self.painter.setPen(self.colour(ink))
        with self._narrowed(block.narrow) if block.narrow < 1 else _AS_IT_IS:
            for line, width in block.run.lines:
                indent = (across - width * block.narrow) * SHARE_BEFORE[align]
                self.painter.drawText(QPointF((left + indent) / block.narrow, baseline), line)
                baseline += block.step
        return height

    def box(
        self,
        rect: QRectF,
        fill: Ink | None,
        edge: Ink | None = None,
        radius: float = 8,
        *,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self._use(fill, edge, width, dashed)
        self.painter.drawRoundedRect(inset(rect, width / 2) if edge else rect, radius, radius)

    def oval(self, rect: QRectF, fill: Ink | None, edge: Ink | None = None, *, width: float = 1) -> None:
        self._use(fill, edge, width)
        self.painter.drawEllipse(rect)

    def line(self, points: Sequence[QPointF], ink: Ink, width: float = 1, *, dashed: bool = False) -> None:
        self._use(None, ink, width, dashed)
        self.painter.drawPolyline(QPolygonF(points))

    def shape(
        self,
        outline: QPainterPath | Sequence[QPointF],
        fill: Ink | None,
        edge: Ink | None = None,
        *,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self._use(fill, edge, width, dashed)
        if isinstance(outline, QPainterPath):
            self.painter.drawPath(outline)
        else:
            self.painter.drawPolygon(QPolygonF(outline))

    def picture(self, rect: QRectF, name: str, ink: Ink = "text") -> None:
        """An SVG from resources/icons, with `ink` as its currentColor."""
        drawing(name, self.colour(ink).name()).render(self.painter, rect)

    @contextmanager
    def layer(self, opacity: float = 1) -> Iterator[QPainter]:
        """Fade, clip or transform the painter for a while."""
        self.painter.save()
        self.painter.setOpacity(self.painter.opacity() * max(0, min(1, opacity)))
        try:
            yield self.painter
        finally:
            self.painter.restore()

    @contextmanager
    def _narrowed(self, share: float) -> Iterator[None]:
        with self.layer() as painter:
            painter.scale(share, 1)
            yield

    def _use(self, fill: Ink | None, edge: Ink | None, width: float, dashed: bool = False) -> None:
        self.painter.setBrush(self.colour(fill) if fill else _NO_FILL)
        self.painter.setPen(_pen(self.colour(edge).rgba() if edge else None, width, dashed))


@lru_cache(maxsize=256)
def _pen(rgba: int | None, width: float, dashed: bool) -> QPen:
    if rgba is None:
        return QPen(Qt.PenStyle.NoPen)
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor.fromRgba(rgba), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def band(rect: QRectF, down: float, height: float) -> QRectF:
    """A strip across `rect`, starting `down` from its top."""
    return QRectF(rect.left(), rect.top() + down, rect.width(), height)


def cells(rect: QRectF, count: int, across: int, gap: float, widest: float = 10_000) -> list[QRectF]:
    """`count` equal cells that fill `rect`, `across` to a row, each row centred."""
    across = max(1, min(across, count))
    rows = max(1, -(-count // across))
    width = min(widest, (rect.width() - gap * (across - 1)) / across)
    height = (rect.height() - gap * (rows - 1)) / rows
    found = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        left = rect.center().x() - (in_row * (width + gap) - gap) / 2
        found.append(QRectF(left + column * (width + gap), rect.top() + row * (height + gap), width, height))
    return found
