import subprocess
import sys
from fractions import Fraction
from itertools import count

import icepool
import pytest
from icepool import d

from royaltable.dice.budget import Cancelled
from royaltable.dice.notation import parse
from royaltable.dice.odds import MOST_BARS, odds


def odds_of(text):
    return odds(parse(text))


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("30d6", lambda: 30 @ d(6)),
        ("7d20-3d8", lambda: 7 @ d(20) - 3 @ d(8)),
        ("10d10kh4", lambda: d(10).highest(10, 4)),
        ("12d8dh5", lambda: d(8).lowest(12, 7)),
        ("8d6ro<3", lambda: 8 @ d(6).reroll([1, 2], depth=1)),
        ("6d8rr4kh3", lambda: d(8).reroll([4], depth="inf").highest(6, 3)),
        ("9dFkl4", lambda: icepool.Die([-1, 0, 1]).lowest(9, 4)),
        ("3d6*d4/2", lambda: (3 @ d(6)) * d(4) // 2),
        ("min(4d6!,30)", lambda: icepool.lowest(4 @ d(6).explode(depth=6), 30)),
        ("min(4d6!!kh3,30)", lambda: icepool.lowest(d(6).explode(depth=6).highest(4, 3), 30)),
        ("5d6!!cs>=14", lambda: 5 @ d(6).explode(depth=3).map(lambda total: int(total >= 14))),
        ("{d6,d6,d6,d6}kh3", lambda: d(6).highest(4, 3)),
    ],
)
def test_counting_agrees_with_icepool(text, reference):
    found, die = odds_of(text), reference()
    assert found.exact
    assert (found.minimum, found.maximum, found.mean) == (die.min_outcome(), die.max_outcome(), die.mean())
    for target in die.outcomes():
        assert found.at_least(target) == die.probability(">=", target)


@pytest.mark.parametrize(("dice", "sides"), [(10, 1000), (100, 100), (1000, 6), (1, 1_000_000)])
def test_large_sums_are_exact(dice, sides):
    found = odds_of(f"{dice}d{sides}")
    assert found.exact
    assert found.at_least(dice * sides - 1) == Fraction(dice + 1, sides**dice)
    middle = dice * (sides + 1) // 2
    assert found.at_least(middle) + found.at_least(dice * (sides + 1) - middle + 1) == 1


def test_keeping_among_large_dice_is_exact():
    found = odds_of("4d1000kh3")
    lowest_die = sum(Fraction(faces, 1000) ** 4 for faces in range(1, 1001))
    assert found.exact
    assert found.mean == 2002 - lowest_die


@pytest.mark.parametrize(
    ("text", "low", "high", "mean"),
    [
        ("-d6!", None, -1, None),
        ("10d10!cs>=8", 0, None, None),
        ("min(d6!,4)", 1, 4, "3"),
        ("min(d6!,d4)", 1, 4, "25/12"),
        ("d6!cs<0", 0, 0, "0"),
        ("3d6!cs<3", 0, 3, "6/5"),
        ("d6!!cs=6", 0, 0, "0"),
        ("2d6!kh1", 1, 6, "161/36"),
        ("0*d6!", 0, 0, "0"),
        ("6/d6!", 0, 6, "13/6"),
        ("ceil(1/d6!)", 1, 1, "1"),
        ("d6!>6", 1, 6, "7/2"),
        ("{d6!,d6!,d6!}kh2>=4", 0, 2, "11/8"),
    ],
)
def test_explosions_are_unbounded_only_where_nothing_holds_them(text, low, high, mean):
    found = odds_of(text)
    assert found.exact
    assert (found.minimum, found.maximum, found.mean) == (low, high, mean and Fraction(mean))


def test_a_target_far_along_an_explosion_is_possible_but_not_exact():
    found = odds_of("d6!")
    assert found.exact_at(61)
    assert found.at_least(61) == Fraction(1, 6**10)
    assert not found.exact_at(1000)
    assert 0 < found.at_least(1000) < 1e-12


def test_explosions_in_both_directions_are_labelled():
    found = odds_of("d6!-d6!")
    assert (found.minimum, found.maximum, found.exact) == (None, None, False)
    assert "billion" in str(found.caveat)
    assert abs(found.at_least(1) - Fraction(3, 7)) < 1e-9


@pytest.mark.parametrize(
    ("text", "high", "median"),
    [("1000d1000000", 10**9, 500_000_500), ("2d1000000kh1", 10**6, 707_107), ("1000d6!", None, 4198)],
)
def test_costly_odds_are_a_labelled_estimate(text, high, median):
    found = odds_of(text)
    assert not found.exact
    assert str(found.caveat).startswith("Estimated")
    assert found.maximum == high
    assert abs(found.at_least(median) - 0.5) < 2 / found.trials**0.5
    assert 0 < found.at_least(high or 10**9) < found.at_least(found.minimum + 1) < 1


@pytest.mark.parametrize("text", ["4d1000kh3", "1000d1000000", "{d20,d12,d10,d8}kh2", "d300*d300"])
def test_work_stops_when_cancelled(text):
    calls = count()
    with pytest.raises(Cancelled):
        odds(parse(text), lambda: next(calls) >= 50)
    assert next(calls) == 51


def test_bars_step_over_results_that_cannot_happen():
    assert odds_of("2d2*10").bars == ((20, 20, 0.25), (30, 30, 0.5), (40, 40, 0.25))


@pytest.mark.parametrize("text", ["7", "d100", "1000d6", "3d6!", "-d6!", "d20*d20", "d6*" + "9" * 190])
def test_bars_are_few_and_cover_nearly_everything(text):
    found = odds_of(text)
    assert len(found.bars) <= MOST_BARS
    assert 0.999 <= sum(bar.chance for bar in found.bars) <= 1
    for low, high, chance in found.bars:
        assert abs(chance - (found.at_least(low) - found.at_least(high + 1))) < 1e-9


def test_odds_need_neither_pydantic_nor_qt():
    program = (
        "import sys; from royaltable.dice import notation, odds, rolling, words;"
        "odds.odds(notation.parse('4d6kh3+{d8!,d6!}kh1'));"
        "sys.exit(len({'pydantic', 'PySide6'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
