"""Reading and writing bytes, with every failure put into plain words."""

import codecs
import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from royaltable.errors import FileError
from royaltable.messages import msg

if sys.platform == "darwin":
    import fcntl

MEGABYTE = 1024 * 1024

_TEMPORARY = ".royaltable-{}.tmp"
_DAY = 24 * 60 * 60

_CAUSES = {
    errno.ENOSPC: msg("the disk is full"),
    errno.EDQUOT: msg("your share of the disk is full"),
    errno.EROFS: msg("the disk is read-only"),
    errno.ENOENT: msg("it or its folder is not there"),
    errno.ENOTDIR: msg("its folder is not there"),
    errno.EISDIR: msg("it is a folder"),
    errno.EBUSY: msg("another program is holding it"),
    errno.EACCES: msg("it or its folder is read-only or private, or another program is holding it"),
    errno.EPERM: msg("it or its folder is locked"),
    errno.ENAMETOOLONG: msg("the name is too long"),
}
_WINDOWS_IN_USE = (32, 33)
_FAILURES = {
    "open": msg("Could not open “{name}”: {cause}."),
    "save": msg("Could not save “{name}”: {cause}."),
    "rename": msg("Could not rename “{name}”: {cause}."),
    "delete": msg("Could not delete “{name}”: {cause}."),
    "restore": msg("Could not restore “{name}”: {cause}."),
    "make the folder": msg("Could not make the folder “{name}”: {cause}."),
}


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into a plain one, which starts with the sentence for `verb`."""
    try:
        yield
    except OSError as error:
        code = errno.EBUSY if getattr(error, "winerror", None) in _WINDOWS_IN_USE else error.errno
        cause = _CAUSES.get(code or 0) or (error.strerror or str(error)).lower()
        raise FileError(_FAILURES[verb].filled(name=path.name, cause=cause)) from error


def read_bytes(path: Path, megabytes: int) -> bytes:
    with explained("open", path):
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        if path.stat().st_size > megabytes * MEGABYTE:
            raise FileError(
                msg("“{name}” is too large: the limit is {most} MB.", name=path.name, most=megabytes)
            )
        with path.open("rb") as file:
            return file.read(megabytes * MEGABYTE)


def decode(data: bytes) -> str:
    """Text as an editor may have saved it. Raises UnicodeDecodeError if it is no text at all."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # With sound UTF-8 letters elsewhere in it, this is damage and not an older encoding.
        if not data.decode("utf-8", "ignore").isascii():
            raise
        return data.decode("cp1252")


def write_safely(path: Path, data: bytes, like: Path | None = None) -> None:
    """Whenever the power fails, `path` holds either all of the old bytes or all of the new.

    A link stays a link, and a file keeps its permissions. A new one is as private as the file it is `like`.
    """
    target = Path(os.path.realpath(path))
    temporary = target.with_name(_TEMPORARY.format(os.urandom(8).hex()))
    with explained("save", path):
        try:
            with temporary.open("xb") as file:
                _copy_permissions(file.fileno(), target, like)
                file.write(data)
                file.flush()
                _sync(file.fileno())
            _replace(temporary, target)
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
    _sync_folder(target.parent)
    _sweep(target.parent)


def make_folder(folder: Path) -> Path:
    with explained("make the folder", folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def _copy_permissions(descriptor: int, target: Path, like: Path | None) -> None:
    if sys.platform != "win32":
        # Some disks, such as most USB sticks, have none.
        with suppress(OSError):
            if target.exists():
                old = target.stat()
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
                os.fchown(descriptor, -1, old.st_gid)
            elif like:
                allowed = like.stat().st_mode | stat.S_IRUSR | stat.S_IWUSR
                os.fchmod(descriptor, stat.S_IMODE(os.fstat(descriptor).st_mode & allowed))


@cache
def _sweep(folder: Path) -> None:
    """Once in a run, clear away what a crash left half written."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY.format("*")):
            if time.time() - path.stat().st_mtime > _DAY:
                path.unlink()


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # Plain fsync stops at the drive's cache there. Network disks refuse the full one.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself durable, where the system can open a folder at all.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _replace(source: Path, target: Path) -> None:
    # On Windows, virus scanners and indexers hold a fresh file for a moment.
    for pause in (0.01, 0.03, 0.08, 0.2):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
