"""Bringing sessions of older formats up to date."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from royaltable.errors import FileError
from royaltable.storage.sessions.document import Document

Migration = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Given a game's id and one of its states, returns that state in the next format."""

MIGRATIONS: list[Migration] = []
"""The first takes format 1 to 2, and so on. Adding one is what raises the format number."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document, path: Path) -> Document:
    if document["format"] > current_format():
        raise FileError(
            f"“{path.name}” was saved by a newer Royal Table, in format {document['format']}. "
            f"This one reads up to format {current_format()}: update it to open the file, "
            "which has not been changed."
        )
    for migration in MIGRATIONS[document["format"] - 1 :]:
        for holder in (document, *document.get("undo", ()), *document.get("redo", ())):
            holder["state"] = migration(document["game"], holder["state"])
    return document | {"format": current_format()}
