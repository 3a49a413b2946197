"""Writes resources/examples by playing real commands: `python -m tests.make_examples [GAME]`."""

import sys

from royaltable import paths
from royaltable.games.registry import GAMES
from royaltable.storage.sessions import session_format
from tests.support.bots import example

if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        paths.example(game).write_bytes(session_format.dump(example(game)))
