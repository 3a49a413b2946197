"""Browsing a session's backups, and offering one when the session will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from royaltable.errors import DamagedFile, FileError
from royaltable.messages import tr
from royaltable.storage.sessions import backups, catalog, recovery
from royaltable.ui.kit.dialogs import Dialog, choose, inform
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.launcher.session_list import SessionList, ago

Open = Callable[[Path], object]


def explain(parent: QWidget, path: Path, error: FileError, then: Open) -> None:
    title = tr("This session cannot be opened")
    backup = recovery.newest_good_backup(path) if isinstance(error, DamagedFile) else None
    if backup is None:
        inform(parent, title, str(error))
        return
    listing = catalog.listing(backup.path)
    offer = tr(
        "The newest good backup was played {when} ({progress}). It opens as a new session, "
        "and the damaged file is kept.",
        when=ago(listing.played),
        progress=listing.progress,
    )
    choose(
        parent,
        title,
        f"{error}\n\n{offer}",
        {tr("Open the backup"): partial(_restore, path, backup.path, then)},
    )


class BackupsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Path, then: Open) -> None:
        name = backups.name_of(session)
        self.list = SessionList(titled=name)
        bound(self.list, QWidget.setMinimumHeight, 280)
        words = paragraph(tr("A backup opens as a new session, so the present one is never lost."))
        super().__init__(parent, tr("Backups of {name}", name=name), words, (self.list, 1), width=680)
        self._session, self._then = session, then
        listings = [catalog.listing(backup.path) for backup in backups.of(session)]
        self.list.set(listings, tr("None yet. One is made every five minutes of play, and on closing."))
        self.add_button(tr("Close"), self.reject, "quiet")
        restore = self.add_button(tr("Restore"), self._restore, "gold")
        restore.block(None if listings else tr("There is no backup to restore."))
        self.list.opened.connect(self._restore)

    def _restore(self) -> None:
        if chosen := self.list.current:
            self.attempt(partial(_restore, self._session, chosen.path, self._then))


def _restore(session: Path, backup: Path, then: Open) -> None:
    then(recovery.restore(session, backup))
