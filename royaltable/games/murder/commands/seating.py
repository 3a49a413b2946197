"""Who sits where, and by which rules."""

from collections.abc import Collection, Sequence

from royaltable.core import roster
from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.core.text import same_name
from royaltable.games.murder.commands import accidents
from royaltable.games.murder.commands.base import TableMove
from royaltable.games.murder.state import Deal, Evening, Guest
from royaltable.games.murder.terms import MOST, STILL_PLAYING, Role, Setup
from royaltable.messages import msg


class AddPlayers(roster.AddPlayers[Evening]):
    label = msg("Seat players")
    most = MOST

    def seat(self, state: Evening, names: Sequence[str], context: MoveContext) -> None:
        for name in names:
            guest = next((old for old in state.departed if same_name(old.name, name)), None)
            if guest:
                state.departed.remove(guest)
            state.players.append(guest or Guest(id=context.new_id("p"), name=name))
            if state.deal:
                context.say(msg("{name} arrives, and waits for the next deal", name=state.players[-1]))
            elif state.games:
                context.say(msg("{name} joins the table", name=state.players[-1]), story=False)


class RemovePlayer(roster.RemovePlayer[Evening]):
    """At any time. In the middle of a game, a living player turns up their slip."""

    slip: Role | None = None
    """On paper, the slip that is turned up."""

    def actors(self, state: Evening) -> Collection[str]:
        return (self.player,)

    def check_moment(self, state: Evening) -> None:
        if deal := self._cut_short(state):
            accidents.check_going(state, deal, state.guest(self.player), self.slip)

    def unseat(self, state: Evening, context: MoveContext) -> None:
        guest = state.guest(self.player)
        state.players.remove(guest)
        known = guest.games or state.scrapped or state.deal
        if known:
            state.departed.append(guest)
        if deal := self._cut_short(state):
            accidents.go(state, deal, guest, self.slip, context)
        elif known:
            context.say(msg("{name} leaves the table", name=guest), story=False)

    def _cut_short(self, state: Evening) -> Deal | None:
        deal = state.deal
        return deal if deal and not deal.ending and self.player in deal.living else None


class MoveSeat(Command[Evening]):
    label = msg("Move a seat")
    player: str
    to: int

    def check(self, state: Evening) -> None:
        require(not state.deal, msg("Seats can change only between games, at the Seat step."))
        find(state.players, self.player, NO_SUCH_PLAYER)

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


class Reseat(TableMove):
    label = msg("Go back to the seats")

    def check(self, state: Evening) -> None:
        require(state.deal, msg("You are already at the Seat step."))
        state.during("over", otherwise=STILL_PLAYING)

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.deal = None
