"""The user's sessions as files: listing, renaming, copying and deleting them. Imports no pydantic."""

import json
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
from royaltable.storage.sessions import backups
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


def listing(path: Path) -> Listing:
    try:
        game, summary = _opening(path)
        players = [tidy(name) for name in summary["players"]]
        played = min(max(0, int(summary["played"])), _YEAR_3000)
        return Listing(path, game, players, tidy(summary["progress"]), played)
    except (OSError, FileError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        modified = 0
        with suppress(OSError):
            modified = int(path.stat().st_mtime)
        return Listing(path, None, [], "", modified)


def in_folder(folder: Path, also: Iterable[Path] = ()) -> list[Listing]:
    """Last played first."""
    files = {path for path in also if _is_file(path)}
    with suppress(OSError):
        files.update(folder.glob(f"*{paths.SUFFIX}"))
    return sorted(map(listing, files), key=lambda entry: (-entry.played, str(entry.path)))


def rename(path: Path, name: str) -> Path:
    target = path.with_name(safe_stem(clean_name(name, limit=80)) + paths.SUFFIX)
    with explained("rename", path):
        if target.exists() and not target.samefile(path):
            raise FileError(msg("There is already a session called “{name}”.", name=target.stem))
    return _move(path, target, "rename")


def duplicate(path: Path) -> Path:
    return copy_into(paths.sessions(), path, str(msg("{name} (copy)", name=path.stem)))


def copy_into(folder: Path, source: Path, name: str) -> Path:
    return copy(source, free_path(make_folder(folder), name, paths.SUFFIX))


def copy(source: Path, target: Path) -> Path:
    write_safely(target, read_bytes(source, MEGABYTES))
    return target


def delete(path: Path) -> Path:
    """Move a session to where `undelete` can fetch it from."""
    return _move(path, free_path(make_folder(paths.deleted()), path.stem, paths.SUFFIX), "delete")


def undelete(path: Path) -> Path:
    return _move(path, free_path(make_folder(paths.sessions()), path.stem, paths.SUFFIX), "restore")


def _move(source: Path, target: Path, verb: str) -> Path:
    with explained(verb, source):
        shutil.move(source, target)
    backups.follow(source, target)
    return target


def _is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def _opening(path: Path) -> tuple[str, Any]:
    with path.open("rb") as file:
        opening = _OPENING.match(file.read(8192))
    if opening:
        with suppress(ValueError):
            return opening[1].decode(), json.loads(opening[2])
    # An editor has moved things about.
    document = parse(read_bytes(path, MEGABYTES), path)
    return document["game"], document["summary"]
