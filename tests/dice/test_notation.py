import pytest

from royaltable.dice.errors import DiceError
from royaltable.dice.notation import parse
from royaltable.dice.words import describe


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("2 D 6 KH 1", "2d6kh1"),
        ("2W6–1", "2d6-1"),
        ("d6\u00a0—\u200b1", "1d6-1"),
        ("3d6x10", "3d6*10"),
        ("3d6÷2", "3d6/2"),
        ("5d6≥4", "5d6cs>=4"),
        ("5d6cs6", "5d6=6"),
        ("d%", "d100"),
        ("3 Coins", "3dc"),
        ("coin", "1dC"),
        ("d6!6", "d6!"),
        ("4d6kh3ro1", "4d6ro=1k3"),
        ("d6!-1", "(d6!)-1"),
        ("--d6", "+d6"),
        ("max(d8,d6)", "{d8,d6}k"),
    ],
)
def test_spellings_of_one_roll(typed, plain):
    assert parse(typed) == parse(plain)


@pytest.mark.parametrize(
    ("text", "place", "says"),
    [
        ("  ", "", "Type a roll"),
        ("2d6 + ?", "?", 'found "?"'),
        ("2d6\x00", "\x00", "hidden character"),
        ("İ2d6", "İ", "a number or dice"),
        ("d6²", "²", "the end of the roll"),
        ("2d6R1", "R", "ro to reroll once, or rr"),
        ("2d6ro", "", "the faces to reroll"),
        ("d6*1.5", ".", "whole numbers"),
        ("1d20+5, 2d6+3", ",", "one thing at a time"),
        ("1d20+5>=15", ">=", "{1d20+5}>=15"),
        ("2*(d6+(1)", "(", "close it"),
        ("{d6,d8)", ")", 'Expected "}"'),
        ("floor 3", "3", 'Expected "("'),
        ("2d6kh3", "kh3", "keep 3 out of 2"),
        ("{d6,d8}dl3", "dl3", "drop 3 out of 2"),
        ("4d6dl1dh1", "dh1", "only once"),
        ("4d6>3<6", "<6", "only once"),
        ("d6ro1ro2", "ro", "one reroll rule"),
        ("d6!!!", "!", "already explode"),
        ("4dF!", "!", "cannot explode"),
        ("3 coins kh1", "kh", "count their heads"),
        ("1+d6rr<=6", "d6rr<=6", "never end"),
        ("d6rr<6!+1", "d6rr<6!", "never end"),
        ("d1000000!>1", "d1000000!>1", "10,000 throws"),
        ("d1000000rr>1", "d1000000rr>1", "10,000 throws"),
        ("6/(2-2)", "(2-2)", "divides by zero"),
        ("6/(d6-1)+1", "(d6-1)", "might divide by zero"),
        ("6/(d6/2)", "(d6/2)", "might divide by zero"),
        ("6/(100-d6!)", "(100-d6!)", "might divide by zero"),
        ("600d6+401d4", "401d4", "1,000 dice"),
        ("d1000001", "1000001", "1,000,000 sides"),
        ("1" * 200 + "23", "23", "200 characters"),
        ("(" * 20 + "{1}" + ")" * 20, "{", "20 deep"),
    ],
)
def test_an_error_names_its_cause_and_place(text, place, says):
    with pytest.raises(DiceError) as caught:
        parse(text)
    assert says in str(caught.value)
    assert text[caught.value.start : caught.value.end] == place


@pytest.mark.parametrize(
    "text", ["1000d1000000", "1" * 200, "-" * 199 + "1", "1+" * 99 + "1", "(" * 20 + "d6" + ")" * 20]
)
def test_rolls_at_the_limits_are_accepted(text):
    assert str(describe(parse(text))).endswith(".")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2+3", "No dice: 2 plus 3."),
        ("4dF-1", "Roll 4 Fate dice minus 1."),
        ("coin", "Roll 1 coin, counting heads."),
        ("4d6d1", "Roll 4 dice of 6 sides, dropping the lowest."),
        ("5d6>4", "Roll 5 dice of 6 sides, counting each die showing more than 4 as a success."),
        ("5d6!>=5", "Roll 5 dice of 6 sides, adding another die on every roll of 5 or more."),
        ("2d6ro<3+4", "Roll 2 dice of 6 sides, rerolling less than 3 once, plus 4."),
        ("(d6+1)/2", "Roll (1 die of 6 sides plus 1) divided by 2, rounded down."),
        ("ceil(d6/2)", "Roll 1 die of 6 sides divided by 2, rounded up."),
        ("min(d6,4)", "Roll the lowest of 1 die of 6 sides and 4."),
        ("{d20+5}>=15", "Roll (1 die of 20 sides plus 5), counting each total of 15 or more as a success."),
    ],
)
def test_words_say_what_will_be_rolled(text, words):
    assert str(describe(parse(text))) == words
