"""Holding a roll back until its dice have been rolled on the table. Each character can have one waiting."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.rolling import (
    NOT_AWAITED,
    AnyRoll,
    Attack,
    Reroll,
    RollDamage,
    Rolling,
    RollToRecover,
    RollTrait,
    Soak,
)
from royaltable.games.bennies.hits import new_id
from royaltable.games.bennies.roll_terms import RollRequest
from royaltable.games.bennies.state import Campaign
from royaltable.messages import msg

_MOVES: dict[str, type[Rolling]] = {
    "trait": RollTrait,
    "attack": Attack,
    "recovery": RollToRecover,
    "damage": RollDamage,
    "soak": Soak,
    "reroll": Reroll,
}


class AskForDice(Command[Campaign]):
    label = msg("Ask for real dice")
    undoable = False
    move: AnyRoll

    def actors(self, state: Campaign) -> Collection[str]:
        return self.move.actors(state)

    def check(self, state: Campaign) -> None:
        self.move.check(state)
        require(
            self.move.sides_for(state, state.character(self.move.character)), msg("That roll has no dice.")
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.move.character)
        fields = {"id": new_id(context, character, "q"), "character": character.id, "terms": self.move.terms}
        state.drop_request(character.id)
        state.requests.append(RollRequest.model_validate(dict(self.move.dice(state, character)) | fields))


class CancelDice(CharacterMove):
    label = msg("Cancel the roll")
    undoable = False
    request: str

    def check(self, state: Campaign) -> None:
        asked = state.request_of(self.character)
        require(asked and asked.id == self.request, NOT_AWAITED)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.drop_request(self.character)


def answer(state: Campaign, request: DiceRequest, faces: list[int]) -> Rolling:
    """The roll that was held back, with its faces."""
    terms = find(state.requests, request.id, NOT_AWAITED).terms
    return _MOVES[terms.kind](character=request.character, request=request.id, faces=faces, **dict(terms))


class GiveFaces(CharacterMove):
    """As `answer`, for a player, who is not told the roll's terms."""

    label = msg("Enter real dice")
    request: str
    faces: list[int]

    def check(self, state: Campaign) -> None:
        self._move(state).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._move(state).apply(state, context)

    def _move(self, state: Campaign) -> Rolling:
        asked = state.request_of(self.character)
        if asked is None or asked.id != self.request:
            raise Refused(NOT_AWAITED)
        return answer(state, asked, self.faces)
