"""A session tied to its file: saving it, backing it up, and never overwriting someone else's work."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Self

from royaltable import paths
from royaltable.core.clock import Clock
from royaltable.core.session import AnySession
from royaltable.errors import ChangedOnDisk, FileError
from royaltable.messages import msg
from royaltable.storage.disk import explained, make_folder, read_bytes, write_safely
from royaltable.storage.file_names import free_path
from royaltable.storage.sessions import backups, session_format
from royaltable.storage.sessions.document import MEGABYTES

BACKUP_EVERY = 300


class SessionFile:
    def __init__(self, path: Path, session: AnySession, on_disk: bytes | None = None) -> None:
        self.path = path
        self.session = session
        self._on_disk = on_disk
        self._backed_up: bytes | None = None
        self._backup_due = 0.0

    @classmethod
    def open(cls, path: Path, rng: Random | None = None, clock: Clock | None = None) -> Self:
        data = read_bytes(path, MEGABYTES)
        return cls(path.resolve(), session_format.load(data, path, rng, clock), data)

    @classmethod
    def named(cls, name: str, session: AnySession) -> Self:
        """A place among the user's sessions. Nothing is written until `save`."""
        return cls(free_path(paths.sessions(), name, paths.SUFFIX), session)

    @property
    def written(self) -> bool:
        return self._on_disk is not None

    def save(self) -> None:
        if self.path.parent == paths.sessions():
            make_folder(self.path.parent)
            if not self.written:
                # Another window may have taken the name in the meantime.
                self.path = free_path(self.path.parent, self.path.stem, paths.SUFFIX)
        with explained("save", self.path), suppress(FileNotFoundError):
            if self.path.read_bytes() != self._on_disk:
                raise ChangedOnDisk(
                    msg(
                        "“{name}” was changed by another program, perhaps cloud sync, so it has not been "
                        "overwritten.",
                        name=self.path.name,
                    )
                )
        if self.session.clock.wall() >= self._backup_due:
            self.back_up()
        self._write(self.path)

    def save_as(self, path: Path) -> None:
        """Carry on in another file, leaving the old one as it is."""
        self._write(path)
        self.path, self._backed_up, self._backup_due = path.resolve(), None, 0.0

    def back_up(self) -> None:
        """Keep what was last saved. Failing to is no reason to stop the save itself."""
        if self._on_disk is None or self._on_disk == self._backed_up:
            return
        with suppress(FileError, OSError):
            if not any(backup.path.read_bytes() == self._on_disk for backup in backups.of(self.path)[:1]):
                backups.add(self.path, self._on_disk, self.session.clock.wall())
            self._backed_up = self._on_disk
        self._backup_due = self.session.clock.wall() + BACKUP_EVERY

    def _write(self, path: Path) -> None:
        data = session_format.dump(self.session)
        write_safely(path, data)
        self._on_disk = data
