"""Slips of text packed into a space. They shrink no further than can be read, and then take more pages."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.fate.terms import SHIFTS
from royaltable.games.fate.view import AspectView
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.fate.drawing import on_paper, paint_invokes, paper_for
from royaltable.ui.kit.paint.canvas import Canvas, Ink, square
from royaltable.ui.kit.paint.colours import Tone, mix
from royaltable.ui.kit.paint.type import Type, fit

SMALLEST = 20
PLAIN = Type(SMALLEST)
BOLD = Type(SMALLEST, bold=True)

_LEADING = 1.1
_PAD = QPointF(7, 2.5)
_GAP = QPointF(5, 3)
_MOST_PIPS = 3


class Slip(NamedTuple):
    text: str
    style: Type = PLAIN
    """Its size is the one that it has when room is short."""
    ink: Ink = "text"
    fill: Ink | None = None
    edge: Ink | None = None
    aspect: AspectView | None = None
    """Whose free invokes it shows."""
    wide: bool = False


class Group(NamedTuple):
    """Slips that start a line of their own."""

    slips: Sequence[Slip]
    fill: Tone | None = None
    together: bool = False
    """Whether it goes whole onto the next page, rather than be split."""


class _Placed(NamedTuple):
    slip: Slip
    lines: int
    left: float
    width: float
    room: int
    """The width that its text wraps to."""


class _Row(NamedTuple):
    placed: list[_Placed]
    group: Group

    @property
    def height(self) -> float:
        return max(p.lines * _step(p.slip.style) for p in self.placed) + 2 * _PAD.y()


Page = list[_Row]


def aspect_slip(canvas: Canvas, aspect: AspectView, *, wide: bool = False) -> Slip:
    text = str(aspect.text)
    for severity, shifts in SHIFTS.items():
        if severity == aspect.kind:
            text = f"{shifts} · {text}"
    style = Type(SMALLEST, bold=aspect.kind == "concept", italic=aspect.kind == "trouble")
    ink: Ink = on_paper(canvas, "bad") if aspect.kind == "trouble" else "ink"
    return Slip(text, style, ink, paper_for(canvas, aspect.kind), aspect=aspect, wide=wide)


def title(text: str, size: int = 24) -> Slip:
    return Slip(text, Type(size, bold=True, serif=True))


def lines_of(*slips: Slip) -> list[Group]:
    return [Group([slip]) for slip in slips if slip.text]


def pages_of(rect: QRectF, groups: Sequence[Group], largest: int = 26) -> list[Page]:
    """As large as fits on one page. There is always a page, though it may be empty."""
    for size in range(largest, SMALLEST, -2):
        pages = _paged(rect, groups, size / SMALLEST)
        if len(pages) == 1:
            return pages
    return _paged(rect, groups, 1)


def height_of(page: Page) -> float:
    return sum(row.height for row in page)


def show_pages(canvas: TableCanvas, rect: QRectF, pages: Sequence[Page]) -> None:
    number = canvas.page(range(len(pages)))
    paint_slips(canvas, rect, pages[number])
    paint_dots(canvas, rect, number, len(pages))


def show(canvas: TableCanvas, rect: QRectF, groups: Sequence[Group], largest: int = 26) -> None:
    show_pages(canvas, rect, pages_of(rect, groups, largest))


def paint_slips(canvas: Canvas, rect: QRectF, page: Page) -> None:
    top = rect.top()
    for place, row in enumerate(page):
        strip = QRectF(rect.left(), top, rect.width(), row.height)
        if row.group.fill:
            goes_on = place > 0 and page[place - 1].group is row.group
            canvas.box(strip.adjusted(0, -12 * goes_on, 0, 0), row.group.fill, radius=6)
        top += row.height + _GAP.y()
    top = rect.top()
    for row in page:
        for placed in row.placed:
            _paint_slip(canvas, QRectF(rect.left() + placed.left, top, placed.width, row.height), placed)
        top += row.height + _GAP.y()


def paint_dots(canvas: Canvas, rect: QRectF, number: int, count: int) -> None:
    """Under `rect`: that there are more pages, and which this is."""
    if count > 1:
        step = min(12, rect.width() / count)
        for place in range(count):
            centre = QPointF(rect.center().x() + (place - (count - 1) / 2) * step, rect.bottom() + 4)
            canvas.oval(square(centre, 7 if place == number else 4), "gold" if place == number else "muted")


def _step(style: Type) -> int:
    return round(style.size * _LEADING)


def _invokes_width(aspect: AspectView | None) -> float:
    counts = (aspect.free, aspect.gm_free) if aspect else ()
    return sum(_pip(aspect) * (n * 1.3 if n <= _MOST_PIPS else 2 + len(str(n))) for n in counts)


def _pip(aspect: AspectView | None) -> int:
    """Larger when a number is written beside it, since that takes its size."""
    return 17 if aspect and max(aspect.free, aspect.gm_free) > _MOST_PIPS else 13


def _paged(rect: QRectF, groups: Sequence[Group], scale: float) -> list[Page]:
    pages: list[Page] = [[]]
    room = rect.height()
    for group in groups:
        rows = _rows(rect, group, scale)
        whole = height_of(rows) + _GAP.y() * (len(rows) - 1)
        for row in rows:
            needed = whole if group.together and row is rows[0] and whole <= rect.height() else row.height
            if needed > room and pages[-1]:
                pages.append([])
                room = rect.height()
            pages[-1].append(row)
            room -= row.height + _GAP.y()
    return pages


def _rows(rect: QRectF, group: Group, scale: float) -> list[_Row]:
    rows: list[_Row] = []
    left = rect.width()
    for given in group.slips:
        slip = given._replace(style=given.style.scaled(scale))
        around = 2 * _PAD.x() + _invokes_width(slip.aspect)
        room = max(40, int(rect.width() - around) - 2)
        lines = fit(slip.text, slip.style, room, 0).lines
        whole_row = slip.wide or len(lines) > 1
        width = rect.width() if whole_row else max((w for _, w in lines), default=0) + around + 2
        most = max(1, int(rect.height() - 2 * _PAD.y()) // _step(slip.style))
        for start in range(0, len(lines), most):
            if left + width > rect.width() or not rows:
                rows.append(_Row([], group))
                left = 0
            part = [text for text, _ in lines[start : start + most]]
            shown = slip if len(lines) <= most else slip._replace(text="\n".join(part))
            rows[-1].placed.append(_Placed(shown, len(part), left, width, room))
            left += width + _GAP.x()
    return rows


def _paint_slip(canvas: Canvas, rect: QRectF, placed: _Placed) -> None:
    slip, step = placed.slip, _step(placed.slip.style)
    if slip.aspect and slip.fill:
        canvas.box(rect, slip.fill, mix(canvas.colour(slip.fill), canvas.colour("ink"), 0.25), 5)
    elif slip.fill or slip.edge:
        canvas.box(rect, slip.fill, slip.edge, 5, width=2)
    rect = rect.adjusted(_PAD.x(), 0, -_PAD.x(), 0)
    if slip.aspect:
        paint_invokes(canvas, rect, slip.aspect, _pip(slip.aspect))
    rect.setWidth(min(rect.width(), placed.room))
    canvas.text(rect, slip.text, slip.style, slip.ink, lines=0, leading=step)
