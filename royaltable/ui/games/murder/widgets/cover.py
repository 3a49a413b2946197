"""The "Pass to Ann" screen that stands between one player's secret and the next player."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.murder.prompts import HAT, Prompt
from royaltable.ui.games.murder.table import art
from royaltable.ui.games.murder.widgets.slip import Slip
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import sized
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import Painted

WIDTH, HEIGHT = 960, 530


class Passing(NamedTuple):
    prompt: Prompt
    warning: str
    done: int = 0
    """Of `players`, how many have had their turn."""
    players: int = 0


class Cover(Painted):
    def __init__(self, on_hold: Do) -> None:
        super().__init__()
        self.slip = Slip(on_hold)
        self.slip.setParent(self)
        self._passing: Passing | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, passing: Passing) -> None:
        if passing != self._passing:
            self._passing = passing
            self.setAccessibleName(f"{passing.prompt.title}. {passing.prompt.line} {passing.warning}")
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(WIDTH // 2, HEIGHT // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        spot = QRectF(-60 * scale, -126 * scale, 440 * scale, 310 * scale)
        self.slip.setGeometry(spot.translated(QRectF(self.rect()).center()).toRect())

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        art.paint_table(canvas, rect, oval=False)
        if not (passing := self._passing):
            return
        with scaled(canvas, rect, WIDTH, HEIGHT) as (cloth, room):
            cloth.painter.translate(room.center())
            words, prompt = QRectF(-430, -236, 860, 62), passing.prompt
            cloth.text(
                words, str(prompt.title), Type(44, bold=True, serif=True), "paper", "centre", smallest=20
            )
            cloth.text(
                band(words, 62, 28), str(prompt.line), sized(Type(18)), art.CHALK, "centre", smallest=14
            )
            cloth.text(band(words, 436, 26), passing.warning, sized(Type(16)), "gold", "centre", smallest=11)
            side = 270 if prompt.picture == HAT else 190
            cloth.picture(square(QPointF(-240, 8), side), prompt.picture, "paper")
            for place, cell in enumerate(
                cells(QRectF(-390, 156, 300, 14), passing.players, 16, 4, widest=20)
            ):
                if place < passing.done:
                    cloth.box(inset(cell, 0.5), None, faded(art.CHALK, 0.35), 1)
                else:
                    art.paint_folded(cloth, cell)
