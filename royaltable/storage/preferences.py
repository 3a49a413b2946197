"""What the user has chosen for every window. The launcher reads it, so it uses no pydantic."""

import json
import shutil
from contextlib import suppress
from typing import Any, TypeVar

from royaltable import paths
from royaltable.errors import FileError
from royaltable.storage.disk import decode, make_folder, read_bytes, write_safely
from royaltable.storage.file_names import free_path

THEMES = ("system", "dark", "light")
TEXT_SIZES = (100, 115, 130, 150)

T = TypeVar("T")


class Preferences:
    def __init__(self) -> None:
        # Keys that this version does not know are kept, for the version that does.
        stored = _read()
        self._stored = stored or {}
        self.theme = self._choice("theme", THEMES)
        self.text_size = self._choice("text_size", TEXT_SIZES)
        self.animations = self._choice("animations", (True, False))
        self.muted = self._choice("muted", (False, True))
        self.real_dice = self._choice("real_dice", (False, True))
        self.side_panel = self._choice("side_panel", (True, False))
        self.paper = self._choice("paper", ("", "A4", "Letter"))
        self.roster = self._texts("roster")
        self.elsewhere = self._texts("elsewhere")
        """Paths of sessions that were opened from outside the sessions folder."""
        favourites = self._stored.get("favourite_rolls")
        pairs = favourites.items() if isinstance(favourites, dict) else ()
        self.favourite_rolls: dict[str, str] = {name: roll for name, roll in pairs if isinstance(roll, str)}
        played = self._stored.get("played_scenes")
        self.played_scenes: dict[str, list[str]] = {
            scene: [name for name in names if isinstance(name, str)]
            for scene, names in (played.items() if isinstance(played, dict) else ())
            if isinstance(names, list)
        }
        """By Scene of Royal Heart, the players who have played it."""
        values = self._values()
        whole = stored is not None and all(values.get(key, value) == value for key, value in stored.items())
        self._damaged = False
        with suppress(OSError):
            self._damaged = not whole and paths.preferences().exists()

    def report_damage(self) -> bool:
        """Whether defaults stand in for some of the file. It is true only once, so that it is said once."""
        damaged, self._damaged = self._damaged, False
        return damaged

    def save(self) -> None:
        """Preferences are a convenience, so failing to keep them interrupts nobody."""
        path = paths.preferences()
        with suppress(FileError, OSError):
            make_folder(paths.home())
            if Preferences().report_damage():
                shutil.copy(path, free_path(paths.home(), "preferences (damaged)", ".json"))
            write_safely(path, json.dumps(self._stored | self._values(), indent=1).encode())

    def _values(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}

    def _choice(self, key: str, allowed: tuple[T, ...]) -> T:
        """The stored value if it is allowed, or else the first that is."""
        return next((value for value in allowed if value == self._stored.get(key)), allowed[0])

    def _texts(self, key: str) -> list[str]:
        values = self._stored.get(key)
        return [value for value in values if isinstance(value, str)] if isinstance(values, list) else []


def _read() -> dict[str, Any] | None:
    with suppress(FileError, ValueError, RecursionError):
        stored = json.loads(decode(read_bytes(paths.preferences(), megabytes=50)))
        if isinstance(stored, dict):
            return stored
    return None
