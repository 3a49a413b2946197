"""The hat, and looking at what came out of it."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder.commands.speak import open_round
from royaltable.games.murder.state import Deal, Evening, Round
from royaltable.games.murder.terms import FEWEST


class FillHat(Command[Evening]):
    label = "Deal"

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(not state.deal or state.deal.phase == "over", "Finish the game or call it off first.")
        seats = [guest.id for guest in state.players]
        require(len(seats) >= FEWEST, f"Murder needs at least {FEWEST} players.")
        state.deal = Deal(number=state.games + 1, rounds=[Round(opener=seats[state.games % len(seats)])])
        if not state.on_paper:
            state.deal.knife, state.deal.gun = context.rng.sample(seats, 2)
        context.say(f"Game {state.deal.number}: {len(seats)} slips go into the hat")


class LookAtSlip(Command[Evening]):
    """Counts a look at a slip. The window shows none without it."""

    label = "Look at a slip"
    undoable = False
    player: str

    def apply(self, state: Evening, context: MoveContext) -> None:
        require(not state.on_paper, "The slips are on paper, and the app has not seen them.")
        deal = state.during(
            "draw", "speak", "write", "gun", otherwise="Slips can be looked at until the notes are read."
        )
        guest = state.alive(self.player)
        require(state.players.index(guest) <= deal.drawn, f"{guest.name} has not drawn yet.")
        deal.looks[guest.id] = deal.looks.get(guest.id, 0) + 1
        if deal.looks[guest.id] > 1:
            context.say(guest, " takes another look at the slip")


class PassHat(Command[Evening]):
    """On screen the hat moves on one seat. On paper it has been all the way round."""

    label = "Pass the hat"

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("draw", otherwise="The hat is not going round.")
        if state.on_paper:
            deal.drawn = len(state.players)
        else:
            guest = state.players[deal.drawn]
            require(deal.looks.get(guest.id), f"{guest.name} has not looked at the slip yet.")
            deal.drawn += 1
        if deal.drawn == len(state.players):
            open_round(state, deal, context)
