"""The log, newest first. Only the lines in sight are laid out, so its length costs nothing."""

from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from royaltable.core.log import HOST, TABLE, Line, Log
from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import SMALL, fit
from royaltable.ui.kit.theme import painting, px, sized

PAGE = 200


class ShownLine(NamedTuple):
    text: str
    secret: bool
    struck: bool


class LogPanel(QAbstractScrollArea):
    def __init__(self, log: Log) -> None:
        super().__init__()
        self.setAccessibleName(tr("Log"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Asking for Qt's own viewport makes PySide build every widget class, to find out what it is.
        self.setViewport(QWidget())
        self._log = log
        self._secrets = False
        self._reach = PAGE
        self._lines: list[Line] = []
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def entries(self, start: int = 0, stop: int | None = None) -> list[ShownLine]:
        lines = self._lines[start:stop]
        return [ShownLine(self._log.text(line), line.audience != TABLE, line.struck) for line in lines]

    def refresh(self, secrets: bool) -> None:
        self._secrets = secrets
        self._lines = list(islice(self._log.newest_first(HOST if secrets else TABLE), self._reach))
        self.setAccessibleDescription(self._log.text(self._lines[0]) if self._lines else "")
        self._measure()
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(64))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self.viewport()) as canvas:
            room = QRectF(self.viewport().rect())
            if self.hasFocus():
                canvas.box(room, None, "text", 4)
            if not self._lines:
                canvas.text(room, tr("Every move will be written here."), SMALL, "muted", lines=2, top=True)
            first = self.verticalScrollBar().value()
            rect = inset(room, 0, 2)
            for place, entry in enumerate(self.entries(first, first + self.height() // px(16) + 1), first):
                if rect.height() < sized(SMALL).line_height:
                    break
                words = rect.adjusted(px(16) if entry.secret else 0, 0, 0, 0)
                if entry.secret:
                    canvas.picture(
                        square(rect.topLeft() + QPointF(px(6), px(8)), px(12)), "ui/eye", "secret_text"
                    )
                tone: Tone = "secret_text" if entry.secret else "muted" if place or entry.struck else "text"
                style = SMALL._replace(struck=entry.struck)
                rect.setTop(rect.top() + 6 + canvas.text(words, entry.text, style, tone, lines=0, top=True))

    def _measure(self) -> None:
        """It scrolls by whole lines, as far as it takes to bring the oldest into sight."""
        style, room, in_sight = sized(SMALL), self.height(), 0
        for line in reversed(self._lines):
            room -= 6 + style.line_height * len(
                fit(self._log.text(line), style, self.width() - px(28), 0).lines
            )
            if room < 0:
                break
            in_sight += 1
        self.verticalScrollBar().setRange(0, max(0, len(self._lines) - max(1, in_sight)))
        self.verticalScrollBar().setPageStep(max(1, in_sight))

    def _scrolled(self, value: int) -> None:
        if value == self.verticalScrollBar().maximum() and len(self._lines) == self._reach:
            self._reach += PAGE
            self.refresh(self._secrets)
