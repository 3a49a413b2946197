"""A session file's JSON, before any game has looked at it. The launcher needs no more than this."""

import json
from pathlib import Path
from typing import Any

from royaltable.errors import DamagedFile
from royaltable.storage.disk import decode

MEGABYTES = 50

Document = dict[str, Any]


def parse(data: bytes, path: Path) -> Document:
    if not data.strip():
        raise damaged(path, "it is empty")
    try:
        document = json.loads(decode(data))
    except UnicodeDecodeError:
        raise damaged(path, "it is not readable text") from None
    except json.JSONDecodeError as error:
        raise damaged(path, f"it is cut short or garbled at line {error.lineno}") from None
    except RecursionError:
        raise damaged(path, "it is nested too deeply") from None
    except ValueError:
        raise damaged(path, "it holds an impossibly long number") from None
    if not isinstance(document, dict) or not isinstance(document.get("game"), str):
        raise damaged(path, "it does not name its game")
    if type(document.get("format")) is not int or document["format"] < 1:
        raise damaged(path, "it has no format number")
    return document


def damaged(path: Path, cause: str) -> DamagedFile:
    return DamagedFile(
        f"“{path.name}” is damaged or is not a Royal Table session: {cause}. The file has not been changed."
    )
