"""Taking turns with other copies of the app, so that none writes between another's look and its write."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from royaltable.errors import FileError
from royaltable.messages import msg

PAUSES = (0.01, 0.03, 0.08, 0.2, 0.4)

if sys.platform == "win32":
    import errno
    import msvcrt
    import tempfile

    def _open(folder: Path) -> int:
        # Windows cannot lock a folder, so one file stands for them all.
        return os.open(Path(tempfile.gettempdir()) / "royaltable-saving.lock", os.O_RDWR | os.O_CREAT)

    def _lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # EINVAL means that there are no locks. For one that is held, Wine sets no number at all.
            raise error if error.errno == errno.EINVAL else BlockingIOError from None

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def turn_to_save(path: Path) -> Iterator[None]:
    with ExitStack() as stack:
        # A disk that has no locks must still be saved to.
        with suppress(OSError):
            descriptor = _open(Path(os.path.realpath(path)).parent)
            stack.callback(os.close, descriptor)
            _wait(descriptor, path)
        yield


def _wait(descriptor: int, path: Path) -> None:
    for pause in PAUSES:
        with suppress(BlockingIOError, PermissionError):
            _lock(descriptor)
            return
        time.sleep(pause)
    raise FileError(msg("Could not save “{name}”: another program is saving there.", name=path.name))
