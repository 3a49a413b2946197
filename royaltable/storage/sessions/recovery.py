"""Getting a game back from its backups."""

from pathlib import Path

from royaltable import paths
from royaltable.errors import FileError
from royaltable.messages import msg
from royaltable.storage.disk import read_bytes
from royaltable.storage.sessions import backups, catalog, copies
from royaltable.storage.sessions.backups import Backup
from royaltable.storage.sessions.document import MEGABYTES
from royaltable.storage.sessions.session_file import SessionFile


def newest_good_backup(session: Path) -> Backup | None:
    for backup in backups.of(session.resolve()):
        try:
            SessionFile.open(backup.path)
        except FileError:
            continue
        return backup
    return None


def restore(session: Path, backup: Path) -> Path:
    """Bring a backup back as a new session, leaving the file that it was made from alone."""
    SessionFile.open(backup)
    name = str(msg("{name} (restored)", name=backups.name_of(session)))
    return catalog.copy_into(
        paths.sessions(), backup, name, copies.stripped(session, read_bytes(backup, MEGABYTES))
    )
