"""A layout that wraps, like words on a page."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem

from royaltable.ui.kit.theme import px


class Flow(QLayout):
    """Items keep their own widths, or with `cell` share up to `across` equal columns at least that wide.

    With `fill`, a few items widen to leave no column empty.
    """

    def __init__(
        self, gap: int = 6, cell: int | None = None, across: int = 100, *, fill: bool = False
    ) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self._gap = gap
        self._cell, self._across, self._fill = cell, across, fill
        self._items: list[QLayoutItem] = []
        self._heights: dict[int, int] = {}

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def invalidate(self) -> None:
        self._heights = {}
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((place.bottom() + 1 for _, place in self._places(width)), default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        gap, cell = self._gap, 0
        if self._cell:
            most = min(self._across, len(self._items)) if self._fill else self._across
            across = max(1, min(most, (width + gap) // (px(self._cell) + gap)))
            cell = max(1, (width + gap) // across - gap)
        rows: list[list[tuple[QLayoutItem, int, int]]] = []
        x = width
        for item in self._items:
            if item.isEmpty():
                continue
            wide = cell or min(width, item.sizeHint().width())
            if not rows or x + wide > width:
                rows.append([])
                x = 0
            rows[-1].append((item, x, wide))
            x += wide + gap
        places, y = [], 0
        for items in rows:
            height = max(
                item.heightForWidth(wide) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, _, wide in items
            )
            places += [(item, QRect(left, y, wide, height)) for item, left, wide in items]
            y += height + gap
        return places
