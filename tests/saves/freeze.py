"""Freezes the current format: `python -m tests.saves.freeze [NAME...]`, for all games or those named.

It replaces the files that are there, so it refuses once the format has been released.
"""

import json
import shutil
import sys
from pathlib import Path

from royaltable.games.registry import GAMES
from royaltable.games.royal_heart.setting import Setting
from royaltable.storage.sessions import session_format
from royaltable.storage.sessions.migrations import current_format
from tests.support.bots import each_phase

RELEASED = 1
"""The newest format that a released version writes."""
FOLDER = Path(__file__).parent / f"format-{current_format()}"
OTHERS = {"session": session_format.SavedSession, "setting": Setting}


def schema(name):
    """The shape of what is stored, less wording and class names, which may change freely."""
    whole = (OTHERS.get(name) or GAMES[name].load().state_type).model_json_schema()
    return _shape(whole, whole.pop("$defs", {}))


def _shape(value, classes):
    if isinstance(value, list):
        return [_shape(item, classes) for item in value]
    if not isinstance(value, dict):
        return value
    if "$ref" in value:
        return _shape(classes[value["$ref"].rpartition("/")[2]], classes)
    wording = [key for key in ("title", "description") if isinstance(value.get(key), str)]
    return {
        key: _shape(item, classes) for key, item in value.items() if key not in (*wording, "discriminator")
    }


def freeze(name):
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.schema.json").write_bytes(
        json.dumps(schema(name), indent=1, sort_keys=True).encode() + b"\n"
    )
    if name in GAMES:
        shutil.rmtree(FOLDER / name, ignore_errors=True)
        (FOLDER / name).mkdir()
        for phase, session in each_phase(name):
            # Two steps each way show that they migrate, and keep the files small.
            del session.undo_steps[:-2], session.redo_steps[:-2]
            (FOLDER / name / f"{phase}.royaltable").write_bytes(session_format.dump(session))


if __name__ == "__main__":
    if current_format() <= RELEASED:
        sys.exit("This format has been released. Add a migration first.")
    for name in sys.argv[1:] or [*GAMES, *OTHERS]:
        freeze(name)
