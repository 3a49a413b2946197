"""The table screen: her story, the Suitors and their pools, and never their Affection."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF

from royaltable.core.text import figure
from royaltable.games.royal_heart.setting import Event
from royaltable.games.royal_heart.state import Answer
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, SUITOR_VIRTUE_NAMES
from royaltable.games.royal_heart.view import SceneView, SuitorView, TableView
from royaltable.messages import plural, tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.royal_heart.table import finale
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.games.royal_heart.widgets.parts import die, event_terms, faces_of
from royaltable.ui.kit.paint.canvas import band, cells, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.dice import paint_dice
from royaltable.ui.kit.paint.type import Type


class RoyalHeartTablePainter(TablePainter[TableView]):
    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        return (view.ending.winner, finale.seconds(view)) if view.ending else None

    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        if view.ending:
            finale.paint_finale(canvas, view, view.ending)
        elif view.scene:
            _paint_scene(canvas, view, view.scene)
        elif view.phase == "prepare":
            _paint_story(canvas, view)
        else:
            _paint_court(canvas, view)


def _paint_story(canvas: TableCanvas, view: TableView) -> None:
    subtitle = tr("The Princess is preparing. Whoever wins her heart wins the throne.")
    body = canvas.heading(view.setting or tr("Hear ye, hear ye"), tr("To Win the Royal Heart"), subtitle)
    if view.answers:
        shown = view.answers[-15:]
        if len(shown) <= 4:
            canvas.picture(square(QPointF(body.left() + 190, body.center().y()), 320), "emblems/royal-heart")
            body = inset(body, 0, 60 * (4 - len(shown))).adjusted(400, 0, 0, 0)
        _paint_answers(canvas, body, shown, across=1 if len(shown) <= 4 else 2 if len(shown) <= 8 else 3)
        return
    canvas.picture(square(body.center() - QPointF(0, 50), 330), "emblems/royal-heart")
    players = " · ".join(suitor.player for suitor in view.suitors) or tr(
        "Suitors wanted. No experience needed."
    )
    canvas.text(band(body, 380, 90), players, Type(30, serif=True), "muted", "centre", lines=2, smallest=18)


def _paint_answers(canvas: TableCanvas, area: QRectF, answers: Sequence[Answer], across: int) -> None:
    for rect, one in zip(cells(area, len(answers), across, 12), answers, strict=True):
        canvas.box(rect, "card", "line", 12)
        words = inset(rect, 16, min(14, rect.height() / 14))
        used = canvas.text(
            band(words, 0, words.height() * 0.42),
            one.question,
            Type(18),
            "muted",
            lines=0,
            top=True,
            smallest=12,
        )
        canvas.text(words.adjusted(0, used + 2, 0, 0), one.answer, Type(28, serif=True), lines=0, smallest=13)


def _paint_court(canvas: TableCanvas, view: TableView) -> None:
    if view.phase == "suitors":
        body = canvas.heading(
            view.setting or tr("Hear ye, hear ye"), tr("The Suitors arrive"), tr("Who will you be?")
        )
    elif view.phase == "proclaim":
        subtitle = tr("The Princess has withdrawn to consult her heart.")
        body = canvas.heading(tr("The proclamation"), tr("Who has won the Royal Heart?"), subtitle)
    else:
        kicker = tr("Before Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
        body = canvas.heading(
            kicker, tr("The court holds its breath"), tr("Favor left to give: {n}", n=view.favor)
        )
    if view.answers and view.phase != "proclaim":
        # Three at a time, moving on with each Scene, so that all of her story is seen again.
        start = 3 * len(view.played) % len(view.answers)
        _paint_answers(
            canvas, band(body, body.height() - 116, 116), (view.answers[start:] + view.answers[:start])[:3], 3
        )
        body.setHeight(body.height() - 130)
    for rect, suitor in _places(body, view):
        below = _paint_suitor(canvas, rect, suitor, crest=min(150, rect.width() * 0.7, rect.height() * 0.34))
        if suitor.answers:
            answer = suitor.answers[-1]
            used = canvas.text(
                band(below, 0, below.height() / 2),
                answer.question,
                Type(16),
                "muted",
                "centre",
                lines=0,
                top=True,
                smallest=11,
            )
            below.setTop(below.top() + used + 4)
            canvas.text(
                below, answer.answer, Type(20, serif=True), "text", "centre", lines=0, top=True, smallest=12
            )
        else:
            canvas.text(
                below, suitor.description, Type(19), "muted", "centre", lines=0, top=True, smallest=12
            )


def _paint_scene(canvas: TableCanvas, view: TableView, scene: SceneView) -> None:
    kicker = tr("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
    if view.phase == "affection":
        body = canvas.heading(
            f"{kicker} · {scene.name}", tr("Roll for Affection"), tr("Which of her Virtues did you target?")
        )
        for rect, suitor in _places(body, view):
            _paint_roll(canvas, _paint_suitor(canvas, rect, suitor, crest=min(96, rect.width() - 70)), suitor)
        return
    body = canvas.heading(kicker, scene.name, scene.ends)
    events = 210 if view.phase == "opening" else 150
    _paint_events(canvas, band(body, body.height() - events, events), scene.events)
    body.setHeight(body.height() - events - 12)
    if view.phase == "opening":
        canvas.text(body, scene.description, Type(34, serif=True), lines=0, smallest=18)
        return
    for rect, suitor in _places(body, view):
        _paint_pool(canvas, _paint_suitor(canvas, rect, suitor, crest=58), suitor)


def _places(area: QRectF, view: TableView) -> list[tuple[QRectF, SuitorView]]:
    return list(zip(cells(area, len(view.suitors), 8, 10, 340), view.suitors, strict=True))


def _paint_suitor(canvas: TableCanvas, rect: QRectF, suitor: SuitorView, crest: float) -> QRectF:
    """His card and who he is. Returns the room left on it."""
    canvas.box(rect, "card", "line", 12)
    inside = inset(rect, 8, 10)
    paint_crest(canvas, band(inside, 0, crest), suitor.crest, suitor.name)
    for left, icon, value in (
        (0, "star", suitor.favor or None),
        (inside.width() - 34, "heart", suitor.affection),
    ):
        if value is not None:
            ink: Tone = "gold_text" if icon == "star" else "accent_text"
            corner = QRectF(inside.left() + left, inside.top(), 34, 22)
            canvas.picture(corner, f"ui/{icon}", ink)
            canvas.text(band(corner, 22, 28), figure(value), Type(20, bold=True), ink, "centre", smallest=12)
    name = suitor.name or tr("Choosing…")
    canvas.text(
        band(inside, crest + 2, 56), name, Type(26, serif=True), "text", "centre", lines=2, smallest=14
    )
    canvas.text(band(inside, crest + 58, 28), suitor.player, Type(20), "accent_text", "centre", smallest=13)
    return inside.adjusted(2, crest + 92, -2, 0)


def _paint_pool(canvas: TableCanvas, rect: QRectF, suitor: SuitorView) -> None:
    canvas.text(band(rect, -8, 66), str(suitor.pool), Type(54, bold=True), "gold_text", "centre")
    paint_dice(canvas, band(rect, 58, 52), [die(suitor.sides)] * suitor.pool, 24, "centre")
    if test := suitor.last_test:
        foot = band(rect, rect.height() - 42, 46)
        virtue = SUITOR_VIRTUE_NAMES[test.virtue]
        words = (
            tr("{virtue}: passed", virtue=virtue) if test.passed else tr("{virtue}: failed", virtue=virtue)
        )
        canvas.text(
            band(foot, 0 if test.throw.faces else 20, 20),
            words,
            Type(15),
            "good" if test.passed else "bad",
            "centre",
            smallest=11,
        )
        if test.throw.faces:
            paint_dice(canvas, band(foot, 21, 24), faces_of(test.throw), 24, "centre")


def _paint_roll(canvas: TableCanvas, rect: QRectF, suitor: SuitorView) -> None:
    if suitor.target:
        canvas.box(band(rect, 0, 34), "raised", radius=17)
        canvas.text(
            inset(band(rect, 0, 34), 6, 0),
            str(HER_VIRTUE_NAMES[suitor.target]),
            Type(20),
            align="centre",
            smallest=13,
        )
    dice = faces_of(suitor.roll) if suitor.roll else [die(suitor.sides, look="plain")] * suitor.pool
    paint_dice(canvas, band(rect, 46, rect.height() - 146), dice, 48, "centre")
    foot = band(rect, rect.height() - 98, 98)
    amount = suitor.roll.successes if suitor.roll else suitor.pool
    unit = plural("success", "successes", amount) if suitor.roll else plural("die", "dice", amount)
    canvas.text(
        band(foot, 0, 72), str(amount), Type(58, bold=True), "gold_text" if suitor.roll else "muted", "centre"
    )
    canvas.text(band(foot, 68, 28), str(unit), Type(19), "muted", "centre")


def _paint_events(canvas: TableCanvas, area: QRectF, events: Sequence[Event]) -> None:
    for rect, event in zip(cells(area, len(events), 6, 10), events, strict=True):
        canvas.box(rect, "wash", radius=12)
        words = inset(rect, 12, 8)
        canvas.text(band(words, 0, 30), event.label, Type(22, bold=True, serif=True), smallest=14)
        canvas.text(band(words, 29, 22), event_terms(event), Type(16), "gold_text", smallest=11)
        canvas.text(
            words.adjusted(0, 53, 0, 0), event.text, Type(18), "muted", lines=0, top=True, smallest=12
        )
