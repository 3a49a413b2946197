"""What players do for themselves and for each other."""

from random import Random

import pytest

from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.characters import (
    AddCharacters,
    AdjustApproach,
    SetReady,
    UseSpread,
    WriteStunt,
)
from royaltable.games.fate.commands.contests import ScoreExchange, StartContest
from royaltable.games.fate.commands.invokes import Invoke, InvokeInContest, PassInvoke, UseStunt
from royaltable.games.fate.commands.milestones import ReachMilestone, TakeBackGains
from royaltable.games.fate.commands.opposition import SetFriendly
from royaltable.games.fate.commands.points import AnswerCompel, ApproveCompel, OfferCompel
from royaltable.games.fate.commands.queue import AskToRoll, TakeRoll, due_roll
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import EnterDice, Help, NameResult, SetAction, SetMethod, StartRoll
from royaltable.games.fate.commands.struggles import NextTurn, StartConflict
from royaltable.games.fate.defaults import usual_move
from royaltable.games.fate.sheet import sheet_of
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play, points, roll_by
from tests.support.bots import attempt, new_session, next_move, twin, why_not

NOT_YOURS = "That move is not yours to make."


def seat(session, player):
    return session.game.seat_view(session.state, player)


def settle(session, **terms):
    session.do(Settle(roll=session.state.roll.id, **terms))


def run(session, character, dice):
    """Ann and Bo are Quick +1, and so is the ogre."""
    session.do(StartRoll(character=character, method="quick", real=True))
    session.do(EnterDice(request=session.state.roll.request.id, faces=dice))


def victories(session):
    session.do(ScoreExchange())
    return [entrant.victories for entrant in session.state.struggle.entrants]


def test_a_players_roll_waits_for_the_open_one_and_settles_nothing():
    session = in_play()
    session.do(AskToRoll(character=ANN, method="quick"), by=ANN)
    anns = session.state.roll
    session.do(AskToRoll(character=BO, method="forceful"), by=BO)
    take = TakeRoll(intent=seat(session, BO).intent.id)
    assert (session.state.roll, why_not(session, take, by=BO)) == (anns, NOT_YOURS)
    assert why_not(session, take) == "Settle the open roll first."
    settle(session)
    session.do(AskToRoll(character=ANN, method="quick"), by=ANN)
    session.do(take, by=BO)
    assert (session.view.roll.actor.character, [intent.name for intent in session.view.queue]) == (
        BO,
        ["Ann"],
    )


def test_in_a_conflict_a_roll_waits_for_its_turn_and_a_turn_has_one():
    session = in_play()
    session.do(StartConflict())
    roll_by(session, 1)
    settle(session)
    for player in (ANN, BO):
        session.do(AskToRoll(character=player, method="quick", action="attack", opponent=OGRE), by=player)
    assert (session.state.roll, due_roll(session.state)) == (None, None)
    session.do(NextTurn())
    assert due_roll(session.state).character == BO
    roll_by(session, 1, character=BO)
    assert [intent.character for intent in session.state.queue] == [ANN]


def test_a_helper_is_named_adds_one_and_gives_up_a_turn():
    session = in_play()
    session.do(StartConflict())
    roll_by(session, 0)
    session.do(Help(roll=session.state.roll.id, character=BO), by=BO)
    assert (session.state.roll.margin(), str(session.view.roll.actor.working)) == (
        1,
        "Clever +3 · Bo +1 · ruling −1",
    )
    settle(session)
    assert session.log.public()[-1].startswith("Ann, helped by Bo, tried to overcome, +3 against +2.")
    turns = []
    for _ in range(4):
        session.do(NextTurn())
        turns.append(session.state.struggle.turn)
    assert turns == [OGRE, RATS, ANN, BO]


def test_a_free_invoke_is_its_makers_until_it_is_passed():
    session = in_play()
    roll_by(session, 3, "advantage")
    session.do(NameResult(roll=session.state.roll.id, text="On Fire"), by=ANN)
    settle(session, on=OGRE)
    fire = session.view.aspects[0]
    assert (str(fire.text), fire.on, fire.holders) == ("On Fire", "Ogre", ["Ann", "Ann"])
    roll_by(session, 0, character=BO)
    invoke = Invoke(roll=session.state.roll.id, aspect=fire.id, role="actor")
    session.do(invoke, by=BO)
    session.do(PassInvoke(aspect=fire.id, character=ANN, to=BO), by=ANN)
    session.do(invoke, by=BO)
    assert (points(session), session.view.aspects[0].holders, session.state.roll.margin()) == (
        [3, 2],
        ["Ann"],
        4,
    )
    lent = usual_move(session.state, fire.id)
    assert why_not(session, lent, by=BO) == NOT_YOURS
    session.do(lent)
    assert (points(session), session.view.aspects[0].free) == ([3, 2], 0)


def test_what_a_friendly_npc_makes_is_the_players_to_invoke():
    session = in_play()
    session.do(SetFriendly(character=OGRE, friendly=True))
    roll_by(session, 1, "advantage", character=OGRE)
    settle(session, name="Door Off Its Hinges")
    assert [(str(i.aspect.text), i.free) for i in seat(session, BO).invokes[:2]] == [
        ("Door Off Its Hinges", True),
        ("Bo the Bold", False),
    ]


def test_a_failed_discovery_may_give_the_aspect_to_the_opponent():
    session = in_play()
    trap = add_aspect(session, "Trapdoor", "hidden")
    roll_by(session, -1)
    session.do(SetAction(roll=session.state.roll.id, action="advantage", aspect=trap))
    settle(session, choice=1)
    assert [(str(a.text), a.free, a.gm_free) for a in session.view.aspects] == [("Trapdoor", 0, 1)]


@pytest.mark.parametrize("rivals_roll_is_open", [True, False])
def test_an_invoke_counts_until_the_exchange_is_scored(rivals_roll_is_open):
    session = in_play()
    session.do(StartContest(entrants=[ANN, OGRE]))
    run(session, ANN, [1, 0, 0, 0])
    settle(session)
    run(session, OGRE, [1, 1, 0, 0])
    if not rivals_roll_is_open:
        settle(session)
    session.do(usual_move(session.state, session.state.player(ANN).aspects[0].id), by=ANN)
    if rivals_roll_is_open:
        settle(session)
    assert [mark.total for mark in session.view.struggle.marks] == [4, 3]
    assert (victories(session), points(session)) == ([1, 0], [2, 3])


def test_an_entrant_who_is_behind_can_become_the_one_to_beat():
    session = in_play()
    session.do(StartContest(entrants=[ANN, BO, OGRE]))
    for character, first in ((ANN, 0), (BO, 1)):
        run(session, character, [first, 0, 0, 0])
        settle(session)
    run(session, OGRE, [0] * 4)
    session.do(InvokeInContest(character=ANN, aspect=add_aspect(session)), by=ANN)
    assert (session.view.roll.opposition.character, session.view.roll.opposition.total) == (ANN, 3)
    settle(session)
    assert victories(session) == [1, 0, 0]


def test_one_rolls_for_a_side_and_the_rest_help():
    session = in_play()
    session.do(StartContest(entrants=[ANN, OGRE], helpers={ANN: [BO]}))
    for character in (BO, OGRE):
        run(session, character, [0] * 4)
        settle(session)
    assert victories(session) == [1, 0]
    assert session.log.public()[-1] == "Ann and Bo scored 1 victory."


def test_a_scenes_aspect_helps_the_players_when_an_npc_rolls_against_a_difficulty():
    session = in_play(("Ann",))
    fire = add_aspect(session)
    roll_by(session, 1, character=OGRE)
    session.do(usual_move(session.state, fire))
    assert (session.state.roll.margin(), points(session), session.state.pool) == (-1, [2], 1)


@pytest.mark.parametrize(
    ("shifts", "said"),
    [
        (1, "+2 saves 1 shift, and stops the hit."),
        (3, "+2 saves 2 shifts."),
        (4, "+2 saves 2 shifts, and spares a consequence."),
        (6, "+2 saves 2 shifts, for a lighter consequence."),
        (16, "+2 saves 2 shifts, and keeps them in the fight."),
    ],
)
def test_a_defender_is_told_the_shifts_that_an_invoke_saves(shifts, said):
    session = in_play()
    roll_by(session, shifts, "attack", character=OGRE, opponent=ANN)
    assert str(seat(session, ANN).odds) == f"{said} A reroll’s chance of a lighter hit is 38%."


def test_a_compel_from_a_player_waits_for_the_gm():
    session = in_play()
    trouble = session.state.player(ANN).aspects[1].id
    session.do(OfferCompel(character=ANN, aspect=trouble, by=ANN, complication="the bailiff is here"), by=ANN)
    accept = AnswerCompel(compel=session.state.compel.id, accept=True)
    assert (why_not(session, accept, by=ANN), seat(session, ANN).compel) == (NOT_YOURS, None)
    session.do(ApproveCompel(compel=accept.compel))
    session.do(accept, by=ANN)
    assert points(session) == [4, 3]
    assert str(session.view.tonight[-1]) == "Ann gave in to “Ann in Debt” (the bailiff is here)."


def test_one_player_takes_back_a_milestone_pick_and_the_next_keeps_theirs():
    session = in_play()
    session.do(ReachMilestone(size="significant"))
    before, trouble = sheet_of(session.state.player(ANN)), session.state.player(ANN).aspects[1].id
    session.do(WriteAspect(aspect=trouble, text="Debt Free"), by=ANN)
    for player in (ANN, BO):
        session.do(AdjustApproach(character=player, approach="quick", by=1), by=player)
    session.do(TakeBackGains(player=ANN), by=ANN)
    assert (sheet_of(session.state.player(ANN)), session.state.player(BO).approaches["quick"]) == (before, 2)
    assert why_not(session, AdjustApproach(character=ANN, approach="sneaky", by=1), by=ANN) is None


def test_a_latecomer_writes_their_own_sheet_until_it_is_ready():
    session = in_play()
    session.do(AddCharacters(names=["Cy"]))
    change = UseSpread(character="p3", spread="shadow")
    session.do(change, by="p3")
    session.do(SetReady(player="p3"), by="p3")
    for late in (change, SetReady(player="p3", ready=False)):
        assert why_not(session, late, by="p3") == NOT_YOURS


def test_a_stunt_in_free_text_is_logged_and_adds_nothing():
    session = in_play()
    session.do(WriteStunt(character=ANN, name="Backstab", text="Attack with Sneaky from hiding."), by=ANN)
    roll_by(session, 0)
    for _ in range(2):
        session.do(UseStunt(character=ANN, stunt="t1"), by=ANN)
    assert session.log.public()[-2:] == ["Ann used “Backstab”: Attack with Sneaky from hiding."] * 2
    assert session.state.roll.margin() == 0


def test_the_log_suits_a_group_and_tells_of_a_changed_approach():
    session = in_play()
    session.do(StartRoll(character=RATS, method="plain", real=True))
    session.do(EnterDice(request=session.state.roll.request.id, faces=[1, 0, 0, 0]))
    session.do(SetMethod(roll=session.state.roll.id, role="actor", method="good"))
    assert session.log.public()[-2:] == [
        "Rats rolled + 0 0 0 with Plain +0: Average (+1).",
        "Rats changed to Good +2: Good (+3).",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_swapped_secrets_leave_every_seat_the_same(seed):
    session, rng = new_session("fate", seed), Random(seed)
    for _ in range(200):
        attempt(session, next_move(session, rng))
        other = twin(session, rng)
        for player in session.state.players[:2]:
            assert seat(other, player.id) == seat(session, player.id)


def test_in_a_contest_only_the_one_who_rolled_for_a_side_can_reroll():
    session = in_play()
    session.do(StartContest(entrants=[ANN, OGRE], helpers={ANN: [BO]}))
    run(session, ANN, [0] * 4)
    settle(session)
    aspect = add_aspect(session)
    reasons = [why_not(session, InvokeInContest(character=c, aspect=aspect, reroll=True)) for c in (ANN, BO)]
    assert reasons == [None, "Only the one who rolled can reroll."]
