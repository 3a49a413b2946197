"""Random play. Each game has a `tests/games/GAME/bot.py`, which gives:

moves(state, rng)         Commands worth trying now. Some should be illegal. They must reach every phase.
swap_secrets(state, rng)  Edits a copy of the state into one with other secrets that fit all that is public.
swap_secrets_from(state, player, rng)
                          Optional: the same for one player, if players have secrets of their own.
reveals(state, command)   Whether this move may rightly come out differently under other secrets.
phase(state)              A short name for the screen that the game is on, fit for a file name.
PHASES                    All of those names.
PUBLIC                    The classes, besides views, that the table view may hold: none has a secret in it.
comparable(state)         Optional: the state as a dict, less what undo deliberately carries over.

Beside it, `example.py` has `play(session)`, which makes the game's example by real commands.
"""

from copy import copy
from importlib import import_module
from pathlib import Path
from random import Random

from royaltable.core.log import HOST, TABLE
from royaltable.core.session import Session
from royaltable.errors import Refused
from royaltable.games.registry import GAMES
from royaltable.storage.sessions import session_format
from tests.support.fakes import FrozenClock


def bot(game):
    return import_module(f"tests.games.{game.replace('-', '_')}.bot")


def new_session(game, seed=0):
    return Session(GAMES[game].load(), rng=Random(seed), clock=FrozenClock())


def example(game):
    session = new_session(game, seed=7)
    import_module(f"tests.games.{game.replace('-', '_')}.example").play(session)
    return session


def run_out_countdown(session):
    """Let time pass, as it would with the window open."""
    if session.countdown_left is None:
        session.begin_countdown()
    if session.countdown_left:
        session.timer.start()
    while session.timer.running:
        session.clock.advance(5)
        session.timer.poll()


def next_move(session, rng):
    """If the move has to wait for a countdown, the table waits."""
    command = rng.choice(bot(session.game.id).moves(session.state, rng))
    if command.awaits_countdown(session.state):
        run_out_countdown(session)
    return command


def attempt(session, command, by=HOST):
    """None if the move was made, or else the refusal's text."""
    try:
        session.do(command, by)
    except Refused as refusal:
        return str(refusal)
    return None


def why_not(session, command, by=HOST):
    """The words that a control for this move would be disabled with, or None."""
    obstacle = session.obstacle(command, by)
    return obstacle and str(obstacle)


def twin(session, rng, *, seat=TABLE, swap=True):
    """The same session as far as the table knows, or one seat, with other secrets."""
    state = session.state.model_copy(deep=True)
    player = bot(session.game.id)
    if swap and seat != TABLE and hasattr(player, "swap_secrets_from"):
        player.swap_secrets_from(state, seat, rng)
    elif swap:
        player.swap_secrets(state, rng)
    other = Session(
        session.game, type(state).model_validate_json(state.model_dump_json()), Random(), session.clock
    )
    other.rng.setstate(session.rng.getstate())
    other.timer = copy(session.timer)
    other.last_ids = dict(session.last_ids)
    other.log.names = session.log.names | session.game.names(other.state)
    return other


def each_phase(game, seed=0):
    """Yields (phase, session) a few moves into each phase of a random game, when there is more to see."""
    player, rng = bot(game), Random(seed)
    found = {}
    for attempt_number in range(40):
        session, stay, phase = new_session(game, seed + attempt_number), 0, None
        for _ in range(600):
            if attempt(session, next_move(session, rng)) is None:
                stay, phase = (
                    (stay + 1 if player.phase(session.state) == phase else 0),
                    player.phase(session.state),
                )
                if phase not in found or found[phase][0] < stay <= 8:
                    found[phase] = (stay, session_format.dump(session))
        if set(found) == set(player.PHASES):
            break
    assert set(found) == set(player.PHASES)
    for phase in player.PHASES:
        yield phase, session_format.load(found[phase][1], Path(phase), Random(seed), FrozenClock())
