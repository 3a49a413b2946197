"""The table screen: the players' chips, or in a fight the cards, and the roll of the moment."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF

from royaltable.core.text import figure
from royaltable.games.bennies import lineup
from royaltable.games.bennies.view import RollView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.bennies.paint.roll_picture import history, paint_throw, tone
from royaltable.ui.games.bennies.paint.table_places import SMALLEST, paint_chips, paint_places
from royaltable.ui.kit.paint.canvas import band, inset
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

_GAP = 8
_ROLL_HEIGHT = 104
_DEAL_SECONDS = 1.0


class BenniesTablePainter(TablePainter[TableView]):
    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        room = canvas.heading(*_heading(view, dealing=canvas.elapsed < _DEAL_SECONDS))
        places = lineup.places(view)
        if not places:
            paint_tokens(canvas, room, 3, 200, align="centre")
            return
        if view.roll:
            _paint_roll(canvas, band(room, room.height() - _ROLL_HEIGHT, _ROLL_HEIGHT), view.roll)
            room.setHeight(room.height() - _ROLL_HEIGHT - _GAP)
        if view.round:
            half = _DEAL_SECONDS / 2
            turned = [canvas.progress(index / len(places) * half, half) for index in range(len(places))]
            paint_places(canvas, room, places, turned)
        else:
            paint_chips(canvas, room, places)

    def topic(self, view: TableView) -> Hashable:
        return view.round, str(lineup.whose_turn(view)), tuple(lineup.asked_of_players(view))

    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        return (view.round, _DEAL_SECONDS) if view.round else None


def _heading(view: TableView, *, dealing: bool) -> tuple[str, str, str]:
    asked = next(map(str, lineup.asked_of_players(view)), "")
    if not view.round:
        uses = tr("Spend one to reroll, to Soak, to stop being Shaken or to redraw.")
        return tr("Night {night}", night=view.night), tr("Bennies"), asked or uses
    kicker = tr("Night {night} · Round {round}", night=view.night, round=view.round)
    if dealing:
        return kicker, tr("The cards are dealt"), ""
    return kicker, str(lineup.whose_turn(view)), asked or str(lineup.what_follows(view))


def _paint_roll(canvas: TableCanvas, rect: QRectF, roll: RollView) -> None:
    canvas.box(rect, "card", "line", 12)
    rect = inset(rect, 16, 2)
    words = QRectF(rect.left(), rect.top(), 490, 50)
    who, style = str(lineup.roller(roll)), Type(28, serif=True)
    if canvas.width_of(who, style._replace(size=SMALLEST)) > words.width():
        canvas.text(words, who, style._replace(size=SMALLEST), lines=2, leading=24)
    else:
        canvas.text(words, who, style, smallest=SMALLEST)
    canvas.text(band(words, 50, 50), history(roll), Type(SMALLEST), "muted", lines=2, top=True, leading=24)
    paint_throw(canvas, QRectF(words.right() + 10, rect.top() + 6, 270, 90), roll, Type(SMALLEST))
    total = QRectF(words.right() + 284, rect.top(), 140, rect.height())
    totals = ", ".join(map(figure, roll.totals or [roll.total]))
    big = Type(64 if len(roll.totals) < 2 else 30, bold=True)
    canvas.text(total, totals, big, tone(roll), "centre", lines=0, smallest=SMALLEST)
    verdict = rect.adjusted(922, 0, 0, 0)
    style = Type(28, bold=True, serif=True)
    canvas.text(verdict, str(roll.outcome), style, tone(roll), lines=0, smallest=SMALLEST)
