"""What the open games' phones share. It loads each part on first use."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from royaltable import paths
from royaltable.ui.frame.phones import loaders

if TYPE_CHECKING:
    from royaltable.phones.room import Room
    from royaltable.storage.phone_book import PhoneBook
    from royaltable.ui.frame.phones.hub import Hub


class Party(NamedTuple):
    """A game whose phones could be brought along to another."""

    path: Path
    turn_off: Callable[[], None] | None
    """None once the game is closed."""


class PhoneService:
    def __init__(self, owner: QObject) -> None:
        self._owner = owner
        self._used = False
        self.parties: dict[Room, Party] = {}
        """The open games with phones on, and the last one that was closed."""

    @cached_property
    def book(self) -> "PhoneBook":
        self._used = True
        return loaders.phone_book()

    @cached_property
    def hub(self) -> "Hub":
        return loaders.hub(self._owner, self.book)

    def knows(self, session: Path) -> bool:
        return (self._used or paths.phone_book().exists()) and str(session) in self.book.games

    def follow(self, old: Path, new: Path) -> None:
        if old != new:
            self.forget(new)
            if self.knows(old):
                self.book.follow(old, new)
                self.book.save()

    def forget(self, session: Path) -> None:
        """A new session must not inherit the phones of one that had its name."""
        if self.knows(session):
            del self.book.games[str(session)]
            self.book.save()
