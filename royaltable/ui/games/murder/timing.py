"""The short waits that make every player's turn alike."""

from PySide6.QtCore import QObject, QTimer

from royaltable.ui.games.murder.host import MurderHost
from royaltable.ui.kit.widgets.button import Do

COVER_SECONDS = 0.7
"""A fresh cover ignores presses for longer than a double click."""
LOOK_SECONDS = 2.0
NOTE_SECONDS = 3.0


class Wait(QObject):
    def __init__(self, parent: QObject, host: MurderHost, on_over: Do) -> None:
        super().__init__(parent)
        self._host, self._on_over, self._until = host, on_over, 0.0
        self._polling = QTimer(self, interval=50)
        self._polling.timeout.connect(self._poll)

    @property
    def pending(self) -> bool:
        return self._host.monotonic < self._until

    def start(self, seconds: float) -> None:
        self._until = self._host.monotonic + seconds
        self._polling.start()

    def _poll(self) -> None:
        if not self.pending:
            self._polling.stop()
            self._on_over()
