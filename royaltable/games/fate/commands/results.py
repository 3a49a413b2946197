"""The four actions and their outcomes: what a roll comes to, and settling it."""

from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_text, count, signed
from royaltable.games.fate.cast import Aspect
from royaltable.games.fate.commands.aspects import reveal
from royaltable.games.fate.commands.struggles import entrant_rolling, task_at_hand
from royaltable.games.fate.state import Campaign, Hit, Move, Roll
from royaltable.games.fate.terms import (
    ASPECT_LENGTH,
    OUTCOMES,
    STYLE,
    Camp,
    Outcome,
    Role,
    other,
    outcome,
    rung,
)


class Result(NamedTuple):
    """One way to settle a roll."""

    label: str
    words: str
    invokes: int = 0
    invokes_for: Role = "actor"
    boost_for: Role | None = None
    shifts: int = 0
    hit_on: Role = "opposition"


_NOTHING = Result("Settle", "nothing comes of it")
_BOOST = Result("Take the boost", "only a boost", boost_for="actor")
_OVERCOME: dict[Outcome, list[Result]] = {
    "fail": [Result("Fail", "it does not work"), Result("Serious cost", "done, at a serious cost")],
    "tie": [Result("Settle", "done, at a minor cost")],
    "success": [Result("Settle", "it is done")],
    "style": [Result("Take the boost", "done, with a boost", boost_for="actor")],
}
_NEW_ADVANTAGE: dict[Outcome, list[Result]] = {
    "fail": [
        _NOTHING,
        Result("It backfires", "an aspect, but the other side invokes it free", 1, "opposition"),
    ],
    "tie": [_BOOST],
    "success": [Result("Add the aspect", "an aspect with 1 free invoke", 1)],
    "style": [Result("Add the aspect", "an aspect with 2 free invokes", 2)],
}
_KNOWN_ADVANTAGE: dict[Outcome, list[Result]] = {
    "fail": [_NOTHING],
    "tie": [Result("Add the invoke", "1 free invoke", 1)],
    "success": [Result("Add the invoke", "1 free invoke", 1)],
    "style": [Result("Add the invokes", "2 free invokes", 2)],
}


def _attack(margin: int) -> list[Result]:
    if margin <= 0:
        return [Result("Settle", "no harm done") if margin else _BOOST]
    hit = Result(f"Hit for {margin}", f"a hit for {count(margin, 'shift')}", shifts=margin)
    less = margin - 1
    trade = Result(
        f"{less} and a boost", f"a hit for {less} shifts, and a boost", boost_for="actor", shifts=less
    )
    return [hit, trade] if margin >= STYLE else [hit]


def _defend(margin: int) -> list[Result]:
    if margin >= STYLE:
        return [Result("Take the boost", "stopped, with a boost", boost_for="actor")]
    if margin > 0:
        return [Result("Settle", "stopped")]
    if margin == 0:
        boost = Result("Give the boost", "the attacker gets only a boost", boost_for="opposition")
        return [boost, Result("No attack", "the opponent ties")]
    words = f"the attack lands for {count(-margin, 'shift')}"
    hit = Result(f"Hit for {-margin}", words, shifts=-margin, hit_on="actor")
    return [hit, Result("No attack", "the opponent succeeds")]


def results(state: Campaign, roll: Roll) -> list[Result]:
    """The ways to settle the roll as it stands, the usual one first."""
    margin = roll.margin()
    if entrant_rolling(state, roll):
        return [Result(f"Enter {signed(roll.actor.total)}", f"{rung(roll.actor.total)} in this exchange")]
    if roll.action == "defend":
        return _defend(margin)
    if roll.action == "attack":
        found = _attack(margin)
    elif roll.action == "overcome":
        found = _OVERCOME[outcome(margin)]
    else:
        found = (_KNOWN_ADVANTAGE if roll.aspect else _NEW_ADVANTAGE)[outcome(margin)]
    if roll.opposition.who and margin <= -STYLE:
        return [
            r._replace(words=f"{r.words}; the defender gets a boost", boost_for="opposition") for r in found
        ]
    return found


def verdict(state: Campaign, roll: Roll, result: Result) -> str:
    if entrant_rolling(state, roll):
        return result.words
    return f"{OUTCOMES[outcome(roll.margin())]}: {result.words}"


def names_an_aspect(roll: Roll, result: Result) -> bool:
    return result.invokes > 0 and roll.aspect is None


def camp_of(state: Campaign, roll: Roll, role: Role) -> Camp:
    """A fixed difficulty is on the side that is not rolling."""
    if who := roll.side(role).who:
        return state.actor(who).camp
    return "players" if camp_of(state, roll, other(role)) == "gm" else "gm"


def settle_in_passing(state: Campaign, context: MoveContext) -> None:
    """Make way for the next roll, unless the open one needs a word from the table."""
    if state.roll:
        roll = state.thrown_roll()
        usual = results(state, roll)[0]
        require(not usual.shifts and not names_an_aspect(roll, usual), "Settle the open roll first.")
        Settle().apply(state, context)


class Settle(Move):
    label = "Settle the roll"
    choice: int = 0
    """Which of `results`."""
    name: str = ""
    """For the aspect or the boost that it makes."""

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.thrown_roll()
        options = results(state, roll)
        require(0 <= self.choice < len(options), "The roll cannot be settled that way.")
        result, name = options[self.choice], clean_text(self.name, "An aspect", ASPECT_LENGTH)
        self._record(state, roll, result, context)
        if result.invokes:
            self._grant_invokes(state, roll, result, name, context)
        if result.boost_for:
            self._grant_boost(state, roll, result.boost_for, "" if result.invokes else name, context)
        if result.shifts and (target := roll.side(result.hit_on).who):
            camp = camp_of(state, roll, other(result.hit_on))
            state.hit = Hit(who=target, shifts=result.shifts, camp=camp)
        state.roll = None

    def _record(self, state: Campaign, roll: Roll, result: Result, context: MoveContext) -> None:
        actor = state.actor(roll.actor.who or "")
        if entrant := entrant_rolling(state, roll):
            context.say(actor, f" has {result.words}.")
            entrant.total = roll.actor.total
            return
        totals = f"{signed(roll.actor.total)} against {signed(roll.opposition.total)}"
        context.say(actor, f", {totals}. {verdict(state, roll, result)}.")
        if roll.action == "overcome" and (task := task_at_hand(state)):
            task.outcome = outcome(roll.margin())

    def _grant_invokes(
        self, state: Campaign, roll: Roll, result: Result, name: str, context: MoveContext
    ) -> None:
        if roll.aspect:
            _, aspect = state.aspect_in_play(roll.aspect)
            reveal(aspect, context)
        else:
            require(name, "Name the new aspect first.")
            state.scene.aspects.append(aspect := Aspect(id=context.new_id("a"), text=name))
            context.say(f"New aspect: “{name}”.")
        aspect.grant(camp_of(state, roll, result.invokes_for), result.invokes)

    def _grant_boost(self, state: Campaign, roll: Roll, role: Role, name: str, context: MoveContext) -> None:
        who = roll.side(role).who
        name = name or (f"{state.actor(who).called} has the edge" if who else "An opening")
        state.scene.aspects.append(boost := Aspect(id=context.new_id("a"), text=name, boost=True))
        boost.grant(camp_of(state, roll, role), 1)
        context.say(f"New boost: “{name}”.")
