"""Text boxes that show the game's value without ever wiping what is being typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from royaltable.ui.kit.paint.type import BODY, metrics
from royaltable.ui.kit.theme import sized

Commit = Callable[[str], bool]
"""Given the text, says whether it was accepted. Text that was not stays in the box."""


class Entry(QLineEdit):
    """Type and press Enter to add something. It empties itself once that is accepted.

    What an `eager` one holds is also entered before the gold step is taken.
    """

    def __init__(self, name: str, on_enter: Commit, hint: str = "", *, eager: bool = False) -> None:
        super().__init__()
        self.eager = eager
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self._on_enter = on_enter
        self.returnPressed.connect(self.submit)

    def event(self, event: QEvent) -> bool:
        # While it is empty, undo and redo are the game's, not the box's.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.text():
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

    def submit(self) -> None:
        if not self.text().strip():
            self.setFocus()
        elif self._on_enter(self.text()):
            self.clear()


class Field(QLineEdit):
    """Edits a stored line, committing when editing finishes. A `bare` one looks like a label."""

    def __init__(self, name: str, on_commit: Commit, hint: str = "", *, bare: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self.setProperty("bare", bare)
        self._on_commit = on_commit
        self._stored = ""
        self.editingFinished.connect(self.commit)

    def set(self, text: str) -> None:
        if text != self._stored or not self.isModified():
            self._stored = text
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(0)

    def commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            if self.text() != self._stored and not self._on_commit(self.text()):
                self.setModified(True)


class Notes(QPlainTextEdit):
    """Edits stored lines, committing when the focus leaves."""

    def __init__(self, name: str, on_commit: Commit, hint: str = "", lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._on_commit, self._lines = on_commit, lines
        self._stored = ""

    def set(self, text: str) -> None:
        if text != self._stored or not self.document().isModified():
            self._stored = text
            if text != self.toPlainText():
                self.setPlainText(text)

    def commit(self) -> None:
        if self.document().isModified():
            self.document().setModified(False)
            if self.toPlainText() != self._stored and not self._on_commit(self.toPlainText()):
                self.document().setModified(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()

    def sizeHint(self) -> QSize:
        return QSize(120, round(self._lines * metrics(sized(BODY)).lineSpacing()) + 18)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def commit_typing(window: QWidget) -> None:
    """Keep what is half typed, ahead of a shortcut or of closing, neither of which moves the focus."""
    typing = window.focusWidget() or QApplication.focusWidget()
    if isinstance(typing, Field | Notes):
        typing.commit()


def finish_typing(window: QWidget) -> bool:
    """Enter what is typed before the page turns. If some of it is refused, go there and return False."""
    commit_typing(window)
    for box in window.findChildren(QLineEdit):
        if not box.isVisible() or box.window() is not window:
            continue
        if isinstance(box, Field):
            box.commit()
            refused = box.isModified()
        elif isinstance(box, Entry) and box.eager and box.text().strip():
            box.submit()
            refused = bool(box.text())
        else:
            continue
        if refused:
            box.setFocus()
            return False
    return True
