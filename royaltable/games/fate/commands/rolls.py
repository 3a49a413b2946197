"""Opening a roll, and changing its terms while it stays open."""

from collections.abc import Collection

from royaltable.core.dice_request import DiceRequest, Faces
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Stunt
from royaltable.games.fate.commands.results import check_passing, settle_in_passing
from royaltable.games.fate.commands.struggles import entrant_rolling, quickness
from royaltable.games.fate.state import FATE_DICE, Campaign, Conflict, Contest, Move, Roll, Side
from royaltable.games.fate.terms import (
    ROLES,
    USUAL_DIFFICULTY,
    Action,
    Method,
    Role,
    check_bounds,
    rated,
    rung,
)
from royaltable.messages import msg


def call_for_dice(state: Campaign, side: Side, context: MoveContext, *, real: bool) -> None:
    """Throw a side's dice afresh, or leave it waiting for real ones."""
    if real:
        side.dice = []
        side.request = DiceRequest(id=context.new_id("q"), character=side.character or "", **dict(FATE_DICE))
    else:
        _throw(state, side, None, context)


def fits(stunt: Stunt, roll: Roll, role: Role) -> bool:
    return stunt.bonus == (roll.side(role).method, roll.action_of(role))


def player_on(state: Campaign, roll: str, role: Role) -> list[str]:
    """The player who rolls for one side, if that roll is open."""
    return state.played_by(state.roll.side(role).character) if state.roll and state.roll.id == roll else []


def _throw(state: Campaign, side: Side, faces: Faces, context: MoveContext) -> None:
    side.dice, side.request = FATE_DICE.throw(faces, context.rng), None
    line = msg(
        "{name} rolls {faces} with {approach}: {total}.",
        name=state.actor(side.character or ""),
        faces=" ".join("−0+"[face + 1] for face in side.dice),
        approach=rated(side.method or "plain", side.rating),
        total=rung(side.total),
    )
    context.say(line, story=False)


def _able(state: Campaign, character: str) -> Actor:
    actor = state.on_stage(character)
    require(not actor.out, msg("{name} is out of this scene.", name=actor))
    return actor


def _check_method(actor: Actor, method: Method) -> None:
    require(method in actor.ratings, msg("{name} cannot roll that way.", name=actor))


def _check_opponent(state: Campaign, character: str | None, opponent: str) -> None:
    require(opponent != character, msg("Nobody rolls against themselves."))
    _able(state, opponent)


def _use_method(side: Side, actor: Actor, method: Method) -> None:
    side.character, side.method, side.rating = actor.id, method, actor.ratings[method]


def _oppose(state: Campaign, roll: Roll, character: str, real: bool, context: MoveContext) -> None:
    opponent, mental = state.actor(character), isinstance(state.struggle, Conflict) and state.struggle.mental
    _use_method(roll.opposition, opponent, "plain" if opponent.is_mook else quickness(mental))
    if not roll.opposition.dice:
        call_for_dice(state, roll.opposition, context, real=real)


def _drop_misfit_stunts(state: Campaign, roll: Roll) -> None:
    for role in ROLES:
        side = roll.side(role)
        stunts = state.actor(side.character).stunts if side.character else []
        fitting = {stunt.id for stunt in stunts if fits(stunt, roll, role)}
        side.bonuses = [bonus for bonus in side.bonuses if bonus.kind != "stunt" or bonus.source in fitting]


class StartRoll(Move):
    label = msg("Roll")
    character: str
    method: Method
    action: Action = "overcome"
    difficulty: int = USUAL_DIFFICULTY
    opponent: str | None = None
    real: bool = False
    """Leave the dice to be typed in."""

    def actors(self, state: Campaign) -> Collection[str]:
        """Only the GM settles one roll by starting the next."""
        seen = self.opponent is None or any(actor.id == self.opponent for actor in state.present)
        return state.played_by(self.character) if seen and state.roll is None else ()

    def check(self, state: Campaign) -> None:
        state.require_no_hit()
        check_passing(state)
        check_bounds(self.difficulty)
        _check_method(_able(state, self.character), self.method)
        if self.opponent:
            _check_opponent(state, self.character, self.opponent)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        settle_in_passing(state, context)
        roll = state.roll = Roll(
            id=context.new_id("r"), action=self.action, actor=Side(), opposition=Side(rating=self.difficulty)
        )
        _use_method(roll.actor, state.actor(self.character), self.method)
        call_for_dice(state, roll.actor, context, real=self.real)
        if isinstance(state.struggle, Contest) and entrant_rolling(state, roll):
            totals = [entrant.total for entrant in state.struggle.entrants if entrant.total is not None]
            roll.opposition.rating = max(totals, default=0)
        elif self.opponent:
            _oppose(state, roll, self.opponent, self.real, context)


class EnterDice(Move):
    label = msg("Enter the dice")
    request: str
    faces: Faces
    """None lets the app roll them after all."""

    def actors(self, state: Campaign) -> Collection[str]:
        side = self._asked(state)
        return state.played_by(side.character) if side else ()

    def check(self, state: Campaign) -> None:
        self._side(state)
        FATE_DICE.check(self.faces)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _throw(state, self._side(state), self.faces, context)

    def _asked(self, state: Campaign) -> Side | None:
        sides = map(state.roll.side, ROLES) if state.roll else ()
        return next((side for side in sides if side.request and side.request.id == self.request), None)

    def _side(self, state: Campaign) -> Side:
        if side := self._asked(state):
            return side
        raise Refused(msg("No roll is waiting for those dice."))


class SetAction(Move):
    label = msg("Change the action")
    roll: str
    action: Action
    aspect: str | None = None

    def actors(self, state: Campaign) -> Collection[str]:
        return player_on(state, self.roll, "actor") if not self.aspect or state.is_public(self.aspect) else ()

    def check(self, state: Campaign) -> None:
        state.open_roll(self.roll)
        if self.aspect is not None:
            require(self.action == "advantage", msg("Only an advantage is sought on an aspect."))
            require(
                not state.aspect_in_play(self.aspect)[1].boost, msg("A boost is too fleeting to build on.")
            )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll(self.roll)
        roll.action, roll.aspect = self.action, self.aspect
        _drop_misfit_stunts(state, roll)


class SetMethod(Move):
    label = msg("Change the approach")
    roll: str
    role: Role
    method: Method

    def actors(self, state: Campaign) -> Collection[str]:
        return player_on(state, self.roll, self.role)

    def check(self, state: Campaign) -> None:
        side = state.open_roll(self.roll).side(self.role)
        require(side.character, msg("A fixed difficulty has no approach."))
        _check_method(state.actor(side.character or ""), self.method)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll(self.roll)
        side = roll.side(self.role)
        _use_method(side, state.actor(side.character or ""), self.method)
        _drop_misfit_stunts(state, roll)


class SetOpposition(Move):
    """Invokes already made for the opposition stand, and so do its dice."""

    label = msg("Change the opposition")
    roll: str
    opponent: str | None = None
    difficulty: int = USUAL_DIFFICULTY
    real: bool = False

    def check(self, state: Campaign) -> None:
        roll = state.open_roll(self.roll)
        if self.opponent:
            _check_opponent(state, roll.actor.character, self.opponent)
        else:
            check_bounds(self.difficulty)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll(self.roll)
        if self.opponent:
            _oppose(state, roll, self.opponent, self.real, context)
        else:
            roll.opposition = Side(rating=self.difficulty, bonuses=roll.opposition.bonuses)
        _drop_misfit_stunts(state, roll)


class AdjustTotal(Move):
    """A helper's +1, a change of difficulty, or any other ruling."""

    label = msg("Adjust a total")
    roll: str
    role: Role
    by: int

    def check(self, state: Campaign) -> None:
        side = state.open_roll(self.roll).side(self.role)
        check_bounds((side.extra if side.character else side.rating) + self.by)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        side = state.open_roll(self.roll).side(self.role)
        if side.character:
            side.extra += self.by
        else:
            side.rating += self.by


class DropRoll(Move):
    label = msg("Drop the roll")
    roll: str

    def check(self, state: Campaign) -> None:
        state.open_roll(self.roll)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.roll = None
        context.say(msg("The roll is dropped."), story=False)
