"""The whole game on one page, with this table's house rules written in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from royaltable.games.royal_heart.state import HouseRules
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, RESISTS, SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.print.ornaments import flourish, frame
from royaltable.ui.games.royal_heart.print.typesetting import (
    HEADING,
    PROSE,
    STRONG,
    Column,
    draw_column,
    sheet,
    typeset,
)
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.dice import Face, paint_dice
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

_TEXT = Type(21)
_EXAMPLE = (6, 2, 4, 5, 1, 4, 3)


def rules_sheet(rules: HouseRules) -> list[Page]:
    return [partial(_page, rules)]


def _page(rules: HouseRules, canvas: Canvas, page: QRectF) -> None:
    with sheet(canvas, page) as room:
        frame(canvas, room, 24)
        room = inset(room, 46, 36)
        heading = Column(room.width())
        _heading(heading)
        draw_column(canvas, room, heading.strips)
        body = room.adjusted(0, heading.height, 0, -34)
        sides: list[Callable[[Column], None]] = [_people, partial(_play, rules)]
        for compose, place in zip(sides, cells(body, 2, 2, 44), strict=True):
            for strips in typeset(compose, place.width(), place.height()):
                draw_column(canvas, place, strips)
        credit = tr("A game by Gene Freak, retold by Royal Table.")
        canvas.text(band(room, room.height() - 22, 22), credit, Type(16, italic=True), "muted", "centre")


def _heading(column: Column) -> None:
    column.text(tr("To Win the Royal Heart"), Type(58, bold=True, serif=True), align="centre")
    column.text(
        tr("The Princess has a throne to share. Earn the most Affection, and it is yours."),
        PROSE,
        align="centre",
    )
    column.picture(44, flourish)


def _people(column: Column) -> None:
    _section(
        column,
        tr("The Princess"),
        tr(
            "One player narrates, judges and plays everyone who is not a Suitor. In secret she picks "
            "one Scene for each player, herself included, and rates her Virtues 3, 2 and 1."
        ),
    )
    for virtue, name in HER_VIRTUE_NAMES.items():
        _term(column, str(name), str(RESISTS[virtue]))
    _section(
        column,
        tr("The Suitors"),
        tr(
            "Everyone else picks a Suitor and answers a few of his questions. Whatever he does, "
            "you do: if he sings, you sing. Only tests are described instead. "
            "You may swap any Charm for a spare of the same worth."
        ),
    )
    _term(column, str(SUITOR_VIRTUE_NAMES["machismo"]), tr("Muscle, sport and fighting."))
    _term(column, str(SUITOR_VIRTUE_NAMES["suave"]), tr("Manners, speeches and dancing."))
    _term(column, str(SUITOR_VIRTUE_NAMES["cunning"]), tr("Learning, nerve and planning ahead."))
    _section(
        column,
        tr("The dice"),
        tr(
            "Use any die you like. A face above half its sides is a success: 4 or more on a d6, "
            "11 or more on a d20. So is heads on a coin."
        ),
    )
    _section(
        column,
        tr("Favor"),
        tr(
            "She has one Favor die for each Suitor, to last the whole game, and gives them as she pleases. "
            "Keep yours until you want it in a roll for Affection. Then it is gone."
        ),
    )


def _play(rules: HouseRules, column: Column) -> None:
    _section(column, tr("1. Play the Scene"), tr("She reads it out. You gather a fresh pool of dice:"))
    _term(column, tr("Charms"), tr("Act out one from your card and take its dice, once each Scene."))
    _term(column, tr("Events"), tr("Anyone may earn each once, unless it has a single winner."))
    test = tr(
        "Roll as many dice as your Virtue. One success passes. You get one try. "
        "In a contest, beat the successes of a rival."
    )
    _term(column, tr("Tests"), test)
    if rules.duels:
        duel = tr(
            "Once a Scene, challenge a rival, if you both have a die. You name a Virtue and you both "
            "roll it. More successes takes one die from the other; he wins a tie."
        )
        _term(column, tr("Duels"), duel)
    _section(
        column,
        tr("2. Roll for Affection"),
        tr(
            "When the Scene ends, agree which of her Virtues you worked on. Roll your pool and count "
            "the successes. She takes away that Virtue's rating."
        ),
    )
    column.picture(44, _example)
    column.text(tr("Four successes against a Virtue of 3 score 1."), PROSE._replace(size=19), "muted")
    column.gap(10)
    column.text(" ".join(_scoring(rules)), _TEXT)
    _section(
        column,
        tr("3. The proclamation"),
        tr("After the last Scene the highest Affection wins her heart. In a tie, she chooses."),
    )


def _scoring(rules: HouseRules) -> list[str]:
    return [
        tr("A score is never less than 0.") if rules.floor else tr("A score can be less than 0."),
        tr("Your scores add up to your Affection.")
        if rules.affection == "running"
        else tr("Each score replaces your Affection, so the last Scene decides."),
        tr("Everyone may see the scores.")
        if rules.open_scores
        else tr("She keeps the scores secret until the end."),
    ]


def _section(column: Column, title: str, text: str) -> None:
    column.gap(24)
    column.text(title, HEADING._replace(size=29), "accent_text")
    column.gap(4)
    column.text(text, _TEXT)
    column.gap(6)


def _term(column: Column, name: str, text: str) -> None:
    column.text(name, STRONG, indent=20)
    column.text(text, _TEXT, indent=20)
    column.gap(6)


def _example(canvas: Canvas, rect: QRectF) -> None:
    faces = [Face(6, value, "success" if value > 3 else "miss") for value in _EXAMPLE]
    paint_dice(canvas, inset(rect, 0, 3), faces, rect.height())
