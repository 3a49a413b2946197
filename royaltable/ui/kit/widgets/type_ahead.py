"""Keys that are typed while a window opens still go to the one that was in front."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

_PATIENCE_MS = 3000
"""The window manager may never give it the keyboard."""


class TypeAhead(QObject):
    """Passes them on to the text box that waits in `window`, until that has the keyboard itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        if (front := QGuiApplication.focusWindow()) and front is not window.windowHandle():
            front.installEventFilter(self)
        # Counted from when events are read again, however long the window took to make.
        QTimer.singleShot(0, self, lambda: QTimer.singleShot(_PATIENCE_MS, self, self.deleteLater))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress):
            watched.removeEventFilter(self)
        elif isinstance(event, QKeyEvent):
            box = self._window.focusWidget()
            if box and box.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
                QGuiApplication.sendEvent(box, event)
                return True
        return False
