"""A painted control that repaints only when its look changes."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do, Pressable
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.menus import Item, pop_up

L = TypeVar("L")
Menu = Callable[[], Sequence[Item]]
_Policy = QSizePolicy.Policy


def steady(label: Label) -> Label:
    """A label whose words change with every move, and must not make the page lay itself out again."""
    label.setSizePolicy(_Policy.Ignored, _Policy.Fixed)
    return label


class Tile(Pressable, Generic[L]):
    """A click does the usual thing, and a right click or Shift+Enter offers the rest."""

    look: L
    size_wanted = (40, 20)
    policy = (_Policy.Preferred, _Policy.Fixed)

    def __init__(self, on_click: Do | None, menu: Menu | None = None) -> None:
        super().__init__(on_click or self.offer)
        self._menu = menu
        self._shown: object = None
        self.setSizePolicy(*self.policy)

    def show_look(self, look: L, name: str, tip: str = "") -> None:
        if (look, name, tip) != self._shown:
            before = None if self._shown is None else self.sizeHint()
            self._shown, self.look = (look, name, tip), look
            self.describe(name, tip)
            if self.sizeHint() != before:
                self.updateGeometry()
            self.update()

    def shows(self, look: L) -> bool:
        """To spare putting into words a look that has not changed."""
        return self._shown is not None and look == self.look

    def offer(self) -> None:
        if self._menu:
            pop_up(self, self._menu())

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self.size_wanted))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16), px(self.size_wanted[1]))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.offer()
        else:
            super().keyPressEvent(event)
