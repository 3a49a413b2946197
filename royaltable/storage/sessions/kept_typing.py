"""Typing that a session could not take as it closed, in text files that are named after it."""

from contextlib import suppress
from pathlib import Path

from royaltable import paths
from royaltable.messages import msg
from royaltable.storage.disk import make_folder, write_safely
from royaltable.storage.file_names import free_path, safe_stem


def add(name: str, text: str) -> Path:
    """Raises `FileError`."""
    path = _free_path(name)
    write_safely(path, text.encode(errors="replace"))
    return path


def of(session: Path) -> list[Path]:
    """What has been kept since its last move was saved."""
    with suppress(OSError):
        return _kept(session.stem, since=session.stat().st_mtime)
    return []


def follow(old: Path, new: Path) -> None:
    """Rename the files along with a session that was renamed."""
    if old.stem != new.stem:
        with suppress(OSError):
            for file in _kept(old.stem, since=new.stat().st_mtime):
                file.rename(_free_path(new.stem, but_for=file))


def _kept(name: str, since: float) -> list[Path]:
    stem = safe_stem(_stem(name))
    files = (file for file in paths.sessions().glob("*.txt") if file.name.startswith(stem))
    return sorted(file for file in files if file.stat().st_mtime >= since)


def _free_path(name: str, but_for: Path | None = None) -> Path:
    return free_path(make_folder(paths.sessions()), _stem(name), ".txt", but_for)


def _stem(name: str) -> str:
    return str(msg("{session} (typed text)", session=name))
