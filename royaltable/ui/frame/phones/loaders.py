"""Nothing of phones is imported until it is needed: aiohttp takes as long to load as a game does."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from royaltable.core.session import AnySession
    from royaltable.phones.room import Room
    from royaltable.storage.phone_book import Admissions, PhoneBook
    from royaltable.ui.frame.phones.hub import Hub


def phone_book() -> "PhoneBook":
    from royaltable.storage.phone_book import read_phone_book

    return read_phone_book()


def hub(parent: QObject, book: "PhoneBook") -> "Hub":
    from royaltable.ui.frame.phones.hub import Hub

    return Hub(parent, book)


def room(session: "AnySession", admissions: "Admissions", accent: str) -> "Room":
    from royaltable.phones.room import Room

    return Room(session, admissions, accent)
