import json
from pathlib import Path

import pytest

from royaltable.games.bennies.cards import JOKERS
from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.rolling import RollDamage, RollTrait
from royaltable.games.bennies.commands.sheets import SetToughness
from royaltable.games.bennies.commands.wounds import SetShaken
from tests.games.bennies.table import apply_hit, reroll, seated, soak, stack

CASES = json.loads(Path(__file__).with_name("bennies.json").read_text(encoding="utf-8"))


def trait(case):
    session = seated()
    session.do(AddFoes(name="Extra"))
    who = "f1" if case["rolls"][0]["wild"] is None else "p1"
    first, *rerolls = (roll["trait"] + (roll["wild"] or []) for roll in case["rolls"])
    session.do(
        RollTrait(
            character=who, sides=case["sides"], modifier=case["modifier"], target=case["target"], faces=first
        )
    )
    for faces in rerolls:
        session.do(reroll(session, who, faces=faces))
    roll = session.state.character(who).roll
    outcome = "critical_failure" if roll.critical else "success" if roll.successes else "failure"
    return {"outcome": outcome, "raises": roll.raises, "total": roll.total}


def damage(case):
    session = seated()
    session.do(SetToughness(character="p1", toughness=case["toughness"]))
    session.do(SetShaken(character="p1", shaken=case["shaken"]))
    session.do(RollDamage(character="p2", damage=f"d6+{case['damage'] - 1}", victims=["p1"], faces=[1]))
    if case["soak"] is not None:
        session.do(soak(session, "p1", vigor=6, modifier=case["soak"] - 2, faces=[2, 1]))
    if session.state.character("p1").hit:
        session.do(apply_hit(session, "p1"))
    victim = session.state.character("p1")
    return {"wounds": victim.wounds, "shaken": victim.shaken}


def order(case):
    session = seated(*(f"Player {number}" for number in range(len(case["cards"]))))
    jokers = iter(JOKERS)
    stack(session, *(next(jokers) if card == "JK" else card for card in case["cards"]))
    session.do(Deal())
    return {"order": ["JK" if each.card in JOKERS else each.card for each in session.view.figures]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    result = {"trait": trait, "damage": damage, "order": order}[case["kind"]](case)
    assert {key: result[key] for key in case["expect"]} == case["expect"]
