"""From format 1 to 2: a game of Murder keeps the order of the list on each open note."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, _add_open_notes)


def _add_open_notes(state: Document) -> None:
    if deal := state.get("deal"):
        deal["open_notes"] = {}
