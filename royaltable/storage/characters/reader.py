"""The characters in any file that holds some, whatever it is called."""

from pathlib import Path
from typing import NamedTuple

from royaltable.errors import DamagedFile, FileError
from royaltable.games.fate.commands.sheets import MOST_SHEETS
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.sheet import sheet_of
from royaltable.games.fate.state import Campaign
from royaltable.messages import Message, msg
from royaltable.storage.characters import character_file, fari, foundry
from royaltable.storage.characters.draft import Found
from royaltable.storage.characters.loose import items
from royaltable.storage.contents import content_of
from royaltable.storage.disk import read_bytes
from royaltable.storage.sessions.document import read_json
from royaltable.storage.sessions.session_file import SessionFile

MEGABYTES = 10
DEEPEST = 40


class Reading(NamedTuple):
    source: Message
    found: list[Found]
    dials: Dials | None = None
    """Those that the characters were played with, if the file says."""


def read_characters(path: Path) -> Reading:
    content = content_of(path)
    if content == "session":
        return _read_campaign(path)
    if content != "json":
        raise _unknown(path, msg("it is not JSON") if path.stat().st_size else msg("it is empty"))
    document = read_json(read_bytes(path, MEGABYTES), lambda cause: _unknown(path, cause))
    _check_depth(document, path)
    if character_file.is_ours(document):
        return Reading(msg("a Royal Table character file"), [character_file.read(document, path)])
    for source, program in ((msg("a Foundry file"), foundry), (msg("a Fari file"), fari)):
        if characters := program.characters_in(document):
            _check_count(len(characters), path)
            return Reading(source, [program.read(character) for character in characters])
    raise _unknown(path, msg("it holds no Fate character"))


def _read_campaign(path: Path) -> Reading:
    state = SessionFile.open(path).session.state
    if not isinstance(state, Campaign):
        raise FileError(msg("“{file}” is a session of another game, not a Fate campaign.", file=path.name))
    found = [Found(sheet_of(player)) for player in state.players]
    found += [Found(sheet_of(foe), cast=True) for foe in state.cast]
    if not found:
        raise FileError(msg("The campaign “{file}” has no characters yet.", file=path.name))
    return Reading(msg("a Fate campaign"), found, state.dials)


def _check_depth(document: object, path: Path) -> None:
    level = [document]
    for _ in range(DEEPEST):
        level = [item for holder in level for item in items(holder) if isinstance(item, dict | list)]
    if level:
        raise FileError(
            msg("“{file}” is nested too deeply: the limit is {most} levels.", file=path.name, most=DEEPEST)
        )


def _check_count(count: int, path: Path) -> None:
    if count > MOST_SHEETS:
        raise FileError(
            msg("“{file}” has too many characters: the limit is {most}.", file=path.name, most=MOST_SHEETS)
        )


def _unknown(path: Path, cause: Message) -> DamagedFile:
    return DamagedFile(
        msg(
            "“{file}” is not a Royal Table session or character, a Fari file or a Foundry actor: {cause}.",
            file=path.name,
            cause=cause,
        )
    )
