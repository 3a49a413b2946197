"""A session file's JSON, before any game has looked at it. The launcher needs no more than this."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from royaltable.errors import DamagedFile
from royaltable.messages import Message, msg
from royaltable.storage.disk import decode

MEGABYTES = 500

Document = dict[str, Any]
MISSHAPEN = (LookupError, TypeError, AttributeError, ValueError)
"""What editing JSON can raise if it is not what its format says."""


def read_json(data: bytes, failure: Callable[[Message], DamagedFile]) -> Any:
    """`failure` makes the error, given its cause."""
    if not data.strip():
        raise failure(msg("it is empty"))
    try:
        return json.loads(decode(data))
    except UnicodeDecodeError:
        raise failure(msg("it is not readable text")) from None
    except json.JSONDecodeError as error:
        raise failure(msg("it is cut short or garbled at line {line}", line=error.lineno)) from None
    except RecursionError:
        raise failure(msg("it is nested too deeply")) from None
    except ValueError:
        raise failure(msg("it holds an impossibly long number")) from None


def parse(data: bytes, path: Path) -> Document:
    document = read_json(data, partial(damaged, path))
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
