"""The log, newest first, to read, search and copy. It is read only as far back as the host looks."""

from collections.abc import Iterable
from functools import partial
from itertools import islice, takewhile

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.log import HOST, TABLE, Line, Log
from royaltable.core.text import searchable
from royaltable.messages import tr
from royaltable.ui.frame.log_list import LogList, ShownLine
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.kit.widgets.line_box import LineBox
from royaltable.ui.kit.widgets.menus import Action, Menu

# Lines kept ready below those in sight.
AHEAD = 10


class LogPanel(QWidget):
    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._reader: str = TABLE
        self._found: list[Line] = []
        self._searched_to = -1
        self._filling = False
        self._kept: dict[int, tuple[Line, ShownLine]] = {}
        self._names: dict[str, str] = {}
        self.search = LineBox(tr("Search the log"), tr("Search"), bare=True)
        self.list = LogList()
        self._clear = icon_button(tr("Clear the search"), "close", self.search.clear)
        self._clear.hide()
        column(row(caption(tr("Log")), (self.search, 1), self._clear), (self.list, 1), gap=2, on=self)
        self.search.textChanged.connect(self._start_again)
        self.list.copy_wanted.connect(self._copy_selected)
        self.list.resized.connect(self._fill)
        self.list.verticalScrollBar().valueChanged.connect(self._fill)

    def entries(self) -> list[ShownLine]:
        return self.list.lines

    def refresh(self, secrets: bool) -> None:
        reader = HOST if secrets else TABLE
        if reader == self._reader:
            self._fill()
            return
        self._reader = reader
        if not secrets:
            # What she was looking for may be a secret too. This leaves the box nothing to undo.
            self.search.setText("")
        self._start_again()

    def begin_search(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def copy_all(self) -> None:
        """All that the list would show, however far back."""
        _copy([self._shown(line) for line in self._lines()])

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        items = [
            Action(tr("Copy"), self._copy_selected, obstacle=self._nothing_selected),
            Action(tr("Copy every line"), self.copy_all),
        ]
        menu = Menu(self, "", items)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def _start_again(self) -> None:
        self._found, self._searched_to = [], -1
        self._clear.setVisible(bool(self.search.text()))
        self.list.verticalScrollBar().setValue(0)
        self.list.set({})
        self._fill()

    def _fill(self) -> None:
        # Filling the list may scroll it, which asks for it to be filled.
        if self._filling or not self.isVisible():
            return
        self._filling = True
        try:
            reach = self.list.first_in_sight + self.list.height() // px(20) + AHEAD
            if self.list.hasFocus():
                # Reading on must not drop the lines that she has selected.
                reach = max(reach, self.list.currentRow() + AHEAD, self.list.last_selected + 1)
            lines = self._worded(islice(self._lines(), reach))
            empty = tr("No line has those words.") if self._words else tr("Every move will be written here.")
            self.list.set(lines, empty)
        finally:
            self._filling = False

    @property
    def _words(self) -> list[str]:
        return searchable(self.search.text()).split()

    def _lines(self) -> Iterable[Line]:
        if not self._words:
            return self._log.newest_first(self._reader)
        # A search goes through the whole log once, and then only through what is added.
        added = list(
            takewhile(lambda line: line.id > self._searched_to, self._log.newest_first(self._reader))
        )
        if added:
            self._found[:0] = filter(partial(self._has, self._words), added)
            self._searched_to = added[0].id
        return self._found

    def _has(self, words: list[str], line: Line) -> bool:
        text = searchable(self._log.text(line))
        return all(word in text for word in words)

    def _worded(self, lines: Iterable[Line]) -> dict[int, ShownLine]:
        """By id. Each move shows most lines again, so their words are kept until a name changes."""
        if self._names != self._log.names:
            self._names, self._kept = dict(self._log.names), {}
        before, self._kept = self._kept, {}
        for line in lines:
            old = before.get(line.id)
            same = old and old[0] is line and old[1].struck == line.struck
            self._kept[line.id] = old if old and same else (line, self._shown(line))
        return {key: shown for key, (_, shown) in self._kept.items()}

    def _shown(self, line: Line) -> ShownLine:
        return ShownLine(self._log.text(line), line.audience != TABLE, line.struck)

    def _nothing_selected(self) -> str | None:
        return None if self.list.selected() else tr("Select some lines first.")

    def _copy_selected(self) -> None:
        _copy(self.list.selected())


def _copy(newest_first: list[ShownLine]) -> None:
    if newest_first:
        QGuiApplication.clipboard().setText("\n".join(line.in_words for line in reversed(newest_first)))
