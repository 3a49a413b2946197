"""A few kills for every run of the tests. tests/benchmarks/kills.py makes 200."""

import signal
import sys

import pytest

from royaltable.games.registry import GAMES
from royaltable.storage.sessions.session_file import SessionFile
from tests.support.bots import example
from tests.support.victim import HALF_TYPED, LAST_WORDS, end_while_typing, kill_once, kill_while_typing


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_game_opens_with_every_move_that_was_shown_as_saved(game):
    file = SessionFile.named(game, example(game))
    file.save()
    assert [kill_once(file.path, seed) for seed in range(2)] == [True, True]


def test_a_game_killed_in_mid_typing_opens_with_every_word_that_was_shown_as_saved():
    file = SessionFile.named("fate", example("fate"))
    file.save()
    assert [kill_while_typing(file.path, seed) for seed in range(2)] == [True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_last_keys_and_keeps_what_was_not_entered(ending):
    file = SessionFile.named("fate", example("fate"))
    file.save()
    assert end_while_typing(file.path, getattr(signal, ending)) == 0
    assert SessionFile.open(file.path).session.state.world.notes == LAST_WORDS
    assert HALF_TYPED in file.path.with_name("fate (typed text).txt").read_text()
