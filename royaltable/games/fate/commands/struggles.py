"""Conflicts, contests and challenges."""

from typing import TypeVar

from royaltable.core.log import Part
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, count
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor
from royaltable.games.fate.state import Campaign, Challenge, Conflict, Contest, Entrant, Move, Roll, Task
from royaltable.games.fate.terms import OUTCOMES, STYLE, Outcome, bounded

VICTORIES_TO_WIN = 3

S = TypeVar("S", Conflict, Contest, Challenge)


def running(state: Campaign, kind: type[S]) -> S:
    if not isinstance(state.struggle, kind):
        raise Refused(f"No {kind.__name__.lower()} is under way.")
    return state.struggle


def winner(contest: Contest) -> Entrant | None:
    return next((entrant for entrant in contest.entrants if entrant.victories >= VICTORIES_TO_WIN), None)


def entrant_rolling(state: Campaign, roll: Roll) -> Entrant | None:
    """The entrant whose roll for this exchange of a contest it is, if it is one."""
    contest = state.struggle
    if not isinstance(contest, Contest) or winner(contest) or roll.action != "overcome":
        return None
    return next((e for e in contest.entrants if e.who == roll.actor.who and e.total is None), None)


def task_at_hand(state: Campaign) -> Task | None:
    tasks = state.struggle.tasks if isinstance(state.struggle, Challenge) else []
    return next((task for task in tasks if task.outcome is None), None)


def is_decided(state: Campaign) -> bool:
    """Whether there is nothing left to do but end it."""
    match state.struggle:
        case Conflict(order=order):
            everyone = [state.actor(who) for who in order]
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
    """Drop whatever on the table refers to someone who is leaving it."""
    roll, struggle = state.roll, state.struggle
    if roll and roll.role_of(actor.id):
        state.roll = None
    elif roll and any(aspect.id == roll.aspect for aspect in actor.written):
        roll.aspect = None
    if state.hit and state.hit.who == actor.id:
        state.hit = None
    if state.compel and actor.id in (state.compel.who, state.compel.by):
        state.compel = None
    if state.detail and state.detail.who == actor.id:
        state.detail = None
    if isinstance(struggle, Conflict) and actor.id in struggle.order:
        if struggle.turn == actor.id:
            pass_turn(state, struggle)
        struggle.order.remove(actor.id)
        if struggle.turn not in struggle.order:
            state.struggle = None
    elif isinstance(struggle, Contest):
        struggle.entrants = [entrant for entrant in struggle.entrants if entrant.who != actor.id]
        if len(struggle.entrants) < 2:
            state.struggle = None


def close_struggle(state: Campaign) -> None:
    state.struggle = None
    for actor in state.everyone:
        for consequence in actor.consequences:
            consequence.fresh = False


def _make_way(state: Campaign) -> None:
    require(state.night, "Begin play first.")
    if state.struggle:
        raise Refused(f"End the {state.struggle.kind} first.")


class StartConflict(Move):
    label = "Start a conflict"
    mental: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _make_way(state)
        fighters = [actor for actor in state.present if not actor.out]
        require(len(fighters) > 1, "A conflict takes two. Add some opposition first.")
        fighters.sort(key=lambda actor: -actor.ratings.get("careful" if self.mental else "quick", 0))
        close_struggle(state)
        state.struggle = Conflict(mental=self.mental, order=[f.id for f in fighters], turn=fighters[0].id)
        context.say(f"A {'mental' if self.mental else 'physical'} conflict. First to act: ", fighters[0], ".")


class NextTurn(Move):
    label = "Next turn"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        conflict = running(state, Conflict)
        state.require_no_hit()
        require(state.roll is None, "Settle the open roll first.")
        before = conflict.exchange
        pass_turn(state, conflict)
        if conflict.exchange != before:
            context.say(f"Exchange {conflict.exchange}.")


class GiveTurn(Move):
    label = "Give the turn"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        conflict = running(state, Conflict)
        require(self.who in conflict.order, "They are not in this conflict.")
        conflict.turn = self.who


class Reorder(Move):
    label = "Change the turn order"
    who: str
    place: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        conflict, actor = running(state, Conflict), state.on_stage(self.who)
        conflict.order = [who for who in conflict.order if who != actor.id]
        require(0 <= self.place <= len(conflict.order), "The order goes no further that way.")
        conflict.order.insert(self.place, actor.id)


class StartContest(Move):
    label = "Start a contest"
    entrants: list[str]

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _make_way(state)
        entrants = [Entrant(who=state.on_stage(who).id) for who in dict.fromkeys(self.entrants)]
        require(len(entrants) > 1, "A contest takes at least two.")
        state.struggle = Contest(entrants=entrants)
        context.say(f"A contest: the first to {VICTORIES_TO_WIN} victories wins.")


class CorrectEntrant(Move):
    label = "Correct the contest"
    who: str
    total: int | None
    victories: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        entrants = [entrant for entrant in running(state, Contest).entrants if entrant.who == self.who]
        require(entrants, "They are not in this contest.")
        entrants[0].total = None if self.total is None else bounded(self.total)
        entrants[0].victories = bounded(self.victories, 0)


class ScoreExchange(Move):
    label = "Score the exchange"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        contest = running(state, Contest)
        require(not winner(contest), "The contest is won.")
        rolled = []
        for entrant in contest.entrants:
            if entrant.total is None:
                raise Refused(f"{state.actor(entrant.who).called} has yet to roll.")
            rolled.append((entrant.total, entrant))
            entrant.total = None
        (best, leader), (second, _), *_ = sorted(rolled, key=lambda pair: -pair[0])
        if best == second:
            context.say("A tie for the lead: no victory, and the GM adds a twist.")
        else:
            victories = 2 if best - second >= STYLE else 1
            leader.victories += victories
            ending = ", and wins the contest." if winner(contest) else "."
            context.say(
                state.actor(leader.who), f" scores {count(victories, 'victory', 'victories')}{ending}"
            )
        contest.exchange += not winner(contest)


class AddTask(Move):
    """The first task starts the challenge."""

    label = "Add a task"
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if not isinstance(state.struggle, Challenge):
            _make_way(state)
            state.struggle = Challenge()
            context.say("A challenge.")
        state.struggle.tasks.append(Task(id=context.new_id("k"), text=clean_name(self.text, "A task", 80)))


class MarkTask(Move):
    label = "Correct a task"
    task: str
    outcome: Outcome | None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        find(running(state, Challenge).tasks, self.task, "task").outcome = self.outcome


class EndStruggle(Move):
    label = "End the conflict, contest or challenge"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        struggle = state.struggle
        if struggle is None:
            raise Refused("No conflict, contest or challenge is under way.")
        state.require_no_hit()
        parts: list[Part] = [f"The {struggle.kind} is over."]
        if isinstance(struggle, Challenge):
            parts += [f" {t.text}: {OUTCOMES[t.outcome].lower()}." for t in struggle.tasks if t.outcome]
        context.say(*parts)
        close_struggle(state)
