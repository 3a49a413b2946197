"""Menus, which carry every action and its shortcut."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QCursor, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from royaltable.ui.kit.theme import dress
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.words import menu_text, tooltip


class Action(NamedTuple):
    text: str
    run: Do
    keys: str = ""
    """Such as "Ctrl+Z". Separate alternatives with " or "."""
    obstacle: Callable[[], str | None] | None = None
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Submenu(NamedTuple):
    text: str
    items: "Iterable[Item]"


SEPARATOR = None
Item = Action | Submenu | None


class Menu(QMenu):
    """Asks its actions how they stand only when it opens, so that a click never waits for it."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        items: Iterable[Item],
        perform: Callable[[Action], None] | None = None,
    ) -> None:
        super().__init__(title, parent)
        self.setToolTipsVisible(True)
        self._perform = perform
        self._opened = (0.0, QPoint())
        self._actions: dict[QAction, Action] = {}
        for item in items:
            if item is None:
                self.addSeparator()
            elif isinstance(item, Submenu):
                self.addMenu(Menu(self, menu_text(item.text), item.items, perform))
            else:
                self._add(item)
        self.triggered.connect(self._triggered)
        self.aboutToShow.connect(self._ask)
        self.aboutToHide.connect(self._arm)

    def sizeHint(self) -> QSize:
        # The menu bar places it by this, before it is told that it will show.
        self._dress()
        return super().sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The second half of the double click that opened it would close it. Qt sends that as a plain press.
        at, spot = self._opened
        soon = (time.monotonic() - at) * 1000 < QApplication.doubleClickInterval()
        moved = (event.globalPosition().toPoint() - spot).manhattanLength()
        if not soon or moved > QApplication.startDragDistance():
            super().mousePressEvent(event)

    def _add(self, action: Action) -> None:
        entry = self.addAction(menu_text(action.text))
        if action.keys:
            entry.setShortcuts([QKeySequence(keys) for keys in action.keys.split(" or ")])
            entry.setAutoRepeat(False)
        entry.setMenuRole(action.role)
        entry.setCheckable(action.checked is not None)
        self._actions[entry] = action

    def _triggered(self, entry: QAction) -> None:
        # It hears of its submenus' entries too.
        if action := self._actions.get(entry):
            (partial(self._perform, action) if self._perform else action.run)()

    def _dress(self) -> None:
        if not self.styleSheet():
            dress(self)

    def _ask(self) -> None:
        self._dress()
        self._opened = (time.monotonic(), QCursor.pos())
        for entry, action in self._actions.items():
            obstacle = action.obstacle() if action.obstacle else None
            entry.setEnabled(obstacle is None)
            entry.setToolTip(tooltip(obstacle or ""))
            if action.checked:
                entry.setChecked(action.checked())

    def _arm(self) -> None:
        # A disabled action ignores its shortcut, and its obstacle may be gone by the next key.
        for entry in self._actions:
            entry.setEnabled(True)


def pop_up(under: QWidget, items: Iterable[Item]) -> Menu:
    menu = Menu(under.window(), "", items)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt never tells it that the pointer has left, if the menu opens a dialog.
    under.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    under.update()
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))
    return menu
