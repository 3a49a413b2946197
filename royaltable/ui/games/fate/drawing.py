"""Index cards and stress boxes, drawn alike in the window, on the table screen and on paper."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from royaltable.games.fate.cast import Scene
from royaltable.games.fate.terms import SEVERITY_NAMES, SHIFTS, Outcome, Size
from royaltable.games.fate.view import AspectKind, AspectView
from royaltable.messages import Message, msg, tr
from royaltable.ui.kit.paint.canvas import Align, Canvas, Ink, band, inset, square
from royaltable.ui.kit.paint.colours import Tone, mix, palette
from royaltable.ui.kit.paint.dice import Face
from royaltable.ui.kit.paint.type import Type, fit

OUTCOME_TONES: dict[Outcome | None, Tone] = {
    "fail": "bad",
    "tie": "text",
    "success": "good",
    "style": "gold_text",
    None: "muted",
}
KIND_NAMES: dict[AspectKind, Message] = {
    "concept": msg("High concept"),
    "trouble": msg("Trouble"),
    "personal": msg("Aspect"),
    "situation": msg("Scene"),
    "world": msg("World"),
    "boost": msg("Boost"),
    "mild": SEVERITY_NAMES["mild"],
    "moderate": SEVERITY_NAMES["moderate"],
    "severe": SEVERITY_NAMES["severe"],
}
MILESTONE_TITLES: dict[Size, Message] = {
    "minor": msg("A minor milestone"),
    "significant": msg("A significant milestone"),
    "major": msg("A major milestone"),
}
CARD_TYPE = Type(12)
"""For a long aspect: plain letters take far less room than a card's bold ones."""
NARROWEST = 0.85
_MOST_PIPS = 3

K = TypeVar("K")


def in_words(names: Mapping[K, Message]) -> dict[K, str]:
    return {key: str(name) for key, name in names.items()}


def kind_name(kind: AspectKind) -> str:
    return str(KIND_NAMES[kind])


def scene_name(scene: Scene) -> str:
    return scene.title or tr("Untitled")


def on_paper(canvas: Canvas, tone: Tone) -> QColor:
    """Paper is light in both themes, so what is written on it takes the light theme's tones."""
    return palette(False, canvas.colour("accent").name())[tone]


def paper_for(canvas: Canvas, kind: AspectKind) -> QColor:
    paper = canvas.colour("paper")
    if kind in SHIFTS:
        return mix(paper, on_paper(canvas, "bad"), 0.13)
    if kind == "world":
        return mix(on_paper(canvas, "card"), canvas.colour("accent"), 0.26)
    return mix(paper, canvas.colour("gold"), 0.4) if kind == "boost" else paper


def ruling(canvas: Canvas) -> QColor:
    return mix(canvas.colour("paper"), canvas.colour("accent"), 0.55)


def fate_faces(dice: list[int]) -> list[Face]:
    return [Face(3, value, kind="fate") for value in dice] or [Face(3, None, "miss", "fate")] * 4


def paint_invokes(canvas: Canvas, rect: QRectF, aspect: AspectView, side: float) -> float:
    """Free invokes, from the right: rings for the players, diamonds for the GM. Returns the width used."""
    x = rect.right()
    for free, ring in ((aspect.free, True), (aspect.gm_free, False)):
        ink = on_paper(canvas, "good" if ring else "bad")
        for _ in range(free if free <= _MOST_PIPS else 1):
            centre = QPointF(x - side / 2, rect.center().y())
            if ring:
                canvas.oval(square(centre, side * 0.85), "paper", ink, width=side / 4.5)
            else:
                corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
                canvas.shape([centre + QPointF(*corner) * side * 0.58 for corner in corners], ink)
            x -= side * 1.3
        if free > _MOST_PIPS:
            style = Type(round(side * 1.2 / canvas.text_scale), bold=True)
            width = canvas.width_of(str(free), style) + 1
            canvas.text(QRectF(x - width, rect.top(), width, rect.height()), str(free), style, ink)
            x -= width + side / 2
    return rect.right() - x


def close_height(words: str, style: Type, width: float) -> int:
    """What `write` needs for them without shrinking. `style` is already scaled."""
    return len(fit(words, style, int(width / NARROWEST + 0.5), 0).lines) * (style.size + 1)


def write(
    canvas: Canvas, rect: QRectF, words: str, style: Type, ink: Ink, align: Align, smallest: int
) -> None:
    """Rather than shrink or lose its last words, an aspect closes up its lines and its letters."""
    scale, room = canvas.text_scale, int(rect.height() + 1)
    while style.size > smallest and close_height(words, style.scaled(scale), rect.width()) > room:
        style = style._replace(size=style.size - 1)
    scaled = style.scaled(scale)
    lines = max(1, len(fit(words, scaled, int(rect.width() + 0.5), 0).lines))
    leading = max(scaled.size + 1, min(scaled.line_height, room // lines))
    canvas.text(rect, words, style, ink, align, lines=0, leading=leading, narrowest=NARROWEST)


def paint_index_card(
    canvas: Canvas, rect: QRectF, aspect: AspectView, size: int, fill: QColor, heading: str = ""
) -> None:
    """A card with a red rule under its heading. `size` is that of its writing."""
    unit = size * canvas.text_scale
    canvas.box(rect.adjusted(1, 2, 0, 0), mix(fill, canvas.colour("ink"), 0.45), radius=unit / 4)
    rect = rect.adjusted(0, 0, -1, -2)
    canvas.box(rect, fill, mix(fill, canvas.colour("ink"), 0.2), unit / 4)
    head = band(rect, 1, unit * 1.2)
    canvas.line(
        [head.bottomLeft() + QPointF(1, 0), head.bottomRight() - QPointF(1, 0)],
        mix(fill, on_paper(canvas, "bad"), 0.55),
    )
    head = inset(head, unit / 2, 0)
    head.setRight(head.right() - paint_invokes(canvas, head, aspect, unit * 0.68))
    canvas.text(
        head,
        heading or kind_name(aspect.kind),
        Type(max(9, round(size * 0.7)), caps=True),
        on_paper(canvas, "muted"),
    )
    body = QRectF(
        rect.left() + unit / 3,
        head.bottom() + 1,
        rect.width() - unit / 1.5,
        rect.bottom() - head.bottom() - 2,
    )
    words = str(aspect.text)
    for smaller in range(size, CARD_TYPE.size - 1, -1):
        style = Type(smaller, bold=True, serif=True)
        scaled = style.scaled(canvas.text_scale)
        if len(fit(words, scaled, int(body.width()), 0).lines) * (scaled.size + 2) <= body.height():
            break
    else:
        style = CARD_TYPE
    write(canvas, body, words, style, "ink", "centre", 10)


def paint_aspect_line(canvas: Canvas, rect: QRectF, aspect: AspectView, size: int, note: str = "") -> None:
    """One line of a character's card, on paper that is already there."""
    unit = size * canvas.text_scale
    rect = inset(rect, unit * 0.35, 0)
    rect.setRight(rect.right() - paint_invokes(canvas, rect, aspect, unit * 0.66))
    red = on_paper(canvas, "bad")
    if aspect.kind in SHIFTS:
        badge = square(
            QPointF(rect.left() + unit * 0.45, rect.center().y()), min(unit * 1.1, rect.height() - 2)
        )
        canvas.box(badge, red, radius=3)
        worth = next(str(shifts) for severity, shifts in SHIFTS.items() if severity == aspect.kind)
        canvas.text(badge, worth, Type(round(size * 0.78), bold=True), "paper", "centre")
        rect.setLeft(badge.right() + unit * 0.3)
    style = Type(size, bold=aspect.kind == "concept", italic=aspect.kind == "trouble")
    words = f"{aspect.text} ({note})" if note else str(aspect.text)
    write(canvas, rect, words, style, red if aspect.kind == "trouble" else "ink", "left", 10)


def paint_stress_box(
    canvas: Canvas, rect: QRectF, worth: int, marked: bool, fill: QColor | Tone | None = None
) -> None:
    side = rect.width()
    canvas.box(
        rect, "bad" if marked else fill, None if marked else "muted", side / 5, width=max(1, side / 20)
    )
    if marked:
        cross = inset(rect, side * 0.3)
        canvas.line([cross.topLeft(), cross.bottomRight()], "window", side / 9)
        canvas.line([cross.topRight(), cross.bottomLeft()], "window", side / 9)
    else:
        canvas.text(rect, str(worth), Type(round(side * 0.58 / canvas.text_scale)), "muted", "centre")
