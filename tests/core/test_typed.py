"""Lists, times and faces beyond the shared cases."""

import pytest

from royaltable.core.dice_request import Dice
from royaltable.core.lengths import read_length
from royaltable.core.name_lists import readings
from royaltable.errors import Refused


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann 2. Bo 3. Cy",
        "Friday crew:\n1.) Ann\n\n 2 - Bo,\n3:\tCy",
        "1 Ann\n#2 Bo\n3: Cy",
        "a) Ann\nb) Bo\nc) Cy",
        "1\tAnn\n2\tBo\n3\tCy",
        "\uf0b7\tAnn\r\n\uf0b7\tBo\r\n\uf0b7\tCy",
        "- [x] Ann\n- [ ] Bo\n- [ ] Cy",
        "Players: Ann; Bo and Cy",
        "Players:\nAnn,\nBo,\nCy",
        "25/12/2026, 19:02 - Ann: in\nand bringing crisps\n"
        "25/12/2026, 19:03 - Bo: yes\n25/12/2026, 19:03 - Ann: good\n25/12/2026, 19:04 - Cy: ok",
    ],
)
def test_lists_of_the_same_three(text):
    assert readings(text) == [["Ann", "Bo", "Cy"]]


@pytest.mark.parametrize(
    "name", ["A. Smith", "Tom & Jerry", "Dr. Who", "Name", "50 Cent", "*Di*", 'Bo "Bones" Lee', "Cy Jr.", "7"]
)
def test_one_name_is_left_as_it_is(name):
    assert readings(name) == [[name]]


def test_where_there_are_two_readings_both_are_given():
    assert ["Ann Smith", "Bo Jones"] in readings("Smith, Ann\nJones, Bo")
    assert readings("Name\tCharacter\nAnn\tWren\nBo\tOsric")[:2] == [["Ann", "Bo"], ["Wren", "Osric"]]
    assert readings("Ann and Bo") == [["Ann", "Bo"], ["Ann and Bo"]]


@pytest.mark.parametrize("between", ["\n", ", "])
def test_thousands_of_names_are_refused_before_any_is_compared(between):
    with pytest.raises(Refused, match="far more names"):
        readings(between.join(f"P{number}" for number in range(5000)))


@pytest.mark.parametrize(
    ("text", "seconds"), [("1m30", 90), ("1 hour and 5 minutes", 3900), (".5h", 1800), ("2,5 min.", 150)]
)
def test_lengths(text, seconds):
    assert read_length(text) == seconds


@pytest.mark.parametrize("text", ["", "1 30", "30s 1m", "1h 2h", "5 days", "-5", "1s 5", "soon"])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(Refused):
        read_length(text)


def test_a_d10_that_shows_0_has_aced():
    dice = Dice(kind="acing", sides=[10, 6])
    assert dice.throw(dice.read("0 3 and 4"), None) == [13, 4]


def test_four_ones_could_be_either_kind_of_dice_so_the_total_is_asked_for():
    with pytest.raises(Refused, match="Type the total"):
        Dice(kind="fate", sides=[3] * 4).read("1 1 1 1")
