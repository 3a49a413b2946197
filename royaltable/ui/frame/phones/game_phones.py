"""One open game's phones, on or off."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.ui.frame.phones import loaders
from royaltable.ui.frame.phones.service import Party, PhoneService
from royaltable.ui.frame.saver import Saver

if TYPE_CHECKING:
    from royaltable.phones.room import Room

CHECKLIST_SECONDS = 30


class GamePhones(QObject):
    changed = Signal()
    """They are on or off, somewhere new, or someone has come, gone or knocked."""
    reseated = Signal()
    """`on_phones` or `unheard` has changed."""
    published = Signal()
    closed = Signal()
    notified = Signal(str)

    def __init__(self, parent: QObject, saver: Saver, service: PhoneService, accent: str) -> None:
        super().__init__(parent)
        self.service = service
        self.room: Room | None = None
        self._saver, self._accent = saver, accent
        self.path = saver.file.path
        self._seated: frozenset[str] = frozenset()
        self.unheard: frozenset[str] = frozenset()
        self._kept = ""
        self.gathering = False
        """Whether people are joining, and the table screen gives itself to the code."""
        self._waiting_since: float | None = None
        self._before_move = self._standing()
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._publish)
        # A screen may depend on the time.
        self._beat = QTimer(self, interval=1000)
        self._beat.timeout.connect(self.soon)
        saver.changed.connect(self._follow_file)
        if not saver.file.written:
            service.forget(self.path)

    @property
    def on_phones(self) -> frozenset[str]:
        return self.room.on_phones if self.room else frozenset()

    @property
    def site(self) -> str:
        return f"{self.service.book.address}:{self.service.book.port}"

    @property
    def code(self) -> str:
        return self.room.admissions.codes[0] if self.room else ""

    @property
    def link(self) -> str:
        return f"http://{self.site}/{self.code}" if self.room else ""

    @property
    def nobody_came(self) -> bool:
        since = self._waiting_since
        return since is not None and self._now() - since >= CHECKLIST_SECONDS

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """Raises `PlainError` if it cannot listen. With no address or port, they are chosen."""
        hub, file = self.service.hub, self._saver.file
        room = self.room or loaders.room(file.session, self.service.book.admissions(self.path), self._accent)
        site = self.site
        hub.open(room, address, port)
        if self.room:
            return
        returning = room.admissions.on and self.site == site
        self.room, room.admissions.on = room, True
        room.listeners.append(self._room_changed)
        hub.moved.connect(self._hub_moved)
        self.service.parties[room] = Party(self.path, self.turn_off)
        self.gathering, self._waiting_since, self._before_move = not returning, self._now(), self._standing()
        self._beat.start()
        if not file.written:
            # Or there would be no game for the phones to come back to.
            self._saver.soon()
        self._keep()
        self._room_changed()

    def resume(self) -> None:
        """Turn them on if they were on when the game was last open."""
        service = self.service
        if self.room or not service.knows(self.path) or not service.book.games[str(self.path)].on:
            return
        site, address = self.site, service.book.address
        try:
            self.turn_on(address if service.hub.has(address) else "")
        except PlainError as error:
            self.notified.emit(tr("Phones are off. {cause}", cause=error.message))
        else:
            if self.site != site:
                self._hub_moved(True)

    def turn_off(self) -> None:
        if room := self.room:
            room.admissions.on = False
            self.close()
            del self.service.parties[room]
            self._tell()

    def close(self) -> None:
        """They come back on with the game."""
        if room := self.room:
            self._keep()
            self.room = None
            self._beat.stop()
            room.listeners.remove(self._room_changed)
            self.service.hub.moved.disconnect(self._hub_moved)
            self.service.hub.close(room)
            still_open = {each: party for each, party in self.service.parties.items() if party.turn_off}
            self.service.parties = still_open | {room: Party(self.path, None)}
            self.closed.emit()

    def gather(self, gathering: bool) -> None:
        self.gathering = gathering
        self._room_changed()

    def elsewhere(self) -> "dict[Room, Party]":
        return {
            room: party
            for room, party in self.service.parties.items()
            if party.path != self.path and (room.phones or room.admissions.seats)
        }

    def bring(self, other: "Room") -> None:
        party = self.service.parties.get(other)
        if self.room and party:
            if party.turn_off:
                party.turn_off()
            other.admissions.on = False
            self.room.bring_from(other)
            self.service.hub.post()
            self.service.parties.pop(other, None)

    def moved(self) -> None:
        """The first move of play ends the gathering. Setting up and changes of players do not."""
        if self.room:
            (players, play), self._before_move = self._before_move, self._standing()
            if players == self._before_move[0] and self._before_move[1] not in (None, play):
                self.gathering = False
            self.soon()

    def soon(self) -> None:
        if self.room:
            self._due.start(0)

    def _publish(self) -> None:
        # The host's own window comes first.
        for kind in (QEvent.Type.UpdateLater, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, kind)
        if self.room:
            self._seated = self.on_phones
            if any(map(self.room.is_connected, self.room.phones)):
                self._waiting_since = None
            self.room.publish()
            self.service.hub.post()
            self._keep()
            self.published.emit()
            if self.room.unheard != self.unheard:
                self.unheard = self.room.unheard
                self.reseated.emit()

    def _room_changed(self) -> None:
        # At once, so that a newcomer's next request counts against itself and not against its address.
        self.service.hub.post()
        self.soon()
        self._tell()

    def _tell(self) -> None:
        if self.on_phones != self._seated:
            self._seated = self.on_phones
            self.reseated.emit()
        self.changed.emit()

    def _keep(self) -> None:
        if self.room and (now := self.room.admissions.model_dump_json()) != self._kept:
            self._kept = now
            self.service.book.save()

    def _hub_moved(self, unasked: bool) -> None:
        self._waiting_since = self._now()
        self.gather(True)
        if unasked:
            self.notified.emit(tr("The laptop’s address has changed, so phones must scan the new code."))

    def _follow_file(self) -> None:
        old, self.path = self.path, self._saver.file.path
        self.service.follow(old, self.path)
        if self.room:
            self.service.parties[self.room] = Party(self.path, self.turn_off)

    def _standing(self) -> tuple[list[tuple[str, str]], object]:
        session = self._saver.file.session
        players = [(player.id, player.name) for player in session.state.players]
        return players, session.game.play_so_far(session.view)

    def _now(self) -> float:
        return self._saver.file.session.clock.monotonic()
