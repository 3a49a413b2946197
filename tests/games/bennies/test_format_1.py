import json
from pathlib import Path
from random import Random

import pytest

from royaltable.games.bennies.trait_notation import write_traits
from royaltable.storage.sessions import session_format
from tests.support.bots import attempt, next_move

SAVES = Path(__file__).parents[2] / "saves" / "format-1" / "bennies"


@pytest.mark.parametrize("path", sorted(SAVES.iterdir()), ids=lambda path: path.stem)
def test_a_released_save_plays_on(path):
    session, rng = session_format.load(path.read_bytes(), path, Random(1)), Random(1)
    assert sum(attempt(session, next_move(session, rng)) is None for _ in range(100)) > 30


def test_vigor_becomes_a_trait_and_only_a_harmful_hit_still_waits():
    path = SAVES / "hit.royaltable"
    old = json.loads(path.read_bytes())
    for player, (vigor, damage) in zip(old["state"]["players"], [(10, 5), (6, 4)], strict=False):
        player |= {"vigor": vigor, "toughness": 5, "hit": {"damage": damage, "soaked": None}}
    first, second, *_ = session_format.load(json.dumps(old).encode(), path).state.players
    assert (write_traits(first.traits), first.hit.damage) == ("Vigor d10", 5)
    assert (second.traits, second.hit) == ({}, None)
