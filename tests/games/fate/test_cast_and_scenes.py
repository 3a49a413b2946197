"""What a campaign keeps between scenes: the cast, the scenes themselves and the journal."""

import operator
from pathlib import Path

import pytest

from royaltable.core.recap import recap
from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.cast import BringIn, RemoveFromCast
from royaltable.games.fate.commands.characters import AddCharacters, AdjustApproach, SetPresence
from royaltable.games.fate.commands.harm import Absorb, AddConsequence, Concede, MarkStress
from royaltable.games.fate.commands.journal import WriteJournal
from royaltable.games.fate.commands.opposition import AddFoe, DescribeFoe, RemoveFoe, StageFoe
from royaltable.games.fate.commands.points import AdjustPoints, AnswerCompel, DeclareDetail, OfferCompel
from royaltable.games.fate.commands.preparation import (
    CarryAspect,
    DescribeScene,
    DuplicateScene,
    MoveScene,
    PrepareScene,
)
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import StartRoll
from royaltable.games.fate.commands.scenes import CutTo, EndScene, NewNight, mild_consequences
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.commands.struggles import NextTurn, StartConflict
from royaltable.games.fate.commands.zones import AddZone, EnterZone, PlaceAspect
from royaltable.games.fate.sheet import Sheet, sheet_of
from royaltable.storage.sessions import session_format
from tests.games.fate.table import (
    ANN,
    BO,
    OGRE,
    RATS,
    add_aspect,
    grown,
    in_play,
    marks,
    roll_by,
    write_stunt,
)
from tests.support.bots import attempt, new_session


def prepare(session, title="The Bridge"):
    session.do(PrepareScene(title=title))
    return session.state.coming[-1].id


def foes(scene):
    return [foe.name for foe in scene.foes]


def test_a_name_from_the_cast_brings_that_one_back_and_no_twin():
    session = in_play()
    session.do(DescribeFoe(character=OGRE, part="notes", text="Afraid of geese"))
    session.do(DescribeFoe(character=RATS, part="good_at", text="Gnawing"))
    session.do(AddConsequence(character=OGRE, severity="severe", name="Lame"))
    session.do(EndScene())
    assert [foe.name for foe in session.state.cast_matching("6 R")] == ["Rats", "Ogre"]
    scene = session.state.scene.id
    for name in ("ogre", "6 rats", "rats"):
        session.do(AddFoe(scene=scene, name=name, mooks=True))
    ogre, six, four = session.state.scene.foes
    assert (ogre.id, ogre.notes, ogre.consequences[0].text) == (OGRE, "Afraid of geese", "Lame")
    assert [(f.name, f.mooks, len(f.stress), f.good_at) for f in (six, four)] == [
        ("Rats", 6, 3, "Gnawing"),
        ("Rats 2", 4, 2, "Gnawing"),
    ]
    assert attempt(session, AddFoe(scene=scene, name="Ogre", mooks=False)) == "Already in this scene: Ogre."


def test_one_of_the_cast_is_edited_in_no_scene_and_undo_puts_it_back():
    session = in_play()
    session.do(RemoveFoe(character=OGRE))
    before = sheet_of(session.state.foe(OGRE))
    session.do(WriteAspect(aspect=session.state.foe(OGRE).aspects[0].id, text="Toll Keeper"))
    session.do(AdjustApproach(character=OGRE, approach="clever", by=2))
    session.do(write_stunt(OGRE, "Roar", "clear a room"))
    after = sheet_of(session.state.foe(OGRE))
    assert (after.aspects[0], after.approaches["clever"], after.stunts[0].name) == ("Toll Keeper", 2, "Roar")
    for _ in range(3):
        session.undo()
    assert sheet_of(session.state.foe(OGRE)) == before
    session.do(RemoveFromCast(character=OGRE))
    assert [foe.name for foe in session.state.cast] == ["Rats"]


def test_a_villain_due_in_a_later_scene_arrives_with_the_wounds_of_this_one():
    session = in_play()
    bridge = prepare(session)
    session.do(BringIn(character=OGRE, scene=bridge))
    assert foes(session.state.scene) == ["Ogre", "Rats"]
    session.do(AddConsequence(character=OGRE, severity="moderate", name="Singed"))
    session.do(EndScene(following=bridge))
    assert [(foe.id, foe.consequences[0].text) for foe in session.state.scene.foes] == [(OGRE, "Singed")]


def test_the_end_of_a_scene_lists_the_villain_it_heals_and_leaves_the_unseen_alone():
    session = in_play()
    session.do(AddFoe(scene="s0", name="Witch", mooks=False))
    for character in (OGRE, "f3"):
        session.do(AddConsequence(character=character, severity="mild", name="Winded"))
    session.do(StageFoe(character="f3", hidden=True))
    assert list(map(str, mild_consequences(session.state))) == ["Ogre's “Winded”"]
    session.do(EndScene())
    assert [len(session.state.foe(character).consequences) for character in (OGRE, "f3")] == [0, 1]


def test_a_finished_scene_keeps_its_notes_and_can_be_gone_back_to():
    session = in_play()
    session.do(DescribeScene(scene="s0", part="notes", text="The key is under the mat"))
    fire, _ = add_aspect(session), add_aspect(session, "Dazzled", "boost")
    session.do(EndScene(carry=[fire]))
    assert [str(aspect.text) for aspect in session.view.aspects] == ["On Fire"]
    session.do(DescribeScene(scene="s0", part="title", text="The Cellar"))
    session.do(EndScene(following="s0"))
    scene = session.state.scene
    assert (scene.title, scene.notes, foes(scene)) == (
        "The Cellar",
        "The key is under the mat",
        ["Rats", "Ogre"],
    )
    assert ([aspect.text for aspect in scene.aspects], len(session.state.finished)) == (["On Fire"], 1)


def test_cutting_between_a_split_party_keeps_each_scene_as_it_stood():
    session = in_play()
    bridge = prepare(session)
    session.do(AddZone(scene="s0", name="Loft"))
    session.do(EnterZone(character=ANN, zone="z1"))
    session.do(SetPresence(player=BO, presence="elsewhere"))
    session.do(StartConflict())
    session.do(NextTurn())
    session.do(MarkStress(character=ANN, box=2))
    session.do(AdjustPoints(player=None, by=4))
    fight = session.state.struggle
    session.do(CutTo(scene=bridge))
    state = session.state
    assert ([actor.id for actor in state.present], state.struggle, state.pool) == ([BO], None, 1)
    session.do(EndScene(following="s0"))
    state, ann = session.state, session.state.player(ANN)
    assert (state.struggle, state.pool, state.party, state.pauses) == (fight, 5, [ann], [])
    assert (ann.zone, marks(ann)) == ("z1", [False, True, False])


def test_scenes_are_duplicated_reordered_and_given_old_aspects():
    session = in_play()
    fire, bridge = add_aspect(session), prepare(session)
    session.do(AddZone(scene="s0", name="Loft"))
    session.do(PlaceAspect(aspect=fire, on="z1"))
    assert [(str(aspect.text), aspect.on) for aspect in session.view.places[0].aspects] == [
        ("On Fire", "Loft")
    ]
    session.do(EndScene())
    session.do(DuplicateScene(scene="s0"))
    copy = session.state.coming[1]
    assert (copy.aspects[0].on, foes(copy), copy.guests[0].character) == (copy.zones[0].id, ["Rats"], OGRE)
    session.do(MoveScene(scene=copy.id, place=0))
    session.do(CarryAspect(aspect=fire, scene=bridge))
    assert [(scene.id, scene.aspects[0].text) for scene in session.state.coming] == [
        (copy.id, "On Fire"),
        (bridge, "On Fire"),
    ]


def test_the_pool_counts_those_in_the_scene_and_only_the_away_stay_out():
    session = in_play(("Ann", "Bo", "Cy"))
    session.do(SetPresence(player=ANN, presence="away"))
    session.do(SetPresence(player=BO, presence="elsewhere"))
    assert session.state.pool == 1
    assert attempt(session, StartRoll(character=BO, method="quick")) == "Bo is not in this scene."
    session.do(EndScene())
    assert ([player.name for player in session.state.party], session.state.pool) == (["Bo", "Cy"], 2)


@pytest.mark.parametrize(("plays_on", "pool"), [(False, 3), (True, 2)])
def test_a_point_from_a_compel_that_ends_the_scene_is_carried_over(plays_on, pool):
    session = in_play()
    session.do(OfferCompel(character=OGRE, aspect=add_aspect(session), by=ANN))
    session.do(AnswerCompel(compel=session.state.compel.id, accept=True))
    if plays_on:
        roll_by(session, 1)
    session.do(EndScene())
    assert session.state.pool == pool


def test_last_time_says_who_did_what_to_whom_until_the_gm_writes_her_own():
    session = in_play()
    roll_by(session, 6, "attack", opponent=OGRE)
    session.do(Settle(roll=session.state.roll.id))
    session.do(Absorb(hit=session.state.hit.id, consequences=[("mild", "Dazed")]))
    session.do(DeclareDetail(player=BO, text="I have the key"))
    session.do(NewNight())
    session = session_format.load(session_format.dump(session), Path("saved"))
    assert session.view.card == "last_time"
    assert list(map(str, session.view.last_time)) == [
        "Ann left Ogre with the mild consequence “Dazed”.",
        "Ann took out Ogre.",
        "Bo declared “I have the key”.",
    ]
    assert r"Ann attacked Ogre, +7 against +1." in recap(session, "").replace("\\", "")
    session.do(WriteJournal(night=1, text="We won.\nJust."))
    roll_by(session, 0)
    assert (list(map(str, session.view.last_time)), session.view.card) == (["We won.", "Just."], None)


def test_a_move_in_an_old_campaign_works_through_no_more_than_in_a_new_one():
    young, old = grown(nights=1), grown(nights=20)
    assert (len(old.state.finished), len(old.state.cast), len(old.state.nights)) == (60, 22, 21)
    assert len(old.snapshot) < len(young.snapshot) + 50
    shelves = [old.state.shelf.value, old.state.kept.value, old.state.journal.value]
    roll_by(old, 1)
    after = [old.state.shelf.value, old.state.kept.value, old.state.journal.value]
    assert all(map(operator.is_, shelves, after))


def test_a_scene_played_during_a_fight_heals_no_fighter_and_undoes_no_concession():
    session = in_play()
    bridge = prepare(session)
    session.do(StartConflict())
    session.do(MarkStress(character=ANN, box=2))
    session.do(Concede(character=BO))
    session.do(CutTo(scene=bridge))
    assert [actor.id for actor in session.state.standing] == [ANN, BO]
    session.do(EndScene(following="s0"))
    ann, bo = session.state.players
    assert ([box.marked for box in ann.stress], bo.out) == ([False, True, False], True)


def test_a_scene_keeps_its_number_through_a_cut_but_not_into_another_night():
    session = in_play()
    bridge, numbers = prepare(session), []
    for move in (
        CutTo(scene=bridge),
        CutTo(scene="s0"),
        EndScene(),
        NewNight(),
        EndScene(),
        CutTo(scene=bridge),
    ):
        session.do(move)
        numbers.append(session.state.scene_number)
    assert numbers == [2, 1, 3, 1, 2, 3]


def test_an_imported_sheet_goes_to_its_seated_player_unless_they_have_begun_one():
    session = new_session("fate")
    session.do(AddCharacters(names=["Ann"]))
    for name in ("Isolde", "Morgan"):
        session.do(AddSheets(players=[Sheet(name=name, player="Ann")]))
    assert [(p.name, p.called) for p in session.state.players] == [("Ann", "Isolde"), ("Ann 2", "Morgan")]
