"""A message that shows at the foot of a window for a while. It has its own room, so it covers nothing."""

from PySide6.QtCore import QTimer, Signal

from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.card import Card, Picture
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.widgets.speech import announce


class Notice(Card):
    toggled = Signal(bool)

    def __init__(self) -> None:
        super().__init__("gold", None, radius=0)
        self._label = paragraph(style=STRONG, tone="on_gold")
        row(Picture("ui/sparkle", 14, "on_gold"), (self._label, 1), margin=(14, 1), on=self)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.hide)
        self.hide()

    def setVisible(self, visible: bool) -> None:
        if visible == self.isHidden():
            self.toggled.emit(visible)
        super().setVisible(visible)

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._label.text()

    def notify(self, text: str) -> None:
        self._label.set(text)
        self.setAccessibleName(text)
        self.show()
        announce(text, self)
        self._expiry.start(3000 + 50 * len(text))
