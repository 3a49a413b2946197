import pytest

from royaltable.dice.errors import DiceError
from royaltable.dice.notation import parse
from royaltable.dice.typed import read


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("2d6 damage", "2d6"),
        ("2d6+3 fire + 1d6 cold", "2d6+3+1d6"),
        ("d20+5 to hit!", "d20+5"),
        ("1d8[slashing]+2d6[sneak attack]", "1d8+2d6"),
        ("[[1d20+2]]", "d20+2"),
        ("/gmroll d20 # sneaking, 2d6 if seen", "d20"),
        ("!r d6 урон", "d6"),
        ("3 coins for luck", "3 coins"),
        ("4d6 kh", "4d6kh1"),
        ("d4+d20+5 with advantage", "d4+2d20kh1+5"),
        ("d20adv+2", "2d20kh1+2"),
        ("d20 adv dis", "d20"),
        ("s8+1", "{d8!,d6!}kh1+1"),
        ("E12-2", "d12!-2"),
        ("{4d6+2}kh3", "4d6kh3+2"),
        ("{d20+5}kh1", "d20kh1+5"),
        ("{4d6}kh3>=10", "{4d6kh3}>=10"),
    ],
)
def test_what_players_bring_from_other_tools(typed, plain):
    assert read(typed)[1:] == (parse(plain), None)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("4d6kj3", "j"),
        ("4d6 kj3", "j"),
        ("4d6 kj", "j"),
        ("/r 4d6kj3 [stats]", "j"),
        ("4d6 drop lowest", "drop"),
        ("d20 advantge", "advantge"),
        ("d20 vs 15", "v"),
        ("3d6 adv", "adv"),
        ("s1", "s1"),
    ],
)
def test_a_misspelt_rule_is_never_a_label(text, place):
    with pytest.raises(DiceError) as caught:
        read(text)
    assert text[caught.value.start : caught.value.end] == place


@pytest.mark.parametrize(
    ("typed", "meant", "times"),
    [
        ("3d6<=12 # Stealth", "{3d6}<=12 # Stealth", 1),
        ("2d6cs7", "{2d6}=7", 1),
        ("4d6 d4", "4d6+d4", 1),
        ("5d6!!>8", "5d6!!cs>8", 1),
        ("d6!>6+1", "d6!+1", 1),
        ("6x4d6kh3", "4d6kh3", 6),
        ("6#4d6k3", "4d6k3", 6),
    ],
)
def test_a_doubt_offers_a_roll_that_raises_none(typed, meant, times):
    assert read(typed).doubt[1:] == (meant, times)
    assert read(meant).doubt is None
