"""One open game's phones, on or off."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.ui.frame.phones import loaders
from royaltable.ui.frame.phones.desk import PhoneDesk
from royaltable.ui.frame.saver import Saver

if TYPE_CHECKING:
    from royaltable.phones.room import Room


class GamePhones(QObject):
    changed = Signal()
    """They are on or off, somewhere new, or someone has come, gone or knocked."""
    reseated = Signal()
    """`on_phones` has changed."""
    published = Signal()
    notified = Signal(str)

    def __init__(self, parent: QObject, saver: Saver, desk: PhoneDesk, accent: str) -> None:
        super().__init__(parent)
        self.desk = desk
        self.room: Room | None = None
        self._saver, self._accent = saver, accent
        self.path = saver.file.path
        self._seated: frozenset[str] = frozenset()
        self._kept = ""
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._publish)
        # A screen may depend on the time.
        self._beat = QTimer(self, interval=1000)
        self._beat.timeout.connect(self.soon)
        saver.changed.connect(self._follow_file)
        if not saver.file.written:
            desk.forget(self.path)

    @property
    def on_phones(self) -> frozenset[str]:
        return self.room.on_phones if self.room else frozenset()

    @property
    def site(self) -> str:
        return f"{self.desk.book.address}:{self.desk.book.port}"

    @property
    def code(self) -> str:
        return self.room.admissions.codes[0] if self.room else ""

    @property
    def link(self) -> str:
        return f"http://{self.site}/{self.code}" if self.room else ""

    def turn_on(self, address: str = "", port: int | None = None) -> None:
        """Raises `PlainError` if it cannot listen. With no address or port, they are chosen."""
        hub, file = self.desk.hub, self._saver.file
        room = self.room or loaders.room(file.session, self.desk.book.admissions(self.path), self._accent)
        hub.open(room, address, port)
        if self.room:
            return
        self.room, room.admissions.on = room, True
        room.listeners.append(self._room_changed)
        hub.moved.connect(self._hub_moved)
        self._beat.start()
        if not file.written:
            # Or there would be no game for the phones to come back to.
            self._saver.soon()
        self._room_changed()

    def resume(self) -> None:
        """Turn them on if they were on when the game was last open."""
        desk = self.desk
        if self.room or not desk.knows(self.path) or not desk.book.games[str(self.path)].on:
            return
        site, address = self.site, desk.book.address
        try:
            self.turn_on(address if desk.hub.has(address) else "")
        except PlainError as error:
            self.notified.emit(tr("Phones are off. {cause}", cause=error.message))
        else:
            if self.site != site:
                self._hub_moved(True)

    def turn_off(self) -> None:
        if self.room:
            self.room.admissions.on = False
            self.close()
            self._tell()

    def close(self) -> None:
        """They come back on with the game."""
        if room := self.room:
            self._keep()
            self.room = None
            self._beat.stop()
            room.listeners.remove(self._room_changed)
            self.desk.hub.moved.disconnect(self._hub_moved)
            self.desk.hub.close(room)

    def soon(self) -> None:
        if self.room:
            self._due.start(0)

    def _publish(self) -> None:
        # The host's own window comes first.
        for kind in (QEvent.Type.UpdateLater, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, kind)
        if self.room:
            self._seated = self.on_phones
            self.room.publish()
            self.desk.hub.post()
            self._keep()
            self.published.emit()

    def _room_changed(self) -> None:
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
            self.desk.book.save()

    def _hub_moved(self, unasked: bool) -> None:
        self.changed.emit()
        if unasked:
            self.notified.emit(tr("The laptop’s address has changed, so phones must scan the new code."))

    def _follow_file(self) -> None:
        old, self.path = self.path, self._saver.file.path
        self.desk.follow(old, self.path)
