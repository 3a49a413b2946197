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
from royaltable.ui.kit.paint.type import Type, fit

ARRIVAL_SECONDS = 0.5
STANDINGS_A_PAGE = 8
WORDS = Type(20)
LEAD_WIDTH = 124
ROUNDS_HEIGHT = 240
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

    def tells(self, view: TableView, news: str) -> bool:
        return not view.story and news in map(str, view.read_aloud)

    def topic(self, view: TableView) -> Hashable:
        return view.game, bool(view.story)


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
        for seat, place in zip(seats_of(view, {}), layout.seats, strict=True):
            paint_seat(canvas, place, seat, seat.fill)


def _paint_story(canvas: TableCanvas, view: TableView, told: Story) -> None:
    body = _heading(canvas, view, story.verdict(view), story.summary(view, told))
    cloth = QRectF(body.left(), body.top(), 600, 236)
    art.paint_table(canvas, cloth, oval=False)
    slip = QRectF(cloth.left() + 40, cloth.top() + 32, 240, 168)
    results.paint_slips(canvas, [slip, slip.translated(280, 0)], view, told)
    lines = results.rounds(told)
    if sleuths := [s.name for s in told.suspicions if s.right]:
        lines.append(results.LedgerLine(tr("Sleuths"), ", ".join(sleuths)))
    _paint_rounds(canvas, QRectF(cloth.left(), cloth.bottom() + 10, cloth.width(), ROUNDS_HEIGHT), lines)
    _paint_standings(canvas, body.adjusted(630, 0, 0, 0), results.standings(view))


def _paint_rounds(canvas: TableCanvas, rect: QRectF, entries: list[results.LedgerLine]) -> None:
    pages: list[list[tuple[results.LedgerLine, QRectF]]] = [[]]
    top = 0.0
    for entry in entries:
        rows = len(fit(entry.text, WORDS, int(rect.width()) - LEAD_WIDTH, 0).lines)
        height = min(rows * WORDS.line_height + 16, rect.height())
        if top + height > rect.height():
            pages.append([])
            top = 0
        pages[-1].append((entry, band(rect, top, height)))
        top += height
    for entry, line in canvas.page(pages):
        lead = QRectF(line.left(), line.top(), LEAD_WIDTH - 8, line.height())
        canvas.text(lead, entry.lead, Type(20, True, True), "accent_text", smallest=15)
        canvas.text(line.adjusted(LEAD_WIDTH, 0, 0, 0), entry.text, WORDS, lines=0)


def _paint_standings(canvas: TableCanvas, rect: QRectF, entries: list[results.LedgerLine]) -> None:
    starts = range(0, len(entries), STANDINGS_A_PAGE)
    start = canvas.page(starts or [0])
    canvas.text(band(rect, 0, 26), tr("The evening"), Type(20, caps=True), "muted")
    if len(starts) > 1:
        count = tr("{n} of {all}", n=starts.index(start) + 1, all=len(starts))
        canvas.text(band(rect, 0, 26), count, WORDS, "muted", "right")
    rows = max(1, min(len(entries), STANDINGS_A_PAGE))
    grid = band(rect, 32, min(rect.height() - 32, rows * 76))
    for entry, cell in zip(entries[start:], cells(grid, rows, 1, 4), strict=False):
        canvas.box(cell, "card", "line")
        results.paint_badge(canvas, square(QPointF(cell.left() + 32, cell.center().y()), 44), entry)
        words = band(cell.adjusted(64, 0, -12, 0), cell.height() / 2 - 26, 52)
        canvas.text(words, entry.tail, Type(26, bold=True), "gold_text", "right")
        words.setRight(words.right() - canvas.width_of(entry.tail, Type(26, bold=True)) - 6)
        canvas.text(band(words, 0, 28), entry.lead, Type(22, True, True), smallest=WORDS.size)
        canvas.text(band(words, 25, 26), entry.text, WORDS, "muted")
