"""A session tied to its file: saving it, backing it up, and never overwriting someone else's work."""

import re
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
from royaltable.storage.file_names import free_path, safe_stem
from royaltable.storage.lock import turn_to_save
from royaltable.storage.sessions import backups, catalog, session_format
from royaltable.storage.sessions.document import MEGABYTES

BACKUP_EVERY = 300


class SessionFile:
    def __init__(self, path: Path, session: AnySession, on_disk: bytes | None = None) -> None:
        self.path = path
        self.session = session
        self._on_disk = on_disk
        self._backed_up: bytes | None = None
        self._backup_tried: float | None = None
        self._given_name = ""
        """The name that the app chose. While the file bears it, the user has not chosen one."""

    @classmethod
    def open(cls, path: Path, rng: Random | None = None, clock: Clock | None = None) -> Self:
        data = read_bytes(path, MEGABYTES)
        file = cls(path.resolve(), session_format.load(data, path, rng, clock), data)
        file._given_name = catalog.listing(path).given_name
        return file

    @classmethod
    def named(cls, name: str, session: AnySession, *, for_now: bool = False) -> Self:
        """A place among the user's sessions. Nothing is written until `save`.

        A name that is only `for_now` gives way to the world's, until the user renames the session.
        """
        file = cls(free_path(paths.sessions(), name, paths.SUFFIX), session)
        file._given_name = file.path.stem if for_now else ""
        return file

    @property
    def written(self) -> bool:
        return self._on_disk is not None

    @property
    def disturbed(self) -> bool:
        """Whether what was saved has since been deleted, replaced or put out of reach."""
        with suppress(OSError):
            return self.written and self.path.read_bytes() != self._on_disk
        return True

    @property
    def size(self) -> int:
        return len(self._on_disk or b"")

    def save(self, frozen: AnySession | None = None) -> None:
        """Given a `frozen` copy of the session, it can run on another thread while play goes on."""
        session = frozen or self.session
        if self.path.parent == paths.sessions():
            make_folder(self.path.parent)
        with turn_to_save(self.path):
            if not self.written and self.path.parent == paths.sessions():
                # Another window may have taken the name in the meantime.
                self._take(free_path(self.path.parent, self.path.stem, paths.SUFFIX))
            self._refuse_if_changed()
            self._take_worlds_name(session)
            now, last = self.session.clock.wall(), self._backup_tried
            if last is None or not last <= now < last + BACKUP_EVERY:
                self.back_up()
            if not self.written:
                backups.set_aside(self.path)
            self._write(self.path, session)

    def save_as(self, path: Path) -> None:
        """Carry on in another file, leaving the old one as it is."""
        with turn_to_save(path):
            self._write(path, self.session)
        if path.resolve() != self.path:
            backups.set_aside(path.resolve())
        self.path, self._backed_up, self._backup_tried = path.resolve(), None, None

    def back_up(self) -> None:
        """Keep what was last saved. Failing to is no reason to stop the save itself."""
        if self._on_disk is None or self._on_disk == self._backed_up:
            return
        with suppress(FileError, OSError):
            if self._backed_up is None:
                backups.reclaim(self.path, self._on_disk)
            if not backups.newest_is(self.path, self._on_disk):
                backups.add(self.path, self._on_disk, self.session.clock.wall())
            self._backed_up = self._on_disk
        self._backup_tried = self.session.clock.wall()

    @property
    def _name_is_given(self) -> bool:
        return self.path.stem == self._given_name

    def _refuse_if_changed(self) -> None:
        with explained("save", self.path), suppress(FileNotFoundError):
            if self.path.read_bytes() != self._on_disk:
                # What was last saved is on no disk any more.
                self.back_up()
                raise ChangedOnDisk(
                    msg(
                        "“{name}” was changed by another program, perhaps cloud sync, so it has not been "
                        "overwritten.",
                        name=self.path.name,
                    )
                )

    def _take_worlds_name(self, session: AnySession) -> None:
        world = session.game.world_name(session.view).strip()
        if not (world and self._name_is_given and self.path.parent == paths.sessions()):
            return
        if re.fullmatch(rf"{re.escape(safe_stem(world))}( \d+)?", self.path.stem):
            return
        target = free_path(self.path.parent, world, paths.SUFFIX, but_for=self.path)
        # A name is no reason to stop the save.
        with suppress(FileError):
            self._take(catalog.move(self.path, target, "rename") if self.written else target)

    def _take(self, path: Path) -> None:
        self.path, self._given_name = path, path.stem if self._name_is_given else ""

    def _write(self, path: Path, session: AnySession) -> None:
        data = session_format.dump(session, self._given_name if self._name_is_given else "")
        write_safely(path, data, like=self.path)
        self._on_disk = data
