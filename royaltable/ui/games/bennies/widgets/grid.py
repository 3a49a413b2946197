"""Tiles that share out whatever room there is."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from royaltable.ui.kit.paint.canvas import cells
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.layout import discard

W = TypeVar("W", bound=QWidget)


def best_across(room: QSizeF, count: int, shape: QSizeF, gap: float) -> int:
    """The number to a row that lets `count` tiles of this shape be largest."""

    def scale(across: int) -> float:
        wide = (room.width() + gap) / across - gap
        high = (room.height() + gap) / -(-count // across) - gap
        return min(wide / shape.width(), high / shape.height())

    return max(range(1, count + 1), key=scale, default=1)


class Grid(QWidget, Generic[W]):
    """One tile per id, from `least` to `growth` times that size. Put it in `scrolling` for the overflow."""

    def __init__(self, make: Callable[[str], W], least: QSize, growth: float, gap: int) -> None:
        super().__init__()
        self.tiles: dict[str, W] = {}
        self._make, self._least, self._growth, self._gap = make, least, growth, gap

    def sync(self, ids: Iterable[str]) -> list[W]:
        ids = list(ids)
        if ids != list(self.tiles):
            old = self.tiles
            self.tiles = {key: old.pop(key) if key in old else self._make(key) for key in ids}
            for tile in old.values():
                discard(tile)
            for tile in self.tiles.values():
                if tile.parent() is None:
                    tile.setParent(self)
                    tile.show()
                # Tab follows the stacking order.
                tile.raise_()
            self._arrange()
        return list(self.tiles.values())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count, gap = len(self.tiles), self._gap
        least = QSizeF(px(self._least.width()), px(self._least.height()))
        most_across = max(1, int((self.width() + gap) // (least.width() + gap)))
        across = min(most_across, best_across(QSizeF(self.size()), count, least, gap))
        self.setMinimumHeight(max(0, round(-(-count // most_across) * (least.height() + gap) - gap)))
        rows = max(1, -(-count // across))
        wide = min((self.width() + gap) / across - gap, least.width() * self._growth * 1.2)
        tallest = least.height() * min(self._growth, 1.5 * wide / least.width())
        room = QRectF(0, 0, self.width(), min(self.height(), rows * (tallest + gap) - gap))
        places = cells(room, rows * across, across, gap, wide)
        for tile, place in zip(self.tiles.values(), places, strict=False):
            tile.setGeometry(place.toRect())
