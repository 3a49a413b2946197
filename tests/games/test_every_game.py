"""What must hold for every registered game, checked at each step of seeded random play."""

from pathlib import Path
from random import Random
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest

from royaltable import paths
from royaltable.core.command import Command
from royaltable.core.log import HOST
from royaltable.core.model import Model
from royaltable.core.recap import recap
from royaltable.core.state import State, View
from royaltable.games.registry import GAMES
from royaltable.messages import Message
from royaltable.storage.sessions import catalog, session_format
from tests.support.bots import attempt, bot, each_phase, example, new_session, next_move, twin

STEPS = 250
PLAIN = {str, int, bool, float, NoneType, Message}
every_game = pytest.mark.parametrize("game", GAMES)
seeded = pytest.mark.parametrize("seed", range(3))


def comparable(session):
    return getattr(bot(session.game.id), "comparable", State.model_dump)(session.state)


def public(session, since=0):
    game, lines = session.game, session.log.lines[since:]
    return {
        "view": session.view,
        "progress": game.progress(session.view),
        "rules": game.house_rules(session.view),
        "recap": game.recap(session.view),
        "players": [player.name for player in session.state.players],
        "log": [session.log.text(line) for line in lines if line.audience == "table"],
    }


def types_in(annotation):
    """Every class that a field of this type could hold, however deep."""
    if get_origin(annotation) is Annotated:
        yield from types_in(get_args(annotation)[0])
    elif get_origin(annotation) is Literal or annotation is Ellipsis:
        return
    elif get_origin(annotation):
        for argument in get_args(annotation):
            yield from types_in(argument)
    else:
        yield annotation
        if issubclass(annotation, Model):
            for field in annotation.model_fields.values():
                yield from types_in(field.annotation)
        elif issubclass(annotation, tuple):
            yield from types_in(tuple[*get_type_hints(annotation).values()])


def commands_of(kind, package):
    for command in kind.__subclasses__():
        if command.__module__.startswith(package) and "label" in vars(command):
            yield command
        yield from commands_of(command, package)


@every_game
@seeded
def test_a_refusal_changes_nothing_and_a_save_loads_equal(game, seed):
    session, rng, refusals = new_session(game, seed), Random(seed), 0
    saved = session_format.dump(session)
    for _ in range(STEPS):
        if refusal := attempt(session, next_move(session, rng)):
            refusals += 1
            assert refusal.endswith((".", "?", "”"))
            assert session_format.dump(session) == saved
        else:
            saved = session_format.dump(session)
            loaded = session_format.load(saved, Path("saved"), clock=session.clock)
            assert (loaded.state, loaded.view) == (session.state, session.view)
            assert session_format.dump(loaded) == saved
    assert 0 < refusals < STEPS * 0.8


@every_game
@seeded
def test_undo_restores_and_redo_repeats(game, seed):
    session, rng = new_session(game, seed), Random(seed)
    for _ in range(STEPS):
        before, last = comparable(session), session.undo_steps[-1:]
        attempt(session, next_move(session, rng))
        if session.undo_steps[-1:] == last:
            assert comparable(session) == before
            continue
        after, lines = comparable(session), session.undo_steps[-1].lines
        session.undo()
        assert comparable(session) == before
        assert all(line.struck for line in session.log.lines if line.id in lines)
        session.redo()
        assert comparable(session) == after
        assert not any(line.struck for line in session.log.lines if line.id in lines)


@every_game
@seeded
def test_swapped_secrets_leave_all_public_output_the_same(game, seed):
    session, rng, swaps = new_session(game, seed), Random(seed), 0
    for _ in range(STEPS):
        other, since = twin(session, rng), len(session.log.lines)
        swaps += other.state != session.state
        assert public(other) == public(session, since)
        command = next_move(session, rng)
        reveals = bot(game).reveals(session.state, command)
        refusal = attempt(session, command)
        if not reveals:
            assert attempt(other, command) == refusal, command
            assert public(other) == public(session, since), command
    assert swaps


@every_game
def test_random_play_makes_every_move(game):
    package = type(GAMES[game].load()).__module__.rpartition(".")[0]
    untried = set(commands_of(Command, package))
    for seed in range(40):
        session, rng = new_session(game, seed), Random(seed)
        for _ in range(600):
            command = next_move(session, rng)
            if attempt(session, command) is None:
                untried.discard(type(command))
        if not untried:
            break
    assert not untried


@every_game
def test_every_phase_has_a_recap_and_a_summary(game, tmp_path):
    for _, session in each_phase(game):
        path = tmp_path / "game.royaltable"
        path.write_bytes(session_format.dump(session))
        listing = catalog.listing(path)
        assert (listing.game, listing.players) == (game, [player.name for player in session.state.players])
        assert listing.progress == str(session.game.progress(session.view))
        assert recap(session, "Game night").startswith("# Game night\n")


@every_game
def test_a_view_holds_only_views_and_what_is_listed_as_public(game):
    view = type(new_session(game).view)
    assert issubclass(view, View)
    held = {kind for kind in types_in(view) if not issubclass(kind, View)}
    assert held - PLAIN == set(bot(game).PUBLIC)


@every_game
@seeded
def test_checking_a_move_changes_nothing_and_foretells_its_refusal(game, seed):
    session, rng = new_session(game, seed), Random(seed)
    for _ in range(STEPS * 2):
        command, chance = next_move(session, rng), session.rng.getstate()
        obstacle = session.obstacle(command)
        assert (session.state.model_dump_json(), session.rng.getstate()) == (session.snapshot, chance)
        assert attempt(session, command) == (obstacle and str(obstacle)), command


@every_game
@seeded
def test_a_player_can_make_only_their_own_moves_and_the_step_says_whose(game, seed):
    session, rng, made = new_session(game, seed), Random(seed), 0
    for _ in range(STEPS * 2):
        command = next_move(session, rng)
        if session.obstacle(command):
            continue
        actors = list(command.actors(session.state))
        for other in {"stranger", *(player.id for player in session.state.players)} - set(actors):
            assert attempt(session, command, by=other) == "That move is not yours to make."
        by, steps = rng.choice(actors or [HOST]), session.undo_steps[-1:]
        session.do(command, by)
        made += by != HOST
        assert session.undo_steps[-1:] == steps or session.undo_steps[-1].by == by
    assert made


@every_game
def test_the_example_is_what_its_commands_make(game):
    """If this fails on purpose, run `python -m tests.make_examples`."""
    shipped = session_format.load(paths.example(game).read_bytes(), paths.example(game))
    made = example(game)
    assert (shipped.state, shipped.log.public()) == (made.state, made.log.public())
