"""Moving the keyboard's focus the way the eye moves."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QLineEdit, QMainWindow, QScrollArea, QWidget

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Backdrop(QWidget):
    """Holds the focus when no control should. Qt would repaint all that is on it to show that."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        pass

    def focusOutEvent(self, event: QFocusEvent) -> None:
        pass


def controls(root: QWidget) -> list[QWidget]:
    """What can take the focus, in reading order. Qt's own order is that of creation."""
    return list(filter(_takes_focus, _walk(root, None)))


def tab(window: QWidget, forward: bool) -> bool:
    # Qt calls this when the focused control is disabled or hidden too, so its place must still count.
    current = window.focusWidget()
    order = list(_walk(window, current))[:: 1 if forward else -1]
    index = order.index(current) + 1 if current in order else 0
    order = list(filter(_takes_focus, order[index:] + order[:index]))
    if order:
        _give_focus(order[0], Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return bool(order)


def step_focus(origin: QWidget, dx: int, dy: int) -> None:
    """To the nearest control in that direction."""
    here = _centre(origin)
    half = (origin.width() if dx else origin.height()) / 2

    def ahead(widget: QWidget) -> int:
        offset = _centre(widget) - here
        return offset.x() * dx + offset.y() * dy

    def distance(widget: QWidget) -> int:
        offset = _centre(widget) - here
        return ahead(widget) + 3 * abs(offset.x() * dy + offset.y() * dx)

    if others := [widget for widget in controls(origin.window()) if ahead(widget) > half]:
        _give_focus(min(others, key=distance), Qt.FocusReason.TabFocusReason)


def to_next_box(root: QWidget) -> None:
    """For Enter in a run of boxes. It stays in the last, or one Enter too many would press a button."""
    boxes = [widget for widget in controls(root) if isinstance(widget, QLineEdit)]
    if following := next((after for box, after in pairwise(boxes) if box is root.focusWidget()), None):
        _give_focus(following, Qt.FocusReason.TabFocusReason)


def bring_into_sight(widget: QWidget) -> None:
    # Of a box, Qt would show only the cursor.
    down = widget.height() // 2 if isinstance(widget, QLineEdit) else 8
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 8, down)
        parent = parent.parentWidget()


def _takes_focus(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _give_focus(widget: QWidget, reason: Qt.FocusReason) -> None:
    widget.setFocus(reason)
    bring_into_sight(widget)


def _centre(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center())


def _walk(widget: QWidget, focused: QWidget | None) -> Iterator[QWidget]:
    yield widget
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QScrollArea):
        return
    layout = None if isinstance(widget, QMainWindow) else widget.layout()
    laid_out = list(_laid_out(layout)) if layout else []
    loose = [child for child in widget.children() if isinstance(child, QWidget) and child not in laid_out]
    for child in laid_out + loose:
        if not child.isWindow() and (child.isVisible() or (focused and child.isAncestorOf(focused))):
            yield from _walk(child, focused)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    # Not through `itemAt`, whose Python wrappers can outlive the items that they wrap.
    owner = layout.parentWidget()
    widgets = [child for child in owner.children() if isinstance(child, QWidget)] if owner else []
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    placed: list[tuple[int, QWidget | QLayout]] = [(layout.indexOf(child), child) for child in widgets]
    placed += [(layout.indexOf(child), child) for child in inner]
    for index, child in sorted(placed, key=lambda pair: pair[0]):
        if index >= 0:
            yield from _laid_out(child) if isinstance(child, QLayout) else [child]
