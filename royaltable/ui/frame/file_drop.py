"""A file dropped anywhere on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from royaltable.ui.frame.picture_reader import is_picture


class FileDrop(QObject):
    """Pictures are left for the table screen."""

    def __init__(self, window: QObject, take: Callable[[list[Path]], object]) -> None:
        super().__init__(window)
        self._take = take
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.windowHandle():
            # There it comes before any text box, which would take the file's address as typing.
            watched.windowHandle().installEventFilter(self)
        if not isinstance(event, QDropEvent):
            return False
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not files or is_picture(files[0]):
            return False
        # Never the proposed action: after a move, a file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # The file manager waits until this returns.
            QTimer.singleShot(0, self, partial(self._take, files))
        return True
