"""Improving an open roll with aspects and stunts, and the chance that it helps."""

from collections.abc import Collection
from fractions import Fraction
from typing import Literal, NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.dice.chances import fate_at_least
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence
from royaltable.games.fate.commands.aspects import discard, reveal
from royaltable.games.fate.commands.characters import stunt_of
from royaltable.games.fate.commands.points import THE_GM, check_purse, pay
from royaltable.games.fate.commands.results import camp_of
from royaltable.games.fate.commands.rolls import call_for_dice, fits, player_on
from royaltable.games.fate.state import Bonus, Campaign, Move, Roll
from royaltable.games.fate.terms import BONUS, ROLES, STYLE, TROUBLE, Camp, Role, other
from royaltable.messages import Argument, Message, joined, msg

Goal = Literal["succeed", "style", "better"]


class Prospect(NamedTuple):
    """One side's chances of the next better result, if nothing else changes."""

    goal: Goal
    with_bonus: Fraction
    with_reroll: Fraction | None
    """None for a fixed difficulty, which has no dice."""


def prospect(roll: Roll, role: Role) -> Prospect:
    side, margin = roll.side(role), roll.margin(role)
    goal: Goal
    if margin < 1:
        goal, needed = "succeed", 1
    elif margin < STYLE:
        goal, needed = "style", STYLE
    else:
        goal, needed = "better", margin + 1
    reroll = fate_at_least(needed - margin + sum(side.dice)) if side.character else None
    return Prospect(goal, Fraction(margin + BONUS >= needed), reroll)


def players_role(state: Campaign, roll: Roll) -> Role:
    """The side that a player character is on, or else the one that acts."""
    opposes = roll.opposition.character and camp_of(state, roll, "opposition") == "players"
    return "opposition" if opposes and camp_of(state, roll, "actor") == "gm" else "actor"


def likely_role(state: Campaign, roll: Roll, owner: Actor | None, aspect: Aspect) -> Role:
    """Which side an aspect is most likely being invoked for."""
    own = roll.role_of(owner.id) if owner else None
    holders = [role for role in ROLES if aspect.free_for(camp_of(state, roll, role))]
    if len(holders) == 1:
        return holders[0]
    if owner and own:
        hurts = isinstance(aspect, Consequence) or aspect is owner.aspects[TROUBLE]
        return other(own) if hurts else own
    return players_role(state, roll)


class Invoke(Move):
    """A free invoke is used before a Fate Point is."""

    label = msg("Invoke an aspect")
    roll: str
    aspect: str
    role: Role
    reroll: bool = False
    by: str | None = None
    """Someone outside the roll character invokes on that side's behalf."""
    real: bool = False

    def actors(self, state: Campaign) -> Collection[str]:
        if not state.is_public(self.aspect):
            return ()
        return state.played_by(self.by) if self.by else player_on(state, self.roll, self.role)

    def check(self, state: Campaign) -> None:
        roll, (_, aspect) = state.thrown_roll(self.roll), state.aspect_in_play(self.aspect)
        side = roll.side(self.role)
        require(not self.reroll or side.character, msg("A fixed difficulty has no dice to reroll."))
        require(not (self.reroll and self.by), msg("Only the one who rolled can reroll."))
        invoker, camp = self._invoker(state, roll)
        if aspect.free_for(camp):
            return
        require(invoker or camp == "gm", msg("Say which player pays: right-click the aspect."))
        require(not aspect.boost, msg("That boost belongs to the other side."))
        paid = any(bonus.source == aspect.id and bonus.kind == "paid" for bonus in side.bonuses)
        require(not paid, msg("A Fate Point has already been spent on that aspect for this roll."))
        check_purse(state, invoker)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll, (owner, aspect) = state.open_roll(self.roll), state.aspect_in_play(self.aspect)
        side, (invoker, camp) = roll.side(self.role), self._invoker(state, roll)
        free = aspect.free_for(camp) > 0
        reveal(state, aspect, context)
        if free:
            aspect.grant(camp, -1)
            context.say(self._free_line(invoker or (THE_GM if camp == "gm" else msg("A player")), aspect))
        else:
            context.say(self._paid_line(pay(state, invoker, -1) | {"aspect": aspect.words}))
        if isinstance(owner, Character):
            against_them = roll.role_of(owner.id) == other(self.role)
            owner.owed += not free and against_them and camp == "players" and invoker is not owner
            if aspect is owner.aspects[TROUBLE]:
                owner.troubled = state.scenes_played
        value = 0 if self.reroll else BONUS
        side.bonuses.append(
            Bonus(source=aspect.id, kind="free" if free else "paid", label=aspect.words, value=value)
        )
        if aspect.boost:
            discard(state, aspect.id)
        if self.reroll:
            call_for_dice(state, side, context, real=self.real)

    def _invoker(self, state: Campaign, roll: Roll) -> tuple[Actor | None, Camp]:
        if character := self.by or roll.side(self.role).character:
            invoker = state.on_stage(character)
            return invoker, invoker.camp
        return None, camp_of(state, roll, self.role)

    def _free_line(self, name: Argument, aspect: Aspect) -> Message:
        if self.reroll:
            return msg("{name} invokes “{aspect}” for a reroll, free.", name=name, aspect=aspect.words)
        return msg("{name} invokes “{aspect}” for +2, free.", name=name, aspect=aspect.words)

    def _paid_line(self, slots: dict[str, Argument]) -> Message:
        if self.reroll:
            return msg("{name} spends {points} to invoke “{aspect}” for a reroll, and has {left}.", **slots)
        return msg("{name} spends {points} to invoke “{aspect}” for +2, and has {left}.", **slots)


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
        if stunt.bonus:
            roll = state.open_roll(self.roll or "")
            role = roll.role_of(self.character)
            misfit = msg("“{stunt}” does not fit this roll: {rule}.", stunt=stunt.name, rule=stunt.rule)
            require(role and fits(stunt, roll, role), misfit)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        stunt = stunt_of(actor, self.stunt)
        if stunt.bonus is None:
            stunt.used = not stunt.used
            if stunt.used:
                context.say(
                    msg("{name} uses “{stunt}”: {effect}.", name=actor, stunt=stunt.name, effect=stunt.text)
                )
            else:
                context.say(msg("{name} has “{stunt}” again.", name=actor, stunt=stunt.name), story=False)
            return
        roll = state.open_roll(self.roll or "")
        side = roll.side(roll.role_of(actor.id) or "actor")
        others = [bonus for bonus in side.bonuses if bonus.source != stunt.id]
        if len(others) < len(side.bonuses):
            side.bonuses = others
            context.say(msg("{name} takes back “{stunt}”.", name=actor, stunt=stunt.name), story=False)
        else:
            side.bonuses.append(Bonus(source=stunt.id, kind="stunt", label=joined([stunt.name]), value=BONUS))
            context.say(msg("{name} uses “{stunt}” for +2.", name=actor, stunt=stunt.name))
