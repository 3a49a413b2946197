"""The one server that every open game shares, and the bridge from its thread to Qt's."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from wakepy import keep

from royaltable.errors import PlainError
from royaltable.messages import msg
from royaltable.phones.addresses import ranked
from royaltable.phones.room import Room
from royaltable.phones.routes import Picture, Postings, Showing
from royaltable.phones.server import Server, listen
from royaltable.storage.phone_book import PhoneBook
from royaltable.ui.frame.phones import network

USUAL_PORT = 8642
ADDRESS_CHECK_MS = 5000


class Hub(QObject):
    moved = Signal(bool)
    """It listens somewhere new. True if the host did not ask for that."""
    _called = Signal(object)

    def __init__(self, parent: QObject, book: PhoneBook) -> None:
        super().__init__(parent)
        self.book = book
        self.server: Server | None = None
        self.rooms: dict[Room, Picture | None] = {}
        self.names: set[str] = set()
        """What a browser may call the server."""
        self._on_network = False
        self._awake = ExitStack()
        self._called.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._watch = QTimer(self, interval=ADDRESS_CHECK_MS)
        self._watch.timeout.connect(self.check_address)

    def open(self, room: Room, address: str = "", port: int | None = None) -> None:
        """Raises `PlainError` if it cannot listen."""
        server = self.server
        if not server or address not in ("", server.address) or port not in (None, 0, server.port):
            self._listen(address or (server.address if server else self._best_address()), port)
        self.rooms.setdefault(room)
        self.post()

    def close(self, room: Room) -> None:
        del self.rooms[room]
        self.post()
        if self.server and not self.rooms:
            self.server.stop()
            self.server, self._on_network = None, False
            self._watch.stop()
            self._awake.close()

    def post(self) -> None:
        if self.server:
            self.server.post(self._postings())

    def addresses(self) -> list[str]:
        return ranked(network.interfaces())

    def has(self, address: str) -> bool:
        with suppress(ValueError):
            return IPv4Address(address).is_loopback or address in self.addresses()
        return False

    def try_another_address(self) -> None:
        addresses, now = self.addresses(), self.book.address
        if not set(addresses) - {now}:
            raise PlainError(msg("This computer has no other address."))
        self._listen(addresses[(addresses.index(now) + 1) % len(addresses) if now in addresses else 0])

    def check_address(self) -> None:
        """With no network at all it stays as it is, since the same one usually comes back."""
        if self._on_network and self.book.address not in self.addresses():
            with suppress(PlainError):
                self._listen(self._best_address(), asked=False)

    def _best_address(self) -> str:
        addresses = self.addresses()
        if not addresses:
            raise PlainError(msg("This computer is on no network. Join the players’ Wi-Fi, or a hotspot."))
        return self.book.address if self.book.address in addresses else addresses[0]

    def _listen(self, address: str, port: int | None = None, *, asked: bool = True) -> None:
        # The last port is as good as any, and the phones know it.
        listener = listen(address, port or self.book.port or (USUAL_PORT if port is None else 0))
        # Only now, so that a failure loses nothing.
        if self.server:
            self.server.stop()
            self.names.discard(self.server.address)
        else:
            self._awake.enter_context(keep.running(on_fail="pass"))
            self._watch.start()
        self.names.add(address)
        self._on_network = address in self.addresses()
        self.server = Server(listener, self._called.emit, self._room_of, self.names)
        self.server.start(self._postings())
        self.book.address, self.book.port = address, self.server.port
        self.book.save()
        self.moved.emit(not asked)

    def _postings(self) -> Postings:
        postings: dict[str, Showing | None] = {
            code: None for game in self.book.games.values() for code in game.codes
        }
        for room, picture in self.rooms.items():
            screens = dict.fromkeys(room.admissions.seats) | {
                phone: each.published for phone, each in room.phones.items()
            }
            postings |= dict.fromkeys(room.admissions.codes, Showing(screens, picture))
        return postings

    def _room_of(self, code: str) -> Room | None:
        return next((room for room in self.rooms if code in room.admissions.codes), None)

    def _call(self, call: Callable[[], None]) -> None:
        call()
