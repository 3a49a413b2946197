"""Where the table screen is: filling a display, or in a window of its own."""

import sys

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QWidget

# A Mac's own full screen is a Space, which is slow to leave and can blank the other display.
FRAMELESS = sys.platform == "darwin"
WINDOW_SIZE = QSize(960, 540)


class TableWindow(QWidget):
    placed = Signal()
    activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        # The host's next key must still reach her own window. Full screen ignores this.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(320, 180)
        self.resize(WINDOW_SIZE)

    @property
    def full(self) -> bool:
        return self.isFullScreen() or bool(self.windowFlags() & Qt.WindowType.FramelessWindowHint)

    def fill(self, display: QScreen) -> None:
        if self.full and self.geometry() == display.geometry():
            return
        self._start_afresh(display, display.geometry(), FRAMELESS)
        (self.show if FRAMELESS else self.showFullScreen)()
        self.placed.emit()

    def float_on(self, display: QScreen) -> None:
        """Be an ordinary window. One that already is stays where the host put it."""
        if self.full or not self.isVisible():
            room = display.availableGeometry()
            place = QRect(room.topLeft(), WINDOW_SIZE.boundedTo(room.size() * 0.9))
            place.moveCenter(room.center())
            self._start_afresh(display, place, frameless=False)
        self.showNormal()
        self.placed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        super().changeEvent(event)

    def _start_afresh(self, display: QScreen, place: QRect, frameless: bool) -> None:
        # Only before its first show does a window go where it is told, on every system and at once.
        self.hide()
        self.destroy()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint, frameless)
        self.setScreen(display)
        self.setGeometry(place)
