"""How a character's condition is shown, alike in the window and on the table screen."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.view import Figure
from royaltable.messages import plural, tr
from royaltable.ui.kit.paint.canvas import Canvas, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type

Badge = tuple[str, Tone]
_GAP, _NARROWEST = 2, 36


def badges(figure: Figure) -> list[Badge]:
    """All that is to be said of them, the most pressing first."""
    found: list[Badge] = []
    if figure.struck:
        wounds = plural("{count} Wound?", "{count} Wounds?", figure.incoming)
        found.append((str(wounds) if figure.incoming else tr("Shaken?"), "bad"))
    tone: Tone = "bad" if figure.fate == "bleeding" else "muted" if figure.out else "gold_text"
    found += [(str(words), tone) for words in figure.conditions]
    found += [(str(words), "good") for words in figure.boons]
    return found


def condition(figure: Figure) -> Badge | None:
    """The most pressing thing about them."""
    if not (found := badges(figure)):
        return None
    words, tone = found[0]
    return f"{words}…" if found[1:] else words, tone


def paint_badges(canvas: Canvas, line: QRectF, spare: QRectF, shown: list[Badge]) -> None:
    """Along `line`, and then in `spare`. They are squeezed before any is left to a count."""
    style = Type(round(line.height() * 0.62), bold=True)
    most, most_spare = (max(0, int((each.width() + _GAP) // (_NARROWEST + _GAP))) for each in (line, spare))
    if len(shown) > (room := max(2, most + most_spare)):
        shown = [*shown[: room - 1], (f"+{len(shown) - room + 1}", "muted")]
    widths = [canvas.width_of(words, style) + line.height() * 0.6 for words, _ in shown]

    def squeeze(rect: QRectF, part: slice) -> float:
        wanted = widths[part]
        return min(1, (rect.width() - _GAP * (len(wanted) - 1)) / sum(wanted)) if wanted else 1

    splits = range(len(shown), max(1, len(shown) - most_spare) - 1, -1)
    split = max(
        splits, key=lambda at: min(squeeze(line, slice(at)), squeeze(spare, slice(at, None))), default=0
    )
    for rect, part in ((line, slice(split)), (spare, slice(split, None))):
        left = rect.left()
        for (words, tone), width in zip(shown[part], widths[part], strict=True):
            place = QRectF(left, rect.top(), width * squeeze(rect, part), rect.height())
            canvas.box(place, tone, radius=rect.height() / 2)
            canvas.text(inset(place, 3, 0), words, style, "window", "centre", smallest=9, narrowest=0.7)
            left = place.right() + _GAP


def paint_wounds(canvas: Canvas, rect: QRectF, figure: Figure) -> float:
    """A drop for each Wound. Returns the width that they take."""
    drops, pitch = 0 if figure.out else figure.wounds or 0, rect.height() * 0.72
    for drop in range(drops):
        centre = QPointF(rect.left() + (drop + 0.6) * pitch, rect.center().y())
        canvas.picture(square(centre, rect.height() * 0.8), "bennies/wound", "bad")
    return drops * pitch


def paint_condition(canvas: Canvas, rect: QRectF, figure: Figure) -> None:
    """A badge for the condition, and then a drop for each Wound."""
    height = rect.height()
    style = Type(max(6, round(height * 0.62 / canvas.text_scale)), bold=True)
    badge = condition(figure)
    drops = 0 if figure.out else figure.wounds or 0
    pitch = height * 0.72
    wide = min(canvas.width_of(badge[0], style) + height * 0.7, rect.width() - drops * pitch) if badge else 0
    if badge:
        place = QRectF(rect.left(), rect.top(), wide, height)
        canvas.box(place, badge[1], radius=height / 2)
        canvas.text(inset(place, 2, 0), badge[0], style, "window", "centre", smallest=7)
    paint_wounds(canvas, rect.adjusted(wide, 0, 0, 0), figure)


def spoken(figure: Figure) -> str:
    """All that is drawn of them, for tooltips and screen readers."""
    facts = [
        figure.name,
        str(card_name(figure.card)) if figure.card else "",
        tr("acting now") if figure.acting else tr("has acted") if figure.acted else "",
        *(words for words, _ in badges(figure)),
        str(plural("{count} Wound", "{count} Wounds", figure.wounds)) if figure.wounds else "",
    ]
    return ", ".join(filter(None, facts))
