"""Players' names, which work alike in every game."""

from collections.abc import Iterable

from royaltable.core.game import Command, Player, State
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, same_name


def distinct_name(name: str, others: Iterable[Player]) -> str:
    name = clean_name(name)
    require(
        not any(same_name(name, other.name) for other in others),
        f"{name} is already at the table. Add an initial to tell the two apart.",
    )
    return name


class RenamePlayer(Command[State]):
    label = "Correct a name"
    player: str
    name: str

    def apply(self, state: State, context: MoveContext) -> None:
        player = find(state.players, self.player, "player")
        player.name = distinct_name(self.name, (other for other in state.players if other is not player))
