"""The look of every box of one line. Pages hold dozens, and a style sheet would treble what each costs."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.theme import dress, painting
from royaltable.ui.kit.words import tooltip

_LONGEST_TIP = 1000


class LineBox(QLineEdit):
    """A `bare` one looks like a label until it is pointed at."""

    def __init__(self, name: str, hint: str = "", *, bare: bool = False) -> None:
        super().__init__()
        self._bare, self._refused = bare, False
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setFrame(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        see_through = QPalette()
        see_through.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(see_through)
        self.leave_room(0)
        self.textChanged.connect(self._text_changed)

    def leave_room(self, on_the_right: int) -> None:
        across, down = (4, 1) if self._bare else (8, 4)
        if self.textMargins().right() != across + on_the_right:
            self.setTextMargins(across, down, across + on_the_right, down)

    def mark_refused(self, refused: bool) -> None:
        self._refused = refused
        self.update()

    def veil(self, veiled: bool) -> None:
        """Show dots for what it holds now, until it has been emptied."""
        self.setEchoMode(self.EchoMode.Password if veiled and self.text() else self.EchoMode.Normal)
        self.setToolTip("")

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as canvas:
            fill: Tone | None = "window" if self.isEnabled() and not self._bare else None
            canvas.box(QRectF(self.rect()), fill, self._edge(), 7)
        super().paintEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        margins = self.textMargins()
        room = self.width() - margins.left() - margins.right()
        cut = self.fontMetrics().horizontalAdvance(self.displayText()) > room
        self.setToolTip(tooltip(self.displayText()[:_LONGEST_TIP] if cut else ""))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        dress(menu)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def _text_changed(self) -> None:
        # A secret that is cleared from the box must not live on in its tooltip.
        self.setToolTip("")
        if not self.text():
            self.veil(False)

    def _edge(self) -> Tone | None:
        if self._refused:
            return "bad"
        if self.hasFocus():
            return "gold_text"
        if self.underMouse() and self.isEnabled():
            return "muted"
        return None if self._bare else "line"
