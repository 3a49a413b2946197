"""Rolls that players ask for. Each waits its turn, and never settles another."""

from collections.abc import Collection

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.games.fate.commands.rolls import StartRoll
from royaltable.games.fate.commands.struggles import entrant_of
from royaltable.games.fate.matters import Conflict, Intent
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move
from royaltable.games.fate.terms import Action, Method
from royaltable.messages import msg


def is_due(state: Campaign, character: str, action: Action) -> bool:
    """Whether the table is free, and the rules give this character a roll now."""
    if state.roll or state.hit:
        return False
    if isinstance(conflict := state.struggle, Conflict):
        return action == "defend" or (conflict.turn == character and not conflict.acted)
    entrant = entrant_of(state, character)
    return not (entrant and entrant.side)


def due_roll(state: Campaign) -> Intent | None:
    return next((intent for intent in state.queue if is_due(state, intent.character, intent.action)), None)


def _intent(state: Campaign, intent: str) -> Intent:
    return find(state.queue, intent, msg("That roll is not waiting."))


class AskToRoll(Move):
    """It takes the place of the same character's earlier one."""

    label = msg("Ask to roll")
    character: str
    method: Method
    action: Action = "overcome"
    opponent: str | None = None
    real: bool = False

    def actors(self, state: Campaign) -> Collection[str]:
        seen = self.opponent is None or any(actor.id == self.opponent for actor in state.present)
        return state.played_by(self.character) if seen else ()

    def check(self, state: Campaign) -> None:
        StartRoll(**dict(self)).check_terms(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        first = due_roll(state)
        state.queue = [intent for intent in state.queue if intent.character != self.character]
        if is_due(state, self.character, self.action) and (
            first is None or first.character == self.character
        ):
            StartRoll(**dict(self)).apply(state, context)
        else:
            state.queue.append(Intent(id=context.new_id("i"), **dict(self)))


class TakeRoll(Move):
    label = msg("Take a waiting roll")
    intent: str

    def actors(self, state: Campaign) -> Collection[str]:
        due = due_roll(state)
        return state.played_by(due.character) if due and due.id == self.intent else ()

    def check(self, state: Campaign) -> None:
        start = self._start(state)
        require(state.roll is None, ROLL_IS_OPEN)
        start.check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        start = self._start(state)
        state.queue.remove(_intent(state, self.intent))
        start.apply(state, context)

    def _start(self, state: Campaign) -> StartRoll:
        return StartRoll(**_intent(state, self.intent).model_dump(exclude={"id"}))


class CancelRoll(Move):
    label = msg("Cancel a waiting roll")
    intent: str

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(next((i.character for i in state.queue if i.id == self.intent), None))

    def check(self, state: Campaign) -> None:
        _intent(state, self.intent)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.queue.remove(_intent(state, self.intent))
