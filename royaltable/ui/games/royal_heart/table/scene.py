"""A Scene on the table screen: its card, its play, and the roll for Affection."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, RESISTS
from royaltable.games.royal_heart.view import SceneView, SuitorView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.table import roster, sections
from royaltable.ui.games.royal_heart.table.reading import (
    BOLD,
    PLAIN,
    Section,
    in_turns,
    paint_sections,
    prose,
    wrapped,
)
from royaltable.ui.games.royal_heart.widgets.parts import die, faces_of
from royaltable.ui.kit.paint.canvas import band, inset
from royaltable.ui.kit.paint.dice import paint_dice
from royaltable.ui.kit.paint.type import Type

_HEAD = QRectF(48, 12, 936, 138)
_BODY = QRectF(48, 156, 1184, 508)
_LINE = PLAIN.line_height
_SUITORS_BETWEEN_EVENTS = 3


def paint_opening(canvas: TableCanvas, view: TableView, scene: SceneView) -> None:
    _paint_terms(canvas, view, scene)
    prose(canvas, band(_BODY, 0, 176), scene.description, Type(32, serif=True))
    paint_sections(canvas, _BODY.adjusted(0, 188, 0, 0), [sections.events(view, scene)])


def paint_play(canvas: TableCanvas, view: TableView, scene: SceneView) -> None:
    _paint_terms(canvas, view, scene)
    rest = roster.paint_roster(canvas, _BODY, view)
    _paint_latest(canvas, band(rest, 0, 30), view)
    paint_sections(canvas, rest.adjusted(0, 34, 0, 0), _reading(view, scene))


def _reading(view: TableView, scene: SceneView) -> list[Section]:
    """A latecomer's pages come first. Whoever has a phone reads his Charms there."""
    readers, events = view.without_phones(view.suitors), sections.events(view, scene)
    newcomers = [section for one in readers if one.may_choose for section in sections.his_charms(one)]
    reading = [*sections.for_latecomers(view), *newcomers, events]
    others = [one for one in readers if not one.may_choose]
    for place, suitor in enumerate(others):
        if place % _SUITORS_BETWEEN_EVENTS == 0 and 0 < place < len(others) - 1:
            reading.append(events)
        reading += sections.his_charms(suitor)
    return reading


def paint_affection(canvas: TableCanvas, view: TableView) -> None:
    explained = {str(name): str(RESISTS[virtue]) for virtue, name in HER_VIRTUE_NAMES.items()}
    _paint_head(canvas, tr("Roll for Affection"), tr("Which Virtue did you target?"), explained)
    pitch = min(126, (_BODY.height() + 4) / len(view.suitors))
    name = roster.name_style(canvas, view.suitors, 26 if pitch > 80 else 22)
    names = roster.name_width(canvas, view.suitors, name)
    for place, suitor in enumerate(view.suitors):
        rect = roster.paint_row(canvas, band(_BODY, place * pitch, pitch - 4), suitor)
        rect = inset(roster.paint_counts(canvas, rect, view, suitor), 4, 2)
        prose(
            canvas, QRectF(rect.left(), rect.top(), names, rect.height()), suitor.player, name, "accent_text"
        )
        in_turns(canvas, rect.adjusted(names + 20, 0, -390, 0), [*map(str, prompts.deeds(suitor))], Type(24))
        _paint_roll(canvas, rect.adjusted(rect.width() - 374, 0, 0, 0), suitor)


def _paint_terms(canvas: TableCanvas, view: TableView, scene: SceneView) -> None:
    terms = {tr("Ends when"): scene.ends, tr("The rule"): scene.rule}
    _paint_head(canvas, str(prompts.scene_number(view)), scene.name, {k: v for k, v in terms.items() if v})


def _paint_head(canvas: TableCanvas, kicker: str, title: str, lines: Mapping[str, str]) -> None:
    """Tighter than the usual heading, to leave three lines beside the timer."""
    top, large, caps = band(_HEAD, 0, 54), Type(38, serif=True), Type(20, caps=True)
    room = top.width() - canvas.width_of(kicker, caps) - 24
    prose(canvas, QRectF(top.left(), top.top(), room, top.height()), title, large)
    canvas.text(
        top.adjusted(min(room, canvas.width_of(title, large)) + 22, 12, 0, 0), kicker, caps, "accent_text"
    )
    words = _HEAD.adjusted(max((canvas.width_of(label, BOLD) for label in lines), default=0) + 14, 56, 0, 0)
    used = 0
    for after, (label, text) in zip(reversed(range(len(lines))), lines.items(), strict=True):
        rows = min(3 - used - after, len(wrapped(text, PLAIN, words.width())))
        canvas.text(band(_HEAD, 56 + used * _LINE, _LINE), label, BOLD, "gold_text")
        prose(canvas, band(words, used * _LINE, rows * _LINE), text)
        used += rows


def _paint_latest(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    tested = view.suitor(view.tested) if view.tested else None
    if view.duel:
        prose(canvas, rect, str(prompts.challenge(view, view.duel)), BOLD, "gold_text")
    elif tested and (test := tested.last_test):
        width = min(6, test.throw.dice) * 33
        paint_dice(canvas, QRectF(rect.left(), rect.top() + 1, width, 28), faces_of(test.throw), 28)
        words = [*filter(None, (str(prompts.outcome(view, tested, test)), test.narration))]
        in_turns(
            canvas, rect.adjusted(width + 8, 0, 0, 0), words, PLAIN, "good" if test.passed else "bad", " "
        )
    else:
        hint = tr("Act out your Charms and the numbered Events. Each earns its dice once in this Scene.")
        prose(canvas, rect, hint, PLAIN, "muted")


def _paint_roll(canvas: TableCanvas, rect: QRectF, suitor: SuitorView) -> None:
    half = min(42, rect.height() / 2)
    above, below = band(rect, rect.height() / 2 - half, half), band(rect, rect.height() / 2, half)
    words = str(prompts.standing_for_the_roll(suitor))
    prose(
        canvas, above, words, Type(26 if half > 34 else 20, bold=True), "gold_text" if suitor.roll else "text"
    )
    if suitor.votes and not suitor.target:
        prose(canvas, below, str(prompts.votes(suitor)), PLAIN, "muted")
    else:
        dice = faces_of(suitor.roll) if suitor.roll else [die(suitor.sides, look="plain")] * suitor.pool
        paint_dice(canvas, below, dice, half - 2)
