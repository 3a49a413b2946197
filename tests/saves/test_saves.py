"""Whatever a released version saved must open, whole, for ever."""

import json
from pathlib import Path

import pytest

from royaltable.games.registry import GAMES
from royaltable.storage.sessions import session_format
from royaltable.storage.sessions.migrations import current_format, migrate
from tests.saves.freeze import FOLDER, schema
from tests.support.bots import bot

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("format-*/*/*.royaltable"))


def test_the_stored_shapes_are_those_frozen_for_this_format():
    """If this fails, add a migration to storage/migrations.py, then run `python -m tests.saves.freeze`."""
    assert schema() == json.loads((FOLDER / "schema.json").read_bytes())


def test_every_format_is_frozen_and_this_one_in_every_phase():
    assert {path.parts[-3] for path in SAVES} == {f"format-{n + 1}" for n in range(current_format())}
    for game in GAMES:
        assert {path.stem for path in (FOLDER / game).iterdir()} == set(bot(game).PHASES)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_frozen_save_opens_whole_and_can_be_undone(path):
    frozen = migrate(json.loads(path.read_bytes()), path)
    session = session_format.load(path.read_bytes(), path)
    saved_again = json.loads(session_format.dump(session))
    assert saved_again | {"summary": None} == frozen | {"summary": None}
    for _ in frozen["undo"]:
        session.undo()
    assert len(session.redo_steps) == len(frozen["undo"]) + len(frozen["redo"])
