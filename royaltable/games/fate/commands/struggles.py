"""Conflicts, contests and challenges."""

from typing import TypeVar

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_name
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor
from royaltable.games.fate.state import (
    ROLL_IS_OPEN,
    Campaign,
    Challenge,
    Conflict,
    Contest,
    Entrant,
    Move,
    Roll,
    Task,
)
from royaltable.games.fate.terms import STYLE, Approach, Outcome, check_bounds
from royaltable.messages import Message, joined, msg, plural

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


def quickness(mental: bool) -> Approach:
    """What sets the order of a conflict, and is the usual defence in it."""
    return "careful" if mental else "quick"


def winner(contest: Contest) -> Entrant | None:
    return next((entrant for entrant in contest.entrants if entrant.victories >= VICTORIES_TO_WIN), None)


def entrant_rolling(state: Campaign, roll: Roll) -> Entrant | None:
    """The entrant whose roll for this exchange of a contest it is, if it is one."""
    contest = state.struggle
    if not isinstance(contest, Contest) or winner(contest) or roll.action != "overcome":
        return None
    return next(
        (e for e in contest.entrants if e.character == roll.actor.character and e.total is None), None
    )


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
    for place in range(here + 1, here + len(order) + 1):
        if not state.actor(order[place % len(order)]).out:
            conflict.turn = order[place % len(order)]
            conflict.exchange += place >= len(order)
            return


def join(state: Campaign, actor: Actor) -> None:
    """Someone who arrives in the middle of a conflict acts last."""
    if isinstance(state.struggle, Conflict) and actor.id not in state.struggle.order:
        state.struggle.order.append(actor.id)


def withdraw(state: Campaign, actor: Actor) -> None:
    """Drop whatever on the table refers to someone character is leaving it."""
    roll, struggle = state.roll, state.struggle
    if roll and roll.role_of(actor.id):
        state.roll = None
    elif roll and any(aspect.id == roll.aspect for aspect in actor.written):
        roll.aspect = None
    if state.hit and state.hit.character == actor.id:
        state.hit = None
    state.compels = [compel for compel in state.compels if actor.id not in (compel.character, compel.by)]
    if state.detail and state.detail.player == actor.id:
        state.detail = None
    if isinstance(struggle, Conflict) and actor.id in struggle.order:
        if struggle.turn == actor.id:
            pass_turn(state, struggle)
        struggle.order.remove(actor.id)
        if struggle.turn not in struggle.order:
            state.struggle = None
    elif isinstance(struggle, Contest):
        struggle.entrants = [entrant for entrant in struggle.entrants if entrant.character != actor.id]
        if len(struggle.entrants) < 2:
            state.struggle = None


def close_struggle(state: Campaign) -> None:
    state.struggle = None
    for actor in state.everyone:
        for consequence in actor.consequences:
            consequence.fresh = False


def _reckoning(task: Task, outcome: Outcome) -> Message:
    return {
        "fail": msg("{task}: failure.", task=task.text),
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
        fighters = sorted(state.standing, key=lambda actor: -actor.ratings.get(quickness(self.mental), 0))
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
        running(state, Conflict).turn = self.character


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


class StartContest(Move):
    label = msg("Start a contest")
    entrants: list[str]

    def check(self, state: Campaign) -> None:
        state.require_no_struggle()
        for character in self.entrants:
            state.on_stage(character)
        require(len(set(self.entrants)) > 1, msg("A contest takes at least two."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.struggle = Contest(entrants=[Entrant(character=c) for c in dict.fromkeys(self.entrants)])
        context.say(msg("A contest: the first to {number} victories wins.", number=VICTORIES_TO_WIN))


class CorrectEntrant(Move):
    label = msg("Correct the contest")
    character: str
    total: int | None
    victories: int

    def check(self, state: Campaign) -> None:
        self._entrant(state)
        check_bounds(self.total or 0)
        check_bounds(self.victories, 0)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        entrant = self._entrant(state)
        entrant.total, entrant.victories = self.total, self.victories

    def _entrant(self, state: Campaign) -> Entrant:
        for entrant in running(state, Contest).entrants:
            if entrant.character == self.character:
                return entrant
        raise Refused(msg("They are not in this contest."))


class ScoreExchange(Move):
    label = msg("Score the exchange")

    def check(self, state: Campaign) -> None:
        contest = running(state, Contest)
        require(not winner(contest), msg("The contest is won."))
        for entrant in contest.entrants:
            require(
                entrant.total is not None, msg("{name} has yet to roll.", name=state.actor(entrant.character))
            )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        contest = running(state, Contest)
        leader, second, *_ = sorted(contest.entrants, key=lambda entrant: -(entrant.total or 0))
        lead = (leader.total or 0) - (second.total or 0)
        for entrant in contest.entrants:
            entrant.total = None
        if lead:
            gained = 2 if lead >= STYLE else 1
            leader.victories += gained
            name, victories = (
                state.actor(leader.character),
                plural("{count} victory", "{count} victories", gained),
            )
            if winner(contest):
                context.say(
                    msg("{name} scores {victories}, and wins the contest.", name=name, victories=victories)
                )
            else:
                context.say(msg("{name} scores {victories}.", name=name, victories=victories))
        else:
            context.say(msg("A tie for the lead: no victory, and the GM adds a twist."))
        contest.exchange += not winner(contest)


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
    outcome: Outcome | None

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
        close_struggle(state)
