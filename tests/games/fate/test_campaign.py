"""Making characters, Fate Points, scenes, nights and milestones."""

import pytest

from royaltable.core.recap import recap
from royaltable.errors import Refused
from royaltable.games.fate.commands.aspects import AddAspect, WriteAspect
from royaltable.games.fate.commands.characters import (
    AddCharacters,
    AdjustApproach,
    DescribeCharacter,
    SwapApproaches,
    spread_hint,
)
from royaltable.games.fate.commands.harm import AddConsequence, MarkStress, age
from royaltable.games.fate.commands.milestones import FinishMilestone, ReachMilestone, healing
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.points import (
    AdjustPoints,
    AnswerCompel,
    DeclareDetail,
    OfferCompel,
    VetoDetail,
    quiet_troubles,
)
from royaltable.games.fate.commands.preparation import PrepareScene
from royaltable.games.fate.commands.scenes import Begin, EndScene, NewNight, night_changes, scene_end_changes
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.prompts import SPREADS, question
from royaltable.games.fate.terms import SHIFTS
from tests.games.fate.table import ANN, BO, OGRE, add_aspect, in_play, marks, points, write_stunt
from tests.support.bots import attempt, example, new_session, why_not


def compel(session, accept, character=ANN, by=None):
    session.do(OfferCompel(character=character, aspect=session.state.actor(character).aspects[1].id, by=by))
    session.do(AnswerCompel(compel=session.state.compel.id, accept=accept))


def stunt(name="Trick", **more):
    return write_stunt(ANN, name, bonus=("quick", "attack"), **more)


def test_every_preset_is_a_true_spread_and_a_broken_one_is_only_a_hint():
    session = new_session("fate")
    session.do(AddCharacters(names=list(SPREADS)))
    assert [spread_hint(player, Dials()) for player in session.state.players] == [None] * len(SPREADS)
    session.do(AdjustApproach(character=ANN, approach="clever", by=1))
    assert (
        str(spread_hint(session.state.player(ANN), Dials()))
        == "A new character would have +3 in place of +4."
    )
    assert why_not(session, Begin()) is None


def test_the_questions_tie_each_character_to_both_neighbours():
    group = in_play(["Ann", "Bo", "Cy", "{other}"]).state.players
    assert "Bo" in question(group, group[0], 2).render()
    assert "{other}" in question(group, group[0], 3).render()
    assert "Ann" not in question(group[:1], group[0], 2).render()


def test_stunts_beyond_three_cost_refresh_down_to_one():
    session, refreshes = new_session("fate"), []
    session.do(AddCharacters(names=["Ann"]))
    for _ in range(5):
        session.do(stunt())
        refreshes.append(session.state.player(ANN).refresh)
    assert refreshes == [3, 3, 3, 2, 1]
    assert "below 1" in why_not(session, stunt())
    session.do(Begin())
    assert points(session) == [1]


@pytest.mark.parametrize(
    ("accept", "by", "after"),
    [
        (True, None, [4, 3]),
        (False, None, [2, 3]),
        (True, ANN, [4, 3]),
        (True, BO, [4, 2]),
        (False, BO, [2, 3]),
    ],
)
def test_who_pays_for_a_compel(accept, by, after):
    session = in_play()
    compel(session, accept, by=by)
    assert (points(session), session.state.pool) == (after, 2)
    assert "a compel on “Ann in Debt”" in session.log.public()[-1]


def test_nobody_refuses_without_a_point():
    session = in_play()
    session.do(AdjustPoints(player=ANN, by=-3))
    with pytest.raises(Refused, match="Ann cannot refuse"):
        compel(session, accept=False)


def test_compelling_the_opposition_feeds_the_pool():
    session = in_play()
    session.do(WriteAspect(aspect=session.state.actor(OGRE).aspects[1].id, text="Ticklish"))
    compel(session, True, character=OGRE, by=BO)
    assert (points(session), session.state.pool) == ([3, 2], 3)


def test_a_veto_refunds_the_point_and_removes_the_aspect():
    session = in_play()
    session.do(DeclareDetail(player=ANN, text="A Storm Rolls In", as_aspect=True))
    assert (points(session)[0], len(session.view.aspects)) == (2, 1)
    session.do(VetoDetail(detail="d1"))
    assert (points(session)[0], session.view.aspects) == (3, [])
    assert why_not(session, VetoDetail(detail="d1"))


def test_a_trouble_goes_quiet_until_it_comes_up():
    session = in_play()
    session.do(EndScene())
    assert quiet_troubles(session.state) == []
    compel(session, accept=False)
    session.do(EndScene())
    session.do(EndScene())
    assert [(player.id, scenes) for player, scenes in quiet_troubles(session.state)] == [(BO, 3), (ANN, 2)]


@pytest.mark.parametrize(("rest", "left"), [(True, ["moderate", "severe"]), (False, list(SHIFTS))])
def test_the_end_of_a_scene_does_what_it_says(rest, left):
    session = in_play()
    add_aspect(session)
    add_aspect(session, "Dazzled", "boost")
    add_aspect(session, "Trapdoor", "hidden")
    session.do(AddAspect(scene=None, text="The Crown Is Empty"))
    session.do(MarkStress(character=ANN, box=2))
    session.do(AdjustPoints(player=None, by=-2))
    for severity in SHIFTS:
        session.do(AddConsequence(character=ANN, severity=severity, name=severity))
    said = list(map(str, scene_end_changes(session.state)))
    assert said[:2] == ["Stress clears for Ann and Ogre.", "Off the table: “On Fire” and “Dazzled”."]
    session.do(EndScene(clear_mild=rest))
    state = session.state
    assert [wound.severity for wound in state.player(ANN).consequences] == left
    assert (any(marks(state.player(ANN))), state.scene.aspects, state.pool) == (False, [], 2)
    assert [str(aspect.text) for aspect in session.view.aspects] == ["The Crown Is Empty"]
    assert (state.scene.foes, [foe.name for foe in state.cast]) == ([], ["Ogre", "Rats"])


def test_a_new_night_says_who_is_topped_up_and_ages_consequences():
    session = in_play()
    session.do(AdjustPoints(player=ANN, by=-2))
    session.do(AdjustPoints(player=BO, by=2))
    session.do(AddConsequence(character=ANN, severity="severe", name="Broken"))
    assert list(map(str, night_changes(session.state))) == [
        "Ann goes from 1 to 3 Fate Points.",
        "Bo keeps 5 Fate Points.",
    ]
    assert healing(session.state, "major") == []
    session.do(NewNight())
    assert points(session) == [3, 5]
    ((_, wound),) = healing(session.state, "significant")
    assert (str(age(wound, session.state.night)), healing(session.state, "minor")) == ("1 night old", [])


def test_prepared_scenes_are_secret_until_they_are_played():
    session = new_session("fate")
    session.do(AddCharacters(names=["Ann"]))
    session.do(PrepareScene(title="Ambush"))
    before = (session.view, session.log.public())
    for scene in ("s0", "s1"):
        session.do(AddAspect(scene=scene, text=f"Fog {scene}"))
        session.do(AddFoe(scene=scene, name="3 wolves", mooks=True))
    assert (session.view, session.log.public()) == before
    session.do(Begin())
    session.do(EndScene(following="s1"))
    view = session.view
    assert (view.scene, str(view.aspects[0].text), str(view.foes[0].name)) == (
        "Ambush",
        "Fog s1",
        "Wolves ×3",
    )


@pytest.mark.parametrize(
    ("size", "allowed", "refresh"),
    [
        ("minor", [1, 0, 0, 0, 0, 0], 3),
        ("significant", [1, 0, 0, 1, 0, 0], 3),
        ("major", [1, 0, 1, 1, 0, 1], 4),
    ],
)
def test_a_milestone_allows_so_much_and_no_more(size, allowed, refresh):
    session = in_play()
    concept, trouble, blank, *_ = (aspect.id for aspect in session.state.player(ANN).aspects)
    session.do(ReachMilestone(size=size))
    moves = [
        SwapApproaches(character=ANN, one="clever", another="quick"),
        WriteAspect(aspect=trouble, text="Debt Free"),
        stunt(),
        AdjustApproach(character=ANN, approach="quick", by=1),
        AdjustApproach(character=ANN, approach="flashy", by=1),
        WriteAspect(aspect=concept, text="Ann the Wise"),
    ]
    assert [attempt(session, move) is None for move in moves] == allowed
    assert session.state.player(ANN).refresh == refresh
    assert why_not(session, WriteAspect(aspect=blank, text="Filled in at last")) is None
    session.do(FinishMilestone())
    assert [why_not(session, move) for move in moves] == [None] * len(moves)


def test_no_approach_rises_above_five_and_new_refresh_may_buy_a_stunt():
    session = in_play()
    session.do(AdjustApproach(character=ANN, approach="clever", by=2))
    for _ in range(3):
        session.do(stunt())
    session.do(ReachMilestone(size="major"))
    assert "above +5" in why_not(session, AdjustApproach(character=ANN, approach="clever", by=1))
    session.do(stunt("Bought"))
    session.do(stunt("Swapped", replaces="t1"))
    session.do(stunt("Swapped, and spelt right", replaces="t1"))
    assert session.state.player(ANN).refresh == 3
    assert why_not(session, stunt("One too many"))


def test_the_log_follows_a_character_who_is_named_later():
    session = in_play()
    compel(session, accept=True)
    session.do(DescribeCharacter(player=ANN, part="character", text="Wren"))
    assert session.log.public()[-1].startswith("Wren gained 1 Fate Point")


def test_the_recap_keeps_the_example_s_secrets():
    text = recap(example("fate"), "Saltwick")
    assert "Shelves That Shuffle" in text
    for secret in ("Seawater", "Cannot Raise", "Enter The Porter", "Cellar", "Headmistress", "Swarming"):
        assert secret not in text
