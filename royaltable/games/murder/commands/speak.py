"""The talk with which each round opens."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import order
from royaltable.games.murder.commands.base import TableMove
from royaltable.games.murder.state import Deal, Evening
from royaltable.messages import msg


def open_round(state: Evening, deal: Deal, context: MoveContext) -> None:
    deal.phase = "speak"
    opener = state.guest(deal.round.opener)
    context.say(msg("Round {n}: {name} speaks first", n=len(deal.rounds), name=opener))
    if order.restless(state, deal):
        context.say(msg("The Murderer is restless, and must name someone this round"))


class NextSpeaker(TableMove):
    label = msg("Next speaker")

    def check(self, state: Evening) -> None:
        deal = state.during("speak", otherwise=msg("It is not the time for speeches."))
        require(len(order.waiting(state, deal)) > 1, msg("Everyone has had a turn to speak."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.in_play.round.spoken += 1
