"""Conflicts, contests and challenges."""

from collections.abc import Collection
from typing import TypeVar

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_name
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor
from royaltable.games.fate.matters import Challenge, Conflict, Contest, Entrant, Roll, Side, Task
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move
from royaltable.games.fate.terms import TaskOutcome
from royaltable.messages import Message, joined, msg

VICTORIES_TO_WIN = 3

S = TypeVar("S", Conflict, Contest, Challenge)

_NOT_RUNNING = {
    Conflict: msg("No conflict is under way."),
    Contest: msg("No contest is under way."),
    Challenge: msg("No challenge is under way."),
}
_OVER = {
    "conflict": msg("The conflict is over."),
    "contest": msg("The contest is over."),
    "challenge": msg("The challenge is over."),
}


def running(state: Campaign, kind: type[S]) -> S:
    if not isinstance(state.struggle, kind):
        raise Refused(_NOT_RUNNING[kind])
    return state.struggle


def winner(contest: Contest) -> Entrant | None:
    return next((entrant for entrant in contest.entrants if entrant.victories >= VICTORIES_TO_WIN), None)


def entrant_rolling(state: Campaign, roll: Roll) -> Entrant | None:
    """The entrant whose roll for this exchange of a contest it is, if it is one."""
    contest = state.struggle
    if not isinstance(contest, Contest) or winner(contest) or roll.action != "overcome":
        return None
    entrant = entrant_of(state, roll.actor.character)
    return entrant if entrant and entrant.side is None else None


def entrant_of(state: Campaign, character: str | None) -> Entrant | None:
    """The side that someone is on, in a contest."""
    entrants = state.struggle.entrants if isinstance(state.struggle, Contest) else []
    return next((entrant for entrant in entrants if character in entrant.members), None)


def pair(state: Campaign, roll: Roll, entrant: Entrant) -> None:
    """An entrant rolls with their side's help, against the best so far, who can still invoke."""
    helpers = (member for member in entrant.members if member != roll.actor.character)
    roll.actor.helpers = [helper for helper in helpers if not state.actor(helper).out]
    roll.opposition = Side()
    for rival in running(state, Contest).entrants:
        if rival.side and (roll.rival is None or rival.side.total > roll.opposition.total):
            roll.rival, roll.opposition = rival.character, rival.side.model_copy(deep=True)


def unpair(state: Campaign) -> None:
    """Give the best so far their roll back, with whatever they have added to it."""
    roll = state.roll
    if roll and roll.rival:
        if (rival := entrant_of(state, roll.rival)) and not roll.opposition.waiting:
            rival.side = roll.opposition
        roll.rival, roll.opposition = None, Side(rating=roll.opposition.total)


def close_roll(state: Campaign) -> None:
    unpair(state)
    state.roll = None


def task_at_hand(state: Campaign) -> Task | None:
    tasks = state.struggle.tasks if isinstance(state.struggle, Challenge) else []
    return next((task for task in tasks if task.outcome is None), None)


def is_decided(state: Campaign) -> bool:
    """Whether there is nothing left to do but end it."""
    match state.struggle:
        case Conflict(order=order):
            everyone = [state.actor(character) for character in order]
            standing = [actor for actor in everyone if not actor.out]
            return len(standing) < 2 or {a.camp for a in standing} != {a.camp for a in everyone}
        case Contest() as contest:
            return winner(contest) is not None
        case Challenge(tasks=tasks):
            return bool(tasks) and task_at_hand(state) is None
    return False


def pass_turn(state: Campaign, conflict: Conflict) -> None:
    order, here = conflict.order, conflict.order.index(conflict.turn)
    conflict.acted = False
    # Twice round, in case everyone has given up a turn to help.
    for place in range(here + 1, here + 2 * len(order) + 1):
        character = order[place % len(order)]
        if character in conflict.spent:
            conflict.spent.remove(character)
        elif not state.actor(character).out:
            conflict.turn = character
            conflict.exchange += place // len(order)
            return


def join(state: Campaign, actor: Actor) -> None:
    """Someone who arrives in the middle of a conflict acts last."""
    if isinstance(state.struggle, Conflict) and actor.id not in state.struggle.order:
        state.struggle.order.append(actor.id)


def withdraw(state: Campaign, actor: Actor) -> None:
    """Drop whatever on the table refers to someone who is leaving it."""
    if entrant_of(state, actor.id):
        unpair(state)
    if roll := state.roll:
        for side in (roll.actor, roll.opposition):
            side.helpers = [helper for helper in side.helpers if helper != actor.id]
        if roll.role_of(actor.id):
            close_roll(state)
        elif any(aspect.id == roll.aspect for aspect in actor.written):
            roll.aspect = None
    if state.hit and state.hit.character == actor.id:
        state.hit = None
    state.queue = [intent for intent in state.queue if actor.id not in (intent.character, intent.opponent)]
    state.compels = [compel for compel in state.compels if actor.id not in (compel.character, compel.by)]
    if isinstance(state.struggle, Conflict) and state.struggle.turn == actor.id:
        pass_turn(state, state.struggle)
    narrow_struggle(state, {other.id for other in state.present} - {actor.id})


def narrow_struggle(state: Campaign, staying: Collection[str]) -> None:
    match state.struggle:
        case Conflict() as conflict:
            conflict.order = [character for character in conflict.order if character in staying]
            if not conflict.order:
                state.struggle = None
            elif conflict.turn not in conflict.order:
                conflict.turn = conflict.order[0]
        case Contest() as contest:
            contest.entrants = [e for e in contest.entrants if any(m in staying for m in e.members)]
            for entrant in contest.entrants:
                entrant.character, *entrant.helpers = (m for m in entrant.members if m in staying)
                rollers = (entrant.side.character, *entrant.side.helpers) if entrant.side else ()
                if any(roller and roller not in staying for roller in rollers):
                    entrant.side = Side(rating=entrant.total or 0)
            if len(contest.entrants) < 2:
                unpair(state)
                state.struggle = None


def close_struggle(state: Campaign) -> None:
    unpair(state)
    state.struggle = None
    for actor in (*state.party, *state.scene.foes):
        for consequence in actor.consequences:
            consequence.fresh = False


def _reckoning(task: Task, outcome: TaskOutcome) -> Message:
    return {
        "fail": msg("{task}: failure.", task=task.text),
        "cost": msg("{task}: done, at a serious cost.", task=task.text),
        "tie": msg("{task}: tie.", task=task.text),
        "success": msg("{task}: success.", task=task.text),
        "style": msg("{task}: success with style.", task=task.text),
    }[outcome]


class StartConflict(Move):
    label = msg("Start a conflict")
    mental: bool = False

    def check(self, state: Campaign) -> None:
        state.require_no_struggle()
        require(len(state.standing) > 1, msg("A conflict takes two. Add some opposition first."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        approach = state.dials.initiative(self.mental) or ""
        fighters = sorted(state.standing, key=lambda actor: -actor.ratings.get(approach, 0))
        state.card = None
        close_struggle(state)
        state.struggle = Conflict(mental=self.mental, order=[f.id for f in fighters], turn=fighters[0].id)
        if self.mental:
            context.say(msg("A mental conflict. First to act: {name}.", name=fighters[0]))
        else:
            context.say(msg("A physical conflict. First to act: {name}.", name=fighters[0]))


class NextTurn(Move):
    label = msg("Next turn")

    def check(self, state: Campaign) -> None:
        running(state, Conflict)
        state.require_no_hit()
        require(state.roll is None, ROLL_IS_OPEN)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        conflict = running(state, Conflict)
        before = conflict.exchange
        pass_turn(state, conflict)
        if conflict.exchange != before:
            context.say(msg("Exchange {number}.", number=conflict.exchange), story=False)


class GiveTurn(Move):
    label = msg("Give the turn")
    character: str

    def check(self, state: Campaign) -> None:
        require(self.character in running(state, Conflict).order, msg("They are not in this conflict."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        conflict = running(state, Conflict)
        conflict.turn, conflict.acted = self.character, False
        conflict.spent = [helper for helper in conflict.spent if helper != self.character]


class Reorder(Move):
    label = msg("Change the turn order")
    character: str
    place: int

    def check(self, state: Campaign) -> None:
        others = self._others(state)
        state.on_stage(self.character)
        require(0 <= self.place <= len(others), msg("The order goes no further that way."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        order = self._others(state)
        order.insert(self.place, self.character)
        running(state, Conflict).order = order

    def _others(self, state: Campaign) -> list[str]:
        return [character for character in running(state, Conflict).order if character != self.character]


class AddTask(Move):
    """The first task starts the challenge."""

    label = msg("Add a task")
    text: str

    def check(self, state: Campaign) -> None:
        if not isinstance(state.struggle, Challenge):
            state.require_no_struggle()
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if not isinstance(state.struggle, Challenge):
            state.struggle = Challenge()
            context.say(msg("A challenge."))
        state.struggle.tasks.append(Task(id=context.new_id("k"), text=self._text()))

    def _text(self) -> str:
        return clean_name(self.text, msg("A task"), PHRASE_LIMIT)


class MarkTask(Move):
    label = msg("Correct a task")
    task: str
    outcome: TaskOutcome | None

    def check(self, state: Campaign) -> None:
        self._task(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._task(state).outcome = self.outcome

    def _task(self, state: Campaign) -> Task:
        return find(running(state, Challenge).tasks, self.task, msg("That task is not in this challenge."))


class EndStruggle(Move):
    label = msg("End the conflict, contest or challenge")

    def check(self, state: Campaign) -> None:
        require(state.struggle, msg("No conflict, contest or challenge is under way."))
        state.require_no_hit()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if struggle := state.struggle:
            tasks = struggle.tasks if isinstance(struggle, Challenge) else []
            outcomes = [_reckoning(task, task.outcome) for task in tasks if task.outcome]
            context.say(joined([_OVER[struggle.kind], *outcomes], " "))
            if outcomes:
                state.record(joined(outcomes, " "))
        close_struggle(state)
