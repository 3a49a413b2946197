"""Exact chances: of a trait roll, and that a reroll or a redraw helps."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, prod
from typing import Literal, NamedTuple

from royaltable.core.text import figure
from royaltable.dice.chances import acing_at_least, acing_sum_at_least, percent
from royaltable.games.bennies.cards import DECK, Card
from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.harm import harm
from royaltable.games.bennies.rolls import CONVICTION_DIE, RAISE, Roll
from royaltable.games.bennies.traits import Attempt
from royaltable.messages import Message, joined, msg

Goal = Literal["succeed", "raise", "soak", "shake", "wound", "beat"]
# Beyond this the exact sum takes long enough to notice.
_HIGHEST_SUM = 120


class Prospect(NamedTuple):
    """What the next better result would be, the chance of it, and that of a critical failure."""

    goal: Goal
    chance: Fraction
    risk: Fraction


def critical_chance(dice: Sequence[int], shots: int = 1, *, below: int | None = None) -> Fraction:
    """With `below`, that every die also falls short of that number."""
    if len(dice) == shots:
        return Fraction(0)
    one = Fraction(1, dice[0])
    other = 1 - one - (acing_at_least(dice[0], below) if below else 0)
    enough = range((shots + 1) // 2, shots + 1)
    return sum((comb(shots, n) * one**n * other ** (shots - n) for n in enough), Fraction(0)) / dice[-1]


def trait_chance(
    dice: Sequence[int], bonus: int, target: int, shots: int = 1, *, conviction: bool = False
) -> Fraction:
    """That some die reaches the target, and the roll is no critical failure."""
    return _reach_chance(tuple(dice), target - bonus, shots, conviction)


@lru_cache(maxsize=512)
def _reach_chance(dice: tuple[int, ...], needed: int, shots: int, conviction: bool) -> Fraction:
    sound = 1 - critical_chance(dice, shots)
    if needed <= 1:
        return sound
    if conviction:
        return acing_at_least(CONVICTION_DIE, needed) * sound + sum(
            (acing_at_least(CONVICTION_DIE, added) - acing_at_least(CONVICTION_DIE, added + 1))
            * _reach_chance(dice, needed - added, shots, False)
            for added in range(1, needed)
        )
    short = prod((1 - acing_at_least(sides, needed) for sides in dice), start=Fraction(1))
    return sound - short + critical_chance(dice, shots, below=needed)


def chance_of(attempt: Attempt, raises: int = 0) -> Fraction:
    bonus, target = sum(attempt.modifiers.values()), attempt.target + RAISE * raises
    return trait_chance(attempt.rivals, bonus, target, attempt.shots, conviction=attempt.conviction)


def reroll_prospect(roll: Roll, victim: Character | None = None, *, secrets: bool = True) -> Prospect | None:
    """A reroll helps if it changes the outcome. With no `victim`, or a secret target, any more counts.

    None if the victim is already put out, or the sum is too long to work out.
    """
    goal: Goal = "beat"
    needed = roll.total + 1
    if roll.kind != "damage":
        if (secrets or not roll.secret) and not (roll.kind == "attack" and roll.raises):
            goal = "soak" if roll.kind == "soak" else "raise" if roll.successes else "succeed"
            needed = roll.target + RAISE * roll.successes
    elif victim is not None:
        now = harm(victim, roll.total, piercing=roll.piercing)
        if now.out:
            return None
        needed = victim.toughness_against(roll.piercing) + (RAISE * (now.wounds + 1) if now.lands else 0)
        goal = "wound" if now.lands or victim.shaken else "shake"
    if needed - roll.bonus > _HIGHEST_SUM:
        return None
    if roll.kind == "damage":
        return Prospect(goal, _sum_chance(tuple(roll.dice), needed - roll.bonus), Fraction(0))
    chance = trait_chance(roll.rivals, roll.bonus, needed, roll.shots, conviction=roll.conviction)
    return Prospect(goal, chance, critical_chance(roll.rivals, roll.shots))


def prospect_words(roll: Roll, prospect: Prospect) -> Message:
    chance = percent(prospect.chance)
    goals: dict[Goal, Message] = {
        "succeed": msg("{chance} to succeed", chance=chance),
        "raise": msg("{chance} for a raise", chance=chance),
        "soak": msg("{chance} to Soak more", chance=chance),
        "shake": msg("{chance} to Shake", chance=chance),
        "wound": msg("{chance} for a further Wound", chance=chance),
        "beat": msg("{chance} to beat {total}", chance=chance, total=figure(roll.total)),
    }
    if roll.raises:
        goals["raise"] = msg("{chance} for another raise", chance=chance)
    risk = [msg("{chance} to fail critically", chance=percent(prospect.risk))] if prospect.risk else []
    return joined([goals[prospect.goal], *risk])


def redraw_chance(card: Card, in_sight: Collection[Card]) -> Fraction:
    """Of a better card, as a player must reckon it: what is left in the deck is secret."""
    unseen = [other for other in DECK if other not in in_sight]
    return Fraction(sum(other in unseen for other in DECK[: DECK.index(card)]), len(unseen) or 1)


_sum_chance = lru_cache(maxsize=64)(acing_sum_at_least)
