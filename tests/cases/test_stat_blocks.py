import json
from pathlib import Path

import pytest

from royaltable.games.bennies.commands.bestiary import KeepFoes
from royaltable.games.bennies.stat_blocks.reader import read_stat_blocks
from royaltable.games.bennies.stats import EDGE_NAMES
from tests.support.bots import new_session

CASES = json.loads(Path(__file__).with_name("stat_blocks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    session, expect = new_session("bennies", 0), case["expect"]
    session.do(KeepFoes(profiles=[reading.profile for reading in read_stat_blocks(case["text"]).readings]))
    (foe,) = (kept.profile for kept in session.state.bestiary.value.foes)
    found = {
        "name": foe.name.casefold(),
        "wild_card": foe.wild_card,
        "parry": foe.parry,
        "toughness": foe.toughness,
        "armour": foe.armour,
        "traits": {name: str(foe.die(name)) for name in expect["traits"]},
        "card_edges": sorted(str(EDGE_NAMES[edge]) for edge in foe.edges),
    }
    assert found == expect | {"name": expect["name"].casefold(), "card_edges": sorted(expect["card_edges"])}
