"""Opening a roll, and changing its terms while it stays open."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import signed
from royaltable.games.fate.cast import Actor, Stunt
from royaltable.games.fate.commands.results import settle_in_passing
from royaltable.games.fate.commands.struggles import entrant_rolling
from royaltable.games.fate.state import Campaign, Conflict, Contest, Move, Roll, Side
from royaltable.games.fate.terms import ROLES, Action, Method, Role, bounded, rung


def throw(state: Campaign, side: Side, context: MoveContext, typed: list[int] | None = None) -> None:
    faces = [context.rng.randint(-1, 1) for _ in range(4)] if typed is None else typed
    require(len(faces) == 4 and set(faces) <= {-1, 0, 1}, "A roll is four Fate dice, each +, − or blank.")
    side.dice = faces
    shown = " ".join("−0+"[face + 1] for face in faces)
    method = f"{(side.method or '').title()} {signed(side.rating)}"
    context.say(state.actor(side.who or ""), f" rolls {shown} with {method}: {rung(side.total)}.")


def fits(stunt: Stunt, roll: Roll, role: Role) -> bool:
    return stunt.bonus == (roll.side(role).method, roll.action_of(role))


def _able(state: Campaign, who: str) -> Actor:
    actor = state.on_stage(who)
    require(not actor.out, f"{actor.called} is out of this scene.")
    return actor


def _use_method(side: Side, actor: Actor, method: Method) -> None:
    require(method in actor.ratings, f"{actor.called} cannot roll that way.")
    side.who, side.method, side.rating = actor.id, method, actor.ratings[method]


def _oppose(state: Campaign, roll: Roll, who: str, real: bool, context: MoveContext) -> None:
    require(who != roll.actor.who, "Nobody rolls against themselves.")
    opponent = _able(state, who)
    mental = isinstance(state.struggle, Conflict) and state.struggle.mental
    _use_method(roll.opposition, opponent, "plain" if opponent.is_mook else "careful" if mental else "quick")
    if not real and not roll.opposition.dice:
        throw(state, roll.opposition, context)


def _drop_misfit_stunts(state: Campaign, roll: Roll) -> None:
    for role in ROLES:
        side = roll.side(role)
        stunts = state.actor(side.who).stunts if side.who else []
        fitting = {stunt.id for stunt in stunts if fits(stunt, roll, role)}
        side.bonuses = [bonus for bonus in side.bonuses if bonus.kind != "stunt" or bonus.source in fitting]


class StartRoll(Move):
    label = "Roll"
    who: str
    method: Method
    action: Action = "overcome"
    difficulty: int = 2
    opponent: str | None = None
    real: bool = False
    """Leave the dice to be typed in."""

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.require_no_hit()
        settle_in_passing(state, context)
        roll = Roll(action=self.action, actor=Side(), opposition=Side(rating=bounded(self.difficulty)))
        _use_method(roll.actor, _able(state, self.who), self.method)
        state.roll = roll
        if not self.real:
            throw(state, roll.actor, context)
        if isinstance(state.struggle, Contest) and entrant_rolling(state, roll):
            totals = [entrant.total for entrant in state.struggle.entrants if entrant.total is not None]
            roll.opposition.rating = max(totals, default=0)
        elif self.opponent:
            _oppose(state, roll, self.opponent, self.real, context)


class EnterDice(Move):
    label = "Enter the dice"
    faces: list[int] | None
    """None lets the app roll them after all."""

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll()
        require(roll.waiting, "The dice are already down. An invoke can reroll them.")
        throw(state, roll.side(roll.waiting or "actor"), context, self.faces)


class SetAction(Move):
    label = "Change the action"
    action: Action
    aspect: str | None = None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll()
        if self.aspect:
            require(self.action == "advantage", "Only an advantage is sought on an aspect.")
            require(not state.aspect_in_play(self.aspect)[1].boost, "A boost is too fleeting to build on.")
        roll.action, roll.aspect = self.action, self.aspect
        _drop_misfit_stunts(state, roll)


class SetMethod(Move):
    label = "Change the approach"
    role: Role
    method: Method

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll()
        side = roll.side(self.role)
        require(side.who, "A fixed difficulty has no approach.")
        _use_method(side, state.actor(side.who or ""), self.method)
        _drop_misfit_stunts(state, roll)


class SetOpposition(Move):
    """Invokes already made for the opposition stand, and so do its dice."""

    label = "Change the opposition"
    opponent: str | None = None
    difficulty: int = 2
    real: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll()
        if self.opponent:
            _oppose(state, roll, self.opponent, self.real, context)
        else:
            roll.opposition = Side(rating=bounded(self.difficulty), bonuses=roll.opposition.bonuses)
        _drop_misfit_stunts(state, roll)


class AdjustTotal(Move):
    """A helper's +1, a change of difficulty, or any other ruling."""

    label = "Adjust a total"
    role: Role
    by: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        side = state.open_roll().side(self.role)
        if side.who:
            side.extra = bounded(side.extra + self.by)
        else:
            side.rating = bounded(side.rating + self.by)


class DropRoll(Move):
    label = "Drop the roll"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.open_roll()
        state.roll = None
        context.say("The roll is dropped.")
