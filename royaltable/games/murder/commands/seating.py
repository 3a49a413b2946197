"""Between games: who sits where, and by which rules."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.roster import distinct_name
from royaltable.core.text import same_name
from royaltable.games.murder.state import Evening, Guest
from royaltable.games.murder.terms import MOST, Setup


def _between_games(state: Evening, what: str) -> None:
    require(state.deal is None, f"{what} can change only between games, at the Seat step.")


class AddPlayers(Command[Evening]):
    label = "Seat players"
    names: list[str]

    def apply(self, state: Evening, context: MoveContext) -> None:
        _between_games(state, "Players")
        total = len(state.players) + len(self.names)
        require(total <= MOST, f"The table seats {MOST} players, and that would make {total}.")
        for typed in self.names:
            name = distinct_name(typed, state.players)
            guest = next((old for old in state.departed if same_name(old.name, name)), None)
            if guest:
                state.departed.remove(guest)
            state.players.append(guest or Guest(id=context.new_id("p"), name=name))
            if state.games:
                context.say(state.players[-1], " joins the table")


class RemovePlayer(Command[Evening]):
    label = "Remove a player"
    player: str

    def apply(self, state: Evening, context: MoveContext) -> None:
        _between_games(state, "Players")
        guest = state.guest(self.player)
        state.players.remove(guest)
        if guest.games:
            state.departed.append(guest)
            context.say(guest, " leaves the table")


class MoveSeat(Command[Evening]):
    label = "Move a seat"
    player: str
    to: int

    def apply(self, state: Evening, context: MoveContext) -> None:
        _between_games(state, "Seats")
        guest = state.guest(self.player)
        place = self.to % len(state.players)
        state.players.remove(guest)
        state.players.insert(place, guest)


class Configure(Command[Evening]):
    label = "Change the set-up"
    setup: Setup

    def apply(self, state: Evening, context: MoveContext) -> None:
        old, new = state.setup, self.setup
        if (new.medium, new.rules, new.scoring) != (old.medium, old.rules, old.scoring):
            _between_games(state, "The rules")
        state.setup = new


class Reseat(Command[Evening]):
    label = "Go back to the seats"

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.during("over", otherwise="Finish the game or call it off first.")
        state.deal = None
