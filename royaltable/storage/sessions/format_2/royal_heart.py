"""From format 1 to 2: a duel can wait for its dice, and the timer knows when it is a Scene's."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, lambda state: state.update(duel=None))
    if document["state"].get("scene"):
        document["timer"]["purpose"] = "scene"
