"""Settings as TOML files: ours, the user's own, and those that were deleted."""

import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from royaltable import paths
from royaltable.core.text import unused_name
from royaltable.errors import FileError
from royaltable.games.royal_heart.setting import Setting
from royaltable.games.royal_heart.unfinished import playable
from royaltable.storage.disk import explained, make_folder, read_bytes, write_safely
from royaltable.storage.file_names import free_path
from royaltable.storage.settings.reader import load

SUFFIX = ".toml"
MEGABYTES = 1
BUILT_IN = paths.RESOURCES / "settings"


class Library(NamedTuple):
    settings: dict[Path, Setting]
    """Ours first, the Royal Court at their head."""
    problems: list[str]
    """Why each of the others could not be read."""


def read_setting(path: Path) -> Setting:
    """Ready to play. Whoever else reads the file gets the same object, so copy it before changing it."""
    return _playable(read_bytes(path, MEGABYTES), path.name)


def load_library() -> Library:
    found = survey()
    return Library(
        {path: setting for path, setting in found.items() if isinstance(setting, Setting)},
        [problem for problem in found.values() if isinstance(problem, str)],
    )


def survey() -> dict[Path, Setting | str]:
    """Each file in the library, with its setting or else the reason why it cannot be read."""
    found: dict[Path, Setting | str] = {}
    names: list[str] = []
    for path in _files(BUILT_IN) + _files(paths.settings()):
        try:
            setting = read_setting(path)
        except FileError as error:
            found[path] = str(error)
            continue
        # People and games tell settings apart by name, so a namesake is numbered.
        names.append(unused_name(setting.name, names))
        found[path] = setting.model_copy(update={"name": names[-1]})
    return found


def place_for(name: str, folder: Path | None = None) -> Path:
    """A path that replaces nothing, among the user's settings unless `folder` says otherwise."""
    folder = make_folder(folder or paths.settings())
    path = free_path(folder, name, SUFFIX)
    # On Windows and macOS, Name.TOML is the same file.
    return place_for(f"{path.stem} 2", folder) if path.exists() else path


def bring_in(source: Path) -> Path:
    """Copy a sound setting into the library, unless the very same is there already."""
    setting = read_setting(source)
    if twin := next((path for path in load_library().settings if read_setting(path) == setting), None):
        return twin
    target = place_for(setting.name)
    write_safely(target, read_bytes(source, MEGABYTES))
    return target


def delete(path: Path) -> Path:
    """Move a file to where `restore` can fetch it from."""
    return _move(path, paths.deleted(), "delete")


def restore(path: Path) -> Path:
    return _move(path, paths.settings(), "restore")


def deleted() -> list[Path]:
    return _files(paths.deleted())


def _move(path: Path, folder: Path, verb: str) -> Path:
    with explained(verb, path):
        target = place_for(path.name[: path.name.lower().rindex(SUFFIX)], folder)
        shutil.move(path, target)
    return target


def _files(folder: Path) -> list[Path]:
    with suppress(OSError):
        # Those that start with a dot are the system's own, such as macOS leaves on a USB stick.
        named = (
            path for path in folder.iterdir() if paths.is_setting(path) and not path.name.startswith(".")
        )
        return sorted(filter(Path.is_file, named), key=lambda path: path.stem.casefold())
    return []


# Reading a file costs far less than parsing it, and unlike its date its bytes cannot mislead.
@lru_cache(maxsize=256)
def _playable(data: bytes, file_name: str) -> Setting:
    return playable(load(data, file_name), str)
