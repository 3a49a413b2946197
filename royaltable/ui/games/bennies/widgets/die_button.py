"""A trait die to click."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.bennies.stats import Die, TraitDie
from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, Ink, band, square
from royaltable.ui.kit.paint.dice import Face, paint_die
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.tile import Tile


class DieLook(NamedTuple):
    sides: TraitDie | None
    chance: str
    words: str
    own: bool
    """Whether it is the die remembered for this trait."""
    fill: Ink = "raised"


class DieButton(Tile[DieLook]):
    """A trait die over its chance of success. None is the unskilled roll."""

    size_wanted = (40, 58)
    policy = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def __init__(self, sides: TraitDie | None, on_click: Do) -> None:
        super().__init__(on_click)
        self._sides = sides
        self._name = tr("Trait roll: d{sides}", sides=sides) if sides else tr("Trait roll: unskilled")

    def set(self, chance: str, own: Die | None) -> None:
        """`chance` is empty if it would give away a secret."""
        tip = tr("{name}, {chance} to succeed", name=self._name, chance=chance) if chance else self._name
        words = str(own) if own else f"d{self._sides}" if self._sides else "−2"
        self.show_look(DieLook(self._sides, chance, words, own is not None), self._name, tip)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, _paint_die_button, self.look._replace(fill=self.lit(canvas, self.look.fill)))


def _paint_die_button(canvas: Canvas, rect: QRectF, look: DieLook) -> None:
    sides, chance, words, own, fill = look
    canvas.box(rect, fill, "accent" if own else "line", 7, width=2.5 if own else 1)
    die = square(QPointF(rect.center().x(), rect.top() + px(22)), px(36))
    paint_die(canvas, die, Face(sides or 4, None, "plain" if sides else "miss"))
    place = die.translated(0, px(7) if sides in (4, None) else 0)
    canvas.text(place, words, Type(11, bold=True), "ink" if sides else "text", "centre", smallest=8)
    canvas.text(band(rect, px(41), px(15)), chance, Type(11), "muted", "centre")
