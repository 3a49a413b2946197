"""Where the app's own files and the user's files are."""

import os
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".royaltable"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the resources inside the package; a checkout has them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def home() -> Path:
    if chosen := os.environ.get("ROYALTABLE_HOME"):
        return Path(chosen).expanduser().resolve()
    return user_data_path("Royal Table", appauthor=False).resolve()


def sessions() -> Path:
    """Where they really are, if the folder is a link, so that each session has one path."""
    return Path(os.path.realpath(home() / "sessions"))


def backups() -> Path:
    return home() / "backups"


def deleted() -> Path:
    return home() / "deleted"


def settings() -> Path:
    return home() / "settings"


def preferences() -> Path:
    return home() / "preferences.json"


def last_folder() -> Path:
    return home() / "last-folder.txt"


def phone_book() -> Path:
    return home() / "phones.json"


def error_log() -> Path:
    return home() / "errors.log"


def example(game: str) -> Path:
    return RESOURCES / "examples" / f"{game}{SUFFIX}"


@cache
def known_crests() -> frozenset[str]:
    return frozenset(path.stem for path in (RESOURCES / "icons" / "crests").glob("*.svg"))


def is_setting(path: Path) -> bool:
    # Notepad adds .txt unless it is told not to.
    return path.name.lower().endswith((".toml", ".toml.txt"))
