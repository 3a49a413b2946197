"""The table screen: the players' chips, or in a fight the cards, and the last roll."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF

from royaltable.core import text
from royaltable.games.bennies.view import Figure, RollView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.bennies.paint.cards import card_place, paint_card
from royaltable.ui.games.bennies.paint.marks import condition, paint_condition
from royaltable.ui.games.bennies.paint.roll_picture import history, paint_throw, tone
from royaltable.ui.games.bennies.widgets.grid import best_across
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

_GAP = 10
_ROLL_HEIGHT = 100
_DEAL_SECONDS = 1.0
_PLACE = QSizeF(140, 184)
"""A place is drawn at this size and scaled."""


class BenniesTablePainter(TablePainter[TableView]):
    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        room = canvas.heading(*_heading(view, dealing=canvas.elapsed < _DEAL_SECONDS))
        if not view.figures:
            paint_tokens(canvas, room, 3, 200, align="centre")
            return
        if view.roll:
            _paint_roll(canvas, band(room, room.height() - _ROLL_HEIGHT, _ROLL_HEIGHT), view.roll)
            room.setHeight(room.height() - _ROLL_HEIGHT - _GAP)
        number = len(view.figures)
        across = best_across(room.size(), number, _PLACE, _GAP)
        if across >= number:
            room = inset(room, 0, max(0, (room.height() - 380) / 2))
        for index, (place, figure) in enumerate(
            zip(cells(room, number, across, _GAP, 280), view.figures, strict=True)
        ):
            turned = canvas.progress(index / number * _DEAL_SECONDS / 2, _DEAL_SECONDS / 2)
            _paint_place(canvas, place, figure, turned if view.round else None)

    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        return (view.round, _DEAL_SECONDS) if view.round else None


def _heading(view: TableView, *, dealing: bool) -> tuple[str, str, str]:
    night = tr("Night {night}", night=view.night)
    if not view.round:
        return night, tr("Bennies"), tr("Spend one to reroll, to Soak, to stop being Shaken or to redraw.")
    kicker = tr("Night {night} · Round {round}", night=view.night, round=view.round)
    waiting = [each for each in view.figures if each.card and not (each.acted or each.out)]
    if dealing:
        return kicker, tr("The cards are dealt"), ""
    if not waiting:
        return kicker, tr("The round is over"), ""
    then = tr("Then {name}", name=waiting[1].name) if waiting[1:] else ""
    return kicker, tr("{name} acts", name=waiting[0].name), then


def _paint_place(canvas: TableCanvas, rect: QRectF, figure: Figure, turned: float | None) -> None:
    """`turned` is how far the card has been turned over, or None outside a fight."""
    fill = canvas.colour("wash" if figure.acting else "panel" if figure.foe else "card")
    canvas.box(rect, fill, "accent" if figure.acting else "line", 12, width=4 if figure.acting else 1)
    with scaled(canvas, rect, _PLACE.width(), _PLACE.height()) as (place, room):
        inside = inset(room, 7, 5)
        style = Type(19, bold=True, serif=True, struck=figure.out)
        ink = canvas.colour("muted" if figure.out else "text")
        place.text(band(inside, 0, 36), figure.name, style, ink, "centre", lines=2, smallest=12)
        body = inside.adjusted(0, 36, 0, -30)
        foot = band(inside, inside.height() - 26, 24)
        if turned is None:
            _paint_pile(place, body, figure.bennies or 0)
            paint_condition(place, inset(foot, 0, 2), figure, "centre")
        else:
            _paint_dealt(place, body, foot, figure, turned)


def _paint_pile(canvas: Canvas, rect: QRectF, bennies: int) -> None:
    rect = inset(rect, 0, max(0, (rect.height() - 140) / 2))
    number = band(rect, 0, rect.height() - 46)
    canvas.text(number, str(bennies), Type(56, bold=True), "accent_text" if bennies else "muted", "centre")
    paint_tokens(canvas, band(rect, rect.height() - 44, 44), bennies, 42, align="centre")


def _paint_dealt(canvas: Canvas, body: QRectF, foot: QRectF, figure: Figure, turned: float) -> None:
    place = card_place(inset(body, 10, 0))
    if figure.card:
        with canvas.layer(0.45 if figure.acted or figure.out else 1):
            paint_card(canvas, place, figure.card, turned=turned)
    else:
        canvas.box(place, None, "line", 8, dashed=True)
    if figure.bennies is None:
        if condition(figure):
            paint_condition(canvas, foot, figure, "centre")
        else:
            canvas.picture(square(foot.center(), 20), "ui/swords", "muted")
        return
    # Wounds go beside the card and the badge across it, which leaves the foot for the chips.
    for wound in range(0 if figure.out else figure.wounds or 0):
        drop = square(QPointF(place.right() + 13, place.top() + 12 + 23 * wound), 20)
        canvas.picture(drop, "bennies/wound", "bad")
    badge = QRectF(body.left(), place.bottom() - 26, body.width(), 24)
    paint_condition(canvas, badge, figure.model_copy(update={"wounds": 0}), "centre")
    width = min(foot.width(), 28 + 26 * max(1, figure.bennies))
    foot = inset(foot, (foot.width() - width) / 2, 0)
    canvas.text(
        QRectF(foot.left(), foot.top(), 24, 24), str(figure.bennies), Type(18, bold=True), align="centre"
    )
    paint_tokens(canvas, foot.adjusted(28, 0, 0, 0), figure.bennies, 24)


def _paint_roll(canvas: TableCanvas, rect: QRectF, roll: RollView) -> None:
    canvas.box(rect, "card", "line", 12)
    rect = inset(rect, 20, 6)
    words = QRectF(rect.left(), rect.top() + 8, 380, 42)
    name = tr("{name} Soaks", name=roll.name) if roll.kind == "soak" else roll.name
    canvas.text(words, name, Type(30, serif=True), smallest=18)
    canvas.text(band(words, 42, 28), history(roll), Type(18), "muted", smallest=12)
    paint_throw(canvas, QRectF(rect.left() + 396, rect.top(), 370, rect.height()), roll, Type(15))
    total = QRectF(rect.left() + 776, rect.top(), 120, rect.height())
    canvas.text(total, text.figure(roll.total), Type(64, bold=True), tone(roll), "centre", smallest=24)
    verdict = rect.adjusted(910, 0, 0, 0)
    canvas.text(verdict, str(roll.outcome), Type(30, bold=True, serif=True), tone(roll), smallest=16)
