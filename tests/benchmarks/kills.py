"""Kills the app 200 times in mid-play and 50 in mid-typing: `python -m tests.benchmarks.kills`."""

import sys

from royaltable.games.registry import GAMES
from tests.benchmarks.common import saved_example, scratch_home
from tests.support.victim import kill_once, kill_while_typing

KILLS, TYPING_KILLS = 200, 50

if __name__ == "__main__":
    with scratch_home():
        paths = [saved_example(game).path for game in GAMES]
        whole = sum(kill_once(paths[seed % len(paths)], seed) for seed in range(KILLS))
        campaign = saved_example("fate").path
        typed = sum(kill_while_typing(campaign, seed) for seed in range(TYPING_KILLS))
    print(f"{typed} of {TYPING_KILLS} files opened with every word that was shown as saved.")
    print(f"{whole} of {KILLS} files opened with every move that was shown as saved.")
    sys.exit((whole, typed) != (KILLS, TYPING_KILLS))
