"""The moves that a player may make for their own character, and the GM for any."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.games.bennies.characters import Character, Hero
from royaltable.games.bennies.state import Campaign
from royaltable.messages import msg


class CharacterMove(Command[Campaign]):
    character: str

    def actors(self, state: Campaign) -> Collection[str]:
        return [player.id for player in state.present if player.id == self.character]


def check_here(character: Character) -> None:
    away = isinstance(character, Hero) and character.away
    require(not away, msg("{name} is away tonight.", name=character.name))
