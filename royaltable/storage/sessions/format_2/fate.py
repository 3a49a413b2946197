"""From format 1 to 2: open matters have ids, compels are a list, and real dice are asked for by request."""

from collections.abc import Iterator
from functools import partial

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, partial(_migrate_state, document["last_ids"]))


def _migrate_state(last_ids: dict[str, int], state: Document) -> None:
    for key, prefix, field in (
        ("hit", "h", "character"),
        ("compel", "c", "character"),
        ("detail", "d", "player"),
    ):
        if matter := state.get(key):
            matter["id"], matter[field] = _new_id(last_ids, prefix), matter.pop("who")
    compel = state.pop("compel", None)
    state["compels"] = [compel] if compel else []
    if roll := state.get("roll"):
        roll["id"] = _new_id(last_ids, "r")
        for side in (roll["actor"], roll["opposition"]):
            _migrate_side(last_ids, side)
    for entrant in (state.get("struggle") or {}).get("entrants", ()):
        entrant["character"] = entrant.pop("who")
    for aspect in _aspects(state):
        aspect["stand_in"] = None


def _aspects(state: Document) -> Iterator[Document]:
    scenes = [state["scene"], *state["coming"]]
    foes = [foe for scene in scenes for foe in scene["foes"]]
    for holder in (state["world"], *scenes, *state["players"], *foes):
        yield from (*holder["aspects"], *holder.get("consequences", ()))


def _migrate_side(last_ids: dict[str, int], side: Document) -> None:
    character = side["character"] = side.pop("who", None)
    side["request"] = None
    if character is not None and not side.get("dice"):
        side["request"] = {
            "id": _new_id(last_ids, "q"),
            "character": character,
            "kind": "fate",
            "sides": [6] * 4,
        }
    for bonus in side.get("bonuses", ()):
        bonus["label"] = {"text": "{0}", "args": {"0": bonus["label"]}}


def _new_id(last_ids: dict[str, int], prefix: str) -> str:
    last_ids[prefix] = last_ids.get(prefix, 0) + 1
    return f"{prefix}{last_ids[prefix]}"
