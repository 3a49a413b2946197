"""The settings that Suitors and Scenes are chosen from. They are read only once something asks."""

from functools import cached_property
from typing import TYPE_CHECKING

from royaltable.games.royal_heart.setting import Scene, Setting, Suitor
from royaltable.games.royal_heart.state import Court, World

if TYPE_CHECKING:
    from royaltable.storage.settings.library import Library


class SettingLibrary:
    @cached_property
    def library(self) -> "Library":
        from royaltable.storage.settings.library import load_library

        return load_library()

    @property
    def settings(self) -> list[Setting]:
        return list(self.library.settings.values())

    def look_again(self) -> bool:
        """Whether the settings on disk have changed since they were read."""
        old = vars(self).pop("library", None)
        return old is not None and old != self.library

    def names(self) -> dict[int, str]:
        return {place: setting.name for place, setting in enumerate(self.settings)}

    def place_of(self, court: Court) -> int:
        """Of the game's own setting, or of the Royal Court if it has none or that has gone."""
        return next((place for place, name in self.names().items() if name == court.world.name), 0)

    def shown(self, court: Court, browsed: int | None) -> int:
        """The setting to list: the one being browsed, or else the game's own."""
        return browsed if browsed is not None and browsed < len(self.settings) else self.place_of(court)

    def world(self, place: int) -> World:
        setting = self.settings[place]
        return World(name=setting.name, accent=setting.accent, questions=setting.princess_questions)

    def suitors(self, court: Court) -> list[Suitor]:
        """To draw from at random: the game's own setting, helped out by the Court if it has too few."""
        own = self.settings[self.place_of(court)].suitors
        enough = len({suitor.name.casefold() for suitor in own}) >= len(court.players)
        return own if enough else own + self.settings[0].suitors

    def scenes(self, court: Court) -> list[Scene]:
        own = self.settings[self.place_of(court)].scenes
        # However many weddings there are, a game can use only one.
        usable = {scene.only_last or scene.name.casefold() for scene in own}
        return own if len(usable) >= court.scenes_wanted else own + self.settings[0].scenes
