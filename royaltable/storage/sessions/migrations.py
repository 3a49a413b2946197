"""Bringing sessions of older formats up to date."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from royaltable.core.log import swap_templates
from royaltable.errors import FileError
from royaltable.messages import msg
from royaltable.storage.sessions.document import MISSHAPEN, Document, damaged
from royaltable.storage.sessions.format_2 import common as format_2

Migration = Callable[[Document], None]
"""Edits a whole document into the next format. It uses no model, since those describe only the newest."""

MIGRATIONS: list[Migration] = [format_2.migrate]
"""The first takes format 1 to 2, and so on. Adding one is what raises the format number."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document, path: Path) -> Document:
    if document["format"] > current_format():
        raise FileError(
            msg(
                "“{file}” was saved by a newer Royal Table, in format {theirs}. This one reads up to "
                "format {ours}: update it to open the file, which has not been changed.",
                file=path.name,
                theirs=document["format"],
                ours=current_format(),
            )
        )
    try:
        spell_out_log(document)
        for migration in MIGRATIONS[document["format"] - 1 :]:
            unpack(document)
            migration(document)
    except (*MISSHAPEN, RecursionError):
        raise damaged(path, msg("part of it is missing or has the wrong shape")) from None
    return document | {"format": current_format()}


def spell_out_log(document: Document) -> None:
    """Give each line its own templates."""
    document.pop("checksum", None)
    if templates := document.pop("templates", None):
        for line in document["log"]:
            swap_templates(line["message"], int, templates.__getitem__)


def unpack(document: Document) -> None:
    """Put a copy of each part where it is used, so that a migration sees whole states."""
    if parts := document.pop("parts", None):
        for holder in (document, *document["undo"], *document["redo"]):
            holder["state"] = _unpacked(holder["state"], parts)


def _unpacked(value: Any, parts: Document) -> Any:
    if isinstance(value, list):
        return [_unpacked(item, parts) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("$part") in parts:
        return _unpacked(parts[value["$part"]], parts)
    return {key: _unpacked(item, parts) for key, item in value.items()}
