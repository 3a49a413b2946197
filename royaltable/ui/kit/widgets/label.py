"""The one label: always plain text, and elided with a tooltip instead of clipped."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from royaltable.ui.kit.paint.canvas import Align
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import BODY, CAPTION, Type, fit, text_width
from royaltable.ui.kit.theme import painting, px, sized
from royaltable.ui.kit.words import tooltip


class Label(QLabel):
    """Takes up to `lines` lines, or as many as it needs if that is 0. It may shrink to size `smallest`."""

    def __init__(
        self,
        text: str = "",
        style: Type = BODY,
        tone: Tone = "text",
        align: Align = "left",
        lines: int = 1,
        *,
        smallest: int | None = None,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(lines != 1)
        self.setText(text)
        self._style, self._tone, self._align, self._lines = style, tone, align, lines
        self._usual, self._tip, self._smallest = style, "", smallest
        self.brief = ""
        """Drawn instead, where its text does not fit."""
        if lines == 1:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, text: str, tone: Tone | None = None, tip: str = "") -> None:
        if (text, tip) != (self.text(), self._tip):
            self.setText(text)
            self._tip = tip
            self._set_tooltip()
        if tone and tone != self._tone:
            self._tone = tone
            self.update()

    def enlarge(self, factor: float) -> None:
        if (style := self._usual.scaled(factor)) != self._style:
            self._style = style
            self.updateGeometry()
            self.update()

    @property
    def elided(self) -> bool:
        style = sized(self._style)
        style = style._replace(size=self._smallest or style.size)
        return not fit(self.text(), style, self.width(), self._lines).whole

    def sizeHint(self) -> QSize:
        width = math.ceil(text_width(self.text(), sized(self._style))) + 1
        if self._lines != 1:
            width = min(width, px(460))
        return QSize(width, self._height(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), px(28)), sized(self._style).line_height)

    def heightForWidth(self, width: int) -> int:
        return -1 if self._lines == 1 else self._height(width)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._set_tooltip()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as canvas:
            rect, lines = QRectF(self.rect()), self._lines
            canvas.text(
                rect,
                self.brief if self.brief and self.elided else self.text(),
                self._style,
                self._tone,
                self._align,
                lines=lines,
                top=lines != 1,
                smallest=self._smallest,
            )

    def _set_tooltip(self) -> None:
        self.setToolTip(tooltip(self._tip or (self.text() if self.underMouse() and self.elided else "")))

    def _height(self, width: int) -> int:
        style = sized(self._style)
        rows = 1 if self._lines == 1 else len(fit(self.text(), style, width, self._lines).lines)
        return max(1, rows) * style.line_height


def caption(text: str = "", tone: Tone = "muted") -> Label:
    return Label(text, CAPTION, tone)


def paragraph(text: str = "", style: Type = BODY, tone: Tone = "muted", align: Align = "left") -> Label:
    return Label(text, style, tone, align, lines=0)
