"""Where the last file was saved or opened, which is where the next dialog starts."""

import os
from contextlib import suppress
from pathlib import Path

from royaltable import paths
from royaltable.errors import FileError
from royaltable.storage.disk import make_folder, read_bytes, write_safely


def recall() -> Path | None:
    with suppress(FileError, OSError, ValueError):
        folder = Path(os.fsdecode(read_bytes(paths.last_folder(), megabytes=1)))
        if folder.is_absolute() and folder.is_dir():
            return folder
    return None


def remember(folder: Path) -> None:
    with suppress(FileError):
        make_folder(paths.home())
        write_safely(paths.last_folder(), bytes(folder))
