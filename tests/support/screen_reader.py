"""Using the app as a screen reader does: through Qt's accessibility tree, with no click and no key."""

from unittest.mock import patch

from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QPixmapCache
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QAbstractButton, QWidget

from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.widgets.speech import Described
from tests.support.app import pixels, settle

NAME = QAccessible.Text.Name


def tree(node):
    if not node.state().invisible:
        yield node
        for index in range(node.childCount()):
            yield from tree(node.child(index))


def node_named(window, name, role=None):
    """The first of that name, or else the first whose name starts with it."""
    nodes = [n for n in tree(QAccessible.queryAccessibleInterface(window)) if role in (None, n.role())]
    found = [n for n in nodes if n.text(NAME) == name] or [n for n in nodes if n.text(NAME).startswith(name)]
    assert found, f"{name!r} is not among {[node.text(NAME) for node in nodes]}"
    return found[0]


def operate(window, name):
    """Do a control's default action, which for anything checkable is to toggle it."""
    node = node_named(window, name)
    assert not node.state().disabled, node.text(QAccessible.Text.Description)
    clicks, actions = QSignalSpy(node.object().clicked), node.actionInterface()
    action = actions.actionNames()[0]
    actions.doAction(action)
    if action == QAccessibleActionInterface.pressAction():
        # Qt holds the button down for a moment first.
        assert clicks.wait(5000)
    settle()


def dictate(window, name, text):
    node_named(window, name, QAccessible.Role.EditableText).setText(QAccessible.Text.Value, text)
    settle()


def unreadable(window):
    """The classes of the widgets that paint words or take a click, yet lack a role or a name."""
    shown = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    faults = []
    for widget in {*_painting_words(window), *filter(_takes_clicks, shown)}:
        node = QAccessible.queryAccessibleInterface(widget)
        if node.role() == QAccessible.Role.Client or not node.text(NAME):
            faults.append(type(widget).__name__)
    return sorted(faults)


def _takes_clicks(widget):
    handles_them = isinstance(widget, Described) and "mousePressEvent" in vars(type(widget))
    return handles_them or isinstance(widget, QAbstractButton)


def _painting_words(window):
    painting, found = [], set()
    begin, write = Canvas.__init__, Canvas.text

    def began(canvas, painter, *args):
        # A kept picture is painted on behalf of the widget before it.
        if isinstance(widget := painter.device(), QWidget):
            # A list's viewport is no part of the tree: the list speaks for it.
            owner = widget.parentWidget()
            painting.append(owner if hasattr(owner, "viewport") else widget)
        begin(canvas, painter, *args)

    def wrote(canvas, rect, words, *args, **options):
        # A lone initial or digit is part of a picture.
        if len(words) > 1:
            found.add(painting[-1])
        return write(canvas, rect, words, *args, **options)

    settle()
    QPixmapCache.clear()
    with patch.object(Canvas, "__init__", began), patch.object(Canvas, "text", wrote):
        pixels(window)
    assert found
    return found
