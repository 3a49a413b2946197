"""The settings that Suitors and Scenes are chosen from. They are read only once something asks."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from royaltable.games.royal_heart.lots import own_place
from royaltable.games.royal_heart.setting import Setting
from royaltable.games.royal_heart.state import Court

if TYPE_CHECKING:
    from royaltable.storage.settings.library import Library


class SettingLibrary:
    def __init__(self, read: "Callable[[], Library]") -> None:
        self._read = read

    @cached_property
    def library(self) -> "Library":
        return self._read()

    @property
    def settings(self) -> list[Setting]:
        return list(self.library.settings.values())

    def look_again(self) -> bool:
        """Whether the settings on disk have changed since they were read."""
        old = vars(self).pop("library", None)
        return old is not None and old != self.library

    def names(self) -> dict[int, str]:
        return {place: setting.name for place, setting in enumerate(self.settings)}

    def shown(self, court: Court, browsed: int | None = None) -> int:
        """The setting to list: the one being browsed, or else the game's own."""
        settings = self.settings
        return browsed if browsed is not None and browsed < len(settings) else own_place(court, settings)
