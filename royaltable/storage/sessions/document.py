"""A session file's JSON, before any game has looked at it. The launcher needs no more than this."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from royaltable.errors import DamagedFile
from royaltable.messages import Message, msg
from royaltable.storage.disk import decode

MEGABYTES = 500

Document = dict[str, Any]
MISSHAPEN = (LookupError, TypeError, AttributeError, ValueError)
"""What editing JSON can raise if it is not what its format says."""


def parse(data: bytes, path: Path) -> Document:
    if not data.strip():
        raise damaged(path, msg("it is empty"))
    try:
        document = json.loads(decode(data))
    except UnicodeDecodeError:
        raise damaged(path, msg("it is not readable text")) from None
    except json.JSONDecodeError as error:
        raise damaged(path, msg("it is cut short or garbled at line {line}", line=error.lineno)) from None
    except RecursionError:
        raise damaged(path, msg("it is nested too deeply")) from None
    except ValueError:
        raise damaged(path, msg("it holds an impossibly long number")) from None
    if not isinstance(document, dict) or not isinstance(document.get("game"), str):
        raise damaged(path, msg("it does not name its game"))
    if type(document.get("format")) is not int or document["format"] < 1:
        raise damaged(path, msg("it has no format number"))
    return document


def damaged(path: Path, cause: Message) -> DamagedFile:
    return DamagedFile(
        msg(
            "“{file}” is damaged or is not a Royal Table session: {cause}. The file has not been changed.",
            file=path.name,
            cause=cause,
        )
    )


def each_state(document: Document, change: Callable[[Document], None]) -> None:
    """For a migration: edit the state, and that of each undo and redo step."""
    change(document["state"])
    for step in (*document["undo"], *document["redo"]):
        # A damaged step is refused if it is ever used, and must not keep the game from opening.
        with suppress(*MISSHAPEN):
            change(step["state"])
