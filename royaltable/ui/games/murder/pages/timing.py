"""The short waits that make every player's turn alike."""

from PySide6.QtCore import QObject, QTimer

from royaltable.ui.games.murder.pages.base import MurderPage

COVER_SECONDS = 0.7
"""A fresh cover ignores presses for longer than a double click."""
LOOK_SECONDS = 2.0
NOTE_SECONDS = 3.0


class Wait(QObject):
    """It refreshes its page when it is over."""

    def __init__(self, page: MurderPage) -> None:
        super().__init__(page)
        self._page, self._until = page, 0.0
        self._polling = QTimer(self, interval=50)
        self._polling.timeout.connect(self._poll)

    @property
    def pending(self) -> bool:
        return self._page.host.monotonic < self._until

    def start(self, seconds: float) -> None:
        self._until = self._page.host.monotonic + seconds
        self._polling.start()

    def _poll(self) -> None:
        if not self.pending:
            self._polling.stop()
            if self._page.isVisible():
                self._page.refresh()
