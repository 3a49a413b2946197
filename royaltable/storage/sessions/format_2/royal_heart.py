"""From format 1 to 2: a duel can wait for dice, answers are kept by Suitor, and a Scene can own the timer."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, _migrate_state)
    if document["state"].get("scene"):
        document["timer"]["purpose"] = "scene"


def _migrate_state(state: Document) -> None:
    state["duel"] = None
    for seat in state.get("players", []):
        seat["earlier_answers"] = {}
