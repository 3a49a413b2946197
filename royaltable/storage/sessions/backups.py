"""A few earlier versions of each session, kept apart from it."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from royaltable import paths
from royaltable.storage.disk import make_folder, write_safely

KEPT = 8


class Backup(NamedTuple):
    path: Path
    made: int


def of(session: Path) -> list[Backup]:
    """Newest first."""
    files = _folder(session).glob(f"*{paths.SUFFIX}")
    found = (Backup(path, int(path.stem)) for path in files if path.stem.isdecimal())
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def add(session: Path, data: bytes, now: float) -> None:
    older = of(session)
    # Never behind the newest, even if the clock was set back: the newest is the one offered.
    made = max([int(now), *(backup.made + 1 for backup in older[:1])])
    write_safely(make_folder(_folder(session)) / f"{made}{paths.SUFFIX}", data)
    for backup in older[KEPT - 1 :]:
        with suppress(OSError):
            backup.path.unlink()


def follow(old: Path, new: Path) -> None:
    """Move the backups along with a session that was renamed."""
    with suppress(OSError):
        for backup in of(old):
            _folder(new).mkdir(exist_ok=True)
            backup.path.replace(_folder(new) / backup.path.name)
        _folder(old).rmdir()


def _folder(session: Path) -> Path:
    # Found from the path alone, since a damaged file cannot say what it was.
    if session.parent == paths.sessions():
        return paths.backups() / session.stem
    return paths.backups() / f"{session.stem[:50]} {zlib.crc32(bytes(session)):08x}"
