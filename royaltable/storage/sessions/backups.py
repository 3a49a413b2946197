"""A few earlier versions of each session, kept apart from it."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from royaltable import paths
from royaltable.core.text import unused_name
from royaltable.messages import msg
from royaltable.storage.disk import make_folder, write_safely

KEPT = 8

_PLACE = re.compile(r" [0-9a-f]{8}$")


class Backup(NamedTuple):
    path: Path
    made: int


def of(session: Path) -> list[Backup]:
    """Newest first."""
    files = (path for folder in _folders(session) for path in folder.glob(f"*{paths.SUFFIX}"))
    found = (Backup(path, int(path.stem)) for path in files if path.stem.isdecimal())
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def add(session: Path, data: bytes, now: float) -> None:
    older = of(session)
    # Never behind the newest, even if the clock was set back: the newest is the one offered.
    made = max([int(now), *(backup.made + 1 for backup in older[:1])])
    write_safely(make_folder(_folders(session)[0]) / f"{made}{paths.SUFFIX}", data, like=session)
    for backup in older[KEPT - 1 :]:
        with suppress(OSError):
            backup.path.unlink()


def newest_is(session: Path, data: bytes) -> bool:
    with suppress(OSError):
        newest = [backup.path for backup in of(session)[:1]]
        return any(path.stat().st_size == len(data) and path.read_bytes() == data for path in newest)
    return False


def follow(old: Path, new: Path) -> None:
    """Move the backups along with a session that was renamed."""
    with suppress(OSError):
        # Where letter case makes no difference, the two names may share a folder.
        if _folders(new)[0].samefile(_folders(old)[0]):
            return
    set_aside(new)
    _move(old, new)


def set_aside(session: Path) -> None:
    """A game is taking this name, so the backups of whichever had it before need another."""
    if of(session):
        taken = [path.name for path in paths.backups().glob("*")]
        taken += [path.stem for path in paths.sessions().glob("*")]
        name = unused_name(str(msg("{name} (earlier)", name=session.stem)), taken, limit=200)
        _move(session, paths.sessions() / f"{name}{paths.SUFFIX}")


def reclaim(session: Path, data: bytes) -> None:
    """Find the backups of a session that was renamed outside the app: the last is a copy of it."""
    if session.parent == paths.sessions() and not newest_is(session, data):
        for lost in strays(()):
            if not _PLACE.search(lost.stem) and newest_is(lost, data):
                follow(lost, session)
                return


def strays(others: Iterable[Path]) -> list[Path]:
    """For backups of neither the user's sessions nor these others, a path by which `of` finds them."""
    with suppress(OSError):
        sessions = (*paths.sessions().glob(f"*{paths.SUFFIX}"), *others)
        owned = {folder for session in sessions for folder in _folders(session)}
        folders = sorted(set(paths.backups().iterdir()) - owned)
        lost = (paths.sessions() / f"{folder.name}{paths.SUFFIX}" for folder in folders)
        return [session for session in lost if of(session) and not session.exists()]
    return []


def name_of(session: Path) -> str:
    """A stray's path may end in the mark of where its session was, which means nothing to people."""
    return session.stem if session.exists() else _PLACE.sub("", session.stem)


def _move(old: Path, new: Path) -> None:
    with suppress(OSError):
        for backup in of(old):
            _folders(new)[0].mkdir(exist_ok=True)
            backup.path.replace(_folders(new)[0] / backup.path.name)
    for folder in _folders(old):
        with suppress(OSError):
            folder.rmdir()


def _folders(session: Path) -> list[Path]:
    """New backups go in the first. They are found from the path, as a damaged file cannot say what it was."""
    root = paths.backups()
    by_place = root / f"{session.stem[:50]} {zlib.crc32(bytes(session)):08x}"
    # Version 1.0 used both when the sessions folder was a link.
    return [root / session.stem, by_place] if session.parent == paths.sessions() else [by_place]
