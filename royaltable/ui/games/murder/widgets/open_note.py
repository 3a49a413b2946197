"""An open note: a list to pick from, the same for every role."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.murder.prompts import HOW_TO_WRITE
from royaltable.games.murder.terms import MOST
from royaltable.messages import tr
from royaltable.ui.games.murder.table import art
from royaltable.ui.games.murder.widgets.cover import HEIGHT, WIDTH
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.tile import Tile


class LineLook(NamedTuple):
    words: str = ""
    ringed: bool = False


class _Line(Tile[LineLook]):
    look = LineLook()

    def __init__(self, on_click: Do) -> None:
        super().__init__(on_click)
        self.setCheckable(True)

    def set(self, look: LineLook) -> None:
        self.show_look(look, look.words)
        self.setChecked(look.ringed)
        self.setVisible(bool(look.words))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with scaled(canvas, rect, 180, 60) as (paper, room):
            ink = paper.colour("ink")
            paper.box(room, faded(ink, 0.09 if self.underMouse() else 0.03), faded(ink, 0.2), 6)
            style = Type(24, serif=True, italic=True)
            paper.text(inset(room, 18, 6), self.look.words, style, "ink", "centre", lines=2, smallest=12)
            if self.look.ringed:
                # A thin ring and no fill, so that the pick cannot be seen in the screen's glow.
                with art.tilted(paper, room, -2):
                    paper.box(inset(room, 5, 6), None, "ink", room.height() / 2.4, width=2.5)


class OpenNote(Painted):
    def __init__(self, on_pick: Callable[[int], object]) -> None:
        super().__init__()
        self.lines = [_Line(partial(on_pick, place)) for place in range(MOST)]
        for line in self.lines:
            line.setParent(self)
        self._title = self._advice = ""
        self._count = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, writer: str, options: Sequence[str]) -> None:
        self._title, self._count = tr("{name}’s note", name=writer), min(len(options), MOST)
        self._advice = str(HOW_TO_WRITE)
        self.setAccessibleName(f"{self._title}. {self._advice}")
        for place, line in enumerate(self.lines):
            line.set(LineLook(options[place] if place < len(options) else ""))
        self._arrange()
        self.update()

    def ring(self, chosen: int) -> None:
        for place, line in enumerate(self.lines):
            line.set(line.look._replace(ringed=place == chosen))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        art.paint_table(canvas, rect, oval=False)
        with scaled(canvas, rect, WIDTH, HEIGHT) as (cloth, room):
            cloth.painter.translate(room.center())
            sheet = QRectF(-425, -234, 850, 460)
            art.paint_unfolded(cloth, sheet)
            words, advice = inset(sheet, 30, 0), Type(min(px(17), 20))
            cloth.text(band(words, 18, 50), self._title, Type(34, True, True), "ink", "centre", smallest=18)
            cloth.text(band(words, 68, 60), self._advice, advice, "ink", "centre", lines=2, smallest=12)

    def _arrange(self) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        across = 4 if self._count > 9 else 2 if self._count == 4 else 3
        rows = -(-self._count // across)
        height = min(300, rows * 120)
        grid = QRectF(-395 * scale, (50 - height / 2) * scale, 790 * scale, height * scale)
        grid.translate(QRectF(self.rect()).center())
        for line, cell in zip(
            self.lines, cells(grid, self._count, across, 10 * scale, 256 * scale), strict=False
        ):
            line.setGeometry(cell.toRect())
