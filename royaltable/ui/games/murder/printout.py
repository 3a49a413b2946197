"""Slips, notes to tick and a rules card. They are printed on one side, so all are alike once folded."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from royaltable.games.murder.prompts import (
    CANDLE,
    GUN,
    HAT,
    KNIFE,
    QUILL,
    SKULL,
    note_name,
    role_advice,
    role_name,
)
from royaltable.games.murder.terms import FEWEST, MOST, Role
from royaltable.messages import plural, tr
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.printing import Page

SLIP_GRID = (4, 4)
# Enough notes for this many rounds, which few games outlast.
ROUNDS = 6
# The lattice still runs under the words, or they would stand out against a lamp.
_VEIL = QColor(255, 255, 255, 200)


def pages(names: Sequence[str]) -> list[Page]:
    """With too few seated to tell, there are slips for the largest table, and notes by seat number."""
    if len(names) < FEWEST:
        names = [tr("Seat {n}", n=n) for n in range(1, MOST + 1)]
    roles: list[Role] = ["knife", "gun"]
    roles += ["bystander"] * (len(names) - 2)
    grid = (4, 6) if len(names) <= 6 else (3, 6) if len(names) <= 11 else (3, 5)
    sheets = -(-len(names) * ROUNDS // (grid[0] * grid[1]))
    return [partial(_slips, roles), *[partial(_notes, names, grid)] * sheets, _rules_cards]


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
        canvas.text(name, str(role_name(role)), Type(12, True, True), "ink", "centre", smallest=8)
        label = inset(bottom, 8, 12)
        canvas.box(label, _VEIL, "ink", 3, width=0.6)
        canvas.text(inset(label, 4, 2), str(role_advice(role)), Type(7, serif=True), "ink", "centre", lines=0)


def _lattice(canvas: Canvas, rect: QRectF) -> None:
    """Like the lining of an envelope: it muddles what might show through the paper."""
    with canvas.layer() as painter:
        painter.setClipRect(rect)
        for step in range(-round(rect.height()), round(rect.width()), 3):
            near, far = rect.left() + step, rect.left() + step + rect.height()
            canvas.line([QPointF(near, rect.top()), QPointF(far, rect.bottom())], "ink", 0.5)
            canvas.line([QPointF(far, rect.top()), QPointF(near, rect.bottom())], "ink", 0.5)


def _notes(names: Sequence[str], grid: tuple[int, int], canvas: Canvas, page: QRectF) -> None:
    advice = tr(
        "One each, every round. Everyone ticks one box with the same kind of pen, and folds the print inside."
    )
    options = [tr("Innocent"), *(str(note_name(name)) for name in names)]
    across = 1 if len(names) <= 6 else 2
    for cell in _grid(canvas, page, tr("Murder: notes"), advice, grid):
        canvas.box(cell.adjusted(-0.2, -0.2, 0.2, 0.2), None, "muted", 0, width=0.4)
        lines = cells(inset(cell, 9, 7), len(options) + len(options) % across, across, 1)
        for place, line in enumerate(lines[: len(options)]):
            canvas.box(square(QPointF(line.left() + 4, line.center().y()), 8), None, "ink", 1, width=0.6)
            style = Type(9, bold=place == 0, serif=True)
            canvas.text(line.adjusted(12, 0, -2, 0), options[place], style, "ink", smallest=6)


def _rules_cards(canvas: Canvas, page: QRectF) -> None:
    advice = tr("The rules as written. Leave a card at each side of the table.")
    for cell in _grid(canvas, page, tr("Murder: rules cards"), advice, (2, 2)):
        canvas.box(cell.adjusted(-0.2, -0.2, 0.2, 0.2), None, "muted", 0, width=0.4)
        card, steps = inset(cell, 16, 12), _steps()
        canvas.text(band(card, 0, 26), tr("Murder"), Type(18, bold=True, serif=True), "ink", "centre")
        rows = cells(card.adjusted(0, 32, 0, 0), len(steps), 1, 2)
        for (picture, title, words), row in zip(steps, rows, strict=True):
            canvas.picture(square(row.topLeft() + QPointF(12, 14), 24), picture, "ink")
            text = row.adjusted(32, 0, 0, 0)
            canvas.text(band(text, 0, 14), title, Type(11, bold=True, serif=True), "ink")
            canvas.text(text.adjusted(0, 14, 0, 0), words, Type(9), "ink", lines=0, top=True, smallest=6)


def _steps() -> list[tuple[str, str, str]]:
    return [
        (HAT, tr("Draw"), tr("One Knife, one Gun, and Bystanders. Keep silent until the hat is empty.")),
        (CANDLE, tr("Speak"), tr("Plead innocence in turn. Lie all you like. Only the Gun may be shown.")),
        (
            QUILL,
            tr("Write"),
            tr("Tick Innocent. The Murderer may tick a victim, but not a known gun holder."),
        ),
        (GUN, tr("Gun"), tr("Until the first note is read, the gun holder may shoot one player.")),
        (SKULL, tr("Reveal"), tr("Read every note. Whoever was named or shot is out. Then speak again.")),
        (
            KNIFE,
            tr("The end"),
            tr("The Murderer loses if shot, or by naming a hidden gun, and wins when two are left."),
        ),
    ]
