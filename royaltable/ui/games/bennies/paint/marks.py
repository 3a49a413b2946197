"""How a character's condition is shown, alike in the window and on the table screen."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.view import Figure
from royaltable.messages import plural, tr
from royaltable.ui.kit.paint.canvas import SHARE_BEFORE, Align, Canvas, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type


def condition(figure: Figure) -> tuple[str, Tone] | None:
    """The most pressing thing about them."""
    if figure.struck:
        wounds = plural("{count} Wound?", "{count} Wounds?", figure.incoming)
        return str(wounds) if figure.incoming else tr("Shaken?"), "bad"
    if not figure.conditions:
        return None
    first, *others = figure.conditions
    words = f"{first}…" if others else str(first)
    return words, "bad" if figure.fate == "bleeding" else "muted" if figure.out else "gold_text"


def paint_condition(canvas: Canvas, rect: QRectF, figure: Figure, align: Align = "left") -> None:
    """A badge for the condition, and then a drop for each Wound."""
    height = rect.height()
    style = Type(max(6, round(height * 0.62 / canvas.text_scale)), bold=True)
    badge = condition(figure)
    drops = 0 if figure.out else figure.wounds or 0
    pitch = height * 0.72
    wide = min(canvas.width_of(badge[0], style) + height * 0.7, rect.width() - drops * pitch) if badge else 0
    left = rect.left() + (rect.width() - wide - drops * pitch) * SHARE_BEFORE[align]
    if badge:
        place = QRectF(left, rect.top(), wide, height)
        canvas.box(place, badge[1], radius=height / 2)
        canvas.text(inset(place, 2, 0), badge[0], style, "window", "centre", smallest=7)
    for drop in range(drops):
        centre = QPointF(left + wide + (drop + 0.6) * pitch, rect.center().y())
        canvas.picture(square(centre, height * 0.8), "bennies/wound", "bad")


def spoken(figure: Figure) -> str:
    """All that is drawn of them, for tooltips and screen readers."""
    badge = condition(figure)
    facts = [
        figure.name,
        str(card_name(figure.card)) if figure.card else "",
        tr("acting now") if figure.acting else tr("has acted") if figure.acted else "",
        badge[0] if badge and figure.struck else "",
        *map(str, figure.conditions),
        str(plural("{count} Wound", "{count} Wounds", figure.wounds)) if figure.wounds else "",
    ]
    return ", ".join(filter(None, facts))
