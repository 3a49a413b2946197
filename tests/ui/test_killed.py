"""A few kills for every run of the tests. tests/benchmarks/kills.py makes 200."""

import pytest

from royaltable.games.registry import GAMES
from royaltable.storage.sessions.session_file import SessionFile
from tests.support.bots import example
from tests.support.victim import kill_once


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_game_opens_with_every_move_that_was_shown_as_saved(game):
    file = SessionFile.named(game, example(game))
    file.save()
    assert [kill_once(file.path, seed) for seed in range(2)] == [True, True]
