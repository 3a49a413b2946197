"""Whatever a released version saved must open, whole, for ever."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from royaltable.core.recap import recap
from royaltable.games.registry import GAMES
from royaltable.storage.sessions import session_format
from royaltable.storage.sessions.migrations import current_format, migrate, unpack
from tests.saves.freeze import FOLDER, OTHERS, schema
from tests.support.bots import attempt, bot, next_move
from tests.support.fakes import FrozenClock

HERE = Path(__file__).parent
SAVES = sorted(HERE.glob("format-*/*/*.royaltable"))


@pytest.mark.parametrize("name", [*GAMES, *OTHERS])
def test_the_stored_shapes_are_those_frozen_for_this_format(name):
    """If this fails, see "Changing what is stored" in docs/architecture.md."""
    assert schema(name) == json.loads((FOLDER / f"{name}.schema.json").read_bytes())


def test_every_format_is_frozen_and_this_one_in_every_phase():
    assert {path.parts[-3] for path in SAVES} == {f"format-{n + 1}" for n in range(current_format())}
    for game in GAMES:
        assert {path.stem for path in (FOLDER / game).iterdir()} == set(bot(game).PHASES)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_frozen_save_opens_whole_and_can_be_undone(path):
    frozen = migrate(json.loads(path.read_bytes()), path)
    session = session_format.load(path.read_bytes(), path)
    saved_again = migrate(json.loads(session_format.dump(session)), path)
    unpack(frozen)
    unpack(saved_again)
    assert saved_again | {"summary": None} == frozen | {"summary": None}
    for _ in frozen["undo"]:
        session.undo()
    assert len(session.redo_steps) == len(frozen["undo"]) + len(frozen["redo"])


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("format-1/*/*.royaltable")), ids=lambda p: "/".join(p.parts[-2:])
)
def test_a_format_1_log_keeps_its_words_and_the_recap_every_line(path):
    old, session = json.loads(path.read_bytes()), session_format.load(path.read_bytes(), path)
    said = [
        "".join(p if isinstance(p, str) else old["names"][p["id"]] for p in line["parts"])
        for line in old["log"]
    ]
    assert [session.log.text(line) for line in session.log.lines] == said
    assert [str(step.label) for step in session.undo_steps] == [step["act"] for step in old["undo"]]
    public = [
        f"- {text}"
        for text, line in zip(said, old["log"], strict=True)
        if line["audience"] == "table" and not line.get("struck")
    ]
    told = recap(session, "").partition("## What happened\n\n")[2]
    assert re.sub(r"\\(.)", r"\1", told).splitlines() == public


@pytest.mark.parametrize("path", SAVES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_frozen_save_plays_on(path):
    session, rng = session_format.load(path.read_bytes(), path, Random(1), FrozenClock()), Random(1)
    made = [attempt(session, next_move(session, rng)) for _ in range(60)].count(None)
    assert made > 5
    assert session_format.load(session_format.dump(session), path).state == session.state
