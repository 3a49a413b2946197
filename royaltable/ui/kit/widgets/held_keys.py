"""X11 repeats a held key as a release and a press at one instant, and Qt marks only some such pairs."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent, QWindow

PATIENCE_MS = 30


class HeldKeys(QObject):
    """Keeps each release back for a moment, and marks it as a repeat if its press follows."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._release: QKeyEvent | None = None
        self._released_at = 0
        self._waiting = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._waiting.timeout.connect(self._let_go)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.spontaneous() or event.isAutoRepeat():
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._let_go()
            self._release, self._released_at = _copy(event, repeat=False), event.timestamp()
            self._waiting.start()
            return True
        if not self._release or (event.key(), event.timestamp()) != (self._release.key(), self._released_at):
            self._let_go()
            return False
        # Accepting the offer that comes before a press keeps a shortcut from firing again.
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._release = None
            QCoreApplication.sendEvent(watched, _copy(event, repeat=True))
        return True

    def _let_go(self) -> None:
        release, self._release = self._release, None
        if release and (window := self.parent()):
            QCoreApplication.sendEvent(window, release)


def _copy(event: QKeyEvent, *, repeat: bool) -> QKeyEvent:
    return QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), repeat)
