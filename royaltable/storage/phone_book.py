"""Which phones may sit where, kept apart from the sessions so that a copy of one admits nobody."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import Field, ValidationError

from royaltable import paths
from royaltable.core.model import Model
from royaltable.errors import FileError
from royaltable.storage.disk import make_folder, read_bytes, write_safely

CODE_LENGTH = 5
REMEMBERED_GAMES = 50
# No vowels, so that it spells nothing, and no letter or digit that passes for another.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ23467"


class Admissions(Model):
    """One game's."""

    codes: list[str] = Field(default_factory=list)
    """The first is the one shown. The rest came along with phones from other games."""
    seats: dict[str, str] = Field(default_factory=dict)
    """By the hash of a phone's token, its player's id."""
    watchers: list[str] = Field(default_factory=list)
    closed: bool = False
    on: bool = False
    """Whether phones were on when the game was last open."""


class PhoneBook(Model):
    address: str = ""
    port: int = Field(default=0, ge=0, le=65535)
    games: dict[str, Admissions] = Field(default_factory=dict)
    """By the path of the session's file, the latest last."""

    def admissions(self, session: Path) -> Admissions:
        found = self.games[str(session)] = self.games.pop(str(session), Admissions())
        for old in list(self.games)[:-REMEMBERED_GAMES]:
            del self.games[old]
        taken = {code for game in self.games.values() for code in game.codes}
        while not found.codes:
            found.codes = list({"".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))} - taken)
        return found

    def follow(self, old: Path, new: Path) -> None:
        """A session was renamed."""
        if str(old) in self.games:
            self.games[str(new)] = self.games.pop(str(old))

    def save(self) -> None:
        """If it fails, phones must scan again after a restart. That is no reason to stop play."""
        with suppress(FileError):
            make_folder(paths.home())
            write_safely(paths.phone_book(), json.dumps(self.model_dump(), indent=1).encode())


def read_phone_book() -> PhoneBook:
    with suppress(FileError, ValidationError):
        return PhoneBook.model_validate_json(read_bytes(paths.phone_book(), megabytes=1))
    return PhoneBook()
