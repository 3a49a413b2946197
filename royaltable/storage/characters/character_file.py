"""Our own file for one character, which docs/character-files.md describes."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from royaltable.core.model import Model
from royaltable.errors import DamagedFile, FileError
from royaltable.games.fate.cast import Actor, Foe
from royaltable.games.fate.sheet import Sheet, sheet_of
from royaltable.messages import msg
from royaltable.storage.characters.draft import Found
from royaltable.storage.characters.loose import record
from royaltable.storage.disk import write_safely
from royaltable.storage.sessions.session_format import first_fault

VERSION = 1
SUFFIX = ".json"


class CharacterFile(Model):
    royaltable: Literal["fate-character"]
    version: Literal[1]
    cast: bool = False
    character: Sheet


def is_ours(document: object) -> bool:
    return record(document).get("royaltable") == "fate-character"


def write(actor: Actor, path: Path) -> None:
    file = CharacterFile(
        royaltable="fate-character", version=1, cast=isinstance(actor, Foe), character=sheet_of(actor)
    )
    write_safely(path, (file.model_dump_json(indent=2, exclude_defaults=True) + "\n").encode())


def read(document: object, path: Path) -> Found:
    version = record(document).get("version")
    if isinstance(version, int) and version > VERSION:
        raise FileError(msg("“{file}” is from a newer Royal Table. Update to read it.", file=path.name))
    try:
        file = CharacterFile.model_validate(document)
    except ValidationError as error:
        raise DamagedFile(
            msg("“{file}” is a damaged character file: {cause}.", file=path.name, cause=first_fault(error))
        ) from None
    return Found(file.character, file.cast)
