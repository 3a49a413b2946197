"""Picking a crest and a colour."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QSizePolicy, QWidget

from royaltable.core.text import tidy
from royaltable.games.royal_heart.unfinished import UNNAMED_SUITOR
from royaltable.messages import msg, tr
from royaltable.ui.games.royal_heart.editor.crest_names import CREST_NAMES
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit import theme
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do, Pressable
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import STRETCH, group, row
from royaltable.ui.kit.widgets.tile import Tile

ACCENTS = {
    "#e8688a": msg("Rose"),
    "#f0894e": msg("Ember"),
    "#d9b44a": msg("Brass"),
    "#9ccb6b": msg("Moss"),
    "#4cc2a8": msg("Jade"),
    "#5cb3ec": msg("Sky"),
    "#a995f0": msg("Violet"),
    "#d884d8": msg("Orchid"),
}


class CrestLook(NamedTuple):
    crest: str
    suitor: str


class _CrestTile(Tile[CrestLook]):
    policy = (QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def __init__(self, words: str, on_click: Do, side: int) -> None:
        super().__init__(on_click)
        self._words, self._side = words, side
        self.size_wanted = (side + 14, side + 28)
        self.setCheckable(True)

    def set(self, crest: str, name: str) -> None:
        # A shield with no name is drawn empty, and he may pick a crest before he has one.
        self.show_look(CrestLook(crest, tidy(name) or str(UNNAMED_SUITOR)), self._words)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        chosen = self.isChecked()
        canvas.box(rect, self.lit(canvas, "wash" if chosen else "card"), "accent" if chosen else None)
        paint_crest(canvas, band(rect, px(5), px(self._side)), *self.look)
        if self.isEnabled():
            canvas.text(band(rect, px(self._side + 6), px(20)), self._words, SMALL, "muted", "centre")


class CrestButton(_CrestTile):
    policy = (QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__(tr("Crest…"), self._pick, 76)
        self._on_pick = on_pick

    def _pick(self) -> None:
        grid = Flow(cell=68)
        dialog = Dialog(self, tr("Pick a crest"), group(grid), width=720)
        current, name = self.look
        for crest, called in CREST_NAMES.items():
            tile = _CrestTile(str(called), partial(dialog.attempt, partial(self._on_pick, crest)), 52)
            tile.set(crest, name)
            tile.setChecked(crest == current)
            grid.addWidget(tile)
        dialog.add_button(tr("Cancel"), dialog.reject, "quiet")
        dialog.present()


class _Swatch(Pressable):
    def __init__(self, accent: str, on_click: Do) -> None:
        super().__init__(on_click)
        self.accent = accent
        self.setCheckable(True)
        self.describe(str(ACCENTS[accent]), str(ACCENTS[accent]))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(32), px(32))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.oval(inset(rect, 3), self.lit(canvas, QColor(self.accent)))
        if self.isChecked():
            canvas.picture(inset(rect, px(8)), "ui/check", "on_accent")


class Accents(QWidget):
    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self._on_pick = on_pick
        self._swatches = [_Swatch(accent, partial(on_pick, accent)) for accent in ACCENTS]
        self._other = Button(tr("Another colour…"), self._ask, small=True)
        row(*self._swatches, 6, self._other, STRETCH, gap=2, on=self)

    def set(self, accent: str) -> None:
        for swatch in self._swatches:
            swatch.setChecked(swatch.accent == accent)
        self._other.select(bool(accent) and accent not in ACCENTS)

    def _ask(self) -> None:
        colour = QColorDialog.getColor(QColor(theme.accent(self)), self, tr("Pick a colour"))
        if colour.isValid():
            self._on_pick(colour.name())
