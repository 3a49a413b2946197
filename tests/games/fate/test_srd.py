"""The sample characters and worked examples of Fate Accelerated.

The names, aspects and figures are from its SRD, by Evil Hat Productions, under CC BY 3.0. The full notice
is in resources/rules/fate.md.
"""

import pytest

from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.characters import (
    AddCharacters,
    AdjustApproach,
    AdjustRefresh,
    WriteStunt,
    spread_hint,
)
from royaltable.games.fate.commands.harm import Absorb, DealHit
from royaltable.games.fate.commands.invokes import Invoke, UseStunt
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.points import AdjustPoints
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import EnterDice, StartRoll
from royaltable.games.fate.commands.scenes import Begin, NewNight
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.commands.struggles import AddTask, EndStruggle
from royaltable.games.fate.commands.zones import AddZone, EnterZone
from royaltable.games.fate.matters import FATE_DICE
from royaltable.games.fate.sheet import Sheet, sheet_of
from royaltable.games.fate.terms import APPROACHES
from tests.games.fate.table import add_aspect, marks, points
from tests.support.bots import attempt, new_session

# Careful, Clever, Flashy, Forceful, Quick, Sneaky.
SAMPLES = {
    "Reth": (
        [
            "Suncaller of the Andral Desert",
            "Steel Assassins Want Me Dead",
            "My Kung Fu Is The Strongest",
            "Crush On Avasa",
            "I Can Learn from Serio’s Experience",
        ],
        [2, 1, 0, 3, 2, 1],
        [("Stance of the Defiant Sun", "I fight hand to hand", ["forceful"], ["defend"])],
        ["+2 to Forcefully defend when I fight hand to hand"],
    ),
    "Voltaire": (
        [
            "Feline Captain of Cirrus Skimmer",
            "*Yawn*",
            "That? Oh, That’s a Decoy",
            "Martin Is a Big Cheat",
            "Sanchez Is the Best First Mate a Ship Could Have",
        ],
        [1, 1, 3, 0, 2, 2],
        [("Swashbuckling Swordswoman", "I duel one foe", ["flashy"], ["attack"])],
        ["+2 to Flashily attack when I duel one foe"],
    ),
    "Abigail Zhao": (
        [
            "Enchantment Specialist of Hippogriff House",
            "Cast Now, Ask Questions Later",
            "I Hate Those Guys in Cyclops House",
            "Sarah Has My Back",
            "Dexter Fitzwilliam Is Going Down",
        ],
        [0, 2, 1, 2, 1, 3],
        [("Teacher’s Favorite", "have a teacher come to help", [], [])],
        ["Once a night, I can have a teacher come to help"],
    ),
    "Bethesda Flushing": (
        [
            "Chief Field Agent of IGEMA",
            "I’ll Get You, von Stendahl!",
            "My Inventions Almost Always Work. Almost.",
            "My Grad Students Come Through, Just Not How I Expect Them To",
            "I Trust Dr. Alemieda’s Genius",
        ],
        [2, 3, 1, 2, 1, 0],
        [
            ("Experimental Helo Pack", "flying helps", ["quick"], ["advantage", "overcome"]),
            ("Gadgeteer", "remove a scene's aspect with a device", [], []),
        ],
        [
            "+2 to Quickly create an advantage or overcome when flying helps",
            "Once a night, I can remove a scene's aspect with a device",
        ],
    ),
}
RETH, VOLTAIRE, ABIGAIL, BETHESDA = "p1", "p2", "p3", "p4"


@pytest.fixture
def session():
    """Each player enters their own sheet."""
    session = new_session("fate")
    session.do(AddCharacters(names=list(SAMPLES)))
    for player, (aspects, ratings, stunts, _) in zip(session.state.players, SAMPLES.values(), strict=True):
        moves = [
            WriteAspect(aspect=slot.id, text=text) for slot, text in zip(player.aspects, aspects, strict=True)
        ]
        for approach, rating in zip(APPROACHES, ratings, strict=True):
            by = rating - player.approaches[approach]
            moves.append(AdjustApproach(character=player.id, approach=approach, by=by))
        for name, text, approaches, actions in stunts:
            terms = {"kind": "bonus" if actions else "nightly", "approaches": approaches, "actions": actions}
            moves.append(WriteStunt(character=player.id, name=name, text=text, **terms))
        for move in moves:
            session.do(move, by=player.id)
    session.do(Begin())
    return session


def roll(session, *dice, **terms):
    session.do(StartRoll(**terms, real=True))
    for faces in dice:
        session.do(EnterDice(request=session.state.roll.request.id, faces=faces))
    return session.state.roll.id


def thugs(session):
    session.do(AddFoe(scene=session.state.scene.id, name="4 thugs", mooks=True))
    return session.state.scene.foes[-1]


def test_the_four_sample_characters_are_entered_whole(session):
    for seen, (aspects, ratings, _, rules) in zip(session.view.characters, SAMPLES.values(), strict=True):
        assert [str(aspect.text) for aspect in seen.aspects] == aspects
        assert [approach.rating for approach in seen.approaches] == ratings
        assert [str(stunt.rule) for stunt in seen.stunts] == rules
        assert ([box.worth for box in seen.stress], seen.refresh, seen.points) == ([1, 2, 3], 3, 3)
        assert spread_hint(session.state.player(seen.id), session.state.dials) is None


def test_the_sample_characters_survive_being_plain_data(session):
    sheets = [Sheet.model_validate_json(sheet_of(p).model_dump_json()) for p in session.state.players]
    other = new_session("fate")
    other.do(AddSheets(players=sheets))
    assert [sheet_of(player) for player in other.state.players] == sheets


@pytest.mark.parametrize(
    ("method", "action", "fits"),
    [
        ("quick", "advantage", True),
        ("quick", "overcome", True),
        ("quick", "attack", False),
        ("clever", "overcome", False),
    ],
)
def test_the_helo_pack_is_for_two_actions(session, method, action, fits):
    rolled = roll(session, [0] * 4, character=BETHESDA, method=method, action=action)
    pack, before = session.state.player(BETHESDA).stunts[0].id, session.state.roll.actor.total
    attempt(session, UseStunt(character=BETHESDA, stunt=pack, roll=rolled), by=BETHESDA)
    assert session.state.roll.actor.total == before + 2 * fits


@pytest.mark.parametrize(("faces", "total"), [("-+0+", 1), ("+-00", 0), ("+++-", 2), ("-000", -1)])
def test_the_four_throws(session, faces, total):
    roll(session, FATE_DICE.read(faces), character=RETH, method="flashy")
    assert session.view.roll.actor.total == total


def test_five_against_three_is_a_hit_for_two(session):
    terms = {"character": VOLTAIRE, "method": "flashy", "action": "attack", "opponent": RETH}
    rolled = roll(session, [1, 1, 0, 0], [1, 0, 0, 0], **terms)
    assert (session.view.roll.actor.total, session.view.roll.opposition.total) == (5, 3)
    session.do(Settle(roll=rolled))
    assert (session.view.hit.name, session.view.hit.shifts) == ("Reth", 2)


def test_box_two_and_a_sprained_ankle_take_a_hit_for_four(session):
    session.do(DealHit(character=RETH, shifts=4))
    way = session.view.hit.ways[0]
    assert str(way.words) == "Box 2 + mild"
    session.do(
        Absorb(hit=session.state.hit.id, boxes=way.boxes, consequences=[("mild", "Sprained Ankle")]), by=RETH
    )
    reth = session.state.player(RETH)
    assert (reth.out, marks(reth), reth.consequences[0].gm_free) == (False, [False, True, False], 1)


def test_five_points_are_kept_and_one_is_raised_to_three(session):
    session.do(AdjustRefresh(player=RETH, by=-1))
    session.do(AdjustPoints(player=RETH, by=2))
    session.do(AdjustPoints(player=VOLTAIRE, by=-2))
    session.do(NewNight())
    assert points(session)[:2] == [5, 3]


def test_debris_makes_a_thugs_task_harder_by_two(session):
    debris = add_aspect(session, "Buried in Debris")
    rolled = roll(session, [0] * 4, character=thugs(session).id, method="plain", difficulty=1)
    session.do(Invoke(roll=rolled, aspect=debris, role="opposition", by=RETH), by=RETH)
    assert (session.view.roll.opposition.total, points(session)[0]) == (3, 2)


def test_four_thugs_have_two_boxes(session):
    gang = thugs(session)
    assert (len(gang.stress), gang.ratings["good"], gang.ratings["bad"]) == (2, 2, -2)


def test_the_house_has_four_zones(session):
    for name in ("Living room", "Kitchen", "Porch", "Yard"):
        session.do(AddZone(scene=session.state.scene.id, name=name))
    session.do(EnterZone(character=RETH, zone=session.view.places[1].id), by=RETH)
    assert [list(map(str, place.people)) for place in session.view.places] == [[], ["Reth"], [], []]


def test_the_storm_is_a_challenge_of_three_tasks(session):
    for task in ("Passengers", "Rigging", "Heading"):
        session.do(AddTask(text=task))
    for character, method, choice in ((VOLTAIRE, "flashy", 0), (RETH, "flashy", 1), (BETHESDA, "careful", 0)):
        session.do(Settle(roll=roll(session, [0] * 4, character=character, method=method), choice=choice))
    assert [str(mark.note) for mark in session.view.struggle.marks] == ["Success", "Serious cost", "Tie"]
    session.do(EndStruggle())
    assert "Rigging: done, at a serious cost." in session.log.public()[-1]
