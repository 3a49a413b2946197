"""Finding displays, and noticing when they change."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

SETTLING_MS = 250


def display_of(widget: QWidget) -> QScreen:
    """In place of `QWidget.screen`, whose result PySide6 before 6.12 deletes along with the widget."""
    # A dialog has no place of its own until it is shown, and will open over its parent.
    window = (widget.parentWidget() or widget).window()
    return QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()


def opening_display() -> QScreen:
    """Where a new window will open. Until then it stands at 0, 0, which may be on the TV."""
    beside = QApplication.activeWindow()
    return display_of(beside) if beside else QGuiApplication.primaryScreen()


def spare_displays(widget: QWidget) -> list[QScreen]:
    """Those that show no part of the widget's own display, as a mirror would."""
    own = display_of(widget).geometry()
    return [screen for screen in QGuiApplication.screens() if not screen.geometry().intersects(own)]


class DisplayWatch(QObject):
    changed = Signal()
    """A display came, went, moved or changed its size."""
    settled = Signal()
    """One cable makes several changes. This comes after the last."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self.settled)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        for signal in (app.screenAdded, app.screenRemoved, app.primaryScreenChanged):
            signal.connect(self._changed)
        for screen in app.screens():
            self._watch(screen)

    def _watch(self, screen: QScreen) -> None:
        # A mirror is not a new display. At most, it resizes the one that it copies.
        screen.geometryChanged.connect(self._changed)

    def _changed(self) -> None:
        self._settling.start()
        self.changed.emit()
