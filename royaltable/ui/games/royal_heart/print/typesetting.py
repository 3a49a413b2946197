"""Setting text in columns that shrink it or carry it over, but never drop it.

Lengths are in half points, since type sizes are whole numbers.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.ui.kit.paint.canvas import SHARE_BEFORE, Align, Canvas, Ink
from royaltable.ui.kit.paint.type import Type, fit, font, metrics

# What lies inside the margins of both A4 and Letter, so that pages break alike on either.
WIDTH, HEIGHT = 1046, 1440

TITLE = Type(40, bold=True, serif=True)
HEADING = Type(25, bold=True, serif=True)
PROSE = Type(21, serif=True, italic=True)
BODY = Type(19)
STRONG = Type(21, bold=True)
CAPTION = Type(15, bold=True, caps=True)

_SCALES = (1, 0.95, 0.9, 0.85, 0.8, 0.75)
_CARRIED_OVER_SCALE = 0.85

Draw = Callable[[Canvas, QRectF], None]


class Strip(NamedTuple):
    """A line of text, a picture, or with nothing to draw a gap."""

    height: float
    draw: Draw | None = None
    keep: bool = False
    """Whether it must stay in the same column as what follows."""


class Column:
    def __init__(self, width: float, scale: float = 1) -> None:
        self.width, self.scale = width, scale
        self.strips: list[Strip] = []

    @property
    def height(self) -> float:
        return sum(strip.height for strip in self.strips)

    def gap(self, height: float) -> None:
        self.strips.append(Strip(height * self.scale))

    def picture(self, height: float, draw: Draw) -> None:
        self.strips.append(Strip(height * self.scale, draw))

    def text(
        self,
        text: str,
        style: Type = BODY,
        ink: Ink = "text",
        align: Align = "left",
        *,
        indent: float = 0,
        spare: float = 0,
        beside: Draw | None = None,
        keep: bool = False,
    ) -> None:
        """`beside` draws on the first line: a mark in the indent or in the `spare` room at the right."""
        if not text and not beside:
            return
        style, room = style.scaled(self.scale), self.width - indent - spare
        for number, (line, width) in enumerate(fit(text, style, int(room), 0).lines):
            left = indent + (room - width) * SHARE_BEFORE[align]
            draw = partial(_draw_line, line, style, ink, left, None if number else beside)
            self.strips.append(Strip(style.line_height, draw, keep and not number))

    def caption(self, text: str, align: Align = "left") -> None:
        self.text(text, CAPTION, "accent_text", align, keep=True)
        self.strips.append(Strip(5 * self.scale, keep=True))


def typeset(compose: Callable[[Column], None], width: float, height: float) -> list[list[Strip]]:
    """One column if the type can shrink far enough and stay legible, and otherwise as many as it takes."""

    def at(scale: float) -> Column:
        column = Column(width, scale)
        compose(column)
        return column

    for scale in _SCALES:
        if (column := at(scale)).height <= height:
            return [column.strips]
    return _break(at(_CARRIED_OVER_SCALE).strips, height)


def draw_column(canvas: Canvas, rect: QRectF, strips: Sequence[Strip], *, centred: bool = False) -> None:
    y = rect.top() + ((rect.height() - sum(strip.height for strip in strips)) / 2 if centred else 0)
    for strip in strips:
        if strip.draw:
            strip.draw(canvas, QRectF(rect.left(), y, rect.width(), strip.height))
        y += strip.height


@contextmanager
def sheet(canvas: Canvas, page: QRectF) -> Iterator[QRectF]:
    """The room in the middle of a page, in half points."""
    with canvas.layer() as painter:
        painter.translate(page.center())
        painter.scale(0.5, 0.5)
        painter.translate(-WIDTH / 2, -HEIGHT / 2)
        yield QRectF(0, 0, WIDTH, HEIGHT)


def _break(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    columns: list[list[Strip]] = [[]]
    used = 0.0
    for strip in strips:
        if strip.draw and used + strip.height > height:
            full, carried = columns[-1], []
            while len(full) > 1 and full[-1].keep:
                carried.append(full.pop())
            columns.append(carried[::-1])
            used = sum(moved.height for moved in carried)
        columns[-1].append(strip)
        used += strip.height
    return columns


def _draw_line(
    line: str, style: Type, ink: Ink, left: float, beside: Draw | None, canvas: Canvas, rect: QRectF
) -> None:
    if beside:
        beside(canvas, rect)
    canvas.painter.setFont(font(style))
    canvas.painter.setPen(canvas.colour(ink))
    baseline = rect.center().y() + metrics(style).capHeight() / 2
    canvas.painter.drawText(QPointF(rect.left() + left, baseline), line)
