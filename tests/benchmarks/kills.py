"""Kills the app 200 times in mid-play: `python -m tests.benchmarks.kills`."""

import sys

from royaltable.games.registry import GAMES
from tests.benchmarks.common import saved_example, scratch_home
from tests.support.victim import kill_once

KILLS = 200

if __name__ == "__main__":
    with scratch_home():
        paths = [saved_example(game).path for game in GAMES]
        whole = sum(kill_once(paths[seed % len(paths)], seed) for seed in range(KILLS))
    print(f"{whole} of {KILLS} files opened with every move that was shown as saved.")
    sys.exit(whole != KILLS)
