"""Suitor and Scene cards, two cards to a page. Each folds down the middle to fit in a hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Charm, Event, Scene, Suitor, Virtues
from royaltable.games.royal_heart.state import Answer
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import plural, tr
from royaltable.ui.games.royal_heart.print.blanks import TICK, question_and_answer, tick_boxes
from royaltable.ui.games.royal_heart.print.ornaments import flourish, frame
from royaltable.ui.games.royal_heart.print.typesetting import (
    BODY,
    CAPTION,
    HEIGHT,
    PROSE,
    STRONG,
    TITLE,
    WIDTH,
    Column,
    Strip,
    draw_column,
    sheet,
    typeset,
)
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

_PANEL = QRectF(0, 0, WIDTH / 2, HEIGHT / 2)
_FRAME = inset(_PANEL, 14)
_TEXT = _FRAME.adjusted(30, 26, -30, -44)
_NOTE = Type(16, italic=True)
_OUTCOME = Type(18, italic=True)
_INDENT = 46
_MOST_TICKS = 9
_USUAL_SUITORS, _USUAL_SCENES = 4, 5


class _Panel(NamedTuple):
    strips: list[Strip]
    footer: str
    centred: bool = False


class Casting(NamedTuple):
    suitor: Suitor
    player: str = ""
    answers: Sequence[Answer] = ()


def suitor_cards(cast: Sequence[Casting], scenes: int = _USUAL_SCENES) -> list[Page]:
    """Two for each Suitor: one to play from, and one with his answers and his spares."""
    panels: list[_Panel] = []
    for suitor, player, answers in cast:
        panels += _card(suitor.name, partial(_portrait, suitor, player), partial(_charms, suitor, scenes))
        if suitor.questions or answers or suitor.spare_charms:
            story = partial(_story, suitor, answers)
            panels += _card(suitor.name, story, partial(_spares, suitor, scenes), cover=False)
    return _pages(panels)


def scene_cards(scenes: Sequence[Scene], suitors: int = _USUAL_SUITORS) -> list[Page]:
    cards = (
        _card(scene.name, partial(_opening, scene), partial(_events, scene, suitors)) for scene in scenes
    )
    return _pages([panel for card in cards for panel in card])


def _portrait(suitor: Suitor, player: str, column: Column) -> None:
    column.picture(170, lambda canvas, rect: paint_crest(canvas, rect, suitor.crest, suitor.name))
    column.gap(8)
    column.text(suitor.name, TITLE, align="centre")
    column.text(tr("played by {player}", player=player) if player else "", STRONG, "accent_text", "centre")
    column.gap(10)
    column.text(suitor.description, PROSE, align="centre")
    column.picture(48, flourish)
    column.picture(66, partial(_virtues, suitor.virtues))


def _charms(suitor: Suitor, scenes: int, column: Column) -> None:
    column.caption(tr("Charms: a box for each Scene"))
    for charm in suitor.charms:
        _deed(column, charm, scenes)


def _story(suitor: Suitor, answers: Sequence[Answer], column: Column) -> None:
    given = {each.question: each.answer for each in answers}
    if suitor.questions or given:
        column.caption(tr("Answer a few"))
    for question in dict.fromkeys([*suitor.questions, *given]):
        question_and_answer(column, question, given.get(question, ""))


def _spares(suitor: Suitor, scenes: int, column: Column) -> None:
    if not suitor.spare_charms:
        column.caption(tr("Notes"))
        return
    column.caption(tr("Spare Charms"))
    column.text(
        tr("Rather not do a Charm? Swap it for a spare of the same worth, no questions asked."),
        _NOTE,
        "muted",
    )
    for charm in suitor.spare_charms:
        _deed(column, charm, scenes)


def _opening(scene: Scene, column: Column) -> None:
    terms = [str(plural("{count} minute", "{count} minutes", scene.minutes))] if scene.minutes else []
    terms += [tr("last Scene only")] if scene.only_last else []
    terms += [tr("about bereavement")] if scene.bereavement else []
    column.text(scene.name, TITLE._replace(size=34), align="centre")
    column.text(" · ".join(terms), CAPTION, "muted", "centre")
    column.picture(44, flourish)
    column.text(scene.description, PROSE, align="centre")
    notes = {
        tr("Rule for the table"): scene.rule,
        tr("It ends when"): scene.ends,
        tr("Special rule, for the Princess"): scene.special,
    }
    for title, note in notes.items():
        if note:
            column.gap(16)
            column.caption(title, "centre")
            column.text(note, BODY, align="centre")


def _events(scene: Scene, suitors: int, column: Column) -> None:
    column.caption(tr("Events: a box for each Suitor"))
    for event in scene.events:
        terms = [tr("{virtue} test", virtue=SUITOR_VIRTUE_NAMES[event.test])] if event.test else []
        terms += [tr("contest")] if event.is_contest else []
        terms += [tr("one winner")] if event.winner_only else []
        _deed(column, event, 1 if event.winner_only else suitors, " · ".join(terms))
        if event.passed:
            column.text(tr("Pass: {outcome}", outcome=event.passed), _OUTCOME, indent=_INDENT)
        if event.failed:
            column.text(tr("Fail: {outcome}", outcome=event.failed), _OUTCOME, indent=_INDENT)


def _deed(column: Column, deed: Charm | Event, ticks: int, terms: str = "") -> None:
    ticks = min(ticks, _MOST_TICKS)

    def marks(canvas: Canvas, line: QRectF) -> None:
        _worth(deed.dice, canvas, line)
        tick_boxes(ticks, canvas, line, "right")

    column.gap(9)
    column.text(
        deed.label, STRONG, indent=_INDENT, spare=ticks * TICK * column.scale, beside=marks, keep=True
    )
    column.text(terms, CAPTION._replace(size=14), "gold_text", indent=_INDENT, keep=True)
    column.text(deed.text, BODY, indent=_INDENT)


def _worth(dice: int, canvas: Canvas, line: QRectF) -> None:
    die = QRectF(line.left(), line.top() + 2, line.height() * 1.15, line.height() * 1.15)
    canvas.box(die, None, "accent_text", 7, width=2.4 if dice > 1 else 1.2)
    canvas.text(die, str(dice), Type(19, bold=True), "accent_text", "centre")


def _virtues(virtues: Virtues, canvas: Canvas, rect: QRectF) -> None:
    for virtue, cell in zip(SUITOR_VIRTUES, cells(rect, 3, 3, 10), strict=True):
        canvas.box(cell, None, "gold", 10, width=1.4)
        rating = band(cell, 2, cell.height() * 0.62)
        canvas.text(rating, str(virtues.rating(virtue)), Type(30, bold=True), align="centre")
        name = band(cell, cell.height() * 0.58, cell.height() * 0.36)
        canvas.text(
            name, str(SUITOR_VIRTUE_NAMES[virtue]), CAPTION._replace(size=14), "muted", "centre", smallest=10
        )


def _card(
    name: str, front: Callable[[Column], None], back: Callable[[Column], None], *, cover: bool = True
) -> list[_Panel]:
    """Front and back, and further pairs of panels for whatever those cannot hold."""
    fronts, backs = (typeset(side, _TEXT.width(), _TEXT.height()) for side in (front, back))
    more = tr("{name}, continued", name=name)
    panels = [_Panel(fronts[0], tr("To Win the Royal Heart") if cover else name, centred=cover)]
    panels += [_Panel(strips, more) for strips in fronts[1:]]
    panels += [_Panel(strips, more if number else name) for number, strips in enumerate(backs)]
    return panels + [_Panel([], "")] * (len(panels) % 2)


def _pages(panels: Sequence[_Panel]) -> list[Page]:
    return [partial(_page, panels[first : first + 4]) for first in range(0, len(panels), 4)]


def _page(panels: Sequence[_Panel], canvas: Canvas, page: QRectF) -> None:
    with sheet(canvas, page) as room:
        for panel, place in zip(panels, cells(room, 4, 2, 0), strict=False):
            if not panel.strips:
                continue
            frame(canvas, _FRAME.translated(place.topLeft()))
            text = _TEXT.translated(place.topLeft())
            draw_column(canvas, text, panel.strips, centred=panel.centred)
            canvas.text(
                band(text, text.height() + 8, 22), panel.footer, _NOTE, "muted", "centre", smallest=11
            )
        canvas.line([QPointF(0, HEIGHT / 2), QPointF(WIDTH, HEIGHT / 2)], "line", 1.5, dashed=True)
