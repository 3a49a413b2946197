"""Dragging a tile onto another widget of the same window, by the mouse or by keys."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.fields import commit_typing
from royaltable.ui.kit.widgets.focus import ARROWS
from royaltable.ui.kit.widgets.layout import discard
from royaltable.ui.kit.widgets.tile import Tile

L = TypeVar("L")


@runtime_checkable
class DropTarget(Protocol):
    def landing(self, load: Hashable) -> Do | None:
        """What dropping it here would do, or None to leave it to the widgets around this one."""


class _Overlay(Painted):
    """The picture under the pointer, or without one the frame around where it would land."""

    def __init__(self, window: QWidget, picture: QPixmap | None = None) -> None:
        super().__init__()
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture = picture

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self._picture is None:
            canvas.box(rect, None, "gold", 8, width=3)
        else:
            with canvas.layer(0.8) as painter:
                painter.drawPixmap(0, 0, self._picture)


class _Drag:
    def __init__(self, tile: QWidget, load: Hashable, grip: QPoint) -> None:
        self._window, self._load, self._grip = tile.window(), load, grip
        self._frame, self._ghost = _Overlay(self._window), _Overlay(self._window, tile.grab())
        self._ghost.resize(tile.size())
        self._ghost.show()

    def move_to(self, spot: QPoint) -> Do | None:
        """What letting go there would do."""
        self._ghost.move(spot - self._grip)
        target = self._window.childAt(spot)
        while target is not None:
            if isinstance(target, DropTarget) and (landing := target.landing(self._load)):
                self._frame.setGeometry(QRect(target.mapTo(self._window, QPoint()), target.size()))
                self._frame.show()
                return landing
            target = target.parentWidget()
        self._frame.hide()
        return None

    def end(self) -> None:
        discard(self._frame)
        discard(self._ghost)


class Draggable(Tile[L]):
    """A plain tile until `carry` is called."""

    load: Hashable | None = None
    _on_step: Callable[[int], object] | None = None
    _grip = QPoint()
    _drag: _Drag | None = None

    def carry(self, load: Hashable, on_step: Callable[[int], object]) -> None:
        """Shift and an arrow calls `on_step` with -1 or 1, to move it to the place before or after."""
        self.load, self._on_step = load, on_step

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        far = (spot - self._grip).manhattanLength() > QApplication.startDragDistance()
        if self._drag is None and self.load is not None and far and self.isDown():
            self._drag = _Drag(self, self.load, self._grip)
        if self._drag is None:
            super().mouseMoveEvent(event)
        else:
            self._drag.move_to(self.mapTo(self.window(), spot))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        # A hurried click that slides a little is still a click.
        dropped = self._drag is not None and not self.rect().contains(spot)
        landing = self._drag.move_to(self.mapTo(self.window(), spot)) if self._drag and dropped else None
        self._let_go()
        super().mouseReleaseEvent(event)
        if landing:
            commit_typing(self.window())
            landing()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if not (self._on_step and shifted and event.key() in ARROWS):
            super().keyPressEvent(event)
            return
        window = self.window()
        self._on_step(sum(ARROWS[event.key()]))
        if not self.isVisible():
            # Later, once the tile that stands for it in its new place is showing.
            QTimer.singleShot(0, window, partial(_focus_on, window, self.load, type(self)))

    def _let_go(self) -> None:
        if self._drag is not None:
            self._drag.end()
            self._drag = None


def _focus_on(window: QWidget, load: Hashable, kind: type) -> None:
    tiles = [tile for tile in window.findChildren(Draggable) if tile.load == load and tile.isVisible()]
    if tiles:
        max(tiles, key=lambda tile: isinstance(tile, kind)).setFocus(Qt.FocusReason.TabFocusReason)
