"""The proclamation, at her pace: each place from the last, the chart, and the winner."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QRadialGradient

from royaltable.core.text import figure
from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.terms import ordinal
from royaltable.games.royal_heart.view import Ending, Place, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.table.reading import BOLD, PLAIN, prose, roll_call
from royaltable.ui.games.royal_heart.widgets.chart import paint_chart
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px

_FADE, _REVELS = 0.5, 5.0
_THRONE = QPointF(640, 156)
_STAGE = QRectF(48, 172, 1184, 402)
_PLACES = QRectF(48, 584, 1184, 78)
_CHART_SCALE = 1.85
"""Brings the chart's smallest type up to 20."""


def seconds(view: TableView) -> float:
    return _REVELS if view.ending else _FADE


def paint_proclamation(canvas: TableCanvas, view: TableView) -> None:
    if view.chart_shown:
        canvas.heading(tr("The proclamation"), tr("Scene by Scene"), tr("Her Affection for each Suitor"))
        _paint_chart(canvas, _STAGE, view)
        _paint_places(canvas, view)
    elif view.ending:
        _paint_finale(canvas, view, view.ending)
    else:
        _paint_suspense(canvas, view)
        _paint_places(canvas, view)


def _paint_finale(canvas: TableCanvas, view: TableView, ending: Ending) -> None:
    winner, *losers = view.places
    _paint_petals(canvas, min(canvas.elapsed, _REVELS))
    _paint_winner(canvas, winner, ending, canvas.progress(0, 0.9))
    if losers:
        _paint_farewell(canvas, QRectF(48, 480, 1184, 96), canvas.page(losers))
    _paint_places(canvas, view)


def _paint_suspense(canvas: TableCanvas, view: TableView) -> None:
    title, hoping = prompts.suspense(view)
    canvas.heading(tr("The proclamation"), str(title))
    roll_call(canvas, str(hoping))
    if not view.places:
        canvas.picture(square(_STAGE.center() - QPointF(0, 30), 320), "emblems/royal-heart")
        line = tr("The Princess has withdrawn to consult her heart.")
        prose(canvas, band(_STAGE, 340, 50), line, Type(28, serif=True), "muted", "centre")
        return
    left, right = cells(_STAGE, 2, 2, 12)
    _paint_chart(canvas, right, view)
    canvas.box(left, "wash", radius=12)
    with canvas.layer(canvas.progress(0, _FADE)):
        _paint_latest(canvas, inset(left, 22, 18), view.places[0])


def _paint_latest(canvas: TableCanvas, rect: QRectF, place: Place) -> None:
    suitor = place.suitor
    paint_crest(canvas, QRectF(rect.left(), rect.top(), 140, 140), suitor.crest, suitor.name)
    names = rect.adjusted(156, 0, 0, 0)
    prose(canvas, band(names, 0, 36), f"{ordinal(place.place)} · {suitor.player}", Type(26), "accent_text")
    prose(canvas, band(names, 36, 108), str(prompts.styled(place)), Type(38, bold=True, serif=True))
    prose(canvas, band(rect, 152, 68), str(place.deed), Type(24), "gold_text")
    prose(canvas, rect.adjusted(0, 224, 0, 0), place.epilogue, Type(28, serif=True, italic=True))


def _paint_chart(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    canvas.box(rect, "card", "line", 12)
    rect, text_size = inset(rect, 12, 6), px(100) / 100
    scale = _CHART_SCALE / text_size
    with canvas.layer() as painter:
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        small = QRectF(QPointF(), rect.size() / scale)
        paint_chart(Canvas(painter, canvas.colours, text_size), small, view.courses, len(view.played))


def _paint_places(canvas: TableCanvas, view: TableView) -> None:
    known = {place.place: place for place in view.places}
    for number, rect in enumerate(cells(_PLACES, len(view.suitors), 8, 8, 330), 1):
        place = known.get(number)
        canvas.box(rect, "card" if place else None, "gold" if number == 1 else "line", 10, dashed=not place)
        above, below = band(inset(rect, 8), 0, 32), band(inset(rect, 8), 32, 30)
        if not place:
            canvas.text(above, "?", Type(24, serif=True), "muted", "centre")
            prose(canvas, below, str(ordinal(number)), PLAIN, "muted", "centre")
            continue
        middle = above.center()
        paint_crest(canvas, square(middle - QPointF(28, 0), 34), place.suitor.crest, place.suitor.name)
        canvas.picture(square(middle + QPointF(2, 0), 18), "ui/heart", "accent_text")
        score = above.adjusted(above.width() / 2 + 14, 0, 6, 0)
        canvas.text(score, figure(place.affection), Type(24, bold=True), "accent_text", smallest=20)
        canvas.text(above.adjusted(-2, 0, 0, 0), str(number), BOLD, "gold_text")
        canvas.text(inset(below, -6, 0), place.suitor.player, PLAIN, align="centre", narrowest=0.8)


def _paint_winner(canvas: TableCanvas, winner: Place, ending: Ending, shown: float) -> None:
    glow = QRadialGradient(_THRONE, 170)
    glow.setColorAt(0, faded(canvas.colour("gold"), 0.6))
    glow.setColorAt(1, faded(canvas.colour("gold"), 0))
    rays = QPainterPath()
    for ray in range(18):
        angles = ((ray + edge) * math.tau / 18 for edge in (0, 0.5))
        tips = [_THRONE + QPointF(math.cos(angle), math.sin(angle)) * 170 for angle in angles]
        rays.addPolygon([_THRONE, *tips])
    canvas.painter.fillPath(rays, glow)
    paint_crest(
        canvas, square(_THRONE + QPointF(0, 10), 90 + 70 * shown), winner.suitor.crest, winner.suitor.name
    )
    canvas.picture(square(_THRONE + QPointF(0, -100 - 40 * (1 - shown)), 88), "crests/crown", "gold")
    words = QRectF(48, 254, 1184, 220)
    prose(
        canvas,
        band(words, 0, 74),
        str(prompts.styled(winner)),
        Type(54, bold=True, serif=True),
        align="centre",
    )
    prose(canvas, band(words, 74, 40), str(prompts.verdict(winner, ending)), Type(28), "gold_text", "centre")
    story = f"{winner.deed} {winner.epilogue}"
    prose(canvas, band(words, 116, 68), story, Type(24, serif=True, italic=True), align="centre")
    prose(canvas, band(words, 188, 30), str(prompts.her_secret(ending.virtues)), PLAIN, "muted", "centre")


def _paint_farewell(canvas: TableCanvas, rect: QRectF, place: Place) -> None:
    suitor = place.suitor
    canvas.box(rect, "wash", radius=12)
    paint_crest(canvas, square(QPointF(rect.left() + 48, rect.center().y()), 76), suitor.crest, suitor.name)
    words = rect.adjusted(98, 5, -14, -5)
    title = f"{ordinal(place.place)} · {suitor.player} · {prompts.styled(place)}"
    prose(canvas, band(words, 0, 31), title, Type(22, bold=True, serif=True), "accent_text")
    prose(canvas, words.adjusted(0, 31, 0, 0), f"{place.deed} {place.epilogue}", Type(22))


def _paint_petals(canvas: TableCanvas, time: float) -> None:
    """They drift down either side of him, and slow to a stop."""
    scatter, fallen = Random(1), 1 - (1 - time / _REVELS) ** 2
    for petal in range(44):
        x = scatter.uniform(40, 430) if petal % 2 else scatter.uniform(850, 1240)
        y, size, sway = scatter.uniform(30, 235), scatter.uniform(12, 30), scatter.uniform(0, math.tau)
        with canvas.layer(scatter.uniform(0.3, 0.9)) as painter:
            painter.translate(x + 18 * math.sin(sway + fallen * 9), y - 340 * (1 - fallen))
            painter.rotate(28 * math.sin(sway + fallen * 7))
            canvas.picture(
                square(QPointF(), size),
                "ui/heart" if petal % 3 else "ui/star",
                "accent" if petal % 3 else "gold",
            )
