"""The count of characters that a text box shows as it nears its limit."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from royaltable.core.text import figure, tidy, tidy_lines
from royaltable.messages import tr
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.label import Label

_NEAR = 0.8


class Gauge(Label):
    def __init__(self, box: QWidget, limit: int | None, *, multiline: bool = False) -> None:
        super().__init__("", SMALL, "muted", "right")
        self.limit, self.over = limit, False
        self._tidy = tidy_lines if multiline else tidy
        self.setParent(box)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def measure(self, text: str) -> None:
        if self.limit is None:
            return
        near = self.limit * _NEAR
        length = len(self._tidy(text) if len(text) >= near else text)
        self.over = length > self.limit
        if length >= near:
            count = tr("{length} / {limit}", length=figure(length), limit=figure(self.limit))
            self.set(count, "bad" if self.over else "muted")
        self.setVisible(length >= near)

    def refit(self) -> bool:
        """Take the size that its count and the text size call for. False if it needs no room."""
        if not self.isHidden():
            self.adjustSize()
        return not self.isHidden()
