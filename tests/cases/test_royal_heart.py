import json
from pathlib import Path

import pytest

from royaltable.games.royal_heart.commands.affection import CloseScene, NameTarget
from royaltable.games.royal_heart.commands.ending import Proclaim
from royaltable.games.royal_heart.commands.scenes import AdjustPool, EndScene
from royaltable.games.royal_heart.commands.seating import ChooseDie
from tests.games.royal_heart.table import begun, his_roll, next_scene

CASES = json.loads(Path(__file__).with_name("royal_heart.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case(case):
    session = begun(list(case["scenes"][0]), case["virtues"], **case["rules"])
    ids = {seat.name: seat.id for seat in session.state.players}
    for scene in case["scenes"]:
        next_scene(session).do(EndScene())
        for name, roll in scene.items():
            if roll["faces"]:
                session.do(AdjustPool(player=ids[name], dice=len(roll["faces"])))
            session.do(ChooseDie(player=ids[name], sides=roll["sides"]))
            session.do(NameTarget(player=ids[name], virtue=roll["virtue"]))
            session.do(his_roll(session, ids[name], faces=roll["faces"]))
        session.do(CloseScene())

    assert {
        "affection": {seat.name: seat.affection for seat in session.state.players},
        "leaders": [name for name in ids if session.obstacle(Proclaim(player=ids[name])) is None],
    } == case["expect"]
