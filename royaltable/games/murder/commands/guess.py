"""What is left for the dead to do. A guess changes nothing, and is told only afterwards."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.murder.commands.base import OwnMove
from royaltable.games.murder.state import Evening
from royaltable.messages import msg


class Guess(OwnMove):
    label = msg("Guess the Murderer")
    suspect: str

    def check(self, state: Evening) -> None:
        require(state.deal and not state.deal.ending, msg("No game is in play."))
        deal = state.in_play
        require(self.player in deal.deaths, msg("Only the dead may guess."))
        require(self.player not in deal.round.guesses, msg("Your guess is in. Guess again next round."))
        state.alive(self.suspect)

    def apply(self, state: Evening, context: MoveContext) -> None:
        state.in_play.round.guesses[self.player] = self.suspect
