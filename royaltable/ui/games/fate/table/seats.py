"""The players' cards: points, stress and aspects, or the questions that are still to be answered."""

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.fate.view import CharacterView, SlotView, TableView
from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.fate.drawing import paint_stress_box
from royaltable.ui.games.fate.table.matter import ratings, stunts
from royaltable.ui.games.fate.table.slips import (
    BOLD,
    PLAIN,
    Group,
    Page,
    Slip,
    aspect_slip,
    lines_of,
    pages_of,
    paint_dots,
    paint_slips,
)
from royaltable.ui.kit.paint.canvas import band, cells, inset, square
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.tokens import paint_tokens

_MOST_ACROSS = 6
_HEAD = 60
_BOX = 26
_NARROWEST = 17


def paint_seats(canvas: TableCanvas, rect: QRectF, view: TableView) -> None:
    players = [character for character in view.characters if character.presence != "away"]
    if not players:
        canvas.text(rect, tr("Who will you be?"), Type(40, serif=True, italic=True), "muted", "centre")
        return
    across = len(players) if len(players) <= _MOST_ACROSS else -(-len(players) // 2)
    seats = cells(rect, across, across, 8, 420)
    pages = {player.id: _pages(canvas, _body(seats[0]), player, view) for player in players}
    benches = [players[start : start + across] for start in range(0, len(players), across)]
    benches.sort(key=lambda bench: all(player.id != view.spotlight for player in bench))
    turns = [(bench, n) for bench in benches for n in range(max(len(pages[p.id]) for p in bench))]
    bench, turn = canvas.page(turns)
    for player, seat in zip(bench, seats, strict=False):
        own, lit = pages[player.id], player.id == view.spotlight
        canvas.box(seat, "wash" if lit else "card", "accent" if lit else "line", 10, width=1 + 2 * lit)
        _paint_head(canvas, inset(band(seat, 3, _HEAD - 6), 10, 0), player)
        paint_slips(canvas, _body(seat), own[turn % len(own)])
        paint_dots(canvas, _body(seat), turn % len(own), len(own))


def _body(seat: QRectF) -> QRectF:
    return seat.adjusted(5, _HEAD, -5, -8)


def _pages(canvas: TableCanvas, rect: QRectF, player: CharacterView, view: TableView) -> list[Page]:
    slips = [aspect_slip(canvas, aspect, wide=True) for aspect in player.aspects]
    if player.presence == "elsewhere":
        slips.insert(0, Slip(tr("Not in this scene"), PLAIN._replace(italic=True), "muted"))
    blanks = [] if player.ready else [slot for slot in player.slots if not slot.text]
    if view.night:
        return pages_of(rect, lines_of(*(slips or _questions(blanks[:1]))), 22)
    if player.ready:
        slips.append(Slip(tr("Ready"), BOLD, "good"))

    def asking(count: int) -> list[Page]:
        groups = [
            *lines_of(*slips, *_questions(blanks[:count])),
            Group(ratings(player), together=True),
            *stunts(player),
        ]
        return pages_of(rect, groups, 22)

    # As many questions as there is room for, and always the next.
    return next((pages for count in range(len(blanks), 1, -1) if len(pages := asking(count)) == 1), asking(1))


def _questions(slots: list[SlotView]) -> list[Slip]:
    return [
        slip
        for slot in slots
        for slip in (Slip(str(slot.title), BOLD, "accent_text"), Slip(str(slot.question), ink="gold_text"))
    ]


def _paint_head(canvas: TableCanvas, rect: QRectF, player: CharacterView) -> None:
    name = Type(24, bold=True, serif=True, struck=player.out)
    canvas.text(
        band(rect, 0, 28), str(player.short_name), name, "muted" if player.out else "text", smallest=20
    )
    purse, number = band(rect, 29, _BOX), Type(22, bold=True)
    paint_tokens(canvas, purse, 1, 22, "coin")
    canvas.text(purse.adjusted(25, 0, 0, 0), str(player.points), number, "gold_text")
    _paint_stress(canvas, purse.adjusted(31 + canvas.width_of(str(player.points), number), 0, 0, 0), player)


def _boxes_left(player: CharacterView, track: str) -> str:
    free = [not box.marked for box in player.stress if str(box.track) == track]
    return f"{track[:1]} {sum(free)}/{len(free)}"


def _paint_stress(canvas: TableCanvas, rect: QRectF, player: CharacterView) -> None:
    """From the right, each track behind its initial. Too many to draw are counted instead."""
    tracks = list(dict.fromkeys(str(box.track) for box in player.stress))
    initial = 24 if len(tracks) > 1 else 0
    step = min(_BOX + 3, (rect.width() - initial * len(tracks)) / max(1, len(player.stress)))
    if step < _NARROWEST:
        canvas.text(rect, " ".join(_boxes_left(player, track) for track in tracks), PLAIN, align="right")
        return
    right = rect.right()
    for track in reversed(tracks):
        for box in reversed([box for box in player.stress if str(box.track) == track]):
            spot = square(QPointF(right - step / 2, rect.center().y()), step - 3)
            if box.marked:
                paint_stress_box(canvas, spot, box.worth, box.marked)
            else:
                canvas.box(
                    spot.adjusted(0, (spot.height() - _BOX) / 2, 0, (_BOX - spot.height()) / 2),
                    None,
                    "muted",
                    5,
                )
                canvas.text(inset(spot, -8, 0), str(box.worth), PLAIN, "text", "centre")
            right -= step
        if initial:
            right -= initial
            canvas.text(QRectF(right, rect.top(), initial, rect.height()), track[:1], BOLD, "muted", "centre")
