"""The table screen: the scene on the left, what is being decided on the right, and the players below."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF

from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TIMER, TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.fate.table.cards import paint_ladder, paint_last_time
from royaltable.ui.games.fate.table.matter import LANDING, paint_matter
from royaltable.ui.games.fate.table.scene import paint_scene
from royaltable.ui.games.fate.table.seats import paint_seats
from royaltable.ui.games.fate.table.slips import BOLD, Group, Slip, aspect_slip, lines_of, pages_of, show
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

_HEAD = QRectF(24, 8, TIMER.left() - 36, 66)
_POOL_WIDTH = 190
_STRIP = QRectF(24, 78, _HEAD.width(), 30)
_SCENE = QRectF(24, 118, 650, 230)
_MATTER = QRectF(686, TIMER.bottom() + 4, 570, 198)
_SEATS = QRectF(24, 358, 1232, 312)
_WORLD = QRectF(24, 78, _HEAD.width(), 100)
_MAKERS = QRectF(24, 190, 1232, 480)


class FateTablePainter(TablePainter[TableView]):
    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        if view.card == "ladder":
            paint_ladder(canvas, view)
        elif view.card == "last_time":
            paint_last_time(canvas, view)
        elif view.night:
            _paint_play(canvas, view)
        else:
            _paint_creation(canvas, view)

    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        if view.roll and view.roll.actor.dice:
            return (view.roll.id, *view.roll.actor.dice, *view.roll.opposition.dice), LANDING
        return None

    def topic(self, view: TableView) -> Hashable:
        turn = view.struggle and [mark.current for mark in view.struggle.marks]
        return (
            view.card,
            view.spotlight,
            tuple(turn or ()),
            view.roll and view.roll.id,
            view.hit and view.hit.id,
        )


def _paint_heading(canvas: TableCanvas, rect: QRectF, kicker: str, title: str) -> None:
    rect = rect.adjusted(7, 0, 0, 0)
    canvas.text(rect.adjusted(0, 0, 0, -42), kicker, Type(20, caps=True), "accent_text")
    canvas.text(rect.adjusted(0, 22, 0, 0), title, Type(38, serif=True), smallest=20)


def _paint_creation(canvas: TableCanvas, view: TableView) -> None:
    _paint_heading(canvas, _HEAD, str(view.rules), view.world or tr("A world not yet named"))
    truths = [aspect_slip(canvas, aspect) for aspect in view.aspects]
    question = Slip(tr("What is true everywhere in this world?"), Type(20, italic=True), "gold_text")
    show(canvas, _WORLD, [*lines_of(Slip(view.premise, ink="muted")), Group(truths or [question])])
    paint_seats(canvas, _MAKERS, view)


def _paint_play(canvas: TableCanvas, view: TableView) -> None:
    where = tr("Night {night} · scene {scene}", night=view.night, scene=view.scene_number)
    kicker = " · ".join(filter(None, (where, str(view.struggle.title) if view.struggle else view.world)))
    title = view.scene or tr("Scene {number}", number=view.scene_number)
    _paint_heading(canvas, _HEAD.adjusted(0, 0, -_POOL_WIDTH, 0), kicker, title)
    pool = QRectF(_HEAD.right() - _POOL_WIDTH + 10, _HEAD.bottom() - 36, _POOL_WIDTH - 10, 28)
    points, style = tr("GM {points}", points=view.pool), Type(22, bold=True)
    canvas.text(pool, points, style, "gold_text", "right")
    pool.setRight(pool.right() - canvas.width_of(points, style) - 8)
    paint_tokens(canvas, pool, view.pool, 24, "coin", "right")
    strip = _turn_order(view) + [
        Slip(tr("Waiting: {name}, {roll}", name=intent.name, roll=intent.words), ink="gold_text")
        for intent in view.queue
    ]
    _paint_strip(canvas, strip)
    scene = QRectF(_SCENE)
    if not strip:
        scene.setTop(_STRIP.top() + 4)
    paint_scene(canvas, scene, view)
    paint_matter(canvas, _MATTER, view)
    paint_seats(canvas, _SEATS, view)


def _paint_strip(canvas: TableCanvas, slips: list[Slip]) -> None:
    """If they take several pages, whoever has the turn stays in sight."""
    rect = QRectF(_STRIP)
    if slips and slips[0].fill == "accent" and len(pages_of(rect, [Group(slips)], 20)) > 1:
        now, *slips = slips
        show(canvas, rect, [Group([now])], 20)
        rect.setLeft(min(rect.left() + canvas.width_of(now.text, now.style) + 21, rect.right() - 200))
    show(canvas, rect, [Group(slips)], 22 if rect == _STRIP else 20)


def _turn_order(view: TableView) -> list[Slip]:
    marks = view.struggle.marks if view.struggle and view.struggle.kind == "conflict" else []
    slips = [
        Slip(
            str(mark.words),
            BOLD._replace(struck=mark.done),
            "on_accent" if mark.current else "muted" if mark.done else "text",
            "accent" if mark.current else "raised",
        )
        for mark in marks
    ]
    # If they take several pages, the first starts with whoever has the turn.
    now = next((place for place, mark in enumerate(marks) if mark.current), 0)
    return slips if len(pages_of(_STRIP, [Group(slips)], 20)) == 1 else slips[now:] + slips[:now]
