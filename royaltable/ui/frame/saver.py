"""Saves after every change, once the change has been painted, and keeps trying if that fails."""

from collections.abc import Callable
from concurrent import futures
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from royaltable.errors import FileError
from royaltable.storage.sessions.session_file import SessionFile

RETRY_MS = 5000
LARGE = 1_000_000
"""From this many bytes a file is written on another thread, so that the next click need not wait."""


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
        self._writing: futures.Future[None] | None = None
        self._moved_since = False
        # Polled, so that the writer holds no Qt object.
        self._watch = QTimer(self, interval=5)
        self._watch.timeout.connect(self._poll)

    def soon(self) -> None:
        self.unsaved, self._given_up, self._moved_since = True, False, True
        self._due.start(0)
        self.changed.emit()

    def now(self) -> bool:
        """Whether everything is on the disk."""
        self._await_writer()
        self._due.stop()
        if self.unsaved:
            self._moved_since = False
            self._conclude(self.file.save)
        return not self.unsaved

    def finish(self) -> bool:
        """As `now`, but it also looks whether the file is still as it was saved."""
        if not (self.unsaved or self._given_up):
            self.unsaved = self.file.disturbed
        return self.now()

    def move_to(self, path: Path) -> None:
        self._await_writer()
        self.file.save_as(path)
        self.unsaved, self.failure = False, None
        self.changed.emit()

    def give_up(self) -> None:
        self._await_writer()
        self._due.stop()
        self.unsaved, self._given_up = False, True

    def _paint_then_save(self) -> None:
        for kind in (QEvent.Type.UpdateLater, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, kind)
        if self.file.size < LARGE and not self._writing:
            self.now()
        elif self.unsaved and not self._writing:
            writer = futures.ThreadPoolExecutor(1, "saving")
            self._writing, self._moved_since = (
                writer.submit(self.file.save, self.file.session.frozen()),
                False,
            )
            writer.shutdown(wait=False)
            self._watch.start()

    def _poll(self) -> None:
        if self._writing and self._writing.done():
            self._await_writer()

    def _await_writer(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            self._watch.stop()
            self._conclude(writing.result)

    def _conclude(self, save: Callable[[], None]) -> None:
        try:
            save()
        except FileError as error:
            self.failure = error.with_traceback(None)
            self._due.start(RETRY_MS)
        else:
            self.unsaved, self.failure = self._moved_since, None
            if self.unsaved:
                self._due.start(0)
        self.changed.emit()
