"""The table screen: the scene's cards, the roll and every character, readable across a room."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF

from royaltable.core.text import signed
from royaltable.games.fate.commands.milestones import GAINS, OFFERS
from royaltable.games.fate.terms import ACTIONS, ladder_word
from royaltable.games.fate.view import (
    ActorView,
    AspectView,
    CharacterView,
    RollView,
    SideView,
    StruggleView,
    TableView,
)
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.fate.drawing import (
    MILESTONE_TITLES,
    OUTCOME_TONES,
    fate_faces,
    paint_aspect_line,
    paint_index_card,
    paint_stress_box,
    paper_for,
    ruling,
)
from royaltable.ui.kit.paint.canvas import band, cells, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.dice import paint_die
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

_MOST_CARDS = 18
_LANDING = 0.5


class FateTablePainter(TablePainter[TableView]):
    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        body = self._paint_heading(canvas, view)
        top, seats = band(body, 0, 216), body.adjusted(0, 228, 0, 0)
        if view.roll or view.question or view.milestone:
            panel = top.adjusted(top.width() - 560, 0, 0, 0)
            top.setRight(panel.left() - 16)
            canvas.box(panel, "card", "accent", 14, width=2)
            _paint_panel(canvas, inset(panel, 18, 10), view)
        _paint_scene(canvas, top, view)
        for character, seat in zip(
            view.characters, cells(seats, len(view.characters), 12, 10, 340), strict=True
        ):
            _paint_character(canvas, seat, character)
        if not view.characters:
            canvas.text(seats, tr("Who will you be?"), Type(40, serif=True, italic=True), "muted", "centre")

    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        if view.roll and view.roll.actor.dice:
            return (view.roll.actor.name, *view.roll.actor.dice, *view.roll.opposition.dice), _LANDING
        return None

    def _paint_heading(self, canvas: TableCanvas, view: TableView) -> QRectF:
        if not view.night:
            return canvas.heading(
                tr("Fate Accelerated"), view.world or tr("A world not yet named"), view.premise
            )
        where = tr("Night {night} · scene {scene}", night=view.night, scene=view.scene_number)
        kicker = " · ".join(filter(None, (where, str(view.struggle.title) if view.struggle else view.world)))
        title = view.scene or tr("Scene {number}", number=view.scene_number)
        body = canvas.heading(kicker, title, "" if view.struggle else "  ·  ".join(view.zones))
        if view.struggle:
            _paint_marks(canvas, QRectF(48, 128, 940, 32), view.struggle)
        pool = QRectF(1000, 146, 232, 22)
        canvas.text(pool, tr("GM {points}", points=view.pool), Type(16, bold=True), "gold_text", "right")
        paint_tokens(canvas, pool.adjusted(40, 0, -62, 0), view.pool, 22, "coin", "right")
        return body.adjusted(0, 2, 0, 0)


def _paint_marks(canvas: TableCanvas, rect: QRectF, struggle: StruggleView) -> None:
    style = Type(17, bold=True)
    texts = [str(mark.words) for mark in struggle.marks]
    widths = [canvas.width_of(text, style) + 26 for text in texts]
    # The longest give way first, so that one long name does not cut all the others short.
    room = rect.width() - 6 * len(widths)
    widest = next((w for w in range(480, 20, -4) if sum(min(w, width) for width in widths) <= room), 20)
    left = rect.left()
    for mark, text, width in zip(struggle.marks, texts, widths, strict=True):
        pill = QRectF(left, rect.top(), min(width, widest), rect.height())
        canvas.box(pill, "accent" if mark.current else "raised", radius=16)
        ink: Tone = "on_accent" if mark.current else "muted" if mark.done else "text"
        canvas.text(inset(pill, 6, 0), text, style._replace(struck=mark.done), ink, "centre", smallest=12)
        left = pill.right() + 6


def _paint_scene(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    things: list[ActorView | AspectView] = [*view.foes, *view.aspects]
    if not things:
        words = view.premise if view.night else tr("What is true everywhere in this world?")
        canvas.text(
            inset(rect, 40, 10),
            words,
            Type(26, serif=True, italic=True),
            "muted",
            "centre",
            lines=0,
            smallest=16,
        )
        return
    shown = things[:_MOST_CARDS]
    rows = next((n for n in (1, 2) if len(shown) <= n * (rect.width() // 150 - (n == 1))), 3)
    area = inset(rect, 0, 36) if rows == 1 else rect
    for thing, cell in zip(shown, cells(area, len(shown), -(-len(shown) // rows), 8, 260), strict=True):
        if isinstance(thing, ActorView):
            _paint_foe(canvas, cell, thing)
        else:
            size = round(max(12, min(24, cell.height() / 4.6, cell.width() / 8)))
            paint_index_card(canvas, cell, thing, size, paper_for(canvas, thing.kind))
    if len(things) > len(shown):
        canvas.text(
            band(rect, rect.height() - 2, 14),
            tr("and {more} more", more=len(things) - len(shown)),
            Type(12),
            "muted",
            "right",
        )


def _paint_lines(canvas: TableCanvas, rect: QRectF, aspects: list[AspectView], size: int, least: int) -> None:
    rule = ruling(canvas)
    canvas.box(rect, "paper", radius=3)
    for place, line in enumerate(cells(rect, max(least, len(aspects)), 1, 0)):
        if place < len(aspects):
            canvas.box(line, paper_for(canvas, aspects[place].kind), radius=3)
            paint_aspect_line(canvas, line, aspects[place], min(size, max(8, round(line.height() / 1.3))))
        if place:
            canvas.line([line.topLeft(), line.topRight()], rule)


def _paint_foe(canvas: TableCanvas, rect: QRectF, foe: ActorView) -> None:
    canvas.box(rect, "wash" if foe.acting else "card", "line" if foe.out else "bad", 8, width=2)
    rect = inset(rect, 7, 5)
    aspects = foe.aspects[-max(1, int(rect.height() - 30) // 20) :]
    head = band(rect, 0, 28) if aspects else rect.adjusted(0, 0, 0, -18 * bool(foe.zone))
    if head.height() > 90:
        canvas.picture(band(head, 10, 36), "ui/swords", "muted" if foe.out else "bad")
        head.setTop(head.top() + 40)
    canvas.text(
        head,
        str(foe.name),
        Type(22, bold=True, serif=True, struck=foe.out),
        "muted" if foe.out else "text",
        "centre",
        lines=0,
        smallest=13,
    )
    if aspects:
        _paint_lines(canvas, rect.adjusted(0, 30, 0, -2), aspects, 16, 1)
    else:
        canvas.text(band(rect, rect.height() - 22, 20), foe.zone, Type(14), "muted", "centre")


def _paint_character(canvas: TableCanvas, rect: QRectF, character: CharacterView) -> None:
    canvas.box(
        rect,
        "wash" if character.acting else "card",
        "accent" if character.acting else "line",
        12,
        width=1 + 2 * character.acting,
    )
    rect = inset(rect, 9, 7)
    name = Type(24, bold=True, serif=True, struck=character.out)
    canvas.text(
        band(rect, 0, 32), str(character.name), name, "muted" if character.out else "text", smallest=14
    )
    purse = band(rect, 34, 28)
    side = min(26, purse.width() / 8)
    for place, box in enumerate(character.stress):
        centre = QPointF(
            purse.right() - (len(character.stress) - place) * (side + 3) + side / 2 + 3, purse.center().y()
        )
        paint_stress_box(canvas, square(centre, side), box.worth, box.marked)
    number = Type(22, bold=True)
    canvas.text(purse, str(character.points), number, "gold_text")
    coins = purse.adjusted(
        canvas.width_of(str(character.points), number) + 5, 0, -len(character.stress) * (side + 3) - 4, 0
    )
    paint_tokens(canvas, coins, character.points, 26, "coin")
    if character.zone:
        canvas.text(band(rect, rect.height() - 17, 20), character.zone, Type(14), "muted", "centre")
    _paint_lines(canvas, rect.adjusted(0, 68, 0, -20 if character.zone else -2), character.aspects, 18, 4)


def _paint_panel(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    if view.milestone:
        heading = str(MILESTONE_TITLES[view.milestone])
        words = "\n".join(str(OFFERS[gain]) for gain in GAINS[view.milestone])
    elif view.question:
        heading, words = map(str, view.question)
    else:
        assert view.roll
        _paint_roll(canvas, rect, view.roll)
        return
    canvas.text(band(rect, 4, 44), heading, Type(30, bold=True, serif=True), align="centre", smallest=16)
    canvas.text(
        rect.adjusted(0, 50, 0, -6), words, Type(36, serif=True), "gold_text", "centre", lines=0, smallest=16
    )


def _paint_roll(canvas: TableCanvas, rect: QRectF, roll: RollView) -> None:
    canvas.text(band(rect, 0, 22), str(ACTIONS[roll.action]), Type(15, caps=True), "accent_text")
    _paint_side(canvas, band(rect, 22, 62), roll.actor)
    _paint_side(canvas, band(rect, 88, 62), roll.opposition)
    with canvas.layer(canvas.progress(_LANDING / 2, _LANDING / 2)):
        verdict = band(rect, 152, 44)
        canvas.text(
            verdict,
            str(roll.verdict),
            Type(25, bold=True, serif=True),
            OUTCOME_TONES[roll.outcome],
            lines=0,
            smallest=15,
        )


def _paint_side(canvas: TableCanvas, rect: QRectF, side: SideView) -> None:
    total = rect.adjusted(rect.width() - 92, 0, 0, 0)
    if side.total is not None:
        canvas.text(band(total, -4, 50), signed(side.total), Type(40, bold=True), align="centre", smallest=20)
        canvas.text(
            band(total, 42, 20), str(ladder_word(side.total)), Type(16), "muted", "centre", smallest=10
        )
    rect = rect.adjusted(0, 0, -96, 0)
    if side.has_dice:
        rect.setRight(rect.right() - 176)
        for place, face in enumerate(fate_faces(side.dice)):
            landed = canvas.progress(place * _LANDING / 8, _LANDING / 2)
            with canvas.layer(landed) as painter:
                painter.translate(rect.right() + 24 + place * 43, rect.center().y())
                painter.rotate(90 * (1 - landed))
                paint_die(canvas, square(QPointF(), 40), face)
    canvas.text(
        band(rect, 0, 30) if side.working else rect,
        str(side.name),
        Type(24, bold=True, serif=True),
        smallest=15,
    )
    canvas.text(
        band(rect, 30, 34), str(side.working or ""), Type(16), "muted", lines=0, top=True, smallest=12
    )
