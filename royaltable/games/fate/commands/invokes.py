"""Improving an open roll with aspects and stunts, and the chance that it helps."""

from fractions import Fraction
from typing import NamedTuple

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.dice.chances import fate_at_least
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence
from royaltable.games.fate.commands.aspects import discard, reveal
from royaltable.games.fate.commands.points import pay_from_purse
from royaltable.games.fate.commands.results import camp_of
from royaltable.games.fate.commands.rolls import fits, throw
from royaltable.games.fate.state import Bonus, Campaign, Move, Roll
from royaltable.games.fate.terms import BONUS, ROLES, STYLE, TROUBLE, Role, other


class Prospect(NamedTuple):
    """One side's chances of the next better result, if nothing else changes."""

    goal: str
    with_bonus: Fraction
    with_reroll: Fraction | None
    """None for a fixed difficulty, which has no dice."""


def prospect(roll: Roll, role: Role) -> Prospect:
    side, margin = roll.side(role), roll.margin(role)
    if margin < 1:
        goal, needed = "to succeed", 1
    elif margin < STYLE:
        goal, needed = "for style", STYLE
    else:
        goal, needed = "to do better", margin + 1
    reroll = fate_at_least(needed - margin + sum(side.dice)) if side.who else None
    return Prospect(goal, Fraction(margin + BONUS >= needed), reroll)


def players_role(state: Campaign, roll: Roll) -> Role:
    """The side that a player character is on, or else the one that acts."""
    opposes = roll.opposition.who and camp_of(state, roll, "opposition") == "players"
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

    label = "Invoke an aspect"
    aspect: str
    role: Role
    reroll: bool = False
    by: str | None = None
    """Someone outside the roll who invokes on that side's behalf."""
    real: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        roll, (owner, aspect) = state.thrown_roll(), state.aspect_in_play(self.aspect)
        side = roll.side(self.role)
        require(not self.reroll or side.who, "A fixed difficulty has no dice to reroll.")
        require(not (self.reroll and self.by), "Only the one who rolled can reroll.")
        who = self.by or side.who
        invoker = state.on_stage(who) if who else None
        camp = invoker.camp if invoker else camp_of(state, roll, self.role)
        free = aspect.free_for(camp) > 0
        reveal(aspect, context)
        what = f"“{aspect.text}” for {'a reroll' if self.reroll else '+2'}"
        if free:
            aspect.grant(camp, -1)
            context.say(invoker or ("The GM" if camp == "gm" else "A player"), f" invokes {what}, free.")
        else:
            require(invoker or camp == "gm", "Say which player pays: right-click the aspect.")
            self._check_payable(roll, aspect)
            pay_from_purse(state, invoker, -1, f"to invoke {what}", context)
        if isinstance(owner, Character):
            against_them = roll.role_of(owner.id) == other(self.role)
            owner.owed += not free and against_them and camp == "players" and invoker is not owner
            if aspect is owner.aspects[TROUBLE]:
                owner.troubled = state.scenes_played
        value = 0 if self.reroll else BONUS
        side.bonuses.append(
            Bonus(source=aspect.id, kind="free" if free else "paid", label=aspect.text, value=value)
        )
        if aspect.boost:
            discard(state, aspect.id)
        if self.reroll:
            side.dice = []
            if not self.real:
                throw(state, side, context)

    def _check_payable(self, roll: Roll, aspect: Aspect) -> None:
        require(not aspect.boost, "That boost belongs to the other side.")
        paid = any(b.source == aspect.id and b.kind == "paid" for b in roll.side(self.role).bonuses)
        require(not paid, "A Fate Point has already been spent on that aspect for this roll.")


class UseStunt(Move):
    """Using it again takes it back."""

    label = "Use a stunt"
    who: str
    stunt: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.on_stage(self.who)
        stunt = find(actor.stunts, self.stunt, "stunt")
        if stunt.bonus is None:
            stunt.used = not stunt.used
            said = f" uses “{stunt.name}”: {stunt.text}." if stunt.used else f" has “{stunt.name}” again."
            context.say(actor, said)
            return
        roll = state.open_roll()
        role = roll.role_of(actor.id)
        require(role and fits(stunt, roll, role), f"“{stunt.name}” does not fit this roll: {stunt.rule}.")
        side = roll.side(role or "actor")
        others = [bonus for bonus in side.bonuses if bonus.source != stunt.id]
        if len(others) < len(side.bonuses):
            side.bonuses = others
            context.say(actor, f" takes back “{stunt.name}”.")
        else:
            side.bonuses.append(Bonus(source=stunt.id, kind="stunt", label=stunt.name, value=BONUS))
            context.say(actor, f" uses “{stunt.name}” for +2.")
