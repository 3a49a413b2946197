from pathlib import Path

import pytest

from royaltable.games.royal_heart.commands import mending, pencil
from royaltable.games.royal_heart.commands.affection import CloseScene, NameTarget, RollForEveryone
from royaltable.games.royal_heart.commands.claims import ClaimDeed
from royaltable.games.royal_heart.commands.comings import Arrive, Return, Welcome, Withdraw
from royaltable.games.royal_heart.commands.duels import Duel
from royaltable.games.royal_heart.commands.preparing import AnswerQuestion
from royaltable.games.royal_heart.commands.scenes import (
    AwardCharm,
    AwardEvent,
    EndScene,
    GiveFavor,
    TakeBackFavor,
    TryEvent,
)
from royaltable.games.royal_heart.commands.seating import AddPlayers, ChooseSuitor, ShowGallery
from royaltable.games.royal_heart.setting import Charm
from royaltable.storage.sessions import session_format
from tests.games.royal_heart.table import NAMES, begun, his_roll, in_scene, next_scene, scene, suitor
from tests.games.royal_heart.test_play import finish_scene, pools, waiting_duel
from tests.support.bots import why_not
from tests.support.fakes import LoadedDice


def affections(session):
    return [seat.affection for seat in session.state.players]


def test_a_charm_is_swapped_for_a_spare_of_the_same_worth_with_no_word_in_the_log():
    session = in_scene()
    late = suitor("Late").model_copy(
        update={"spare_charms": [Charm(label="Hum"), Charm(label="Sing", dice=2)]}
    )
    session.do(Arrive(names=["Di"], suitor=late))
    lines = len(session.log.lines)
    assert "same worth" in why_not(session, pencil.SwapCharm(player="p4", charm=0, spare=0))
    session.do(pencil.SwapCharm(player="p4", charm=0, spare=1), by="p4")
    di = session.view.suitors[3].suitor
    assert (di.charms[0].label, di.spare_charms[1].label, len(session.log.lines)) == (
        "Sing",
        "Charm 0",
        lines,
    )
    session.do(AwardCharm(player="p4", charm=0))
    assert "after this Scene" in why_not(session, pencil.SwapCharm(player="p4", charm=0, spare=1))


def test_striking_a_deed_leaves_the_others_with_their_ticks_and_claims():
    session = in_scene()
    for move in (
        AwardCharm(player="p1", charm=0),
        AwardCharm(player="p1", charm=2),
        ClaimDeed(player="p1", kind="charm", place=3),
        TryEvent(player="p1", event=1, passed=False),
        AwardEvent(player="p1", event=3),
        pencil.StrikeCharm(player="p1", place=0),
        pencil.StrikeEvent(place=0),
    ):
        session.do(move)
    ann = session.view.suitors[0]
    marked = {deed.label: deed.standing for deed in ann.charms + ann.events if deed.standing != "open"}
    assert marked == {"Charm 2": "earned", "Charm 3": "claimed", "Lift": "failed", "Toast": "earned"}
    assert ann.pool == 2


def test_an_answer_follows_its_reworded_question():
    session = begun()
    session.do(pencil.WriteQuestion(player="p1", text="Pet?"))
    session.do(AnswerQuestion(player="p1", question="Pet?", answer="A goose"))
    session.do(pencil.WriteQuestion(player="p1", old="Pet?", text="Steed?"))
    ann = session.view.suitors[0]
    assert (ann.suitor.questions, ann.answers[0].question, ann.answers[0].answer) == (
        ["Steed?"],
        "Steed?",
        "A goose",
    )


def test_favor_goes_back_to_her():
    session = in_scene()
    session.do(GiveFavor(player="p1"))
    session.do(TakeBackFavor(player="p1"))
    assert (session.view.favor, session.view.suitors[0].favor) == (3, 0)
    assert why_not(session, TakeBackFavor(player="p1")) == "Ann has no Favor to take back."


def two_scenes(**rules):
    """Ann rolled 6 and 5 against Purity 2 in the first, with a Charm, a failed Waltz and Favor in hand."""
    session = in_scene(NAMES[:2], **rules)
    for move in (
        AwardCharm(player="p1", charm=0),
        TryEvent(player="p1", event=0, passed=False),
        GiveFavor(player="p1"),
        EndScene(),
    ):
        session.do(move)
    for player, faces in (("p1", [6, 5]), ("p2", [])):
        session.do(NameTarget(player=player, virtue="purity"))
        session.do(his_roll(session, player, faces=faces))
    session.do(CloseScene())
    finish_scene(next_scene(session), 3, 3)
    return session


@pytest.mark.parametrize(
    ("move", "rolled", "faces", "chart"),
    [
        (mending.MendTarget(player="p1", scene=0, virtue="intelligence"), (), [6, 5], [1, 2]),
        (mending.MendEvent(player="p1", scene=0, event=0, outcome="earned"), (4, 6), [6, 5, 4, 6], [2, 3]),
        (mending.MendCharm(player="p1", scene=0, charm=0, earned=False), (), [], [-2, -1]),
        (mending.MendFavor(player="p1", scene=0, dice=1), (4,), [6, 5, 4], [1, 2]),
        (mending.MendRoll(player="p1", scene=0, faces=[6, 1]), (), [6, 1], [-1, 0]),
    ],
)
def test_an_old_mistake_is_mended_and_other_dice_stand(move, rolled, faces, chart):
    session = two_scenes()
    session.rng = LoadedDice(*rolled)
    session.do(move)
    court = session.state
    assert court.played[0].record.value.parts["p1"].wooing.roll.faces == faces
    assert [played.affection["p1"] for played in court.played] == chart
    assert affections(session) == [chart[-1], -1]
    assert any(line.startswith("Scene 1 was mended for Ann") for line in session.log.public())


def test_a_mend_stops_at_a_later_result_that_replaced_his_affection():
    session = two_scenes(affection="latest")
    session.do(mending.MendTarget(player="p1", scene=0, virtue="independence"))
    assert ([one.affection["p1"] for one in session.state.played], affections(session)[0]) == ([-1, 1], 1)


def test_a_roll_that_waited_in_a_format_1_save_can_be_mended():
    path = Path(__file__).parents[2] / "saves/format-1/royal-heart/affection.royaltable"
    session = session_format.load(path.read_bytes(), path)
    for seat in session.state.yet_to_roll:
        session.do(NameTarget(player=seat.id, virtue="purity"))
    session.do(RollForEveryone())
    session.do(CloseScene())
    player, last = session.state.present[0].id, len(session.state.played) - 1
    session.do(mending.MendRoll(player=player, scene=last, successes=0))
    assert session.state.played[last].record.value.parts[player].wooing.roll.successes == 0


def test_a_latecomer_chooses_for_himself_and_starts_level_with_the_last():
    session = in_scene()
    finish_scene(session, 5, 4, 3)
    session.do(ShowGallery(suitors=[suitor("Suitor 1"), suitor("Late")]))
    next_scene(session).do(AddPlayers(names=["Di"]))
    view = session.view
    assert ([one.player for one in view.arriving], len(view.suitors)) == (["Di"], 3)
    assert ([one.taken_by for one in view.gallery], view.highlighted.name) == (["Ann", ""], "Suitor 3")
    session.do(ChooseSuitor(player="p4", suitor=suitor("Late")), by="p4")
    session.do(Welcome(player="p4", scenes=[scene("Scene 2"), scene("Extra")]))
    assert (affections(session), session.view.favor, session.state.planned[-2].scene.name) == (
        [3, 2, 1, 1],
        4,
        "Extra",
    )
    session.do(AwardCharm(player="p4", charm=0))
    assert why_not(session, ChooseSuitor(player="p4", suitor=suitor("Other"))) is not None


def test_whoever_comes_during_the_roll_sits_it_out():
    session = in_scene(NAMES[:2])
    session.do(EndScene())
    session.do(Arrive(names=["Cy"], suitor=suitor("Late")))
    assert [seat.name for seat in session.state.yet_to_roll] == ["Ann", "Bo"]


def test_leaving_mid_scene_ends_his_duel_and_he_finds_his_dice_on_return():
    session = waiting_duel()
    session.do(Withdraw(player="p2"))
    assert (session.view.duel, [one.player for one in session.view.withdrawn]) == (None, ["Bo"])
    session.do(Return(player="p2"))
    assert (pools(session), why_not(session, Duel(challenger="p1", defender="p2"))) == ([1, 1, 1], None)


def test_undoing_the_end_of_a_scene_resumes_the_timer():
    session = in_scene()
    session.clock.advance(3)
    session.do(EndScene())
    session.undo()
    session.clock.advance(2)
    assert (session.timer.running, session.timer.elapsed) == (True, 5)
