"""The order of play on the table screen. Places change shape as the fight grows, so that no word shrinks."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.bennies.lineup import ICONS, Place
from royaltable.games.bennies.view import Figure
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.bennies.paint.cards import ASPECT, card_place, paint_card
from royaltable.ui.kit.paint.canvas import Align, Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.colours import Tone, mix
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

SMALLEST = 20
_WORDS = Type(SMALLEST, bold=True)
_TONES: dict[str, Tone] = {
    "hero": "accent_text",
    "ally": "good",
    "wild_card": "secret_text",
    "extra": "muted",
}
_GAP, _LINE = 8, 27
_MOST_UPRIGHT, _MOST_ACROSS = 6, 4
_LOWEST = 2 * _LINE + 2


def paint_places(canvas: TableCanvas, room: QRectF, places: Sequence[Place], turned: Sequence[float]) -> None:
    """`turned` is how far each card has been turned over."""
    if len(places) <= _MOST_UPRIGHT:
        for index, rect in enumerate(cells(room, len(places), len(places), _GAP, 280)):
            _paint_upright(canvas, rect, places[index], turned[index])
        return
    across = 3 if len(places) <= 12 else _MOST_ACROSS
    most = across * int((room.height() + _GAP) // (_LOWEST + _GAP))
    pages = [range(len(places))[first : first + most] for first in range(0, len(places), most)]
    pages.sort(key=lambda page: not any(places[index].acting for index in page))
    rects = cells(room, -(-min(len(places), most) // across) * across, across, _GAP)
    for index, rect in zip(canvas.page(pages), rects, strict=False):
        _paint_wide(canvas, rect, places[index], turned[index])


def paint_chips(canvas: TableCanvas, room: QRectF, places: Sequence[Place]) -> None:
    """Between fights."""
    rows = -(-len(places) // _MOST_UPRIGHT)
    troubled = any(place.conditions or place.lead.wounds for place in places)
    if rows == 1:
        room = inset(room, 0, max(0, (room.height() - 380) / 2))
    for rect, place in zip(cells(room, len(places), -(-len(places) // rows), _GAP, 280), places, strict=True):
        canvas.box(rect, "card", "line", 12)
        rect, unit, chips = inset(rect, 8, 4), rect.height() / 10, place.lead.bennies or 0
        name = band(rect, 0, max(56, 2.6 * unit))
        _paint_name(canvas, name, place, min(38, round(name.height() / 2.4)), centred=True)
        rect.setTop(name.bottom())
        if troubled:
            foot = band(rect, rect.height() - _LINE, _LINE)
            rect.setBottom(foot.top())
            _paint_tags(canvas, _after_wounds(canvas, foot, place.lead), place)
        number = band(rect, 0, rect.height() * 0.58)
        style = Type(max(SMALLEST, round(number.height() * 0.72)), bold=True)
        canvas.text(number, str(chips), style, "accent_text" if chips else "muted", "centre")
        pile = band(rect, number.height(), rect.height() * 0.38)
        paint_tokens(canvas, pile, chips, 76, align="centre")


def _paint_upright(canvas: TableCanvas, rect: QRectF, place: Place, turned: float) -> None:
    lead = place.lead
    _paint_frame(canvas, rect, place)
    rect = inset(rect, 8)
    head = band(rect, 0, 32)
    canvas.box(head, _TONES[lead.kind], radius=7)
    canvas.picture(square(QPointF(head.left() + 18, head.center().y()), 24), ICONS[lead.kind], "window")
    canvas.text(head.adjusted(36, 0, 0, 0), str(place.kind), _WORDS, "window")
    _paint_name(canvas, band(rect, 34, 76), place, 28, centred=True)
    tags = band(rect, rect.height() - 3 * _LINE, 3 * _LINE)
    counts = band(rect, rect.height() - 4 * _LINE - 6, _LINE + 3)
    _paint_card(
        canvas,
        QRectF(rect.left(), rect.top() + 112, rect.width(), counts.top() - rect.top() - 118),
        place,
        turned,
    )
    _paint_counts(canvas, counts, place)
    _paint_tags(canvas, tags, place)


def _paint_wide(canvas: TableCanvas, rect: QRectF, place: Place, turned: float) -> None:
    lead = place.lead
    _paint_frame(canvas, rect, place)
    edge = QRectF(rect.left() + 4, rect.top() + 4, 26, rect.height() - 8)
    canvas.box(edge, _TONES[lead.kind], radius=7)
    canvas.picture(square(edge.center(), 22), ICONS[lead.kind], "window")
    card = QRectF(edge.right() + 5, edge.top(), min(72, edge.height() / ASPECT), edge.height())
    _paint_card(canvas, card, place, turned)
    rect = QRectF(QPointF(card.right() + 8, rect.top() + 1), rect.bottomRight() - QPointF(6, 1))
    lines, troubled = int(rect.height() // _LINE), bool(place.conditions)
    below = min(lines - 1, 1 + len(place.conditions))
    # The name takes what nothing else needs: larger type, or a second line.
    long = canvas.width_of(place.name, _name_style(SMALLEST)) > rect.width()
    height = min(rect.height() - below * _LINE - 4, 2 * _LINE + 1 if long else 42)
    rect = inset(rect, 0, (rect.height() - height - below * _LINE) / 2)
    _paint_name(canvas, band(rect, 0, height), place, SMALLEST if long else max(24, round(height / 1.4)))
    rect.setTop(rect.top() + height)
    if lines > 2 or not troubled:
        _paint_counts(canvas, band(rect, 0, _LINE), place, with_kind=True)
        rect.setTop(rect.top() + _LINE)
    _paint_tags(canvas, rect, place)


def _paint_frame(canvas: Canvas, rect: QRectF, place: Place) -> None:
    fill = mix(canvas.colour("card"), canvas.colour(_TONES[place.lead.kind]), 0.2 if place.acting else 0.05)
    held = place.holding
    edge: Tone = "gold" if place.acting or held else "line"
    canvas.box(rect, fill, edge, 10, width=5 if place.acting else 2 if held else 1, dashed=held)


def _name_style(size: int) -> Type:
    return Type(max(SMALLEST, size), bold=True, serif=True)


def _paint_name(canvas: Canvas, rect: QRectF, place: Place, size: int, *, centred: bool = False) -> None:
    out = place.lead.out
    style = _name_style(size)._replace(struck=out)
    ink: Tone = "muted" if out else "text"
    align: Align = "centre" if centred else "left"
    canvas.text(rect, place.name, style, ink, align, lines=0, smallest=SMALLEST, narrowest=0.7)


def _paint_card(canvas: Canvas, rect: QRectF, place: Place, turned: float) -> None:
    lead = place.lead
    if lead.card:
        with canvas.layer(1 if place.acting or place.waiting or place.holding else 0.45):
            paint_card(canvas, rect, lead.card, turned=turned)
        return
    empty = card_place(rect)
    canvas.box(empty, None, "line", 8, dashed=True)
    if place.holding:
        canvas.picture(square(empty.center(), empty.width() * 0.6), "ui/pause", "gold_text")


def _paint_counts(canvas: Canvas, rect: QRectF, place: Place, *, with_kind: bool = False) -> None:
    """Wounds and chips, or for a group how many still stand."""
    lead, count = place.lead, len(place.figures)
    rect = _after_wounds(canvas, rect, lead)
    standing = sum(not each.out for each in place.figures)
    if lead.bennies is not None:
        number = QRectF(
            rect.left(), rect.top(), canvas.width_of(str(lead.bennies), _WORDS) + 6, rect.height()
        )
        canvas.text(number, str(lead.bennies), _WORDS)
        paint_tokens(canvas, rect.adjusted(number.width(), 0, 0, 0), lead.bennies, rect.height() - 3)
    elif 0 < standing < count:
        words = tr("{standing} of {count} left", standing=standing, count=count)
        canvas.text(rect, words, _WORDS, _TONES[lead.kind], "left" if with_kind else "centre")
    elif with_kind:
        canvas.text(rect, str(place.kind), _WORDS, _TONES[lead.kind])


def _after_wounds(canvas: Canvas, rect: QRectF, figure: Figure) -> QRectF:
    """Draw a drop for each Wound at the right, and return the room that is left."""
    wounds = 0 if figure.out else figure.wounds or 0
    for wound in range(wounds):
        drop = square(QPointF(rect.right() - 11 - 19 * wound, rect.center().y()), 24)
        canvas.picture(drop, "bennies/wound", "bad")
    return rect.adjusted(0, 0, -19 * wounds - (6 if wounds else 0), 0)


def _paint_tags(canvas: TableCanvas, rect: QRectF, place: Place) -> None:
    """As many conditions as fit, and the number of the rest, which take their turn."""
    tags = canvas.page(
        list(_pages_of(canvas, rect, [str(condition) for condition in place.conditions])) or [[]]
    )
    spots = _flowed(canvas, rect, tags)
    lead = place.lead
    fill: Tone = "bad" if lead.struck or lead.fate == "bleeding" else "muted" if lead.out else "gold_text"
    for spot, tag in zip(spots or [band(rect, 1, _LINE - 2)], tags, strict=False):
        canvas.box(spot, "good" if tag in map(str, lead.boons) else fill, radius=8)
        canvas.text(spot, tag, _WORDS, "window", "centre")


def _pages_of(canvas: Canvas, rect: QRectF, tags: list[str]) -> Iterator[list[str]]:
    left = tags
    while left:
        for count in range(len(left), 0, -1):
            page = left[:count] + [f"+{len(tags) - count}"] * (count < len(tags))
            if _flowed(canvas, rect, page):
                break
        yield page
        left = left[count:]


def _flowed(canvas: Canvas, rect: QRectF, tags: Sequence[str]) -> list[QRectF] | None:
    spots, left, top = [], rect.left(), rect.top()
    for tag in tags:
        width = min(rect.width(), canvas.width_of(tag, _WORDS) + 14)
        if left + width > rect.right() + 0.5:
            left, top = rect.left(), top + _LINE
        spots.append(QRectF(left, top + 1, width, _LINE - 2))
        left += width + 4
    return spots if top + _LINE <= rect.bottom() + 1 else None
