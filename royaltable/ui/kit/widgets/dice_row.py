"""A row of drawn dice."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.ui.kit.paint.canvas import Align, Canvas
from royaltable.ui.kit.paint.dice import Face, paint_dice
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.words import tooltip


class DiceRow(Painted):
    """Keeps its height, so that a roll moves nothing else. Dice shrink to fit."""

    def __init__(self, side: int = 32, rows: int = 1, align: Align = "left") -> None:
        super().__init__()
        self.faces: tuple[Face, ...] = ()
        self._usual, self._side, self._rows, self._align = side, side, rows, align
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, faces: Sequence[Face]) -> None:
        if tuple(faces) != self.faces:
            self.faces = tuple(faces)
            readings = " ".join(face.reading for face in faces).strip()
            self.setAccessibleName(readings)
            self.setToolTip(tooltip(readings))
            self.update()

    def enlarge(self, factor: float) -> None:
        if (side := round(self._usual * factor)) != self._side:
            self._side = side
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side * 4.5), px(self._side * (1.14 * self._rows - 0.14)) + 1)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, _paint_row, (self.faces, px(self._side), self._align))


def _paint_row(canvas: Canvas, rect: QRectF, look: tuple[Sequence[Face], int, Align]) -> None:
    paint_dice(canvas, rect, *look)
