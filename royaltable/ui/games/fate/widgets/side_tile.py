"""One side of the open roll: who, with what, the dice and the total."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy

from royaltable.core.text import signed
from royaltable.games.fate.terms import ladder_word
from royaltable.games.fate.view import SideView
from royaltable.ui.games.fate.drawing import fate_faces
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.dice import paint_dice
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.tile import Tile


class SideLook(NamedTuple):
    side: SideView
    chosen: bool
    """Whether the next invoke is for this side."""


class SideTile(Tile[SideLook]):
    size_wanted = (200, 44)
    policy = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side, chosen = self.look
        fill = self.lit(canvas, "wash" if chosen else "raised")
        canvas.box(rect, fill, "accent" if chosen else None, width=2)
        # With the height for it, the dice go under the name and everything is larger.
        stacked = rect.height() >= px(84)
        zoom = max(1.0, min(2.2, rect.height() / px(84), rect.width() / px(290)))
        unit = canvas.text_scale * zoom
        rect = inset(rect, 10, (rect.height() - (74 if stacked else 40) * unit) / 2)
        total = rect.adjusted(rect.width() - (84 if stacked else 62) * unit, 0, 0, 0)
        if side.total is not None:
            _paint_total(canvas, total, side.total, zoom * (1.4 if stacked else 1))
        rect.setRight(total.left())
        if side.has_dice:
            die = (32 if stacked else 25) * unit
            dice = QRectF(rect.right() - 4.5 * die, rect.center().y() - die / 2, 4.5 * die, die)
            if stacked:
                dice.moveBottomLeft(rect.bottomLeft())
            else:
                rect.setRight(dice.left() - 4)
            paint_dice(canvas, dice, fate_faces(side.dice), die)
        name = band(rect, 0, 21 * unit) if side.working else rect
        canvas.text(name, str(side.name), Type(15, bold=True, serif=True).scaled(zoom), smallest=12)
        working = band(rect, 21 * unit, 17 * unit)
        canvas.text(working, str(side.working or ""), Type(11).scaled(zoom), "muted", smallest=10)


def _paint_total(canvas: Canvas, rect: QRectF, total: int, zoom: float) -> None:
    unit = canvas.text_scale * zoom
    rect = inset(rect, 0, (rect.height() - 40 * unit) / 2)
    canvas.text(band(rect, 0, 27 * unit), signed(total), Type(23, bold=True).scaled(zoom), align="centre")
    word = band(rect, 25 * unit, 15 * unit)
    canvas.text(word, str(ladder_word(total)), Type(11).scaled(zoom), "muted", "centre", smallest=8)
