import json
from pathlib import Path

import pytest

from royaltable.games.fate.commands.characters import AdjustApproach, AdjustRefresh
from royaltable.games.fate.commands.contests import ScoreExchange, StartContest
from royaltable.games.fate.commands.harm import Absorb, AddConsequence, Concede, DealHit, MarkStress
from royaltable.games.fate.commands.invokes import Invoke
from royaltable.games.fate.commands.points import AdjustPoints
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import AdjustTotal, EnterDice, StartRoll
from royaltable.games.fate.commands.scenes import NewNight
from royaltable.games.fate.commands.struggles import EndStruggle, StartConflict
from royaltable.games.fate.terms import SHIFTS
from tests.games.fate.table import ANN, add_aspect, in_play
from tests.support.bots import attempt

CASES = json.loads(Path(__file__).with_name("fate.json").read_text(encoding="utf-8"))


def roll(case):
    session = in_play()
    session.do(AdjustApproach(character=ANN, approach="clever", by=case["approach"] - 3))
    action = case["action"].removeprefix("create_")
    session.do(
        StartRoll(character=ANN, method="clever", action=action, difficulty=case["opposition"], real=True)
    )
    session.do(EnterDice(request=session.state.roll.request.id, faces=case["dice"]))
    for _ in range(case["invokes"]):
        session.do(Invoke(roll=session.state.roll.id, aspect=add_aspect(session), role="actor"))
    return {"total": session.view.roll.actor.total, "outcome": session.view.roll.outcome}


def hit(case):
    session = in_play()
    for box in {1, 2, 3} - set(case["free_boxes"]):
        session.do(MarkStress(character=ANN, box=box))
    for severity in set(SHIFTS) - set(case["free_consequences"]):
        session.do(AddConsequence(character=ANN, severity=severity, name="Old wound"))
    session.do(DealHit(character=ANN, shifts=case["shifts"]))
    taken = [(severity, "New wound") for severity in case["use_consequences"]]
    refusal = attempt(session, Absorb(hit=session.state.hit.id, boxes=case["use_boxes"], consequences=taken))
    legal = (
        len(case["use_boxes"]) <= 1
        and set(case["use_boxes"]) <= set(case["free_boxes"])
        and set(case["use_consequences"]) <= set(case["free_consequences"])
    )
    assert (refusal is None) == legal
    return {"absorbed": legal and not session.state.player(ANN).out}


def night(case):
    session = in_play()
    session.do(AdjustRefresh(player=ANN, by=case["refresh"] - 3))
    if case["points"] != 3:
        session.do(AdjustPoints(player=ANN, by=case["points"] - 3))
    session.do(NewNight())
    return {"points": session.state.player(ANN).points}


def concede(case):
    session, severities = in_play(), iter(SHIFTS)

    def fight(wounds):
        session.do(StartConflict())
        for _ in range(wounds):
            session.do(DealHit(character=ANN, shifts=2))
            session.do(Absorb(hit=session.state.hit.id, consequences=[(next(severities), "Wound")]))

    fight(case["old_consequences"])
    session.do(EndStruggle())
    fight(case["new_consequences"])
    session.do(Concede(character=ANN))
    return {"gain": session.state.player(ANN).points - 3}


def contest(case):
    session = in_play([f"Runner {number}" for number, _ in enumerate(case["totals"])])
    entrants = [player.id for player in session.state.players]
    session.do(StartContest(entrants=entrants))
    for character, total in zip(entrants, case["totals"], strict=True):
        session.do(StartRoll(character=character, method="quick", real=True))
        session.do(EnterDice(request=session.state.roll.request.id, faces=[0, 0, 0, 0]))
        session.do(
            AdjustTotal(roll=session.state.roll.id, role="actor", by=total - session.state.roll.actor.total)
        )
        session.do(Settle(roll=session.state.roll.id))
    session.do(ScoreExchange())
    return {"victories": [entrant.victories for entrant in session.state.struggle.entrants]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']}-{case['kind']}")
def test_case(case):
    replay = {"roll": roll, "hit": hit, "night": night, "concede": concede, "contest": contest}[case["kind"]]
    assert replay(case) == case["expect"]
