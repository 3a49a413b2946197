"""The hat, and looking at what came out of it."""

from collections.abc import Collection

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import order
from royaltable.games.murder.commands.base import OwnMove, TableMove
from royaltable.games.murder.commands.speak import open_round
from royaltable.games.murder.state import Deal, Evening, Round
from royaltable.games.murder.terms import FEWEST, STILL_PLAYING
from royaltable.messages import msg, plural


class FillHat(TableMove):
    label = msg("Deal")

    def check(self, state: Evening) -> None:
        require(not state.deal or state.deal.phase == "over", STILL_PLAYING)
        require(len(state.players) >= FEWEST, msg("Murder needs at least {fewest} players.", fewest=FEWEST))

    def apply(self, state: Evening, context: MoveContext) -> None:
        seats = [guest.id for guest in state.players]
        state.deal = Deal(number=state.games + 1, rounds=[Round(opener=seats[state.games % len(seats)])])
        if not state.on_paper:
            state.deal.knife, state.deal.gun = context.rng.sample(seats, 2)
        context.say(
            plural(
                "Game {game}: {count} slip goes into the hat",
                "Game {game}: {count} slips go into the hat",
                len(seats),
                game=state.deal.number,
            )
        )


class LookAtSlip(OwnMove):
    """Counts a look at a slip. A seat's view holds no role without it."""

    label = msg("Look at a slip")
    undoable = False

    def check(self, state: Evening) -> None:
        require(not state.on_paper, msg("The slips are on paper, and the app has not seen them."))
        too_late = msg("Slips can be looked at until the notes are read.")
        deal = state.during("draw", "speak", "write", "gun", otherwise=too_late)
        guest = state.alive(self.player)
        require(state.players.index(guest) <= deal.drawn, msg("{name} has not drawn yet.", name=guest))

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal, guest = state.in_play, state.guest(self.player)
        deal.open_notes.pop(guest.id, None)
        deal.looks[guest.id] = deal.looks.get(guest.id, 0) + 1
        if deal.looks[guest.id] > 1:
            context.say(msg("{name} takes another look at the slip", name=guest), story=False)


class PassHat(TableMove):
    """On screen its holder moves it on one seat. On paper it has been all the way round."""

    label = msg("Pass the hat")

    def actors(self, state: Evening) -> Collection[str]:
        waiting = order.waiting(state, state.deal) if state.deal else []
        return [waiting[0].id] if waiting else super().actors(state)

    def check(self, state: Evening) -> None:
        deal = state.during("draw", otherwise=msg("The hat is not going round."))
        if not state.on_paper:
            guest = state.players[deal.drawn]
            require(deal.looks.get(guest.id), msg("{name} has not looked at the slip yet.", name=guest))

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.in_play
        deal.drawn = len(state.players) if state.on_paper else deal.drawn + 1
        if deal.drawn == len(state.players):
            open_round(state, deal, context)
