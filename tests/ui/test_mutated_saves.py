"""Real saves, damaged at random: each gets a clear message, or opens and draws."""

import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from royaltable.core.recap import recap
from royaltable.errors import FileError
from royaltable.games.registry import GAMES
from royaltable.storage.sessions import catalog
from royaltable.storage.sessions.session_file import SessionFile
from tests.support.app import pixels

SAVES = Path(__file__).parent.parent / "saves"
ODD = [
    None,
    True,
    0,
    1,
    -1,
    2,
    7,
    99,
    10**9,
    10**30,
    0.5,
    "",
    "p1",
    "p9",
    "<b>",
    "{x}",
    "\ud800",
    [],
    {},
    [0],
    "x" * 999,
]
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


@cache
def saves(game):
    return [path.read_bytes() for path in sorted(SAVES.glob(f"format-*/{game}/*.royaltable"))]


def places(value):
    """Every (container, key) under a JSON value."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutate(data, rng):
    if rng.random() < 0.1:
        at = rng.randrange(len(data))
        return data[:at] + rng.choice(
            [b"", rng.randbytes(3) + data[at + 3 :], data[at + rng.randint(1, 40) :]]
        )
    document = json.loads(data)
    everywhere = list(places(document if rng.random() < 0.2 else document["state"]))
    holder, key = rng.choice(everywhere)
    # A value from elsewhere in the file is the likeliest to get past the checks on shape.
    alike = [other[name] for other, name in everywhere if type(other[name]) is type(holder[key])]
    if rng.random() < 0.25:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice(rng.choice([ODD, alike]))))
    return json.dumps(document).encode()


@pytest.mark.parametrize("game", GAMES)
@settings(seeded, max_examples=120)
@given(rng=st.randoms(use_true_random=True))
def test_a_mutated_save_is_explained_or_drawn(app, tmp_path, game, rng):
    path = tmp_path / "mutated.royaltable"
    path.write_bytes(data := mutate(rng.choice(saves(game)), rng))
    assert catalog.listing(path).path == path
    try:
        file = SessionFile.open(path)
    except FileError as error:
        explanation = str(error)
    else:
        explanation = None
        window = app.windows.play(file)
        window.host.hide_secrets(False)
        assert not pixels(window).isNull()
        assert not pixels(window.table.open(None)).isNull()
        assert recap(file.session, "Mutated").encode()
        window.close()
    if explanation:
        assert "mutated.royaltable" in explanation
        assert path.read_bytes() == data
