"""Exact chances: of a trait roll, and that a reroll helps."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Literal, NamedTuple

from royaltable.dice.chances import acing_at_least, acing_sum_at_least
from royaltable.games.bennies.harm import harm
from royaltable.games.bennies.rolls import RAISE, Roll
from royaltable.games.bennies.state import Character
from royaltable.games.bennies.traits import trait_dice, trait_modifiers

Goal = Literal["succeed", "raise", "soak", "shake", "wound", "beat"]
# Beyond this the exact sum takes long enough to notice.
_HIGHEST_SUM = 120


class Prospect(NamedTuple):
    """What the next better result would be, the chance of it, and that of a critical failure."""

    goal: Goal
    chance: Fraction
    risk: Fraction


def critical_chance(dice: Sequence[int]) -> Fraction:
    return Fraction(len(dice) == 2, prod(dice))


def trait_chance(dice: Sequence[int], bonus: int, target: int) -> Fraction:
    """That the higher die reaches the target, and the roll is no critical failure."""
    if target - bonus <= 1:
        return 1 - critical_chance(dice)
    return 1 - prod((1 - acing_at_least(sides, target - bonus) for sides in dice), start=Fraction(1))


def chance_for(character: Character, sides: int | None, modifier: int, target: int) -> Fraction:
    """That this character's trait roll succeeds. `sides` is None if unskilled."""
    bonus = sum(trait_modifiers(character, modifier, unskilled=sides is None).values())
    return trait_chance(trait_dice(character, sides), bonus, target)


def reroll_prospect(roll: Roll, victim: Character | None = None) -> Prospect | None:
    """A reroll helps if it changes the outcome. With no `victim`, any more damage counts.

    None if the victim is already put out, or the sum is too long to work out.
    """
    goal: Goal
    if roll.kind != "damage":
        goal = "soak" if roll.kind == "soak" else "raise" if roll.successes else "succeed"
        chance = trait_chance(roll.dice, roll.bonus, roll.target + RAISE * roll.successes)
        return Prospect(goal, chance, critical_chance(roll.dice))
    goal, needed = "beat", roll.total + 1
    if victim is not None:
        now = harm(victim, roll.total)
        if now.out:
            return None
        needed = victim.toughness + (RAISE * (now.wounds + 1) if now.lands else 0)
        goal = "wound" if now.lands or victim.shaken else "shake"
    if needed - roll.bonus > _HIGHEST_SUM:
        return None
    return Prospect(goal, _sum_chance(tuple(roll.dice), needed - roll.bonus), Fraction(0))


_sum_chance = lru_cache(maxsize=64)(acing_sum_at_least)
