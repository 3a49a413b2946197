"""One setting's file while it is being edited: saved often, and never over someone else's work."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from royaltable import paths
from royaltable.errors import ChangedOnDisk, FileError
from royaltable.games.royal_heart.setting import Setting
from royaltable.messages import msg
from royaltable.storage.disk import MEGABYTE, explained, make_folder, read_bytes, write_safely
from royaltable.storage.lock import turn_to_save
from royaltable.storage.settings.library import BUILT_IN, MEGABYTES, place_for
from royaltable.storage.settings.reader import load
from royaltable.storage.settings.writer import dump


class SettingFile:
    def __init__(self, path: Path) -> None:
        """Raises `FileError` if it does not load, so no such file is ever saved over."""
        self.path = path
        self._on_disk = read_bytes(path, MEGABYTES)
        self.setting = load(self._on_disk, path.name)
        """As it was read, unfinished parts and all."""
        self._by_hand = self._on_disk != dump(self.setting)

    @classmethod
    def create(cls, setting: Setting) -> Self:
        data = _within_limit(setting)
        path = place_for(setting.name)
        write_safely(path, data)
        return cls(path)

    @property
    def built_in(self) -> bool:
        return self.path.parent == BUILT_IN

    @property
    def changed_elsewhere(self) -> bool:
        """A file that is gone has not changed: saving puts it back."""
        with explained("open", self.path), suppress(FileNotFoundError):
            return self.path.stat().st_size != len(self._on_disk) or self.path.read_bytes() != self._on_disk
        return False

    def save(self, setting: Setting) -> None:
        if self.built_in:
            raise FileError(msg("“{file}” is built in, and cannot be changed.", file=self.path.name))
        data = _within_limit(setting)
        make_folder(self.path.parent)
        with turn_to_save(self.path):
            self._write(data)

    def _write(self, data: bytes) -> None:
        if self.changed_elsewhere:
            raise ChangedOnDisk(msg("“{file}” was changed by another program.", file=self.path.name))
        if self._by_hand:
            # Saving loses its comments and layout.
            name = msg("{name} (as written)", name=self.path.stem).render()
            write_safely(place_for(name, paths.deleted()), self._on_disk, like=self.path)
            self._by_hand = False
        write_safely(self.path, data)
        self._on_disk = data

    def export(self, setting: Setting, target: Path) -> None:
        """For sharing. A file that has not been edited goes as it is, with its comments."""
        as_written = self._by_hand and setting == load(self._on_disk, self.path.name)
        write_safely(target, self._on_disk if as_written else _within_limit(setting))


def _within_limit(setting: Setting) -> bytes:
    data = dump(setting)
    if len(data) > MEGABYTES * MEGABYTE:
        raise FileError(
            msg("The setting has outgrown the limit of {size} MB. Shorten it, or undo.", size=MEGABYTES)
        )
    return data
