"""The talk with which each round opens."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder import order
from royaltable.games.murder.commands.base import TableMove
from royaltable.games.murder.state import Deal, Evening, Round
from royaltable.messages import msg


def open_round(state: Evening, deal: Deal, context: MoveContext) -> None:
    deal.phase, state.mishap = "speak", None
    opener = state.guest(order.speakers(deal)[0])
    context.say(msg("Round {n}: {name} speaks first", n=len(deal.rounds), name=opener))
    if order.restless(state, deal):
        context.say(msg("The Murderer is restless, and must name someone this round"))


def add_round(deal: Deal) -> None:
    last, *others = order.from_seat(deal, deal.round.opener)
    deal.rounds.append(Round(opener=next((player for player in others if player in deal.living), last)))


def open_notes(deal: Deal, context: MoveContext) -> None:
    deal.phase, deal.round.gun_was_known, deal.round.notes_began = "write", deal.gun_known, context.now
    # Every other note reads Innocent, so this is the whole shuffle, and it owes nothing to the deal.
    deal.round.place = context.rng.randrange(len(deal.living))


class NextSpeaker(TableMove):
    label = msg("Next speaker")

    def check(self, state: Evening) -> None:
        deal = state.during("speak", otherwise=msg("It is not the time for speeches."))
        require(len(order.waiting(state, deal)) > 1, msg("Everyone has had a turn to speak."))

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.in_play.round.spoken += 1
