"""Murder on the table screen."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.murder import prompts, story
from royaltable.games.murder.view import Story, TableView
from royaltable.messages import Message, tr
from royaltable.ui.frame.table_canvas import BODY, TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.games.murder.table import art, results
from royaltable.ui.games.murder.table.ring import ring
from royaltable.ui.games.murder.table.seats import paint_seat, seats_of
from royaltable.ui.games.murder.table.table_centre import centre_of, paint_centre
from royaltable.ui.kit.paint.canvas import band, cells, inset, square
from royaltable.ui.kit.paint.type import Type

ARRIVAL_SECONDS = 0.5
ROUNDS_SHOWN = 4
STANDINGS_SHOWN = 16
CORRECTIONS = QRectF(818, 24, 160, 32)


class MurderTablePainter(TablePainter[TableView]):
    def paint(self, canvas: TableCanvas, view: TableView) -> None:
        if view.story:
            _paint_story(canvas, view, view.story)
        else:
            _paint_table(canvas, view)
        if mark := str(prompts.corrections(view)):
            canvas.box(CORRECTIONS, "window", "bad", 16, width=2)
            canvas.text(inset(CORRECTIONS, 10, 0), mark, Type(18, bold=True), "bad", "centre", smallest=12)

    def moment(self, view: TableView) -> tuple[Hashable, float] | None:
        if view.read_aloud or view.phase == "reveal":
            return (view.game, view.round, view.phase, len(view.notes)), ARRIVAL_SECONDS
        return None


def _heading(canvas: TableCanvas, view: TableView, title: Message, line: Message | str) -> QRectF:
    parts = [tr("Murder"), tr("Game {n}", n=view.game)]
    if view.phase not in ("seat", "draw", "over"):
        parts.append(tr("Round {n}", n=view.round))
    kicker = " · ".join(filter(None, [*parts, str(prompts.latecomers(view))]))
    right = CORRECTIONS.left() - 10 if view.corrections else CORRECTIONS.right()
    return canvas.heading(kicker, str(title), str(line), kicker_width=right - BODY.left())


def _paint_table(canvas: TableCanvas, view: TableView) -> None:
    words = prompts.prompt(view)
    body = _heading(canvas, view, words.title, words.line)
    layout = ring(body.width(), body.height(), len(view.chairs), 1.36)
    with canvas.layer() as painter:
        painter.translate(body.topLeft())
        art.paint_table(canvas, layout.table, oval=True)
        arrival = canvas.progress(0, ARRIVAL_SECONDS)
        paint_centre(canvas, layout.centre, centre_of(view, words), titled=False, arrival=arrival)
        for seat, place in zip(seats_of(view), layout.seats, strict=True):
            paint_seat(canvas, place, seat, seat.fill)


def _paint_story(canvas: TableCanvas, view: TableView, told: Story) -> None:
    body = _heading(canvas, view, story.verdict(view), story.summary(view, told))
    cloth = QRectF(body.left(), body.top(), 600, 236)
    art.paint_table(canvas, cloth, oval=False)
    slip = QRectF(cloth.left() + 40, cloth.top() + 32, 240, 168)
    results.paint_slips(canvas, [slip, slip.translated(280, 0)], view, told)
    lines = results.rounds(told)[-ROUNDS_SHOWN:]
    if sleuths := [s.name for s in told.suspicions if s.right]:
        lines.append(results.LedgerLine(tr("Sleuths"), ", ".join(sleuths)))
    height = min(88, (body.height() - cloth.height() - 10) / max(1, len(lines)))
    for place, entry in enumerate(lines):
        line = band(cloth, cloth.height() + 10 + place * height, height)
        canvas.text(
            line.adjusted(0, 0, -490, 0), entry.lead, Type(20, True, True), "accent_text", smallest=15
        )
        canvas.text(line.adjusted(112, 2, 0, -2), entry.text, Type(20), lines=0, smallest=14)
    _paint_standings(canvas, body.adjusted(630, 0, 0, 0), results.standings(view)[:STANDINGS_SHOWN])


def _paint_standings(canvas: TableCanvas, rect: QRectF, entries: list[results.LedgerLine]) -> None:
    canvas.text(band(rect, 0, 26), tr("The evening"), Type(18, caps=True), "muted")
    across = 1 if len(entries) <= 8 else 2
    rows = -(-len(entries) // across)
    grid = band(rect, 32, min(rect.height() - 32, rows * 76))
    for entry, cell in zip(entries, cells(grid, rows * across, across, 6), strict=False):
        canvas.box(cell, "card", "line")
        side = 44 if across == 1 else 32
        results.paint_badge(
            canvas, square(QPointF(cell.left() + 10 + side / 2, cell.center().y()), side), entry
        )
        words = band(cell.adjusted(side + 20, 0, -12, 0), cell.height() / 2 - 25, 50)
        canvas.text(words, entry.tail, Type(26, bold=True), "gold_text", "right")
        words.setRight(words.right() - canvas.width_of(entry.tail, Type(26, bold=True)) - 6)
        canvas.text(band(words, 0, 29), entry.lead, Type(21, True, True), smallest=15)
        canvas.text(band(words, 27, 22), entry.text, Type(16), "muted", smallest=12)
