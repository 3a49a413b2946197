"""Opening a roll, and changing its terms while it stays open."""

from collections.abc import Collection, Hashable

from royaltable.core.dice_request import DiceRequest, Faces
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_text, tidy
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Stunt
from royaltable.games.fate.commands.aspects import AN_ASPECT
from royaltable.games.fate.commands.results import check_passing, settle_in_passing
from royaltable.games.fate.commands.struggles import entrant_of, entrant_rolling, pair, unpair
from royaltable.games.fate.matters import FATE_DICE, Conflict, Roll, Side
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import (
    ROLES,
    USUAL_DIFFICULTY,
    Action,
    Method,
    Role,
    check_bounds,
    other,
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
        throw(state, side, None, context)


def fits(stunt: Stunt, roll: Roll, role: Role) -> bool:
    return stunt.fits(roll.side(role).method, roll.action_of(role))


def player_on(state: Campaign, roll: str, role: Role) -> list[str]:
    """The player who rolls for one side, if that roll is open."""
    return state.played_by(state.roll.side(role).character) if state.roll and state.roll.id == roll else []


def throw(state: Campaign, side: Side, faces: Faces, context: MoveContext) -> None:
    side.dice, side.request = FATE_DICE.throw(faces, context.rng), None
    line = msg(
        "{name} rolled {faces} with {approach}: {total}.",
        name=state.actor(side.character or ""),
        faces=" ".join("−0+"[face + 1] for face in side.dice),
        approach=rated(side.method or "plain", side.rating),
        total=rung(side.total),
    )
    context.say(line, story=False)


def able(state: Campaign, character: str) -> Actor:
    actor = state.on_stage(character)
    require(not actor.out, msg("Out of this scene: {name}.", name=actor))
    return actor


def _check_method(actor: Actor, method: Method) -> None:
    require(method in actor.ratings, msg("{name} cannot roll that way.", name=actor))


def _check_opponent(state: Campaign, character: str | None, opponent: str) -> None:
    require(opponent != character, msg("Nobody rolls against themselves."))
    able(state, opponent)


def _use_method(side: Side, actor: Actor, method: Method) -> None:
    side.character, side.method, side.rating = actor.id, method, actor.ratings[method]


def _stop_helping(state: Campaign, side: Side, helper: str) -> None:
    if helper in side.helpers:
        side.helpers.remove(helper)
        if isinstance(state.struggle, Conflict) and helper in state.struggle.spent:
            state.struggle.spent.remove(helper)


def _oppose(state: Campaign, roll: Roll, character: str, real: bool, context: MoveContext) -> None:
    opponent = state.actor(character)
    best = max(opponent.approaches, key=opponent.approaches.__getitem__)
    defence = state.dials.defence(state.mental) or best
    _use_method(roll.opposition, opponent, next(m for m in (defence, "plain", best) if m in opponent.ratings))
    for side in (roll.actor, roll.opposition):
        _stop_helping(state, side, character)
    if not roll.opposition.dice:
        call_for_dice(state, roll.opposition, context, real=real)


def _drop_misfit_stunts(state: Campaign, roll: Roll) -> None:
    for role in ROLES:
        side = roll.side(role)
        stunts = state.actor(side.character).stunts if side.character else []
        fitting = {stunt.id for stunt in stunts if fits(stunt, roll, role)}
        side.bonuses = [bonus for bonus in side.bonuses if bonus.kind != "stunt" or bonus.source in fitting]


class SetDifficulty(Move):
    """For the rolls to come in this scene."""

    label = msg("Set the difficulty")
    difficulty: int

    def rewrites(self) -> Hashable:
        return "difficulty"

    def check(self, state: Campaign) -> None:
        state.require_playing()
        check_bounds(self.difficulty)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.difficulty = self.difficulty


class StartRoll(Move):
    label = msg("Roll")
    character: str
    method: Method
    action: Action = "overcome"
    difficulty: int | None = None
    """None for the one that the GM has set."""
    opponent: str | None = None
    real: bool = False
    """Leave the dice to be typed in."""

    def check(self, state: Campaign) -> None:
        state.require_no_hit()
        check_passing(state)
        self.check_terms(state)

    def check_terms(self, state: Campaign) -> None:
        check_bounds(self.difficulty or 0)
        _check_method(able(state, self.character), self.method)
        if self.opponent:
            _check_opponent(state, self.character, self.opponent)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        settle_in_passing(state, context)
        difficulty = state.difficulty if self.difficulty is None else self.difficulty
        roll = state.roll = Roll(
            id=context.new_id("r"), action=self.action, actor=Side(), opposition=Side(rating=difficulty)
        )
        _use_method(roll.actor, state.actor(self.character), self.method)
        state.card, state.pool_earned = None, 0
        # It is the roll that they were waiting for, whoever starts it.
        if self.action != "defend":
            state.queue = [intent for intent in state.queue if intent.character != self.character]
        conflict = state.struggle
        if isinstance(conflict, Conflict) and conflict.turn == self.character and self.action != "defend":
            conflict.acted = True
        if entrant := entrant_rolling(state, roll):
            pair(state, roll, entrant)
        call_for_dice(state, roll.actor, context, real=self.real)
        if self.opponent and not entrant:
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
        throw(state, self._side(state), self.faces, context)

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
        ran = entrant_rolling(state, roll)
        roll.action, roll.aspect = self.action, self.aspect
        entrant = entrant_rolling(state, roll)
        if entrant and not ran:
            pair(state, roll, entrant)
        elif ran and not entrant:
            unpair(state)
            roll.actor.helpers, roll.opposition = [], Side(rating=state.difficulty)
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
        actor = state.actor(side.character or "")
        if self.method == side.method:
            return
        _use_method(side, actor, self.method)
        _drop_misfit_stunts(state, roll)
        approach = rated(self.method, side.rating)
        if side.waiting:
            line = msg("{name} changed to {approach}.", name=actor, approach=approach)
        else:
            line = msg(
                "{name} changed to {approach}: {total}.",
                name=actor,
                approach=approach,
                total=rung(side.total),
            )
        context.say(line, story=False)


class SetOpposition(Move):
    """Invokes already made for the opposition stand, and so do its dice."""

    label = msg("Change the opposition")
    roll: str
    opponent: str | None = None
    difficulty: int = USUAL_DIFFICULTY
    real: bool = False

    def check(self, state: Campaign) -> None:
        roll = state.open_roll(self.roll)
        require(not entrant_rolling(state, roll), msg("In a contest, the roll to beat is the best so far."))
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
            state.difficulty = self.difficulty
        _drop_misfit_stunts(state, roll)


class AdjustTotal(Move):
    """A change of difficulty, or any other ruling."""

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


class Help(Move):
    """For +1, and in a conflict the helper's next turn. Helping again takes it back."""

    label = msg("Help")
    roll: str
    character: str
    role: Role = "actor"

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character)

    def check(self, state: Campaign) -> None:
        roll, helper = state.open_roll(self.roll), able(state, self.character)
        side, rival = roll.side(self.role), roll.side(other(self.role))
        require(side.character, msg("A fixed difficulty has no helpers."))
        if helper.id in side.helpers:
            return
        require(not roll.role_of(helper.id), msg("Nobody helps with a roll that they are in."))
        require(helper.id not in rival.helpers, msg("Nobody helps both sides."))
        team = entrant_of(state, helper.id)
        require(not team or side.character in team.members, msg("In a contest, help is for one's own side."))
        spent = isinstance(state.struggle, Conflict) and helper.id in state.struggle.spent
        require(not spent, msg("{name} gave up their next turn to help already.", name=helper))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        side, helper = state.open_roll(self.roll).side(self.role), state.actor(self.character)
        roller = state.actor(side.character or "")
        if helper.id in side.helpers:
            _stop_helping(state, side, helper.id)
            context.say(msg("{name} stopped helping {other}.", name=helper, other=roller), story=False)
            return
        side.helpers.append(helper.id)
        if isinstance(state.struggle, Conflict):
            state.struggle.spent.append(helper.id)
        context.say(msg("{name} helped {other}, for +1.", name=helper, other=roller), story=False)


class NameResult(Move):
    label = msg("Name what a roll makes")
    roll: str
    text: str

    def rewrites(self) -> Hashable:
        return self.roll

    def actors(self, state: Campaign) -> Collection[str]:
        return player_on(state, self.roll, "actor")

    def check(self, state: Campaign) -> None:
        state.open_roll(self.roll)
        clean_text(self.text, AN_ASPECT, PHRASE_LIMIT)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.open_roll(self.roll).name = tidy(self.text)


class DropRoll(Move):
    label = msg("Drop the roll")
    roll: str

    def check(self, state: Campaign) -> None:
        state.open_roll(self.roll)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll = state.open_roll(self.roll)
        unpair(state)
        for side in (roll.actor, roll.opposition):
            for helper in list(side.helpers):
                _stop_helping(state, side, helper)
        if isinstance(state.struggle, Conflict) and state.struggle.turn == roll.actor.character:
            state.struggle.acted = False
        state.roll = None
        context.say(msg("The roll is dropped."), story=False)
