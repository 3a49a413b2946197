"""The talk with which each round opens."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import order
from royaltable.games.murder.state import Deal, Evening


def open_round(state: Evening, deal: Deal, context: MoveContext) -> None:
    deal.phase = "speak"
    context.say(f"Round {len(deal.rounds)}: ", state.guest(deal.round.opener), " speaks first")
    if order.restless(state, deal):
        context.say("The Murderer is restless, and must name someone this round")


class NextSpeaker(Command[Evening]):
    label = "Next speaker"

    def apply(self, state: Evening, context: MoveContext) -> None:
        deal = state.during("speak", otherwise="It is not the time for speeches.")
        require(len(order.waiting(state, deal)) > 1, "Everyone has had a turn to speak.")
        deal.round.spoken += 1
