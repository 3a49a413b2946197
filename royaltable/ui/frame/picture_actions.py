"""Show a picture: by dropping it, pasting it or picking its file."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage

from royaltable.messages import tr
from royaltable.ui.frame.picture_reader import SUFFIXES, holds_picture, read_file, read_offer
from royaltable.ui.frame.table_control import TableControl
from royaltable.ui.kit.dialogs import path_to_open
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.menus import Action, Item
from royaltable.ui.kit.window import Window


class PictureActions(QObject):
    def __init__(self, window: Window, table: TableControl) -> None:
        super().__init__(window)
        self._window, self._table = window, table
        self.button = Button(
            tr("Dismiss picture"),
            table.dismiss_picture,
            icon="picture",
            tip=tr("Back to the game (Ctrl+Shift+I)"),
        )
        """In sight only while a picture is up, since the host may not see the table screen."""
        self.button.select(True)
        self.button.hide()
        table.changed.connect(self._table_changed)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def menu(self) -> list[Item]:
        return [
            Action(tr("Show a picture…"), self._pick, "Ctrl+I"),
            Action(tr("Paste a picture"), self._paste, "Ctrl+V"),
            Action(tr("Dismiss the picture"), self._table.dismiss_picture, "Ctrl+Shift+I", self._no_picture),
        ]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not holds_picture(event.mimeData()):
            return False
        # Never the proposed action: after a move, a file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._window.perform(Action("", partial(self._take, event.mimeData())))
        return True

    def _pick(self) -> None:
        if path := path_to_open(self._window, tr("Show a picture"), tr("Pictures"), " *".join(SUFFIXES)):
            self._show(read_file(path))

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def _take(self, mime: QMimeData | None) -> None:
        self._show(read_offer(mime))

    def _show(self, picture: QImage) -> None:
        if self._table.show_picture(picture).blacked_out:
            self._window.notice.notify(
                tr("The picture is ready, but the table screen is blacked out. B shows it.")
            )

    def _no_picture(self) -> str | None:
        return None if self._table.shows_picture else tr("The table screen is not showing a picture.")

    def _table_changed(self) -> None:
        self.button.setVisible(self._table.shows_picture)
        if screen := self._table.screen:
            screen.setAcceptDrops(True)
            screen.installEventFilter(self)
