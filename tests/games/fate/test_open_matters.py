"""Rolls, hits, compels and details are named by id, and each player answers only their own."""

from pathlib import Path

import pytest

from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.characters import AdjustApproach, RemoveCharacter
from royaltable.games.fate.commands.harm import Absorb, DealHit
from royaltable.games.fate.commands.invokes import Invoke
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.points import AnswerCompel, DeclareDetail, OfferCompel, VetoDetail
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import DropRoll, EnterDice, SetOpposition, StartRoll
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.storage.sessions import session_format
from tests.games.fate.table import ANN, BO, OGRE, add_aspect, in_play, points, roll_by
from tests.support.bots import attempt, why_not

NOT_YOURS = "That move is not yours to make."


def offer(session, character, slot=1):
    session.do(OfferCompel(character=character, aspect=session.state.actor(character).aspects[slot].id))
    return session.state.compel.id


def test_compels_wait_side_by_side_and_each_charges_its_own_character():
    session = in_play()
    to_ann, to_bo = offer(session, ANN), offer(session, BO)
    assert str(session.view.question[0]) == "A compel for Bo"
    assert attempt(session, AnswerCompel(compel=to_bo, accept=False), by=ANN) == NOT_YOURS
    session.do(AnswerCompel(compel=to_ann, accept=False), by=ANN)
    assert points(session) == [2, 3]
    assert attempt(session, AnswerCompel(compel=to_ann, accept=False)) == "That compel is not on offer."
    assert why_not(session, EndScene()) == "Answer the compel first."
    session.do(AnswerCompel(compel=to_bo, accept=True), by=BO)
    assert (points(session), session.view.question) == ([2, 4], None)


def test_a_character_has_one_compel_and_takes_it_when_they_leave():
    session = in_play()
    first, to_bo, second = offer(session, ANN), offer(session, BO), offer(session, ANN, slot=0)
    assert [compel.id for compel in session.state.compels] == [to_bo, second]
    assert why_not(session, AnswerCompel(compel=first, accept=True)) == "That compel is not on offer."
    session.do(RemoveCharacter(player=ANN))
    assert str(session.view.question[0]) == "A compel for Bo"


def test_only_the_one_who_rolled_can_reroll():
    session = in_play()
    fire = add_aspect(session)
    roll_by(session, -1)
    reroll = {"roll": session.state.roll.id, "aspect": fire, "role": "actor", "reroll": True}
    assert attempt(session, Invoke(**reroll, by=BO), by=BO) == "Only the one who rolled can reroll."
    assert attempt(session, Invoke(**reroll), by=BO) == NOT_YOURS
    session.do(Invoke(**reroll), by=ANN)
    assert points(session) == [2, 3]


def test_a_move_for_an_earlier_roll_leaves_the_next_alone():
    session = in_play()
    fire = add_aspect(session)
    roll_by(session, 1)
    old = session.state.roll.id
    assert why_not(session, StartRoll(character=BO, method="quick"), by=BO) == NOT_YOURS
    roll_by(session, 1, character=BO)
    for stale in (Settle(roll=old), DropRoll(roll=old), Invoke(roll=old, aspect=fire, role="actor")):
        assert attempt(session, stale) == "That roll is over, and another is open."


def test_an_answer_to_a_hit_that_has_since_grown_is_refused():
    session = in_play()
    session.do(DealHit(character=ANN, shifts=1))
    answer = Absorb(hit=session.state.hit.id, boxes=[1])
    assert (why_not(session, answer, by=ANN), why_not(session, answer, by=BO)) == (None, NOT_YOURS)
    session.do(DealHit(character=ANN, shifts=2))
    assert attempt(session, answer) == "That is not the hit that is waiting."


def test_a_veto_of_one_detail_never_refunds_another():
    session = in_play()
    session.do(DeclareDetail(player=ANN, text="I have the key"), by=ANN)
    veto = VetoDetail(detail=session.state.detail.id)
    session.do(DeclareDetail(player=BO, text="I know the guard"), by=BO)
    session.do(veto)
    assert attempt(session, veto) == "That story detail has been settled."
    assert points(session) == [3, 2]


def test_a_wait_for_real_dice_survives_a_restart_and_either_side_may_answer_first():
    session = in_play()
    session.do(StartRoll(character=OGRE, method="quick", action="attack", opponent=ANN, real=True))
    session = session_format.load(session_format.dump(session), Path("saved"))
    roll = session.state.roll
    ogres, anns = (EnterDice(request=s.request.id, faces=[1, 1, 0, 0]) for s in (roll.actor, roll.opposition))
    assert attempt(session, ogres, by=ANN) == NOT_YOURS
    session.do(anns, by=ANN)
    assert attempt(session, anns) == "No roll is waiting for those dice."
    assert (session.view.roll.actor.total, session.view.roll.opposition.total) == (None, 3)


def test_a_new_opponent_is_asked_for_their_own_dice():
    session = in_play()
    session.do(StartRoll(character=OGRE, method="quick", opponent=ANN, real=True))
    anns = EnterDice(request=session.state.roll.opposition.request.id, faces=None)
    session.do(SetOpposition(roll=session.state.roll.id, opponent=BO, real=True))
    assert session.state.roll.opposition.request.character == BO
    assert why_not(session, anns) == "No roll is waiting for those dice."


@pytest.mark.parametrize("hidden", [True, False])
def test_a_player_cannot_tell_a_hidden_aspect_from_none(hidden):
    session = in_play()
    aspect = add_aspect(session, kind="hidden") if hidden else "nothing"
    roll_by(session, 0)
    assert (
        why_not(session, Invoke(roll=session.state.roll.id, aspect=aspect, role="actor"), by=ANN) == NOT_YOURS
    )
    assert why_not(session, OfferCompel(character=BO, aspect=aspect, by=ANN), by=ANN) == NOT_YOURS


def test_in_play_a_player_fills_blanks_and_changes_the_rest_only_at_a_milestone():
    session = in_play()
    _, trouble, blank, *_ = session.state.player(ANN).aspects
    changes = [
        WriteAspect(aspect=trouble.id, text="Debt Free"),
        AdjustApproach(character=ANN, approach="quick", by=1),
    ]
    assert why_not(session, WriteAspect(aspect=blank.id, text="Light Sleeper"), by=ANN) is None
    assert [why_not(session, change, by=ANN) for change in changes] == [NOT_YOURS] * 2
    session.do(ReachMilestone(size="significant"))
    assert [why_not(session, change, by=ANN) for change in changes] == [None] * 2
    assert [why_not(session, change, by=BO) for change in changes] == [NOT_YOURS] * 2


def test_naming_a_boost_replaces_what_it_went_by():
    session = in_play()
    roll_by(session, 3)
    session.do(Settle(roll=session.state.roll.id))
    session.do(WriteAspect(aspect=session.state.scene.aspects[0].id, text="Momentum"))
    assert session.log.public()[-1] == "“An edge for Ann” is now “Momentum”."
    assert str(session.view.aspects[0].text) == "Momentum"
