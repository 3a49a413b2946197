"""Other lists of approaches and other stress tracks, and characters who come from elsewhere."""

import pytest

from royaltable.games.fate.commands.characters import AdjustApproach
from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.harm import Absorb, DealHit
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.commands.struggles import StartConflict
from royaltable.games.fate.dials import PRESETS, Dials, Track
from royaltable.games.fate.sheet import Sheet, dials_for
from royaltable.games.fate.terms import APPROACHES
from tests.games.fate.table import ANN, in_play, write_stunt
from tests.support.bots import attempt


def turned(preset):
    session = in_play()
    session.do(SetDials(dials=PRESETS[preset]))
    return session


def rate(session, approach, rating):
    by = rating - session.state.player(ANN).approaches[approach]
    session.do(AdjustApproach(character=ANN, approach=approach, by=by))


def track(session, name):
    return [box.worth for box in session.state.player(ANN).stress if box.track == name]


@pytest.mark.parametrize(("preset", "skills"), [("core", 18), ("condensed", 19)])
def test_a_preset_deals_a_pyramid_and_turning_back_loses_nothing(preset, skills):
    before, session = in_play().state.player(ANN), turned(preset)
    ratings = sorted(session.state.player(ANN).approaches.values(), reverse=True)
    assert ratings == [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] + [0] * (skills - 10)
    assert str(session.view.rules) == f"Fate {preset.title()}"
    session.do(SetDials(dials=Dials()))
    ann = session.state.player(ANN)
    assert (ann.approaches, ann.stress) == (before.approaches, before.stress)


@pytest.mark.parametrize(
    ("preset", "physique", "boxes"),
    [
        ("core", 0, [1, 2]),
        ("core", 2, [1, 2, 3]),
        ("core", 3, [1, 2, 3, 4]),
        ("condensed", 0, [1] * 3),
        ("condensed", 1, [1] * 4),
        ("condensed", 4, [1] * 6),
    ],
)
def test_physique_adds_boxes(preset, physique, boxes):
    session = turned(preset)
    rate(session, "physique", physique)
    assert track(session, "physical") == boxes


def test_in_condensed_a_mental_hit_marks_several_mental_boxes():
    session = turned("condensed")
    rate(session, "physique", 0)
    rate(session, "will", 0)
    session.do(StartConflict(mental=True))
    session.do(DealHit(character=ANN, shifts=3))
    hit = session.view.hit
    assert [(str(way.words), way.boxes) for way in hit.ways[:2]] == [
        ("3 stress", [4, 5, 6]),
        ("Box 1 + mild", [4]),
    ]
    for boxes, refusal in (([1], "Box 1 is not free."), ([4, 4], "Box 4 is not free."), ([4, 5, 6], None)):
        assert attempt(session, Absorb(hit=hit.id, boxes=boxes)) == refusal
    assert not session.state.player(ANN).out


def test_a_groups_own_word_takes_over_the_rating_and_the_stunts_of_the_one_it_replaces():
    session = in_play()
    session.do(write_stunt(ANN, "Puzzler", bonus=("clever", "overcome")))
    session.do(SetDials(dials=Dials(approaches=["Careful", "Book Smart", *APPROACHES[2:]])))
    ann = session.view.characters[0]
    assert (str(ann.approaches[1].name), ann.approaches[1].rating) == ("Book Smart", 3)
    assert str(ann.stunts[0].rule) == "+2 to overcome with Book Smart"


@pytest.mark.parametrize(
    ("dials", "refusal"),
    [
        ({"approaches": ["Guts", "guts"], "spread": []}, "Two approaches or skills have the same name."),
        ({"approaches": ["Guts"]}, "The spread has more ratings than the list has names."),
        ({"approaches": [" "], "spread": []}, "An approach cannot be empty."),
        ({"tracks": []}, "A game has 1 to 4 stress tracks."),
        ({"tracks": [Track(boxes=[1] * 11)]}, "A track has up to 10 boxes."),
    ],
)
def test_dials_that_make_no_sense_are_refused(dials, refusal):
    assert attempt(in_play(), SetDials(dials=Dials(**dials))) == refusal


def test_players_cast_and_dials_are_added_in_one_step():
    session = in_play()
    before = session.snapshot
    hero = Sheet(name="Ann", aspects=["Duelist"], approaches={"Fight": 4, "Will": 3}, refresh=2)
    villain = Sheet(name="Ogre", description="Large.", notes="Lonely.", approaches={"Physique": 5})
    dials = dials_for([hero, villain], session.state.dials)
    session.do(AddSheets(players=[hero], cast=[villain], dials=dials))
    new, ogre = session.state.players[-1], session.state.cast[1]
    assert (dials.preset, new.called, new.approaches["fight"], new.points, len(new.stress)) == (
        "core",
        "Ann 2",
        4,
        2,
        6,
    )
    assert (ogre.name, ogre.notes) == ("Ogre 2", "Large.\n\nLonely.")
    session.undo()
    assert session.snapshot == before


def test_sheets_in_words_of_their_own_suggest_those_words():
    dials = dials_for([Sheet(name="Zed", approaches={"Guts": 1, "Quick": 2, "Luck": 0})], Dials())
    assert (dials.approaches, dials.spread) == (["Guts", "quick", "Luck"], [2, 1])


def test_a_sheet_that_does_not_fit_is_refused_by_name():
    assert (
        attempt(in_play(), AddSheets(cast=[Sheet(name="Zed", aspects=["a"] * 6)]))
        == "Zed has more than 5 aspects."
    )
