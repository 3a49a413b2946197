"""From format 1 to 2: log lines and undo labels become messages, and steps say who made them."""

from royaltable.storage.sessions.document import Document
from royaltable.storage.sessions.format_2 import bennies, fate, murder, royal_heart

_GAMES = {
    "royal-heart": royal_heart.migrate,
    "murder": murder.migrate,
    "fate": fate.migrate,
    "bennies": bennies.migrate,
}


def migrate(document: Document) -> None:
    for line in document["log"]:
        # The old words fill slots, so they are kept as they are and never read as a template.
        parts = {str(place): part for place, part in enumerate(line.pop("parts"))}
        line["message"] = {"text": "".join(f"{{{slot}}}" for slot in parts), "args": parts}
    for step in (*document["undo"], *document["redo"]):
        step["label"], step["by"] = {"text": step.pop("act")}, "host"
    document["timer"]["purpose"] = None
    if document["game"] in _GAMES:
        _GAMES[document["game"]](document)
