"""The Princess's own sheet: her secrets, her answers, and room to keep the score."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from royaltable.core.text import figure
from royaltable.games.royal_heart.setting import VIRTUES
from royaltable.games.royal_heart.state import SETTING_UP, Court
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.print.blanks import question_and_answer, rule, tick_boxes
from royaltable.ui.games.royal_heart.print.ornaments import flourish, frame
from royaltable.ui.games.royal_heart.print.typesetting import (
    BODY,
    CAPTION,
    HEIGHT,
    PROSE,
    STRONG,
    WIDTH,
    Column,
    Strip,
    draw_column,
    sheet,
    typeset,
)
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

_TEXT = inset(QRectF(0, 0, WIDTH, HEIGHT), 56, 44)
_NAMES_SHARE = 0.36
_FEWEST_QUESTIONS = 4
_NOTE_LINES = 3


def princess_sheet(court: Court) -> list[Page]:
    columns = typeset(partial(_compose, court), _TEXT.width(), _TEXT.height())
    return [partial(_page, strips) for strips in columns]


def _compose(court: Court, column: Column) -> None:
    column.text(court.princess or tr("The Princess"), Type(52, bold=True, serif=True), align="centre")
    column.text(tr("For her eyes only"), CAPTION, "muted", "centre")
    column.picture(40, flourish)
    column.picture(84, partial(_virtues, court))
    suitors = len(court.present) or court.expected
    _section(column, tr("Favor: tick each die as you give it"))
    column.picture(40, partial(tick_boxes, suitors if court.phase in SETTING_UP else court.favor))
    _scenes(court, column)
    _scores(court, suitors, column)
    _answers(court, column)
    _section(column, tr("Moments to bring up at the wedding"))
    for moment in court.moments:
        column.text(moment.text, PROSE)
    for _ in range(_NOTE_LINES):
        column.picture(38, rule)


def _section(column: Column, title: str) -> None:
    column.gap(24)
    column.caption(title)


def _virtues(court: Court, canvas: Canvas, rect: QRectF) -> None:
    for virtue, cell in zip(VIRTUES, cells(rect, 3, 3, 14), strict=True):
        canvas.box(cell, None, "gold", 10, width=1.4)
        rating = str(court.virtues.get(virtue, ""))
        canvas.text(band(cell, 4, cell.height() * 0.6), rating, Type(38, bold=True), align="centre")
        name = band(cell, cell.height() * 0.62, cell.height() * 0.3)
        canvas.text(name, str(HER_VIRTUE_NAMES[virtue]), CAPTION, "muted", "centre", smallest=10)


def _scenes(court: Court, column: Column) -> None:
    scenes = [*([court.scene] if court.scene else []), *(planned.scene for planned in court.planned)]
    if scenes:
        _section(column, tr("Scenes to play"))
    for scene in scenes:
        name = tr("{scene} (last Scene only)", scene=scene.name) if scene.only_last else scene.name
        column.text(name, BODY._replace(size=21), indent=30, beside=partial(tick_boxes, 1))


def _scores(court: Court, suitors: int, column: Column) -> None:
    scenes = court.scene_count or court.scenes_wanted
    _section(column, tr("Affection after each Scene"))
    column.picture(26, partial(_row, "", [str(number + 1) for number in range(scenes)], False))
    for seat in court.present:
        name = (
            tr("{suitor} ({player})", suitor=seat.suitor.name, player=seat.name) if seat.suitor else seat.name
        )
        known = [figure(p.affection[seat.id]) if seat.id in p.affection else "" for p in court.played]
        column.picture(40, partial(_row, name, known + [""] * (scenes - len(known)), True))
    for _ in range(suitors - len(court.present)):
        column.picture(40, partial(_row, "", [""] * scenes, True))


def _row(name: str, scores: Sequence[str], ruled: bool, canvas: Canvas, rect: QRectF) -> None:
    names = rect.width() * _NAMES_SHARE
    canvas.text(QRectF(rect.left(), rect.top(), names - 10, rect.height()), name, BODY, smallest=12)
    for score, cell in zip(
        scores, cells(rect.adjusted(names, 0, 0, 0), len(scores), len(scores), 0), strict=True
    ):
        canvas.text(
            cell, score, STRONG if ruled else CAPTION, "text" if ruled else "muted", "centre", smallest=10
        )
        if ruled:
            canvas.line([cell.topLeft(), cell.bottomLeft()], "line", 1.2)
    rule(canvas, rect)


def _answers(court: Court, column: Column) -> None:
    """All that she has answered, made up to a few with questions that she has not."""
    given = {each.question: each.answer for each in court.answers if each.answer}
    questions = list(dict.fromkeys([*given, *court.world.questions]))[: max(len(given), _FEWEST_QUESTIONS)]
    if questions:
        _section(column, tr("What they know about you"))
    for question in questions:
        question_and_answer(column, question, given.get(question, ""))


def _page(strips: Sequence[Strip], canvas: Canvas, page: QRectF) -> None:
    with sheet(canvas, page) as room:
        frame(canvas, room, 24)
        draw_column(canvas, _TEXT, strips)
