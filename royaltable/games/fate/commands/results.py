"""The four actions and their outcomes: what a roll comes to, and settling it."""

from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_text, signed
from royaltable.games.fate.cast import Actor, Aspect
from royaltable.games.fate.commands.aspects import AN_ASPECT, announce, check_place, reveal
from royaltable.games.fate.commands.struggles import close_roll, entrant_rolling, task_at_hand
from royaltable.games.fate.matters import Hit, Roll
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move
from royaltable.games.fate.terms import (
    OUTCOMES,
    STYLE,
    Camp,
    Outcome,
    Role,
    other,
    outcome,
    rung,
    shift_count,
)
from royaltable.messages import Argument, Message, listed, msg


class Result(NamedTuple):
    """One way to settle a roll."""

    label: Message
    words: Message
    invokes: int = 0
    invokes_for: Role = "actor"
    boost_for: Role | None = None
    shifts: int = 0
    hit_on: Role = "opposition"
    costly: bool = False


_NOTHING = Result(msg("Settle"), msg("nothing comes of it"))
_BOOST = Result(msg("Take the boost"), msg("only a boost"), boost_for="actor")
_OVERCOME: dict[Outcome, list[Result]] = {
    "fail": [
        Result(msg("Fail"), msg("it does not work")),
        Result(msg("Serious cost"), msg("done, at a serious cost"), costly=True),
    ],
    "tie": [Result(msg("Settle"), msg("done, at a minor cost"))],
    "success": [Result(msg("Settle"), msg("it is done"))],
    "style": [Result(msg("Take the boost"), msg("done, with a boost"), boost_for="actor")],
}
_NEW_ADVANTAGE: dict[Outcome, list[Result]] = {
    "fail": [
        _NOTHING,
        Result(msg("It backfires"), msg("an aspect, but the other side invokes it free"), 1, "opposition"),
    ],
    "tie": [_BOOST],
    "success": [Result(msg("Add the aspect"), msg("an aspect with 1 free invoke"), 1)],
    "style": [Result(msg("Add the aspect"), msg("an aspect with 2 free invokes"), 2)],
}
_KNOWN_ADVANTAGE: dict[Outcome, list[Result]] = {
    "fail": [_NOTHING],
    "tie": [Result(msg("Add the invoke"), msg("1 free invoke"), 1)],
    "success": [Result(msg("Add the invoke"), msg("1 free invoke"), 1)],
    "style": [Result(msg("Add the invokes"), msg("2 free invokes"), 2)],
}


_GIVEN_AWAY = Result(
    msg("It backfires"), msg("it is revealed, and the other side invokes it free"), 1, "opposition"
)


def _attack(margin: int) -> list[Result]:
    if margin <= 0:
        return [Result(msg("Settle"), msg("no harm done")) if margin else _BOOST]
    words = msg("a hit for {shifts}", shifts=shift_count(margin))
    hit, less = Result(msg("Hit for {shifts}", shifts=margin), words, shifts=margin), margin - 1
    words = msg("a hit for {shifts}, and a boost", shifts=shift_count(less))
    trade = Result(msg("{shifts} and a boost", shifts=less), words, boost_for="actor", shifts=less)
    return [hit, trade] if margin >= STYLE else [hit]


def _defend(margin: int) -> list[Result]:
    if margin >= STYLE:
        return [Result(msg("Take the boost"), msg("stopped, with a boost"), boost_for="actor")]
    if margin > 0:
        return [Result(msg("Settle"), msg("stopped"))]
    if margin == 0:
        boost = Result(msg("Give the boost"), msg("the attacker gets only a boost"), boost_for="opposition")
        return [boost, Result(msg("No attack"), msg("the opponent ties"))]
    words = msg("the attack lands for {shifts}", shifts=shift_count(-margin))
    hit = Result(msg("Hit for {shifts}", shifts=-margin), words, shifts=-margin, hit_on="actor")
    return [hit, Result(msg("No attack"), msg("the opponent succeeds"))]


def results(state: Campaign, roll: Roll) -> list[Result]:
    """The ways to settle the roll as it stands, the usual one first."""
    margin = roll.margin()
    if entrant_rolling(state, roll):
        words = msg("{total} in this exchange", total=rung(roll.actor.total))
        return [Result(msg("Enter {total}", total=signed(roll.actor.total)), words)]
    if roll.action == "defend":
        return _defend(margin)
    if roll.action == "attack":
        found = _attack(margin)
    elif roll.action == "overcome":
        found = _OVERCOME[outcome(margin)]
    else:
        found = (_KNOWN_ADVANTAGE if roll.aspect else _NEW_ADVANTAGE)[outcome(margin)]
        if margin < 0 and roll.aspect and not state.is_public(roll.aspect):
            found = [*found, _GIVEN_AWAY]
    if roll.opposition.character and margin <= -STYLE:
        return [
            r._replace(
                words=msg("{result}; the defender gets a boost", result=r.words), boost_for="opposition"
            )
            for r in found
        ]
    return found


def verdict(state: Campaign, roll: Roll, result: Result) -> Message:
    if entrant_rolling(state, roll):
        return result.words
    return msg("{outcome}: {result}", outcome=OUTCOMES[outcome(roll.margin())], result=result.words)


def names_an_aspect(roll: Roll, result: Result) -> bool:
    return result.invokes > 0 and roll.aspect is None


def choice_that_names(state: Campaign, roll: Roll) -> int:
    """The first of `results` with a use for a name: whoever gives one wants that aspect or boost."""
    options = enumerate(results(state, roll))
    return next(
        (choice for choice, result in options if result.boost_for or names_an_aspect(roll, result)), 0
    )


def camp_of(state: Campaign, roll: Roll, role: Role) -> Camp:
    """A fixed difficulty is on the side that is not rolling."""
    if character := roll.side(role).character:
        return state.actor(character).camp
    return "players" if camp_of(state, roll, other(role)) == "gm" else "gm"


def check_passing(state: Campaign) -> None:
    """The open roll makes way for the next, unless it needs a word from the table."""
    if state.roll:
        roll = state.thrown_roll(state.roll.id)
        usual = results(state, roll)[0]
        require(not usual.shifts and (roll.name or not names_an_aspect(roll, usual)), ROLL_IS_OPEN)


def settle_in_passing(state: Campaign, context: MoveContext) -> None:
    if state.roll:
        Settle(roll=state.roll.id).apply(state, context)


def _deed(state: Campaign, roll: Roll, actor: Actor) -> Message:
    """Who did what to whom."""
    name: Argument = actor
    if roll.actor.helpers:
        name = msg(
            "{name}, helped by {helpers},", name=actor, helpers=listed(map(state.actor, roll.actor.helpers))
        )
    if not roll.opposition.character:
        return {
            "overcome": msg("{name} tried to overcome", name=name),
            "advantage": msg("{name} sought an advantage", name=name),
            "attack": msg("{name} attacked", name=name),
            "defend": msg("{name} defended", name=name),
        }[roll.action]
    target = state.actor(roll.opposition.character)
    return {
        "overcome": msg("{name} tried to overcome {target}", name=name, target=target),
        "advantage": msg("{name} sought an advantage over {target}", name=name, target=target),
        "attack": msg("{name} attacked {target}", name=name, target=target),
        "defend": msg("{name} defended against {target}", name=name, target=target),
    }[roll.action]


def _grant(state: Campaign, roll: Roll, role: Role, aspect: Aspect, invokes: int) -> None:
    """What an ally of the GM's makes is any player's to use."""
    maker = roll.side(role).character
    aspect.grant(camp_of(state, roll, role), invokes, maker if state.played_by(maker) else None)


class Settle(Move):
    label = msg("Settle the roll")
    roll: str
    choice: int = 0
    """Which of `results`."""
    name: str = ""
    """For the aspect or the boost that it makes."""
    on: str | None = None
    """The zone or the character that a new aspect sits on."""

    def check(self, state: Campaign) -> None:
        roll = state.thrown_roll(self.roll)
        options = results(state, roll)
        require(0 <= self.choice < len(options), msg("The roll cannot be settled that way."))
        check_place(state, state.scene, self.on)
        require(
            self._name(roll) or not names_an_aspect(roll, options[self.choice]),
            msg("Name the new aspect first."),
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll(self.roll)
        result, name = results(state, roll)[self.choice], self._name(roll)
        self._record(state, roll, result, context)
        if result.invokes:
            self._grant_invokes(state, roll, result, name, context)
        if result.boost_for:
            self._grant_boost(state, roll, result.boost_for, "" if result.invokes else name, context)
        if result.shifts and (target := roll.side(result.hit_on).character):
            state.hit = Hit(
                id=context.new_id("h"),
                character=target,
                shifts=result.shifts,
                camp=camp_of(state, roll, other(result.hit_on)),
                by=roll.side(other(result.hit_on)).character,
                track=state.usual_track,
            )
        close_roll(state)

    def _name(self, roll: Roll) -> str:
        return clean_text(self.name, AN_ASPECT, PHRASE_LIMIT) or roll.name

    def _record(self, state: Campaign, roll: Roll, result: Result, context: MoveContext) -> None:
        actor = state.actor(roll.actor.character or "")
        if entrant := entrant_rolling(state, roll):
            context.say(msg("{name} made {result}.", name=actor, result=result.words))
            entrant.side = roll.actor
            return
        line = msg(
            "{deed}, {total} against {opposition}. {verdict}.",
            deed=_deed(state, roll, actor),
            total=signed(roll.actor.total),
            opposition=signed(roll.opposition.total),
            verdict=verdict(state, roll, result),
        )
        context.say(line)
        if roll.action == "overcome" and (task := task_at_hand(state)):
            task.outcome = "cost" if result.costly else outcome(roll.margin())

    def _grant_invokes(
        self, state: Campaign, roll: Roll, result: Result, name: str, context: MoveContext
    ) -> None:
        if roll.aspect:
            _, aspect = state.aspect_in_play(roll.aspect)
            reveal(state, aspect, context)
        else:
            state.scene.aspects.append(aspect := Aspect(id=context.new_id("a"), text=name, on=self.on))
            announce(aspect, context)
            maker = state.actor(roll.actor.character or "")
            state.record(msg("{name} brought about “{aspect}”.", name=maker, aspect=name))
        _grant(state, roll, result.invokes_for, aspect, result.invokes)

    def _grant_boost(self, state: Campaign, roll: Roll, role: Role, name: str, context: MoveContext) -> None:
        character = roll.side(role).character
        boost = Aspect(id=context.new_id("a"), text=name, boost=True)
        if not name:
            boost.stand_in = (
                msg("An edge for {name}", name=state.actor(character).called)
                if character
                else msg("An opening")
            )
        _grant(state, roll, role, boost, 1)
        state.scene.aspects.append(boost)
        announce(boost, context)
