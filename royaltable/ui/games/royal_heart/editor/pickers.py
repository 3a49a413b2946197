"""Picking a crest and a colour."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QSizePolicy, QWidget

from royaltable.core.text import tidy
from royaltable.messages import tr
from royaltable.paths import known_crests
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.kit import theme
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do, Pressable
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.layout import STRETCH, group, row

ACCENTS = {
    "#e8688a": "Rose",
    "#f0894e": "Ember",
    "#d9b44a": "Brass",
    "#9ccb6b": "Moss",
    "#4cc2a8": "Jade",
    "#5cb3ec": "Sky",
    "#a995f0": "Violet",
    "#d884d8": "Orchid",
}


class _CrestTile(Pressable):
    def __init__(self, words: str, on_click: Do, side: int) -> None:
        super().__init__(on_click)
        self._words, self._side = words, side
        self.shown = ("", "")
        self.setCheckable(True)
        self.describe(words)

    def set(self, crest: str, name: str) -> None:
        # A shield with no name is drawn empty, and he may pick a crest before he has one.
        if (shown := (crest, tidy(name) or tr("Unnamed Suitor"))) != self.shown:
            self.shown = shown
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side + 14), px(self._side + 28))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        chosen = self.isChecked()
        canvas.box(rect, self.lit(canvas, "wash" if chosen else "card"), "accent" if chosen else None)
        paint_crest(canvas, band(rect, px(5), px(self._side)), *self.shown)
        if self.isEnabled():
            canvas.text(band(rect, px(self._side + 6), px(20)), self._words, SMALL, "muted", "centre")


class CrestButton(_CrestTile):
    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__(tr("Crest…"), self._offer, 76)
        self._on_pick = on_pick
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _offer(self) -> None:
        grid = Flow(cell=68)
        sheet = Dialog(self, tr("Pick a crest"), group(grid), width=720)
        current, name = self.shown
        for crest in sorted(known_crests()):
            tile = _CrestTile(crest.title(), partial(sheet.attempt, partial(self._on_pick, crest)), 52)
            tile.set(crest, name)
            tile.setChecked(crest == current)
            grid.addWidget(tile)
        sheet.add_button(tr("Cancel"), sheet.reject, "quiet")
        sheet.present()


class _Swatch(Pressable):
    def __init__(self, accent: str, on_click: Do) -> None:
        super().__init__(on_click)
        self.accent = accent
        self.setCheckable(True)
        self.describe(tr(ACCENTS[accent]), tr(ACCENTS[accent]))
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
