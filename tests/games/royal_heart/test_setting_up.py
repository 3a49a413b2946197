import pytest

from royaltable.errors import Refused
from royaltable.games.royal_heart import lots
from royaltable.games.royal_heart.commands.comings import Arrive, Return, Withdraw
from royaltable.games.royal_heart.commands.preparing import (
    AddScene,
    AnswerQuestion,
    ChooseWorld,
    DropScene,
    ExpectSuitors,
    RateVirtue,
    SurpriseMe,
)
from royaltable.games.royal_heart.commands.scenes import ChooseScene
from royaltable.games.royal_heart.commands.seating import AddPlayers, Begin, ChooseSuitor, GoToSuitors
from royaltable.games.royal_heart.setting import Setting
from royaltable.games.royal_heart.state import World
from tests.games.royal_heart.table import NAMES, begun, court_setting, scene, suitor
from tests.support.bots import new_session, why_not


@pytest.fixture
def session():
    session = new_session("royal-heart")
    session.do(AddPlayers(names=NAMES[:3]))
    return session


def test_her_virtues_always_stand_at_three_two_and_one(session):
    session.do(RateVirtue(virtue="purity", rating=3))
    assert session.state.virtues == {"independence": 1, "intelligence": 2, "purity": 3}
    session.do(RateVirtue(virtue="independence", rating=2))
    assert session.state.virtues == {"independence": 2, "intelligence": 1, "purity": 3}


def test_she_can_prepare_before_she_knows_any_name():
    session = new_session("royal-heart")
    session.do(ExpectSuitors(suitors=6))
    session.do(SurpriseMe(scenes=court_setting().scenes))
    assert [planned.scene.only_last for planned in session.state.planned] == [False] * 6 + [True]
    assert sorted(session.state.virtues.values()) == [1, 2, 3]


def test_surprise_me_keeps_what_she_chose_and_then_chooses_afresh(session):
    session.do(AddScene(scene=scene("Mine")))
    session.do(SurpriseMe(scenes=court_setting().scenes))
    assert (session.state.planned[0].scene.name, len(session.state.planned)) == ("Mine", 4)
    session.do(SurpriseMe(scenes=court_setting().scenes))
    assert "Mine" not in [planned.scene.name for planned in session.state.planned]


def test_names_are_enough_to_begin(session):
    session.do(Begin(suitors=court_setting().suitors, scenes=court_setting().scenes))
    court = session.state
    assert len({seat.suitor.name for seat in court.players}) == court.favor == 3
    assert (court.phase, court.scene_count) == ("interlude", 4)


@pytest.mark.parametrize("picked", [1, 6])
def test_she_may_play_fewer_or_more_scenes_than_there_are_players(session, picked):
    begin = Begin(suitors=court_setting().suitors)
    assert why_not(session, begin) == "Pick at least one Scene."
    for number in range(picked):
        session.do(AddScene(scene=scene(f"Scene {number}")))
    session.do(begin)
    assert session.view.scene_count == picked


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        (AddScene(scene=scene("Ball")), AddScene(scene=scene("ball")), "already in this game"),
        (
            AddScene(scene=scene("A", True)),
            AddScene(scene=scene("B", True)),
            "Only one Scene can be the last",
        ),
        (
            ChooseSuitor(player="p1", suitor=suitor("Poet")),
            ChooseSuitor(player="p2", suitor=suitor("Poet")),
            "Ann is",
        ),
        (AddPlayers(names=NAMES[3:]), AddPlayers(names=["Ida"]), "seats 8 players, and that would make 9"),
        (AddPlayers(names=["Di"]), AddPlayers(names=["Ed", " di "]), "already at the table"),
    ],
)
def test_what_there_can_be_only_so_many_of(session, first, second, why):
    session.do(first)
    with pytest.raises(Refused, match=why):
        session.do(second)


def test_answers_are_public_and_can_be_withdrawn(session):
    session.do(AnswerQuestion(question="Pet?", answer=" A  goose "))
    assert [(one.question, one.answer) for one in session.view.answers] == [("Pet?", "A goose")]
    session.do(AnswerQuestion(question="Pet?", answer=""))
    assert session.view.answers == []


def test_she_chooses_the_order_but_the_wedding_is_last():
    session = begun()
    *others, wedding = session.state.planned
    with pytest.raises(Refused, match="only be the last"):
        session.do(ChooseScene(scene=wedding.id))
    for planned in others:
        session.do(DropScene(scene=planned.id))
    session.do(ChooseScene(scene=wedding.id))
    assert session.view.scene.name == "Wedding"


def test_scenes_and_favor_follow_those_who_come_and_go():
    session = begun()
    session.do(Arrive(names=["Di"], suitor=suitor("Late"), scenes=[scene("Scene 1"), scene("Extra")]))
    assert (session.state.scene_count, session.state.favor, session.state.planned[-1].scene.name) == (
        5,
        4,
        "Wedding",
    )
    assert session.state.planned[-2].scene.name == "Extra"
    session.do(Withdraw(player="p1"))
    assert [planned.scene.name for planned in session.state.planned[-2:]] == ["Scene 3", "Wedding"]
    assert (session.state.scene_count, session.state.favor) == (4, 3)
    assert [suitor.player for suitor in session.view.suitors] == ["Bo", "Cy", "Di"]
    session.do(Return(player="p1", favor=False))
    assert (len(session.view.suitors), session.state.favor) == (4, 3)


def test_nobody_leaves_one_suitor_alone():
    with pytest.raises(Refused, match="needs two Suitors"):
        begun(NAMES[:2]).do(Withdraw(player="p1"))


def test_a_late_arrival_meets_the_same_checks_as_any_player():
    def late(name, suitor_name="Late", **more):
        return Arrive(names=[name], suitor=suitor(suitor_name), **more)

    session = begun()
    assert "already at the table" in why_not(session, late(" ann "))
    assert why_not(session, late("Di", "Suitor 2")) == "Bo is already playing Suitor 2."
    assert "Every Scene" in why_not(session, late("Di", scenes=[scene("Scene 1"), scene("Elopement", True)]))
    full = begun(NAMES)
    assert "seats 8 players" in why_not(full, late("Ida"))
    full.do(Withdraw(player="p1"))
    assert why_not(full, late("Ida")) is None


def test_too_few_scenes_or_suitors_are_refused_before_any_lot_is_drawn(session):
    namesakes = [scene("A"), scene("a"), scene("B"), scene("C"), scene("C", True)]
    assert "needs 4 Scenes" in why_not(session, SurpriseMe(scenes=namesakes))
    assert why_not(session, SurpriseMe(scenes=[*namesakes, scene("D", True)])) is None
    begin = Begin(suitors=[suitor("Poet"), suitor("poet"), suitor("Duke")], scenes=court_setting().scenes)
    assert why_not(session, begin) == "Cy has not chosen a Suitor yet."


def test_the_court_helps_out_a_setting_that_has_too_few(session):
    court = court_setting()
    small = Setting(name="Small", suitors=[suitor(name) for name in "ABC"], scenes=[scene("A")])
    session.do(ChooseWorld(world=World(name="Small")))
    assert lots.suitors_to_draw(session.state, [court, small]) == small.suitors
    assert lots.scenes_to_draw(session.state, [court, small]) == small.scenes + court.scenes


def test_answers_are_kept_by_suitor():
    session = new_session("royal-heart")
    session.do(AddPlayers(names=NAMES[:2]))
    session.do(GoToSuitors())
    ann, (first, second) = session.state.players[0].id, court_setting().suitors[:2]
    session.do(ChooseSuitor(player=ann, suitor=first))
    session.do(AnswerQuestion(player=ann, question="Pet?", answer="A goose"))
    session.do(ChooseSuitor(player=ann, suitor=second))
    assert session.state.players[0].answers == []
    session.do(ChooseSuitor(player=ann, suitor=first))
    assert [one.answer for one in session.state.players[0].answers] == ["A goose"]
