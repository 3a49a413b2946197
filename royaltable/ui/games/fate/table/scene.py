"""The scene: its aspects, its zones with who is in them, the opposition, and a contest's track."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.core.text import signed
from royaltable.games.fate.commands.milestones import GAINS, OFFERS
from royaltable.games.fate.view import ActorView, Mark, StruggleView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.fate.drawing import MILESTONE_TITLES
from royaltable.ui.games.fate.table.slips import (
    BOLD,
    PLAIN,
    Group,
    Slip,
    aspect_slip,
    lines_of,
    paint_dots,
    show,
    title,
)
from royaltable.ui.kit.paint.canvas import band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import Type

_LANE = 36
_MOST_LANES = 4


def paint_scene(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    if view.milestone:
        offers = [
            Slip(str(OFFERS[gain]), ink="gold_text", fill="card", wide=True) for gain in GAINS[view.milestone]
        ]
        show(canvas, rect, lines_of(title(str(MILESTONE_TITLES[view.milestone])), *offers))
        return
    if view.struggle and view.struggle.kind == "contest":
        track = band(rect, 0, _LANE * min(len(view.struggle.marks), _MOST_LANES))
        _paint_track(canvas, track, view.struggle)
        rect = rect.adjusted(0, track.height() + 10, 0, 0)
    groups = [Group(_tasks(view)), Group(_aspects(canvas, view)), *_zones(canvas, view), *_foes(canvas, view)]
    if not any(group.slips for group in groups):
        groups = lines_of(Slip(view.premise, Type(20, serif=True, italic=True), "muted"))
    show(canvas, rect, groups, 24)


def _tasks(view: TableView) -> list[Slip]:
    marks = view.struggle.marks if view.struggle and view.struggle.kind == "challenge" else []
    return [
        Slip(str(mark.words), BOLD, "on_accent", "accent")
        if mark.current
        else Slip(str(mark.words), fill="raised")
        for mark in marks
    ]


def _aspects(canvas: TableCanvas, view: TableView) -> list[Slip]:
    """Those with a free invoke come first, so that they are on the first page."""
    in_zones = {aspect.id for zone in view.places for aspect in zone.aspects}
    loose = [aspect for aspect in view.aspects if aspect.id not in in_zones]
    slips = []
    for aspect in sorted(loose, key=lambda aspect: not aspect.free):
        slip = aspect_slip(canvas, aspect)
        words = tr("{aspect} (on {name})", aspect=aspect.text, name=aspect.on) if aspect.on else slip.text
        slips.append(slip._replace(text=words))
    return slips


def _person(actor: ActorView, view: TableView) -> Slip:
    hostile = actor in view.foes and not actor.friendly
    style = PLAIN._replace(struck=actor.out, bold=actor.id == view.spotlight)
    edge: Tone | None = "muted" if actor.out else "bad" if hostile else None
    return Slip(str(actor.short_name), style, "muted" if actor.out else "text", "raised", edge)


def _foe(canvas: TableCanvas, foe: ActorView, view: TableView) -> list[Slip]:
    return [_person(foe, view), *(aspect_slip(canvas, aspect) for aspect in foe.aspects)]


def _zones(canvas: TableCanvas, view: TableView) -> list[Group]:
    players = [character for character in view.characters if character.presence == "here"]
    return [
        Group(
            [
                Slip(zone.name, BOLD._replace(serif=True), "accent_text"),
                *(aspect_slip(canvas, aspect) for aspect in zone.aspects),
                *(_person(player, view) for player in players if player.zone_id == zone.id),
                *(slip for foe in view.foes if foe.zone_id == zone.id for slip in _foe(canvas, foe, view)),
            ],
            "card",
            together=True,
        )
        for zone in view.places
    ]


def _foes(canvas: TableCanvas, view: TableView) -> list[Group]:
    """Those in no zone, under a heading so that they do not seem to be in the last one."""
    loose = [foe for foe in view.foes if foe.zone_id is None]
    heading = [Slip(tr("Also here"), BOLD._replace(serif=True), "muted")] if loose and view.places else []
    plain = Group([*heading, *(_person(foe, view) for foe in loose if not foe.aspects)], together=True)
    return [plain, *(Group(_foe(canvas, foe, view), together=True) for foe in loose if foe.aspects)]


def _paint_track(canvas: TableCanvas, rect: QRectF, contest: StruggleView) -> None:
    starts = range(0, max(1, len(contest.marks)), _MOST_LANES)
    start = canvas.page(starts)
    canvas.box(rect, "card", "line", 8)
    for place, mark in enumerate(contest.marks[start : start + _MOST_LANES]):
        _paint_lane(canvas, inset(band(rect, place * _LANE, _LANE), 10, 0), mark, contest.goal)
    paint_dots(canvas, rect, starts.index(start), len(starts))


def _paint_lane(canvas: TableCanvas, rect: QRectF, mark: Mark, goal: int) -> None:
    name = rect.adjusted(0, 0, -270, 0)
    canvas.text(
        name, str(mark.text), Type(22, bold=True), "gold_text" if mark.current else "text", smallest=20
    )
    if mark.total is not None:
        canvas.text(rect.adjusted(name.width(), 0, -214, 0), signed(mark.total), BOLD, align="right")
    start, end = rect.right() - 190, rect.right() - 14
    stops = [QPointF(start + (end - start) * n / goal, rect.center().y()) for n in range(goal + 1)]
    reached = min(mark.victories, goal)
    canvas.line(stops, "line", 4)
    canvas.line(stops[: reached + 1], "gold", 4)
    for place, stop in enumerate(stops[:-1]):
        canvas.oval(square(stop, 12), "gold" if place <= reached else "muted")
    flag = square(stops[-1], 24)
    for column in range(3):
        for row in range(3):
            cell = QRectF(flag.left() + 8 * column, flag.top() + 8 * row, 8, 8)
            canvas.box(cell, "ink" if (column + row) % 2 else "paper", radius=0)
    runner = square(stops[reached], 30)
    canvas.oval(runner, "gold")
    canvas.text(runner, str(mark.victories), BOLD, "on_gold", "centre")
