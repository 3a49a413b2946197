"""The talk with which each round opens."""

from royaltable.core.game import Command
from royaltable.core.model import require
from royaltable.core.move_context import Turn
from royaltable.games.murder import order
from royaltable.games.murder.state import Deal, Evening


def open_round(state: Evening, deal: Deal, turn: Turn) -> None:
    deal.phase = "speak"
    turn.say(f"Round {len(deal.rounds)}: ", state.guest(deal.round.opener), " speaks first")
    if order.restless(state, deal):
        turn.say("The Murderer is restless, and must name someone this round")


class NextSpeaker(Command[Evening]):
    act = "Next speaker"

    def apply(self, state: Evening, turn: Turn) -> None:
        deal = state.during("speak", otherwise="It is not the time for speeches.")
        require(len(order.waiting(state, deal)) > 1, "Everyone has had a turn to speak.")
        deal.round.spoken += 1
