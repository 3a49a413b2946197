"""Controls that write straight into the draft, so that there is never anything to commit."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QPlainTextEdit, QScrollArea, QSizePolicy, QWidget

from royaltable.ui.games.royal_heart.editor.draft import Draft
from royaltable.ui.kit.paint.type import BODY, STRONG, Type, font, metrics
from royaltable.ui.kit.theme import dress, sized
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.focus import controls
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TextBox(QPlainTextEdit):
    """Grows with its text. Enter moves on, and Shift+Enter starts a new line."""

    def __init__(self, draft: Draft, name: str, hint: str = "", style: Type = BODY, lines: int = 1) -> None:
        super().__init__()
        self._draft, self._style, self._lines = draft, style, lines
        self._stored = ""
        self._write: Callable[[str], object] = str
        self.takes_enter: Callable[[], bool] | None = None
        """Gets the first chance at Enter, and says whether it took it."""
        self.setAccessibleName(name)
        self.setPlaceholderText(hint or name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        dress(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.textChanged.connect(self._typed)
        # A box that is new, or has just grown, has no place until the layout has run.
        self._following = QTimer(self, singleShot=True, interval=20)
        self._following.timeout.connect(self._come_into_view)

    def bind(self, owner: object, key: str) -> None:
        self.set(getattr(owner, key), partial(setattr, owner, key))

    def set(self, text: str, write: Callable[[str], object]) -> None:
        self._write = write
        if self.isReadOnly() != self._draft.file.built_in:
            self.setReadOnly(self._draft.file.built_in)
        if text != self._stored:
            self._stored = text
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def sizeHint(self) -> QSize:
        document = self.document()
        least = self._lines * metrics(sized(self._style)).lineSpacing() + 2 * document.documentMargin()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        text = sum(self.blockBoundingRect(block).height() for block in blocks) + document.documentMargin()
        margins = self.contentsMargins()
        return QSize(120, math.ceil(max(least, text)) + 1 + margins.top() + margins.bottom())

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        # Undo is the draft's, so that it reaches across boxes.
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
            return False
        handled = super().event(event)
        if event.type() in (QEvent.Type.Polish, QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.document().setDefaultFont(font(sized(self._style)))
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if not (self.takes_enter and self.takes_enter()):
                self._move_on()
        elif self._draft.obstacle and event.text() and event.text().isprintable():
            self._draft.notified.emit(self._draft.obstacle)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self._following.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalScrollBar().setValue(0)
        self.updateGeometry()

    def _move_on(self) -> None:
        boxes = [control for control in controls(self.window()) if isinstance(control, TextBox)]
        for box in boxes[boxes.index(self) + 1 :][:1]:
            box.setFocus()

    def _come_into_view(self) -> None:
        parent = self.parentWidget()
        while parent and not isinstance(parent, QScrollArea):
            parent = parent.parentWidget()
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(self, 0, 60)

    def _typed(self) -> None:
        if (text := self.toPlainText()) != self._stored:
            self._stored = text
            self._draft.edit(partial(self._write, text), typing_in=self)
            self._following.start()


class NumberBox(Stepper):
    """With a `none`, that word stands for 0, which is stored as no number at all."""

    def __init__(self, draft: Draft, name: str, most: int, style: Type = STRONG, none: str = "") -> None:
        super().__init__(name, self._step, style)
        self._draft, self._most, self._none = draft, most, none
        self._owner: object = None
        self._key = ""

    def bind(self, owner: object, key: str) -> None:
        self._owner, self._key = owner, key
        self.set(getattr(owner, key) or self._none or 0)

    def _step(self, step: int) -> None:
        number = max(0, min(self._most, (getattr(self._owner, self._key) or 0) + step))
        self._draft.put(self._owner, self._key, number or (None if self._none else 0))


def titled(title: str, widget: QWidget) -> QBoxLayout:
    return column(caption(title), widget, gap=4)
