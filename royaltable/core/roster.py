"""Adding, removing and renaming players, which work alike in every game. Each game fills in the hooks."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import ClassVar

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.state import NO_SUCH_PLAYER, Player, S, State
from royaltable.core.text import clean_name, same_name
from royaltable.errors import Refused
from royaltable.messages import Message, msg


def distinct_name(name: str, taken: Iterable[Player | str]) -> str:
    name = clean_name(name)
    require(
        not any(same_name(name, other if isinstance(other, str) else other.name) for other in taken),
        msg("{name} is already at the table. Add an initial to tell the two apart.", name=name),
    )
    return name


class AddPlayers(Command[S]):
    label = msg("Add players")
    most: ClassVar[int]
    names: list[str]

    def check(self, state: S) -> None:
        self.check_moment(state)
        require(self.names, msg("Type a name first."))
        total = self.seats_taken(state) + len(self.names)
        require(
            total <= self.most,
            msg("The table seats {most} players, and that would make {total}.", most=self.most, total=total),
        )
        taken: list[Player | str] = [*state.players]
        for name in self.names:
            taken.append(distinct_name(name, taken))

    def apply(self, state: S, context: MoveContext) -> None:
        self.seat(state, [clean_name(name) for name in self.names], context)

    def closed_to_newcomers(self, state: S) -> Message | None:
        """Why not even one more player could join, whatever the name."""
        try:
            self.check_moment(state)
        except Refused as refusal:
            return refusal.message
        return msg("Every seat is taken.") if self.seats_taken(state) >= self.most else None

    def check_moment(self, state: S) -> None:
        """Refuse if nobody can join just now."""

    def seats_taken(self, state: S) -> int:
        return len(state.players)

    @abstractmethod
    def seat(self, state: S, names: Sequence[str], context: MoveContext) -> None:
        """Add a player for each of these names, which are tidy and distinct."""


class RemovePlayer(Command[S]):
    label = msg("Remove a player")
    player: str

    def check(self, state: S) -> None:
        self.check_moment(state)
        find(state.players, self.player, NO_SUCH_PLAYER)

    def apply(self, state: S, context: MoveContext) -> None:
        self.unseat(state, context)

    def check_moment(self, state: S) -> None:
        """Refuse if this player cannot go just now."""

    @abstractmethod
    def unseat(self, state: S, context: MoveContext) -> None:
        """Take the player out of the state, with whatever refers to them."""


class RenamePlayer(Command[State]):
    label = msg("Correct a name")
    player: str
    name: str

    def rewrites(self) -> Hashable:
        return self.player

    def actors(self, state: State) -> Collection[str]:
        return (self.player,)

    def check(self, state: State) -> None:
        find(state.players, self.player, NO_SUCH_PLAYER)
        distinct_name(self.name, (other for other in state.players if other.id != self.player))

    def apply(self, state: State, context: MoveContext) -> None:
        find(state.players, self.player, NO_SUCH_PLAYER).name = clean_name(self.name)
