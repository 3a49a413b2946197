import pytest

from royaltable.core.faces import read_faces
from royaltable.core.name_lists import readings
from royaltable.core.text import clean_name, first_words, unused_name
from royaltable.errors import Refused


def test_a_pasted_list_splits_on_lines_commas_and_semicolons():
    assert readings("\ufeffAnn,  Bo Peep;\r\nCy\t Di ,\n\n") == [["Ann", "Bo Peep", "Cy", "Di"]]


def test_a_name_keeps_its_emoji_and_loses_its_control_characters():
    assert clean_name(" 👩\u200d🚀\x00 Zoe\u0308\u202e ") == "👩\u200d🚀 Zoë"


@pytest.mark.parametrize(("name", "why"), [("  ", "cannot be empty"), ("W" * 41, "up to 40 characters")])
def test_a_bad_name_is_refused(name, why):
    with pytest.raises(Refused, match=why):
        clean_name(name)


def test_a_numbered_name_stays_within_the_limit():
    assert unused_name("Ann", ["ann", "Ann 2"]) == "Ann 3"
    assert unused_name("W" * 40, ["W" * 40]) == "W" * 38 + " 2"


@pytest.mark.parametrize(
    ("text", "sides", "faces"),
    [
        ("3, 5 6", 6, [3, 5, 6]),
        ("356", 6, [3, 5, 6]),
        ("12 3", 20, [12, 3]),
        ("HT heads", 2, [2, 1, 2]),
        ("", 6, []),
    ],
)
def test_faces_as_people_type_them(text, sides, faces):
    assert read_faces(text, sides) == faces


def test_a_face_that_is_no_number_is_named():
    with pytest.raises(Refused, match="“x” is not a face"):
        read_faces("3 x", 6)


@pytest.mark.parametrize(
    ("name", "others", "short"),
    [
        ("Mary Jo Smith", ["Mary Jo"], "Mary Jo Smith"),
        ("Bartholomew Featherstonehaugh", ["Bart"], "Bartholomew"),
        ("Ignatius of the Overdue Loan", [], "Ignatius"),
        ("Bartholomew the Younger", ["Bartholomew the Elder"], "Bartholomew the Younger"),
    ],
)
def test_a_long_name_keeps_its_first_words_unless_that_confuses_it(name, others, short):
    assert first_words(name, 15, others) == short
