"""The log's lines as a list, which Qt lets the keyboard and screen readers walk."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import SMALL, fit
from royaltable.ui.kit.theme import SCROLL_BAR, dress, painting, px, sized

_PADDING = 3


class ShownLine(NamedTuple):
    text: str
    secret: bool
    struck: bool

    @property
    def in_words(self) -> str:
        """With all that its colour and style say, for a screen reader and the clipboard."""
        text = tr("Taken back: {line}", line=self.text) if self.struck else self.text
        return tr("Secret: {line}", line=text) if self.secret else text


class LogList(QListWidget):
    copy_wanted = Signal()
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Log"))
        # Asking for Qt's own viewport makes PySide build every widget class, to find out what it is.
        self.setViewport(QWidget())
        dress(self)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines: list[ShownLine] = []
        self._ids: list[int] = []
        self._measured_for = (0, 0)
        self._when_empty = ""

    @property
    def first_in_sight(self) -> int:
        return max(0, self.indexAt(QPoint(1, 0)).row()) if self.verticalScrollBar().value() else 0

    @property
    def last_selected(self) -> int:
        return max((index.row() for index in self.selectedIndexes()), default=-1)

    def selected(self) -> list[ShownLine]:
        return [self.lines[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def set(self, lines: Mapping[int, ShownLine], when_empty: str = "") -> None:
        """By id, newest first. Lines that stay keep their selection, and their place if it is scrolled."""
        ids, measure = list(lines), (self.width(), px(100))
        fresh = ids.index(self._ids[0]) if self._ids and self._ids[0] in lines else len(ids)
        kept = min(len(self._ids), len(ids) - fresh)
        if ids[fresh : fresh + kept] != self._ids[:kept]:
            fresh, kept = len(ids), 0
        if kept < len(self._ids):
            self.model().removeRows(kept, len(self._ids) - kept)
        before = dict(zip(self._ids[:kept], self.lines, strict=False))
        for row, (key, line) in enumerate(lines.items()):
            if key not in before:
                self.insertItem(row, self._fill(QListWidgetItem(), line))
            elif before[key] != line or measure != self._measured_for:
                self._fill(self.item(row), line)
        self._ids, self.lines, self._measured_for = ids, list(lines.values()), measure
        if when_empty != self._when_empty:
            self._when_empty = when_empty
            self.viewport().update()
        if fresh and kept and (scrolled := self.verticalScrollBar().value()):
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled + sum(map(self._height, self.lines[:fresh])))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(64))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif event.key() == Qt.Key.Key_Space:
            # It stays the game's after a click on a line.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self.viewport()) as canvas:
            room = QRectF(self.viewport().rect())
            if not self.lines:
                canvas.text(inset(room, _PADDING), self._when_empty, SMALL, "muted", lines=2, top=True)
            for row in range(self.first_in_sight, len(self.lines)):
                rect = QRectF(self.visualItemRect(self.item(row)))
                if rect.top() > room.bottom():
                    break
                rect.setWidth(room.width())
                self._paint_row(canvas, rect, row)
            if self.hasFocus() and self.currentRow() < 0:
                canvas.box(room, None, "text", 4)

    def _paint_row(self, canvas: Canvas, rect: QRectF, row: int) -> None:
        line, selected = self.lines[row], self.item(row).isSelected()
        focused = self.hasFocus() and row == self.currentRow()
        if selected or focused:
            canvas.box(rect, "raised" if selected else None, "text" if focused else None, 4)
        words = inset(rect, _PADDING)
        if line.secret:
            canvas.picture(square(words.topLeft() + QPointF(px(6), px(8)), px(12)), "ui/eye", "secret_text")
            words.translate(px(16), 0)
        words.setWidth(self._room_for(line))
        tone: Tone = "secret_text" if line.secret else "muted" if row or line.struck else "text"
        canvas.text(words, line.text, SMALL._replace(struck=line.struck), tone, lines=0, top=True)

    def _fill(self, item: QListWidgetItem, line: ShownLine) -> QListWidgetItem:
        item.setText(line.in_words)
        item.setSizeHint(QSize(px(100), self._height(line)))
        return item

    def _room_for(self, line: ShownLine) -> int:
        """The same with the scroll bar or without, so that its coming wraps nothing anew."""
        return self.width() - SCROLL_BAR - 2 * _PADDING - (px(16) if line.secret else 0)

    def _height(self, line: ShownLine) -> int:
        style = sized(SMALL)
        return len(fit(line.text, style, self._room_for(line), 0).lines) * style.line_height + 2 * _PADDING
