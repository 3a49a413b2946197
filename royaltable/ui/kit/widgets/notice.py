"""A message that floats over a window for a while, and asks for no click."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Card, Picture
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.widgets.speech import announce


class Notice(Card):
    def __init__(self, over: QWidget) -> None:
        super().__init__("raised", "gold_text")
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = over
        self._label = paragraph(tone="text")
        row(Picture("ui/sparkle", 18, "gold_text"), (self._label, 1), gap=10, margin=(16, 12), on=self)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.hide)
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._label.text()

    def notify(self, text: str) -> None:
        self._label.set(text)
        self.setAccessibleName(text)
        beside = px(18) + 42
        width = min(self._label.sizeHint().width() + beside, self._over.width() - 32)
        self.resize(width, max(px(18), self._label.heightForWidth(width - beside)) + 24)
        self.move((self._over.width() - width) // 2, self._over.height() - self.height() - px(64))
        self.show()
        self.raise_()
        announce(text, self)
        self._expiry.start(3000 + 50 * len(text))
