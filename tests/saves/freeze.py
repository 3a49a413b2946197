"""Freezes the current format: `python -m tests.saves.freeze`. It never replaces a file that is there."""

import json
from pathlib import Path

from royaltable.games.registry import GAMES
from royaltable.games.royal_heart.setting import Setting
from royaltable.storage.sessions import session_format
from royaltable.storage.sessions.migrations import current_format
from tests.support.bots import each_phase

FOLDER = Path(__file__).parent / f"format-{current_format()}"


def schema():
    """The shape of everything stored, less the wording, which may change freely."""
    models = {game: entry.load().state_type for game, entry in GAMES.items()}
    models |= {"session": session_format.SavedSession, "setting": Setting}
    return {name: _shape(model.model_json_schema()) for name, model in models.items()}


def _shape(value):
    if isinstance(value, list):
        return [_shape(item) for item in value]
    if not isinstance(value, dict):
        return value
    wording = [key for key in ("title", "description") if isinstance(value.get(key), str)]
    return {key: _shape(item) for key, item in value.items() if key not in wording}


def _keep(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.write_bytes(data)


if __name__ == "__main__":
    _keep(FOLDER / "schema.json", json.dumps(schema(), indent=1, sort_keys=True).encode() + b"\n")
    for game in GAMES:
        for phase, session in each_phase(game):
            # Two steps each way show that they migrate, and keep the files small.
            del session.undo_steps[:-2], session.redo_steps[:-2]
            _keep(FOLDER / game / f"{phase}.royaltable", session_format.dump(session))
