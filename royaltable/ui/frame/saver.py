"""Saves after every change, once the change has been painted, and keeps trying if that fails."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from royaltable.errors import FileError
from royaltable.storage.sessions.session_file import SessionFile

RETRY_MS = 5000


class Saver(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, file: SessionFile) -> None:
        super().__init__(parent)
        self.file = file
        self.unsaved = False
        self.failure: FileError | None = None
        self._given_up = False
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._paint_then_save)

    def soon(self) -> None:
        self.unsaved, self._given_up = True, False
        self._due.start(0)
        self.changed.emit()

    def now(self) -> bool:
        """Whether everything is on the disk."""
        self._due.stop()
        if self.unsaved:
            try:
                self.file.save()
            except FileError as error:
                self.failure = error.with_traceback(None)
                self._due.start(RETRY_MS)
            else:
                self.unsaved, self.failure = False, None
            self.changed.emit()
        return not self.unsaved

    def finish(self) -> bool:
        """As `now`, but it also looks whether the file is still as it was saved."""
        if not (self.unsaved or self._given_up):
            self.unsaved = self.file.disturbed
        return self.now()

    def move_to(self, path: Path) -> None:
        self.file.save_as(path)
        self.unsaved, self.failure = False, None
        self.changed.emit()

    def give_up(self) -> None:
        self._due.stop()
        self.unsaved, self._given_up = False, True

    def _paint_then_save(self) -> None:
        for kind in (QEvent.Type.UpdateLater, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, kind)
        self.now()
