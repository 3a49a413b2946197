"""What every game's state and views have in common."""

from collections.abc import Collection, Sequence
from typing import Self, TypeVar

from pydantic import ConfigDict

from royaltable.core.model import Model
from royaltable.messages import Mention, msg

NO_SUCH_PLAYER = msg("That player is not in this game.")


class Named(Model):
    """Anyone whom a message can mention: a player, a foe or an ally."""

    id: str
    name: str

    @property
    def mention(self) -> Mention:
        return Mention(self.id, self.name)


class Player(Named):
    """A person at the table, who can take a seat and make moves."""


class State(Model):
    """A snapshot of a game. Its validators check shape and ids, never rules or lengths."""

    players: Sequence[Player]


class View(Model):
    """What some reader may know, built field by field. It is never stored, and its words are messages."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    def among(self, on_phones: Collection[str], now: float) -> Self:
        """As it is shown at this time, with these players on phones. Most views depend on neither."""
        return self


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
