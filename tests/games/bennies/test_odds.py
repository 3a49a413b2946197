from fractions import Fraction

import icepool
import pytest

from royaltable.games.bennies.characters import Foe, Hero
from royaltable.games.bennies.odds import reroll_prospect, trait_chance
from royaltable.games.bennies.rolls import Roll
from royaltable.games.bennies.stats import TRAIT_DICE


def acing(sides):
    return icepool.d(sides).explode(depth=8)


@pytest.mark.parametrize(
    ("sides", "chance"), [(4, "5/8"), (6, "3/4"), (8, "13/16"), (10, "17/20"), (12, "7/8")]
)
def test_a_wild_card_reaches_four(sides, chance):
    assert trait_chance([sides, 6], 0, 4) == Fraction(chance)


@pytest.mark.parametrize("sides", TRAIT_DICE)
@pytest.mark.parametrize(("bonus", "target"), [(-2, 4), (2, 4), (3, 4), (9, 4), (0, 13)])
def test_trait_chances_match_icepool(sides, bonus, target):
    def succeeds(trait, wild):
        return (trait, wild) != (1, 1) and max(trait, wild) + bonus >= target

    assert trait_chance([sides, 6], bonus, target) == icepool.map(
        succeeds, acing(sides), acing(6)
    ).probability(True)
    assert trait_chance([sides], bonus, target) == acing(sides).probability(">=", target - bonus)


@pytest.mark.parametrize(("best", "goal", "needs"), [(3, "succeed", 4), (4, "raise", 8), (11, "raise", 12)])
def test_a_trait_reroll_helps_if_it_reaches_the_next_outcome(best, goal, needs):
    roll = Roll(id="r1", kind="trait", dice=[8, 6], best=[best, 2], last=[best, 2])
    chance = icepool.highest(acing(8), acing(6)).probability(">=", needs)
    assert reroll_prospect(roll) == (goal, chance, Fraction(1, 48))


@pytest.mark.parametrize(
    ("toughness", "shaken", "goal", "needs"),
    [
        (None, False, "beat", 8),
        (9, False, "shake", 9),
        (9, True, "wound", 9),
        (6, False, "wound", 10),
        (6, True, "wound", 14),
    ],
)
def test_a_damage_reroll_helps_if_it_does_more_harm(toughness, shaken, goal, needs):
    roll = Roll(id="r1", kind="damage", dice=[6, 6], best=[3, 3], last=[3, 3], modifiers={"modifier": 1})
    victim = toughness and Hero(id="p1", name="Ann", toughness=toughness, shaken=shaken)
    assert reroll_prospect(roll, victim) == (goal, (2 @ acing(6) + 1).probability(">=", needs), 0)


def test_no_further_wound_is_promised_on_a_victim_who_is_already_put_out():
    roll = Roll(id="r1", kind="damage", dice=[6, 6], best=[5, 4], last=[5, 4])
    assert reroll_prospect(roll, Foe(id="f1", name="Rat", wild_card=False)) is None
