"""The proclamation on the table screen: the losers from last place up, a heartbeat, and the winner."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QRadialGradient

from royaltable.core.text import figure
from royaltable.games.royal_heart.view import Ending, SuitorView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.games.royal_heart.widgets.parts import her_ratings
from royaltable.ui.kit.paint.canvas import band, cells, inset, square
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.type import Type

_EACH, _SUSPENSE, _REVELS = 1.3, 2.6, 5.0
_THRONE = QPointF(640, 212)


def seconds(view: TableView) -> float:
    return _crowning(view) + _REVELS


def paint_finale(canvas: TableCanvas, view: TableView, ending: Ending) -> None:
    winner, *losers = view.standings
    crowning = _crowning(view)
    for place, (rect, loser) in enumerate(
        zip(cells(QRectF(48, 530, 1184, 128), len(losers), 7, 10, 250), losers, strict=True)
    ):
        # Naming the runner-up would name the winner, so the two come together.
        shown = canvas.progress(crowning if place == 0 else _EACH * (len(losers) - place), 0.5)
        canvas.box(rect, "card", "line", 12)
        with canvas.layer(1 - shown):
            canvas.text(rect, "?", Type(48, serif=True), "muted", "centre")
        with canvas.layer(shown):
            _paint_loser(canvas, inset(rect, 10), loser)
    shown = canvas.progress(crowning, 0.9)
    if shown < 1:
        with canvas.layer(1 - shown * 3):
            beat = abs(math.sin(canvas.elapsed * 3.4)) ** 8
            canvas.picture(square(_THRONE, 250 + 26 * beat), "emblems/royal-heart")
            canvas.text(
                QRectF(48, 370, 1184, 80), tr("Her heart goes to…"), Type(56, serif=True), align="centre"
            )
    if shown > 0:
        with canvas.layer(shown):
            _paint_petals(canvas, min(canvas.elapsed - crowning, _REVELS))
            _paint_winner(canvas, winner, ending, shown)


def _crowning(view: TableView) -> float:
    return _EACH * max(0, len(view.suitors) - 2) + _SUSPENSE


def _paint_winner(canvas: TableCanvas, winner: SuitorView, ending: Ending, shown: float) -> None:
    glow = QRadialGradient(_THRONE, 205)
    glow.setColorAt(0, faded(canvas.colour("gold"), 0.6))
    glow.setColorAt(1, faded(canvas.colour("gold"), 0))
    rays = QPainterPath()
    for ray in range(18):
        angles = ((ray + edge) * math.tau / 18 for edge in (0, 0.5))
        tips = [_THRONE + QPointF(math.cos(angle), math.sin(angle)) * 205 for angle in angles]
        rays.addPolygon([_THRONE, *tips])
    canvas.painter.fillPath(rays, glow)
    paint_crest(canvas, square(_THRONE + QPointF(0, 14), 100 + 110 * shown), winner.crest, winner.name)
    canvas.picture(square(_THRONE + QPointF(0, -126 - 50 * (1 - shown)), 108), "crests/crown", "gold")
    words = QRectF(48, 336, 1184, 190)
    canvas.text(band(words, 0, 84), winner.name, Type(62, bold=True, serif=True), align="centre", smallest=30)
    player, score = winner.player, figure(winner.affection or 0)
    verdict = (
        tr("{player} is chosen from a tie at {score}", player=player, score=score)
        if ending.tied
        else tr("{player} wins the Royal Heart with Affection {score}", player=player, score=score)
    )
    canvas.text(band(words, 84, 44), verdict, Type(30), "gold_text", "centre", smallest=18)
    virtues = her_ratings(ending.virtues)
    canvas.text(
        band(words, 136, 32), tr("Her secret: {virtues}", virtues=virtues), Type(21), "muted", "centre"
    )


def _paint_loser(canvas: TableCanvas, rect: QRectF, loser: SuitorView) -> None:
    centre = rect.center().x()
    paint_crest(canvas, QRectF(centre - 58, rect.top(), 50, 50), loser.crest, loser.name)
    score = QRectF(centre, rect.top(), rect.width() / 2, 50)
    canvas.text(score, figure(loser.affection or 0), Type(34, bold=True), "accent_text", smallest=16)
    canvas.text(band(rect, 52, 30), loser.name, Type(20, serif=True), align="centre", smallest=12)
    canvas.text(band(rect, 82, 26), loser.player, Type(18), "muted", "centre", smallest=12)


def _paint_petals(canvas: TableCanvas, time: float) -> None:
    """They drift down either side of him, and slow to a stop."""
    scatter, fallen = Random(1), 1 - (1 - time / _REVELS) ** 2
    for petal in range(44):
        x = scatter.uniform(40, 430) if petal % 2 else scatter.uniform(850, 1240)
        y, size, sway = scatter.uniform(30, 320), scatter.uniform(12, 30), scatter.uniform(0, math.tau)
        with canvas.layer(scatter.uniform(0.3, 0.9)) as painter:
            painter.translate(x + 18 * math.sin(sway + fallen * 9), y - 340 * (1 - fallen))
            painter.rotate(28 * math.sin(sway + fallen * 7))
            canvas.picture(
                square(QPointF(), size),
                "ui/heart" if petal % 3 else "ui/star",
                "accent" if petal % 3 else "gold",
            )
