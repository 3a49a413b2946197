"""The user's sessions as files: listing, renaming, copying and deleting them. Imports no pydantic."""

import json
import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from royaltable import paths
from royaltable.core.text import clean_name, tidy
from royaltable.errors import FileError
from royaltable.messages import msg
from royaltable.storage.disk import explained, make_folder, read_bytes, write_safely
from royaltable.storage.file_names import free_path, safe_stem
from royaltable.storage.sessions import backups, kept_typing
from royaltable.storage.sessions.document import MEGABYTES, parse

_OPENING = re.compile(rb'\{"format": \d+,\r?\n"game": "([\w-]+)",\r?\n"summary": (.*),\r?\n')
_YEAR_3000 = 32_503_680_000


class Listing(NamedTuple):
    path: Path
    game: str | None
    """None if the file cannot be read."""
    players: list[str]
    progress: str
    played: int
    given_name: str = ""
    gone: bool = False
    """Only its backups are left."""

    @property
    def name(self) -> str:
        return backups.name_of(self.path) if self.gone else self.path.stem


def listing(path: Path) -> Listing:
    try:
        game, summary = _opening(path)
        players = [tidy(name) for name in summary["players"]]
        played = min(max(0, int(summary["played"])), _YEAR_3000)
        return Listing(
            path, game, players, tidy(summary["progress"]), played, str(summary.get("given_name", ""))
        )
    except (OSError, FileError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        modified = 0
        with suppress(OSError):
            modified = int(path.stat().st_mtime)
        return Listing(path, None, [], "", modified)


def in_folder(folder: Path, also: Iterable[Path] = ()) -> list[Listing]:
    """Last played first."""
    return _in_order(map(listing, _files(folder, also)))


def recoverable(elsewhere: Iterable[Path]) -> list[Listing]:
    """Deleted sessions, and those of which only backups are left."""
    deleted = _files(paths.deleted(), ())
    strays = backups.strays(deleted | _files(paths.sessions(), elsewhere))
    gone = (
        listing(newest.path)._replace(path=path, gone=True)
        for path in strays
        for newest in backups.of(path)[:1]
    )
    return _in_order([*map(listing, deleted), *gone])


def rename(path: Path, name: str) -> Path:
    target = path.with_name(safe_stem(clean_name(name, limit=80)) + paths.SUFFIX)
    with explained("rename", path):
        if target.exists() and not target.samefile(path):
            raise FileError(msg("There is already a session called “{name}”.", name=target.stem))
    return move(path, target, "rename")


def duplicate(path: Path, data: bytes | None = None) -> Path:
    return copy_into(paths.sessions(), path, str(msg("{name} (copy)", name=path.stem)), data)


def copy_into(folder: Path, source: Path, name: str, data: bytes | None = None) -> Path:
    return copy(source, free_path(make_folder(folder), name, paths.SUFFIX), data)


def copy(source: Path, target: Path, data: bytes | None = None) -> Path:
    """With `data`, the copy holds that instead: see `copies`."""
    replaces = _is_file(target)
    write_safely(target, data or read_bytes(source, MEGABYTES), like=source)
    if not replaces:
        backups.set_aside(target.resolve())
    return target


def delete(path: Path) -> Path:
    """Move a session to where `undelete` can fetch it from."""
    return move(path, free_path(make_folder(paths.deleted()), path.stem, paths.SUFFIX), "delete")


def undelete(path: Path) -> Path:
    return move(path, free_path(make_folder(paths.sessions()), path.stem, paths.SUFFIX), "restore")


def move(source: Path, target: Path, verb: str) -> Path:
    with explained(verb, source):
        shutil.move(source, target)
    backups.follow(source, target)
    kept_typing.follow(source, target)
    return target


def _files(folder: Path, also: Iterable[Path]) -> set[Path]:
    """Each once, however many links lead to it."""
    files = {path.resolve() for path in also if _is_file(path)}
    # Unlike `glob`, this knows a link without asking the disk about each file.
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not os.path.normcase(entry.name).endswith(paths.SUFFIX):
                continue
            path = folder / entry.name
            if not entry.is_symlink():
                files.add(path)
            elif _is_file(path):
                files.add(path.resolve())
    return files


def _in_order(listings: Iterable[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda entry: (-entry.played, str(entry.path)))


def _is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def _opening(path: Path) -> tuple[str, Any]:
    with path.open("rb", buffering=0) as file:
        opening = _OPENING.match(file.read(8192))
    if opening:
        with suppress(ValueError):
            return opening[1].decode(), json.loads(opening[2])
    # An editor has moved things about.
    document = parse(read_bytes(path, MEGABYTES), path)
    return document["game"], document["summary"]
