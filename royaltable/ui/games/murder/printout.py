"""Slips and blank notes to cut out. They are printed on one side, so all are alike once folded."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from royaltable.games.murder.terms import FEWEST, MOST, Role
from royaltable.messages import plural, tr
from royaltable.ui.games.murder.table.art import role_advice, role_name
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

SLIP_GRID, NOTE_GRID = (4, 4), (4, 8)
# Enough notes for this many rounds, which few games outlast.
ROUNDS = 6
# The lattice still runs under the words, or they would stand out against a lamp.
_VEIL = QColor(255, 255, 255, 200)


def pages(players: int) -> list[Page]:
    """With too few seated to tell, there are slips for the largest table."""
    players = players if FEWEST <= players <= MOST else MOST
    roles: list[Role] = ["knife", "gun"]
    roles += ["bystander"] * (players - 2)
    sheets = -(-players * ROUNDS // (NOTE_GRID[0] * NOTE_GRID[1]))
    return [partial(_slips, roles), *[_notes] * sheets]


def _grid(canvas: Canvas, page: QRectF, title: str, advice: str, grid: tuple[int, int]) -> list[QRectF]:
    canvas.text(band(page, 0, 24), title, Type(16, bold=True, serif=True), "ink")
    canvas.text(band(page, 24, 28), advice, Type(9), "muted", lines=2, top=True)
    return cells(page.adjusted(0, 56, 0, 0), grid[0] * grid[1], grid[0], 0)


def _cut_and_fold(canvas: Canvas, cell: QRectF) -> None:
    canvas.box(cell.adjusted(-0.2, -0.2, 0.2, 0.2), None, "muted", 0, width=0.4)
    centre = cell.center().y()
    fold = [QPointF(cell.left() + 6, centre), QPointF(cell.right() - 6, centre)]
    canvas.line(fold, "muted", 0.4, dashed=True)


def _slips(roles: Sequence[Role], canvas: Canvas, page: QRectF) -> None:
    title = str(plural("Murder: slips for {count} player", "Murder: slips for {count} players", len(roles)))
    advice = tr(
        "Cut on the solid lines. Fold on the dashes with the print inside, fold once more, and mix in a hat."
    )
    for role, cell in zip(roles, _grid(canvas, page, title, advice, SLIP_GRID), strict=False):
        _cut_and_fold(canvas, cell)
        top, bottom = (inset(half, 8, 7) for half in cells(cell, 2, 1, 0))
        for half in (top, bottom):
            _lattice(canvas, half)
        label = inset(top, 16, 9)
        canvas.box(label, _VEIL, "ink", 3, width=0.6)
        canvas.picture(square(label.center() - QPointF(0, 9), 28), f"murder/{role}", "ink")
        name = band(label, label.height() / 2 + 6, 17)
        canvas.text(name, role_name(role), Type(12, True, True), "ink", "centre", smallest=8)
        label = inset(bottom, 8, 12)
        canvas.box(label, _VEIL, "ink", 3, width=0.6)
        canvas.text(inset(label, 4, 2), role_advice(role), Type(7, serif=True), "ink", "centre", lines=0)


def _lattice(canvas: Canvas, rect: QRectF) -> None:
    """Like the lining of an envelope: it muddles what might show through the paper."""
    with canvas.layer() as painter:
        painter.setClipRect(rect)
        for step in range(-round(rect.height()), round(rect.width()), 3):
            near, far = rect.left() + step, rect.left() + step + rect.height()
            canvas.line([QPointF(near, rect.top()), QPointF(far, rect.bottom())], "ink", 0.5)
            canvas.line([QPointF(far, rect.top()), QPointF(near, rect.bottom())], "ink", 0.5)


def _notes(canvas: Canvas, page: QRectF) -> None:
    advice = tr(
        "One each, every round. Use the same kind of pen, write in capitals, and fold the print inside."
    )
    for cell in _grid(canvas, page, tr("Murder: notes"), advice, NOTE_GRID):
        _cut_and_fold(canvas, cell)
        top, bottom = (inset(half, 12, 8) for half in cells(cell, 2, 1, 0))
        canvas.text(top, tr("Innocent, or a name"), Type(9, serif=True, italic=True), "muted", "centre")
        canvas.line([bottom.bottomLeft(), bottom.bottomRight()], "muted", 0.5)
