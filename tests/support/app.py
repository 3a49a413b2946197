"""Using the app as a person does: by what things are called, with clicks and keys."""

import os
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLabel, QMenu, QWidget

from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.kit.widgets.line_box import LineBox
from tests.support.bots import new_session
from tests.support.fakes import FrozenClock


class App:
    def __init__(self, windows):
        self.windows = windows
        self.preferences = windows.preferences

    def play(self, session, name="Game night"):
        """A window on a session, or on a new game if given its id, at 1280x720 with secrets showing."""
        session = new_session(session) if isinstance(session, str) else session
        return self._ready(self.windows.play(SessionFile.named(name, session)))

    def reopen(self, window, seed=1):
        """Close the window and open its file again, as next week."""
        settle()
        assert window.close()
        path = window.file.path
        settle()
        return self._ready(self.windows.play(SessionFile.open(path, Random(seed), FrozenClock())))

    def table(self, window):
        screen = window.table.open(None)
        screen.resize(1280, 720)
        settle()
        return screen

    def phones(self, window, port=0):
        """Turn phones on, on loopback, and give the link. The server answers to table.test too.

        It stops with the last window. After `reopen` it is back on the same port by itself.
        """
        self.windows.phone_service.hub.names.add("table.test")
        window.game.phones.turn_on("127.0.0.1", port)
        settle()
        return window.game.phones.link

    def _ready(self, window):
        window.resize(1280, 720)
        activate(window)
        return window


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def activate(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    settle()


def find_all(root, name, kind=QWidget):
    """The visible widgets of that accessible name, or else those whose names start with it."""
    shown = [w for w in root.findChildren(kind) if w.isVisible() and w.window() is root.window()]
    exact = [widget for widget in shown if widget.accessibleName() == name]
    return exact or [widget for widget in shown if widget.accessibleName().startswith(name)]


def find(root, name, kind=QWidget):
    found = find_all(root, name, kind)
    assert len(found) == 1, f"{name!r} names {[widget.accessibleName() for widget in found]}"
    return found[0]


def click(root, name=None):
    """Click a widget, or the button of that name in it."""
    widget = find(root, name, QAbstractButton) if name else root
    assert widget.isVisible()
    assert widget.isEnabled(), widget.accessibleDescription()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    settle()


def double_click(widget):
    """Through the window, so that the second click lands on whatever is there by then."""
    window = widget.window()
    QTest.mouseDClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, widget.rect().center())
    )
    settle()


def drag(widget, onto):
    """Press on one widget, move to the middle of another, and let go."""
    window = widget.window()
    start, end = (each.mapTo(window, each.rect().center()) for each in (widget, onto))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    for spot in ((start + end) / 2, end):
        QTest.mouseMove(window.windowHandle(), spot)
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=end)
    settle()


def type_into(root, name, text, enter=True):
    """Replace what a box holds, and press Enter."""
    box = find(root, name)
    activate(box.window())
    box.setFocus()
    box.selectAll()
    if text and text.isascii() and text.isprintable():
        QTest.keyClicks(box, text)
    else:
        QApplication.clipboard().setText(text)
        QTest.keyClick(box, Qt.Key.Key_Backspace)
        box.paste()
    if enter:
        QTest.keyClick(box, Qt.Key.Key_Return)
    settle()


def press(window, *keys):
    """Press keys such as "Ctrl+Z", wherever the focus is."""
    activate(window)
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())
        settle()


def reach(window, name):
    """Press Tab until the control of that name has the focus."""
    target = find(window, name)
    for _ in range(300):
        if window.focusWidget() is target:
            return
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name!r}")


def select(root, name, option):
    """Pick from a drop-down list."""
    box = find(root, name, QComboBox)
    row = box.findText(option, Qt.MatchFlag.MatchStartsWith)
    assert row >= 0, [box.itemText(index) for index in range(box.count())]
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    settle()


def pick(window, text):
    """Pick from the menu that has popped up, or else from the window's menus."""
    popup = QApplication.activePopupWidget()
    menus = [popup, *popup.findChildren(QMenu)] if popup else window.findChildren(QMenu)
    action = next(a for menu in menus for a in menu.actions() if a.text().startswith(text) and not a.menu())
    action.trigger()
    if popup:
        popup.close()
    settle()


def dialog(window):
    """The dialog on top of this window, or None."""
    shown = [child for child in window.findChildren(QDialog) if child.isVisible()]
    return shown[-1] if shown else None


def words(root):
    """All the text in sight, from labels and from the names of what paints itself."""
    shown = [widget for widget in root.findChildren(QWidget) if widget.isVisible()]
    return "\n".join(filter(None, (w.text() if isinstance(w, QLabel) else w.accessibleName() for w in shown)))


def pixels(widget):
    settle()
    return widget.grab().toImage()


def fits(window):
    """Whether the stage needs no scrolling."""
    settle()
    area = window.panel_area.area
    return area.horizontalScrollBar().maximum() == area.verticalScrollBar().maximum() == 0


def in_sight(widget):
    """Whether the whole of it shows, with nothing scrolled or cut away."""
    settle()
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def undressed(window):
    """The classes of those in sight that Qt paints in its own colours, for want of `theme.dress`."""
    settle()
    kinds = ("QLineEdit", "QPlainTextEdit", "QTextEdit", "QComboBox", "QScrollBar", "QListView", "QMenuBar")
    qts = [w for w in window.findChildren(QWidget) if w.isVisible() and any(map(w.inherits, kinds))]
    return [
        type(widget).__name__ for widget in qts if not (isinstance(widget, LineBox) or _has_sheet(widget))
    ]


def _has_sheet(widget):
    return widget is not None and (bool(widget.styleSheet()) or _has_sheet(widget.parentWidget()))


def photograph(widget, name):
    """Keep a picture in the folder that ROYALTABLE_PICTURES names, if it names one."""
    if folder := os.environ.get("ROYALTABLE_PICTURES"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        pixels(widget).save(str(Path(folder) / f"{name}.png"))
