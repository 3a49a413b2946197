"""What an invoke would do for one side of the open roll."""

from fractions import Fraction
from typing import Literal, NamedTuple

from royaltable.dice.chances import fate_at_least
from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.harm import gravest, ways_for
from royaltable.games.fate.commands.struggles import entrant_rolling
from royaltable.games.fate.matters import Roll
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import BONUS, STYLE, Role, other, shift_count
from royaltable.messages import Message, joined, msg

Goal = Literal["soften", "succeed", "style", "better"]

_GOALS: dict[Goal, tuple[Message, Message]] = {
    "succeed": (msg("+2 succeeds."), msg("+2 is not enough to succeed.")),
    "style": (msg("+2 succeeds with style."), msg("+2 is not enough for style.")),
    "better": (msg("+2 does better still."),) * 2,
}


class Prospect(NamedTuple):
    """One side's chances of the next better result, if nothing else changes."""

    goal: Goal
    with_bonus: Fraction
    with_reroll: Fraction | None
    """None for a fixed difficulty, which has no dice."""
    saved: int = 0
    """The shifts that +2 takes off the hit that this side faces."""


def prospect(roll: Roll, role: Role) -> Prospect:
    side, margin = roll.side(role), roll.margin(role)
    goal: Goal
    if margin < 0 and side.character and roll.action_of(other(role)) == "attack":
        goal, needed = "soften", margin + 1
    elif margin < 1:
        goal, needed = "succeed", 1
    elif margin < STYLE:
        goal, needed = "style", STYLE
    else:
        goal, needed = "better", margin + 1
    reroll = fate_at_least(needed - margin + sum(side.dice)) if side.character else None
    saved = min(BONUS, -margin) if goal == "soften" else 0
    return Prospect(goal, Fraction(margin + BONUS >= needed), reroll, saved)


def odds(state: Campaign, roll: Roll, role: Role) -> Message:
    goal, with_bonus, with_reroll, saved = prospect(roll, role)
    if goal == "better" and roll.action_of(role) != "attack" and not entrant_rolling(state, roll):
        return msg("It cannot go better than this.")
    bonus = _softening(state, roll, role, saved) if goal == "soften" else _GOALS[goal][not with_bonus]
    if with_reroll is None:
        return bonus
    chance = round(with_reroll * 100)
    rerolls: dict[Goal, Message] = {
        "soften": msg("A reroll’s chance of a lighter hit is {chance}%.", chance=chance),
        "succeed": msg("A reroll’s chance to succeed is {chance}%.", chance=chance),
        "style": msg("A reroll’s chance of style is {chance}%.", chance=chance),
        "better": msg("A reroll’s chance to do better is {chance}%.", chance=chance),
    }
    return joined([bonus, rerolls[goal]], " ")


def _softening(state: Campaign, roll: Roll, role: Role, saved: int) -> Message:
    actor, hit = state.actor(roll.side(role).character or ""), -roll.margin(role)
    shifts = shift_count(saved)
    if saved == hit:
        return msg("+2 saves {shifts}, and stops the hit.", shifts=shifts)
    # How the opposition could take a hit is a secret.
    if isinstance(actor, Character):
        before, after = (
            ways_for(actor, size, state.usual_track, state.dials.several_boxes) for size in (hit, hit - saved)
        )
        if after and not before:
            return msg("+2 saves {shifts}, and keeps them in the fight.", shifts=shifts)
        if after and before[0].severities and not after[0].severities:
            return msg("+2 saves {shifts}, and spares a consequence.", shifts=shifts)
        if after and gravest(after[0]) < gravest(before[0]):
            return msg("+2 saves {shifts}, for a lighter consequence.", shifts=shifts)
    return msg("+2 saves {shifts}.", shifts=shifts)
