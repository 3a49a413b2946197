"""A row for each Suitor, which stays in its place: his Charms, the Events that he has used, and his dice."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from royaltable.core.text import figure, first_words
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.view import DeedView, SuitorView, TableView
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.table.reading import BOLD, PLAIN, paint_mark
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type

_MOST_WITH_TWO_LINES = 4
_MOST_MARKS = 6
_WIDEST_NAME = 230
_LETTERS_IN_A_ROW = 15
_MARK, _TICK, _GAP = 26, 23, 10


def paint_roster(canvas: TableCanvas, area: QRectF, view: TableView) -> QRectF:
    """From the top of `area`. Returns the room left below."""
    roomy = len(view.suitors) <= _MOST_WITH_TWO_LINES
    pitch = 60 if roomy else min(38, 240 // len(view.suitors))
    names = min(160, name_width(canvas, view.suitors))
    for place, suitor in enumerate(view.suitors):
        rect = band(area, place * pitch, pitch - 3)
        rect = paint_counts(canvas, paint_row(canvas, rect, suitor), view, suitor)
        if view.scene:
            pool = Type(38 if roomy else 24, bold=True)
            rect = _paint_count(canvas, rect, "die", suitor.pool, "00", "gold_text", pool)
        if roomy:
            _paint_names(canvas, _paint_events(canvas, band(rect, 2, 27), suitor.events), suitor)
            _paint_charms(canvas, band(rect, 28, 27), suitor.charms)
        else:
            others = (one.player for one in view.suitors if one is not suitor)
            name = first_words(suitor.player, _LETTERS_IN_A_ROW, others)
            canvas.text(
                QRectF(rect.left(), rect.top(), names, rect.height()),
                name,
                BOLD,
                "accent_text",
                narrowest=0.8,
            )
            rest = _paint_events(canvas, rect.adjusted(names + _GAP, 0, 0, 0), suitor.events)
            _paint_charms(canvas, rest, suitor.charms)
    return area.adjusted(0, len(view.suitors) * pitch + 2, 0, 0)


def name_width(canvas: TableCanvas, suitors: Sequence[SuitorView], style: Type = BOLD) -> float:
    return min(_WIDEST_NAME, max((canvas.width_of(one.player, style) + 2 for one in suitors), default=0))


def name_style(canvas: TableCanvas, suitors: Sequence[SuitorView], largest: int) -> Type:
    """One size for them all, at which no word is split."""
    words = [word for one in suitors for word in one.player.split()]
    styles = (Type(size, bold=True) for size in range(largest, BOLD.size, -2))
    return next((one for one in styles if all(canvas.width_of(w, one) < _WIDEST_NAME for w in words)), BOLD)


def paint_row(canvas: TableCanvas, rect: QRectF, suitor: SuitorView) -> QRectF:
    """Its ground and his crest. Returns the room left on it."""
    canvas.box(rect, "card", "line", 8)
    side = min(76, rect.height() - 4)
    centre = QPointF(rect.left() + 6 + side / 2, rect.center().y())
    paint_crest(canvas, square(centre, side), suitor.crest, suitor.name)
    return rect.adjusted(side + 12, 0, -6, 0)


def paint_counts(canvas: TableCanvas, rect: QRectF, view: TableView, suitor: SuitorView) -> QRectF:
    """Open scores and Favor, at the right. Their room is always left, so that nothing shifts."""
    if view.rules.open_scores:
        rect = _paint_count(canvas, rect, "heart", suitor.affection, "−00", "accent_text")
    return _paint_count(canvas, rect, "star", suitor.favor or None, "0", "gold_text")


def _paint_count(
    canvas: TableCanvas,
    rect: QRectF,
    icon: str,
    count: int | None,
    widest: str,
    ink: Tone,
    style: Type = BOLD,
) -> QRectF:
    left = rect.right() - 28 - canvas.width_of(widest, style)
    if count is not None:
        canvas.picture(square(QPointF(left + 14, rect.center().y()), 20), f"ui/{icon}", ink)
        canvas.text(QRectF(left + 27, rect.top(), 80, rect.height()), figure(count), style, ink)
    return rect.adjusted(0, 0, left - rect.right() - 4, 0)


def _paint_names(canvas: TableCanvas, rect: QRectF, suitor: SuitorView) -> None:
    virtues = str(prompts.his_virtues(suitor.suitor)) if suitor.suitor else ""
    canvas.text(inset(rect, _GAP, 0), virtues, PLAIN, "muted", "right")
    rect = rect.adjusted(0, 0, -canvas.width_of(virtues, PLAIN) - 2 * _GAP, 0)
    serif = Type(20, serif=True)
    spare = rect.width() - canvas.width_of(suitor.name, serif) - _GAP - 2
    width = min(max(rect.width() / 3, spare), canvas.width_of(suitor.player, BOLD) + 2)
    # Cut and not paged: he finds his row by how his name begins.
    name = QRectF(rect.left(), rect.top(), width, rect.height())
    canvas.text(name, suitor.player, BOLD, "accent_text", narrowest=0.8)
    canvas.text(rect.adjusted(width + _GAP, 0, 0, 0), suitor.name, serif, narrowest=0.8)


def _paint_events(canvas: TableCanvas, rect: QRectF, events: Sequence[DeedView]) -> QRectF:
    """Numbered as in the list of Events."""
    left = rect.right() - min(len(events), _MOST_MARKS) * _MARK
    pages = [events[n : n + _MOST_MARKS] for n in range(0, len(events), _MOST_MARKS)]
    for place, event in enumerate(canvas.page(pages) if pages else ()):
        centre = QPointF(left + (place + 0.5) * _MARK, rect.center().y())
        paint_mark(canvas, square(centre, 23), event.standing, str(event.place + 1))
    return rect.adjusted(0, 0, left - rect.right() - 4, 0)


def _paint_charms(canvas: TableCanvas, rect: QRectF, charms: Sequence[DeedView]) -> None:
    widths = [_TICK + canvas.width_of(charm.label, PLAIN) + _GAP for charm in charms]
    left = rect.left()
    for place in canvas.page(_spans(widths, rect.width() + _GAP)):
        charm = charms[place]
        paint_mark(canvas, square(QPointF(left + 9, rect.center().y()), 18), charm.standing)
        words = rect.adjusted(left + _TICK - rect.left(), 0, 1, 0)
        canvas.text(words, charm.label, PLAIN, "gold_text" if charm.standing == "earned" else "text")
        left += widths[place]


def _spans(widths: Sequence[float], room: float) -> list[range]:
    """Runs that fit and show everything in turn. The last reaches back, so that the row stays full."""
    spans, start = [], 0
    for end in range(1, len(widths)):
        if sum(widths[start : end + 1]) > room:
            spans.append(range(start, end))
            start = end
    while start and sum(widths[start - 1 :]) <= room:
        start -= 1
    return [*spans, range(start, len(widths))]
