"""Between games: who sits where, and by which rules."""

from collections.abc import Sequence

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import same_name
from royaltable.games.murder.state import Evening, Guest
from royaltable.games.murder.terms import MOST, STILL_PLAYING, Setup
from royaltable.messages import msg

_PLAYERS_STAY = msg("Players can change only between games, at the Seat step.")


class AddPlayers(roster.AddPlayers[Evening]):
    label = msg("Seat players")
    most = MOST

    def check_moment(self, state: Evening) -> None:
        require(not state.deal, _PLAYERS_STAY)

    def seat(self, state: Evening, names: Sequence[str], context: MoveContext) -> None:
        for name in names:
            guest = next((old for old in state.departed if same_name(old.name, name)), None)
            if guest:
                state.departed.remove(guest)
            state.players.append(guest or Guest(id=context.new_id("p"), name=name))
            if state.games:
                context.say(msg("{name} joins the table", name=state.players[-1]), story=False)


class RemovePlayer(roster.RemovePlayer[Evening]):
    def check_moment(self, state: Evening) -> None:
        require(not state.deal, _PLAYERS_STAY)

    def unseat(self, state: Evening, context: MoveContext) -> None:
        guest = state.guest(self.player)
        state.players.remove(guest)
        if guest.games:
            state.departed.append(guest)
            context.say(msg("{name} leaves the table", name=guest), story=False)


class MoveSeat(Command[Evening]):
    label = msg("Move a seat")
    player: str
    to: int

    def check(self, state: Evening) -> None:
        require(not state.deal, msg("Seats can change only between games, at the Seat step."))
        state.guest(self.player)

    def apply(self, state: Evening, context: MoveContext) -> None:
        guest = state.guest(self.player)
        place = self.to % len(state.players)
        state.players.remove(guest)
        state.players.insert(place, guest)


class Configure(Command[Evening]):
    label = msg("Change the set-up")
    setup: Setup

    def check(self, state: Evening) -> None:
        old, new = state.setup, self.setup
        if (new.medium, new.rules, new.scoring) != (old.medium, old.rules, old.scoring):
            require(not state.deal, msg("The rules can change only between games, at the Seat step."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.setup = self.setup


class Reseat(Command[Evening]):
    label = msg("Go back to the seats")

    def check(self, state: Evening) -> None:
        require(state.deal, msg("You are already at the Seat step."))
        state.during("over", otherwise=STILL_PLAYING)

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.deal = None
