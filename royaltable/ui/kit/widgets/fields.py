"""Text boxes that never wipe, cut or forget what is typed in them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from royaltable.core.text import NOTES_LIMIT
from royaltable.ui.kit.paint.type import BODY, metrics
from royaltable.ui.kit.theme import dress, sized
from royaltable.ui.kit.widgets.autosave import Autosave, Commit
from royaltable.ui.kit.widgets.gauge import Gauge
from royaltable.ui.kit.widgets.line_box import LineBox
from royaltable.ui.kit.widgets.typed import Tag, Unsaved, boxes_in, commit_typing, report_change, unused

__all__ = ["Commit", "Draft", "Entry", "Field", "Line", "Notes", "Sentence", "commit_typing", "finish_typing"]

_UNCUT = 2**31 - 1


class Line(LineBox):
    """Words that a button will use. They count as unsaved until the box is cleared or its dialog is done.

    A `passing` one holds no words, only such things as the faces of dice, and is never asked about.
    """

    def __init__(
        self,
        name: str,
        hint: str = "",
        text: str = "",
        *,
        limit: int | None = None,
        passing: bool = False,
        bare: bool = False,
    ) -> None:
        super().__init__(name, hint or name, bare=bare)
        # Qt would cut a long paste short, and say nothing.
        self.setMaxLength(_UNCUT)
        self.given, self.passing = text, passing
        self.gauge = Gauge(self, limit)
        self._tag = Tag(self, self.unsaved)
        self.textChanged.connect(self._changed)
        self.setText(text)

    def unsaved(self) -> Unsaved | None:
        return None if self.passing else unused(self.accessibleName(), self.text(), self.given)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gauge()

    def _changed(self) -> None:
        self.gauge.measure(self.text())
        self._place_gauge()
        report_change(self)

    def _place_gauge(self) -> None:
        gauge = self.gauge
        self.leave_room(gauge.width() + 4 if gauge.refit() else 0)
        gauge.move(self.width() - gauge.width() - 8, (self.height() - gauge.height()) // 2)


class Entry(Line):
    """Type and press Enter to add something. It empties itself once that is accepted.

    What an `eager` one holds is also entered before the gold step is taken.
    """

    def __init__(
        self,
        name: str,
        on_enter: Commit,
        hint: str = "",
        *,
        limit: int | None = None,
        eager: bool = False,
        passing: bool = False,
    ) -> None:
        super().__init__(name, hint, limit=limit, passing=passing)
        self.eager = eager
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


class Field(Line):
    """Edits a stored line, saving as it is typed."""

    def __init__(
        self, name: str, on_commit: Commit, hint: str = "", *, limit: int, bare: bool = False
    ) -> None:
        super().__init__(name, hint, limit=limit, bare=bare)
        self.autosave = self._tag.saver = Autosave(self, self.gauge, self.text, self._show, on_commit)
        self.autosave.refused.connect(self.mark_refused)
        self.textChanged.connect(self.autosave.edited)
        self.editingFinished.connect(self._finished)

    def set(self, text: str) -> None:
        self.autosave.set(text)

    def unsaved(self) -> Unsaved | None:
        return None if self.passing else self.autosave.unsaved()

    def _finished(self) -> None:
        self.autosave.finish(again=self.hasFocus())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A long line is known by its start.
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.setCursorPosition(0)

    def _show(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)


class _Lines(QPlainTextEdit):
    def __init__(self, name: str, hint: str, lines: int, limit: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._lines = lines
        dress(self)
        self.gauge = Gauge(self, limit, multiline=True)
        self.textChanged.connect(self._changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gauge()

    def sizeHint(self) -> QSize:
        return QSize(120, round(self._lines * metrics(sized(BODY)).lineSpacing()) + 18)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _changed(self) -> None:
        self.gauge.measure(self.toPlainText())
        self._place_gauge()

    def _place_gauge(self) -> None:
        gauge = self.gauge
        room = gauge.height() if gauge.refit() else 0
        if room != self.viewportMargins().bottom():
            self.setViewportMargins(0, 0, 0, room)
        gauge.move(self.width() - gauge.width() - 24, self.height() - gauge.height() - 3)


class Notes(_Lines):
    """Edits stored lines, saving as they are typed."""

    def __init__(
        self, name: str, on_commit: Commit, hint: str = "", lines: int = 3, *, limit: int = NOTES_LIMIT
    ) -> None:
        super().__init__(name, hint, lines, limit)
        self.autosave = Autosave(self, self.gauge, self.toPlainText, self.setPlainText, on_commit)
        Tag(self, self.autosave.unsaved).saver = self.autosave
        self.autosave.refused.connect(self._mark_refused)
        self.textChanged.connect(self.autosave.edited)

    def set(self, text: str) -> None:
        self.autosave.set(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.autosave.finish()

    def _mark_refused(self, refused: bool) -> None:
        self.setProperty("refused", refused)
        # The style sheet reads a property only when it is set afresh.
        dress(self)


class Draft(_Lines):
    """As `Line`, for many lines."""

    def __init__(self, name: str, hint: str = "", lines: int = 3, *, limit: int) -> None:
        super().__init__(name, hint, lines, limit)
        self.given, self.passing = "", False
        Tag(self, self.unsaved)

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)

    def unsaved(self) -> Unsaved | None:
        return None if self.passing else unused(self.accessibleName(), self.text(), self.given)

    def _changed(self) -> None:
        super()._changed()
        report_change(self)


class Sentence(Draft):
    """A dialog's `Line` that wraps, so that all of it can be read. Enter is still the dialog's."""

    def __init__(self, name: str, text: str = "", *, limit: int) -> None:
        super().__init__(name, limit=limit)
        self.given = text
        self.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


def finish_typing(window: QWidget) -> bool:
    """Enter what is typed before the page turns. If some of it is refused, go there and return False."""
    commit_typing(window)
    for box in boxes_in(window):
        # Entering one may have turned the page.
        if not box.isVisible():
            continue
        if isinstance(box, Field):
            box.autosave.finish(again=True)
            refused = box.autosave.behind
        elif isinstance(box, Entry) and box.eager and box.text().strip():
            box.submit()
            refused = bool(box.text())
        else:
            continue
        if refused:
            box.setFocus()
            return False
    return True
