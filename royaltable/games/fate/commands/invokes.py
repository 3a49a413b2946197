"""Improving an open roll with aspects and stunts."""

from collections.abc import Collection
from typing import NamedTuple

from royaltable.core.dice_request import Faces
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence
from royaltable.games.fate.commands.aspects import discard, reveal
from royaltable.games.fate.commands.characters import stunt_of
from royaltable.games.fate.commands.points import THE_GM, check_purse, pay
from royaltable.games.fate.commands.results import camp_of
from royaltable.games.fate.commands.rolls import call_for_dice, fits, player_on, throw
from royaltable.games.fate.commands.struggles import entrant_of, entrant_rolling, pair, running, unpair
from royaltable.games.fate.matters import FATE_DICE, Bonus, Contest, Roll, Side
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import BONUS, ROLES, TROUBLE, Camp, Role, other
from royaltable.messages import Argument, Message, joined, msg

_NOT_THE_ROLLER = msg("Only the one who rolled can reroll.")


def players_role(state: Campaign, roll: Roll) -> Role:
    """The side that the players are on, or else the one that acts."""
    opposes = camp_of(state, roll, "opposition") == "players" and not (
        roll.rival is None and entrant_rolling(state, roll)
    )
    return "opposition" if opposes and camp_of(state, roll, "actor") == "gm" else "actor"


def likely_role(state: Campaign, roll: Roll, owner: Actor | None, aspect: Aspect) -> Role:
    """Which side an aspect is most likely being invoked for."""
    own = roll.role_of(owner.id) if owner else None
    holders = [role for role in ROLES if aspect.free_for(camp_of(state, roll, role))]
    makers = [role for role in ROLES if roll.side(role).character in aspect.holders]
    if len(makers) == 1:
        return makers[0]
    if len(holders) == 1:
        return holders[0]
    if owner and own:
        hurts = isinstance(aspect, Consequence) or aspect is owner.aspects[TROUBLE]
        return other(own) if hurts else own
    return players_role(state, roll)


class _Invocation(NamedTuple):
    """Someone putting an aspect to use for a side. A free invoke is used before a Fate Point is."""

    aspect: str
    side: Side
    invoker: Actor | None
    camp: Camp
    reroll: bool
    rivals: Collection[str | None]
    lent: bool = False

    def check(self, state: Campaign) -> None:
        _, aspect = state.aspect_in_play(self.aspect)
        require(not self.reroll or self.side.character, msg("A fixed difficulty has no dice to reroll."))
        if self._is_free(state, aspect):
            return
        require(not (aspect.boost and aspect.free_for(self.camp)), msg("That boost is an ally's to pass on."))
        require(not aspect.boost, msg("That boost belongs to the other side."))
        require(self.invoker or self.camp == "gm", msg("Say which player pays: right-click the aspect."))
        paid = any(bonus.source == aspect.id and bonus.kind == "paid" for bonus in self.side.bonuses)
        require(not paid, msg("A Fate Point has already been spent on that aspect for this roll."))
        check_purse(state, self.invoker)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        (owner, aspect), invoker = state.aspect_in_play(self.aspect), self.invoker
        free = self._is_free(state, aspect)
        reveal(state, aspect, context)
        if free:
            self._use_up(state, aspect)
            context.say(
                self._free_line(invoker or (THE_GM if self.camp == "gm" else msg("A player")), aspect)
            )
        else:
            context.say(self._paid_line(pay(state, invoker, -1) | {"aspect": aspect.words}))
        if isinstance(owner, Character):
            hostile = owner.id in self.rivals and isinstance(invoker, Character) and invoker is not owner
            owner.owed += hostile and not free
            if aspect is owner.aspects[TROUBLE]:
                owner.troubled = state.scenes_played
        value = 0 if self.reroll else BONUS
        self.side.bonuses.append(
            Bonus(source=aspect.id, kind="free" if free else "paid", label=aspect.words, value=value)
        )
        if aspect.boost:
            discard(state, aspect.id)

    def _is_free(self, state: Campaign, aspect: Aspect) -> bool:
        return state.free_invokes(aspect, None if self.lent else self.invoker, self.camp) > 0

    def _use_up(self, state: Campaign, aspect: Aspect) -> None:
        """The invoker's own goes first, then one that is anybody's, and an ally's last."""
        if self.camp == "gm":
            aspect.gm_free -= 1
            return
        here = {actor.id for actor in state.present}
        aspect.holders = [holder for holder in aspect.holders if holder in here]
        if self.invoker and self.invoker.id in aspect.holders:
            aspect.holders.remove(self.invoker.id)
        aspect.set_free(aspect.free - 1, aspect.gm_free)

    def _free_line(self, name: Argument, aspect: Aspect) -> Message:
        if self.reroll:
            return msg("{name} invoked “{aspect}” for a reroll, free.", name=name, aspect=aspect.words)
        return msg("{name} invoked “{aspect}” for +2, free.", name=name, aspect=aspect.words)

    def _paid_line(self, slots: dict[str, Argument]) -> Message:
        if self.reroll:
            return msg("{name} spent {points} to invoke “{aspect}” for a reroll, and has {left}.", **slots)
        return msg("{name} spent {points} to invoke “{aspect}” for +2, and has {left}.", **slots)


class Invoke(Move):
    label = msg("Invoke an aspect")
    roll: str
    aspect: str
    role: Role
    reroll: bool = False
    by: str | None = None
    """Someone outside the roll, who invokes on that side's behalf."""
    real: bool = False
    lent: bool = False
    """An ally has passed their free invoke along, by word of mouth."""

    def actors(self, state: Campaign) -> Collection[str]:
        if self.lent or not state.is_public(self.aspect):
            return ()
        return state.played_by(self.by) if self.by else player_on(state, self.roll, self.role)

    def check(self, state: Campaign) -> None:
        invocation = self._invocation(state)
        require(not (self.reroll and self.by), _NOT_THE_ROLLER)
        invocation.check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        invocation = self._invocation(state)
        invocation.apply(state, context)
        if self.reroll:
            call_for_dice(state, invocation.side, context, real=self.real)

    def _invocation(self, state: Campaign) -> _Invocation:
        roll = state.thrown_roll(self.roll)
        side, rival = roll.side(self.role), roll.side(other(self.role)).character
        if self.role == "opposition" and entrant_rolling(state, roll):
            require(roll.rival, msg("Nobody else has rolled in this exchange."))
        character = self.by or side.character or (roll.rival if self.role == "opposition" else None)
        invoker = state.on_stage(character) if character else None
        camp = invoker.camp if invoker else camp_of(state, roll, self.role)
        return _Invocation(self.aspect, side, invoker, camp, self.reroll, [rival], self.lent)


class InvokeInContest(Move):
    """For a side that has rolled, until the exchange is scored."""

    label = msg("Invoke an aspect")
    character: str
    aspect: str
    reroll: bool = False
    faces: Faces = None
    """Of real dice, for a reroll."""

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character) if state.is_public(self.aspect) else ()

    def check(self, state: Campaign) -> None:
        invocation = self._invocation(state)
        require(not self.reroll or invocation.side.character == self.character, _NOT_THE_ROLLER)
        FATE_DICE.check(self.faces)
        invocation.check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        invocation = self._invocation(state)
        invocation.apply(state, context)
        if self.reroll:
            throw(state, invocation.side, self.faces, context)
        roll = state.roll
        if roll and not roll.waiting and (rolling := entrant_rolling(state, roll)):
            helpers = roll.actor.helpers
            unpair(state)
            pair(state, roll, rolling)
            roll.actor.helpers = helpers

    def _invocation(self, state: Campaign) -> _Invocation:
        entrants, invoker = running(state, Contest).entrants, state.on_stage(self.character)
        entrant = entrant_of(state, invoker.id)
        if entrant is None or entrant.side is None:
            raise Refused(msg("Their side has not rolled in this exchange."))
        side = entrant.side
        if state.roll and state.roll.rival == entrant.character:
            side = state.thrown_roll(state.roll.id).opposition
        rivals = [member for rival in entrants if rival is not entrant for member in rival.members]
        return _Invocation(self.aspect, side, invoker, invoker.camp, self.reroll, rivals)


class PassInvoke(Move):
    label = msg("Pass a free invoke")
    aspect: str
    character: str
    to: str

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character) if state.is_public(self.aspect) else ()

    def check(self, state: Campaign) -> None:
        (_, aspect), giver = state.aspect_in_play(self.aspect), state.on_stage(self.character)
        require(giver.id in aspect.holders, msg("That free invoke is not theirs to pass."))
        allies = [actor.id for actor in state.present if actor.camp == "players" and actor is not giver]
        require(self.to in allies, msg("A free invoke is passed to an ally in the scene."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _, aspect = state.aspect_in_play(self.aspect)
        aspect.holders[aspect.holders.index(self.character)] = self.to
        if not aspect.hidden:
            line = msg(
                "{name} passed a free invoke on “{aspect}” to {ally}.",
                name=state.actor(self.character),
                aspect=aspect.words,
                ally=state.actor(self.to),
            )
            context.say(line, story=False)


class UseStunt(Move):
    """Using it again takes it back."""

    label = msg("Use a stunt")
    character: str
    stunt: str
    roll: str | None = None
    """The one that a +2 is for."""

    def actors(self, state: Campaign) -> Collection[str]:
        """Only the GM gives back a nightly stunt."""
        spent = any(
            stunt.id == self.stunt and stunt.used for player in state.players for stunt in player.stunts
        )
        return () if spent else state.played_by(self.character)

    def check(self, state: Campaign) -> None:
        stunt = stunt_of(state.on_stage(self.character), self.stunt)
        if stunt.kind == "bonus":
            roll = state.open_roll(self.roll or "")
            role = roll.role_of(self.character)
            misfit = msg("“{stunt}” does not fit this roll: {rule}.", stunt=stunt.name, rule=stunt.rule)
            require(role and fits(stunt, roll, role), misfit)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        stunt = stunt_of(actor, self.stunt)
        if stunt.kind != "bonus":
            stunt.used = stunt.kind == "nightly" and not stunt.used
            if stunt.used or stunt.kind == "free":
                context.say(
                    msg(
                        "{name} used “{stunt}”: {effect}.",
                        name=actor,
                        stunt=stunt.name,
                        effect=stunt.text.removesuffix("."),
                    )
                )
            else:
                context.say(msg("{name} can use “{stunt}” again.", name=actor, stunt=stunt.name), story=False)
            return
        roll = state.open_roll(self.roll or "")
        side = roll.side(roll.role_of(actor.id) or "actor")
        others = [bonus for bonus in side.bonuses if bonus.source != stunt.id]
        if len(others) < len(side.bonuses):
            side.bonuses = others
            context.say(msg("{name} took back “{stunt}”.", name=actor, stunt=stunt.name), story=False)
        else:
            side.bonuses.append(Bonus(source=stunt.id, kind="stunt", label=joined([stunt.name]), value=BONUS))
            context.say(msg("{name} used “{stunt}” for +2.", name=actor, stunt=stunt.name))
