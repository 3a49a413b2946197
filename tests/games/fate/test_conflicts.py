"""Hits, conceding, turn order, contests and challenges."""

import pytest

from royaltable.errors import Refused
from royaltable.games.fate.commands.cast import BringIn
from royaltable.games.fate.commands.characters import AddCharacters, AdjustApproach, RemoveCharacter
from royaltable.games.fate.commands.contests import CorrectEntrant, ScoreExchange, StartContest
from royaltable.games.fate.commands.harm import (
    Absorb,
    AddConsequence,
    Concede,
    DealHit,
    MarkStress,
    SetOut,
    ways_to_absorb,
)
from royaltable.games.fate.commands.invokes import Invoke
from royaltable.games.fate.commands.opposition import CountMooks, StageFoe
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.games.fate.commands.struggles import (
    AddTask,
    EndStruggle,
    NextTurn,
    Reorder,
    StartConflict,
    is_decided,
)
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play, points, roll_by
from tests.support.bots import why_not


@pytest.mark.parametrize(
    ("character", "shifts", "ways"),
    [
        (ANN, 1, ["Box 1", "Mild", "Moderate", "Severe"]),
        (ANN, 4, ["Box 2 + mild", "Moderate", "Severe"]),
        (ANN, 15, ["Box 3 + mild + moderate + severe"]),
        (ANN, 16, []),
        (RATS, 2, ["Box 2"]),
        (RATS, 3, []),
    ],
)
def test_the_ways_to_absorb_come_lightest_first(character, shifts, ways):
    session = in_play()
    session.do(DealHit(character=character, shifts=shifts))
    assert [str(way.words) for way in ways_to_absorb(session.state, session.state.hit)] == ways


@pytest.mark.parametrize(
    ("way", "why"),
    [
        ({"boxes": [1, 3]}, "Only one stress box"),
        ({"boxes": [2]}, "Box 2 is not free"),
        ({"boxes": [4]}, "Box 4 is not free"),
        ({"consequences": [("severe", "Again")]}, "already has a severe"),
        ({"consequences": [("mild", "One"), ("mild", "Two")]}, "already has a mild"),
        ({"consequences": [("moderate", " ")]}, "Name the moderate consequence"),
    ],
)
def test_an_illegal_way_is_refused(way, why):
    session = in_play()
    session.do(MarkStress(character=ANN, box=2))
    session.do(AddConsequence(character=ANN, severity="severe", name="Broken"))
    session.do(DealHit(character=ANN, shifts=4))
    with pytest.raises(Refused, match=why):
        session.do(Absorb(hit=session.state.hit.id, **way))


def test_the_attacker_gets_a_free_invoke_on_a_consequence_and_mooks_take_none():
    session = in_play()
    for attacker, target, invokes in ((ANN, OGRE, (1, 0)), (OGRE, BO, (0, 1))):
        roll_by(session, 2, "attack", character=attacker, opponent=target)
        session.do(Settle(roll=session.state.roll.id))
        session.do(Absorb(hit=session.state.hit.id, consequences=[("mild", "Winded")]))
        (wound,) = session.state.actor(target).consequences
        assert (wound.free, wound.gm_free) == invokes
    session.do(DealHit(character=RATS, shifts=2))
    with pytest.raises(Refused, match="Mooks take no consequences"):
        session.do(Absorb(hit=session.state.hit.id, consequences=[("mild", "Winded")]))


@pytest.mark.parametrize(("mooks", "boxes"), [(1, 1), (2, 1), (5, 2), (12, 6)])
def test_a_group_has_a_box_for_every_two(mooks, boxes):
    session = in_play()
    session.do(CountMooks(character=RATS, mooks=mooks))
    assert len(session.state.actor(RATS).stress) == boxes


def test_conceding_comes_before_the_dice():
    session = in_play()
    roll_by(session, 2, "attack", character=OGRE, opponent=ANN)
    for _ in range(2):
        assert "too late" in why_not(session, Concede(character=ANN))
        session.do(
            Settle(roll=session.state.roll.id)
            if session.state.roll
            else Absorb(hit=session.state.hit.id, boxes=[2])
        )
    assert why_not(session, Concede(character=ANN)) is None


def test_what_the_opposition_earns_by_conceding_arrives_next_scene():
    session = in_play()
    session.do(Concede(character=OGRE))
    assert session.state.pool == 2
    session.do(EndScene())
    assert session.state.pool == 3
    session.do(EndScene())
    assert session.state.pool == 2


@pytest.mark.parametrize(("mental", "order"), [(False, [BO, ANN, OGRE, RATS]), (True, [OGRE, ANN, BO, RATS])])
def test_order_is_by_quick_or_by_careful(mental, order):
    session = in_play()
    session.do(AdjustApproach(character=BO, approach="quick", by=1))
    session.do(AdjustApproach(character=OGRE, approach="careful", by=1))
    session.do(StartConflict(mental=mental))
    assert session.state.struggle.order == order


def test_turns_skip_those_who_are_out_and_latecomers_act_last():
    session = in_play()
    session.do(StageFoe(character=RATS, hidden=True))
    session.do(StartConflict())
    session.do(Reorder(character=OGRE, place=1))
    session.do(StageFoe(character=RATS, hidden=False))
    session.do(AddCharacters(names=["Cy"]))
    session.do(SetOut(character=BO, out=True))
    turns = []
    for _ in range(4):
        session.do(NextTurn())
        turns.append((session.state.struggle.turn, session.state.struggle.exchange))
    assert turns == [(OGRE, 1), (RATS, 1), ("p3", 1), (ANN, 2)]
    session.do(RemoveCharacter(player=ANN))
    assert session.state.struggle.turn == OGRE
    for foe in (OGRE, RATS):
        assert not is_decided(session.state)
        session.do(SetOut(character=foe, out=True))
    assert is_decided(session.state)


def test_a_contest_has_twists_and_ends_at_three_victories():
    session = in_play()
    session.do(StartContest(entrants=[ANN, BO]))
    assert why_not(session, ScoreExchange()) == "Still to roll: Ann."
    for totals, said in (((2, 2), "twist"), ((4, 1), "2 victories."), ((3, 2), "1 victory, and won")):
        for entrant, total in zip(session.state.struggle.entrants, totals, strict=True):
            session.do(CorrectEntrant(character=entrant.character, total=total, victories=entrant.victories))
        session.do(ScoreExchange())
        assert said in session.log.public()[-1]
    assert is_decided(session.state)


def test_a_challenge_takes_one_overcome_for_each_task_and_is_read_together():
    session = in_play()
    session.do(AddTask(text="Bail"))
    session.do(AddTask(text="Steer"))
    for margin, action in ((1, "overcome"), (-1, "advantage"), (0, "overcome")):
        roll_by(session, margin, action)
        session.do(Settle(roll=session.state.roll.id))
    session.do(EndStruggle())
    assert session.log.public()[-1] == "The challenge is over. Bail: success. Steer: tie."


def test_a_villain_who_concedes_can_return_in_a_later_scene():
    session = in_play()
    session.do(Concede(character=OGRE))
    session.do(EndScene())
    session.do(BringIn(character=OGRE, scene=session.state.scene.id))
    assert [(foe.id, foe.hidden, foe.out) for foe in session.state.scene.foes] == [(OGRE, False, False)]


def test_the_players_free_invoke_raises_the_difficulty_of_a_foes_roll():
    session = in_play()
    boost, fire = add_aspect(session, "Off Balance", "boost"), add_aspect(session)
    roll_by(session, 1, character=OGRE)
    session.do(Invoke(roll=session.state.roll.id, aspect=boost, role="opposition"))
    assert (session.state.roll.margin(), session.state.pool) == (-1, 2)
    with pytest.raises(Refused, match="which player pays"):
        session.do(Invoke(roll=session.state.roll.id, aspect=fire, role="opposition"))
    session.do(Invoke(roll=session.state.roll.id, aspect=fire, role="opposition", by=ANN))
    assert (session.state.roll.margin(), session.state.pool, points(session)) == (-3, 2, [2, 3])
