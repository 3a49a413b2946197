"""Words for across the room. They never shrink below `SMALLEST`: what does not fit takes turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.royal_heart.view import Standing
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Align, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type, fit, text_width

SMALLEST = 20
PLAIN, BOLD = Type(SMALLEST), Type(SMALLEST, bold=True)
_SIZES = (26, 24, 22, SMALLEST)
_GAP, _MARK = 14, 32
_MARKS: dict[Standing, tuple[str, Tone]] = {
    "earned": ("ui/check", "on_gold"),
    "failed": ("ui/close", "bad"),
    "gone": ("ui/minus", "muted"),
}


class Entry(NamedTuple):
    label: str
    text: str
    terms: str = ""
    standing: Standing | None = None
    number: str = ""


class Section(NamedTuple):
    title: str
    entries: tuple[Entry, ...]
    aside: str = ""
    crest: tuple[str, str] | None = None
    """Its charge, and the name of its Suitor."""


class _Row(NamedTuple):
    entry: Entry
    label_width: float
    text_width: float
    height: float


_Page = list[tuple[Section, list[_Row]]]


def prose(
    canvas: TableCanvas,
    rect: QRectF,
    text: str,
    style: Type = PLAIN,
    ink: Tone = "text",
    align: Align = "left",
) -> None:
    """As large as fits, up to the style's size."""
    while True:
        lines, room = wrapped(text, style, rect.width()), _room(rect, style)
        splits = fit(text, style, int(rect.width() + 0.5), 0).splits_a_word
        if (len(lines) <= room and not splits) or style.size <= SMALLEST:
            break
        style = style._replace(size=max(SMALLEST, style.size - 2))
    if len(lines) > room:
        text = canvas.page(["\n".join(lines[n : n + room]) for n in range(0, len(lines), room)])
    # With a line to spare, since Qt would elide a last line that only just fits.
    canvas.text(inset(rect, 0, -style.line_height), text, style, ink, align, lines=0)


def in_turns(
    canvas: TableCanvas,
    rect: QRectF,
    items: Sequence[str],
    style: Type,
    ink: Tone = "text",
    between: str = " · ",
) -> None:
    """A list that is never paged in the middle of an item."""
    pages = list(items[:1])
    for item in items[1:]:
        longer = f"{pages[-1]}{between}{item}"
        fits = len(wrapped(longer, PLAIN, rect.width())) <= _room(rect, PLAIN)
        pages[-1:] = [longer] if fits else [pages[-1], item]
    prose(canvas, rect, canvas.page(pages), style, ink)


def roll_call(canvas: TableCanvas, names: str) -> None:
    """Under the heading, and never paged: whoever was on the next page would seem to be left out."""
    canvas.text(QRectF(48, 121, 940, 48), names, PLAIN, "muted", lines=2, leading=24, narrowest=0.75)


def wrapped(text: str, style: Type, width: float) -> list[str]:
    return [line for line, _ in fit(text, style, int(width + 0.5), 0).lines]


def _room(rect: QRectF, style: Type) -> int:
    return max(1, int(rect.height() + 1) // style.line_height)


def paint_mark(canvas: TableCanvas, rect: QRectF, standing: Standing, number: str = "") -> None:
    """A tick box, which differs in more than colour."""
    claimed = standing == "claimed"
    fill: Tone | None = "gold" if standing == "earned" else None
    canvas.box(
        rect, fill, "gold" if claimed or fill else "muted", 5, width=2 if claimed else 1, dashed=claimed
    )
    if standing in _MARKS:
        canvas.picture(inset(rect, 2), *_MARKS[standing])
    elif number:
        canvas.text(inset(rect, -6), number, BOLD, "text", "centre")


def paint_sections(canvas: TableCanvas, rect: QRectF, sections: Sequence[Section]) -> None:
    canvas.box(rect, "wash", radius=12)
    inside = inset(rect, 14, 6)
    size, pages = _largest(tuple(one for one in sections if one.entries), inside.width(), inside.height())
    if not pages:
        return
    number = canvas.page(range(len(pages)))
    spare = inside.height() - sum(_height(size, rows) for _, rows in pages[number])
    air = max(0, min(14, spare / sum(len(rows) + 1 for _, rows in pages[number])))
    down = air / 2
    for place, (section, rows) in enumerate(pages[number]):
        counter = f"{number + 1} / {len(pages)}" if len(pages) > 1 and not place else ""
        _paint_title(canvas, band(inside, down, _title_height(size)), section, size, counter)
        down += _title_height(size) + air
        for row in rows:
            _paint_row(canvas, band(inside, down, min(row.height, inside.height() - down)), row, size)
            down += row.height + air


@lru_cache(maxsize=8)
def _largest(sections: tuple[Section, ...], width: float, height: float) -> tuple[int, list[_Page]]:
    """The largest type that needs no more pages than the smallest, and splits no more sections."""
    layouts = [(size, _pages(sections, size, width, height)) for size in _SIZES]
    return min(layouts, key=lambda layout: (len(layout[1]), sum(map(len, layout[1]))))


def _pages(sections: Sequence[Section], size: int, width: float, height: float) -> list[_Page]:
    pages: list[_Page] = []
    left = 0.0
    for section in sections:
        for rows in _parts(_rows(section, size, width), height - _title_height(size)):
            if _height(size, rows) > left:
                pages.append([])
                left = height
            pages[-1].append((section, rows))
            left -= _height(size, rows)
    return pages


def _parts(rows: Sequence[_Row], height: float) -> Iterator[list[_Row]]:
    part: list[_Row] = []
    for row in rows:
        if part and sum(each.height for each in (*part, row)) > height:
            yield part
            part = []
        part.append(row)
    yield part


def _rows(section: Section, size: int, width: float) -> list[_Row]:
    plain, bold = Type(size), Type(size, bold=True)
    widest = max(text_width(entry.label, bold) for entry in section.entries)
    labels, rows = int(min(widest + 2, width * 0.4)), []
    for entry in section.entries:
        taken = (labels + _GAP if entry.label else 0) + (_MARK if entry.standing else 0)
        room = int(width - taken - (text_width(entry.terms, plain) + _GAP if entry.terms else 0))
        lines = max(len(wrapped(entry.label, bold, labels)), len(wrapped(entry.text, plain, room)))
        rows.append(_Row(entry, labels, room, lines * plain.line_height))
    return rows


def _title_height(size: int) -> float:
    return Type(size + 2).line_height + 1


def _height(size: int, rows: Sequence[_Row]) -> float:
    return _title_height(size) + sum(row.height for row in rows)


def _paint_title(canvas: TableCanvas, rect: QRectF, section: Section, size: int, counter: str) -> None:
    if counter:
        canvas.text(rect, counter, PLAIN, "muted", "right")
        rect = rect.adjusted(0, 0, -canvas.width_of(counter, PLAIN) - 2 * _GAP, 0)
    if section.crest:
        paint_crest(canvas, square(QPointF(rect.left() + 12, rect.center().y()), 30), *section.crest)
        rect = rect.adjusted(_MARK, 0, 0, 0)
    if section.aside:
        canvas.text(rect, section.aside, PLAIN, "text", "right")
        rect = rect.adjusted(0, 0, -canvas.width_of(section.aside, PLAIN) - _GAP, 0)
    prose(canvas, rect, section.title, Type(size + 2, bold=True, serif=True), "accent_text")


def _paint_row(canvas: TableCanvas, rect: QRectF, row: _Row, size: int) -> None:
    entry, plain = row.entry, Type(size)
    first = band(rect, 0, plain.line_height)
    ink: Tone = "muted" if entry.standing == "gone" else "text"
    left = rect.left()
    if entry.standing:
        paint_mark(canvas, square(QPointF(left + 12, first.center().y()), 23), entry.standing, entry.number)
        left += _MARK
    if entry.label:
        style = Type(size, bold=True, struck=entry.standing == "gone")
        label = QRectF(left, rect.top(), row.label_width, rect.height() + plain.line_height)
        canvas.text(label, entry.label, style, ink, lines=0, top=True)
        left += row.label_width + _GAP
    height = len(wrapped(entry.text, plain, row.text_width)) * plain.line_height
    prose(
        canvas, QRectF(left, rect.top(), row.text_width, min(height, rect.height())), entry.text, plain, ink
    )
    canvas.text(first, entry.terms, plain, "gold_text", "right")
