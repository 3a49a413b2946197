"""Pictures of the table screen, made only while a TV is asking for them."""

import hashlib
import json
import time
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QBuffer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from royaltable.messages import tr
from royaltable.phones.room import Published
from royaltable.phones.routes import Picture
from royaltable.phones.screens import shared
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.frame.table_control import TableControl
from royaltable.ui.kit import theme

FRAME_MS = 200
"""Between the pictures of an animation."""


class TvFeed(QObject):
    _encoded = Signal(object)

    def __init__(self, parent: QObject, phones: GamePhones, table: TableControl) -> None:
        super().__init__(parent)
        self._phones, self._table = phones, table
        self._encoder: ThreadPoolExecutor | None = None
        self._busy = False
        self._drawn: object = None
        self._png = b""
        self._again = QTimer(self, singleShot=True, interval=FRAME_MS)
        self._again.timeout.connect(self._keep_up)
        self._encoded.connect(self._take, Qt.ConnectionType.QueuedConnection)
        phones.published.connect(self._keep_up)
        phones.closed.connect(self._stop)

    def _keep_up(self) -> None:
        room = self._phones.room
        if not room:
            return
        if not any(each.tv and room.is_connected(phone) for phone, each in room.phones.items()):
            # The next TV must not be shown an old picture.
            self._drawn, self._png = None, b""
            self._phones.service.hub.rooms[room] = None
            return
        screen = self._table.stand_in()
        if self._busy or self._again.isActive():
            return
        if (look := screen.look) != self._drawn:
            self._drawn, self._busy = look, True
            self._encoder = self._encoder or ThreadPoolExecutor(1, "pictures")
            self._encoder.submit(self._encode, screen.for_tv())
        else:
            self._send()
        if screen.is_playing:
            self._again.start()

    def _encode(self, image: QImage) -> None:
        """On the encoder's thread."""
        buffer = QBuffer()
        image.save(buffer, "PNG", 70)  # type: ignore[call-overload]
        self._encoded.emit(bytes(buffer.data().data()))

    def _take(self, png: bytes) -> None:
        self._busy = False
        if self._drawn is not None:
            self._png = png
            self._send()
        self._keep_up()

    def _send(self) -> None:
        room, hub = self._phones.room, self._phones.service.hub
        if not room:
            return
        screen, timer = self._table.stand_in(), room.session.timer
        name = hashlib.blake2s(self._png, digest_size=12).hexdigest()
        setting = f"{name}{timer.setting}{screen.leaves_timer_to_tv}"
        tag = hashlib.blake2s(setting.encode(), digest_size=12).hexdigest()
        if (sent := hub.rooms[room]) and sent.published.tag == tag:
            return
        colours = theme.colours(screen)
        body = {
            "tag": tag,
            "picture": name,
            "timer": shared.timer(timer) if screen.leaves_timer_to_tv else None,
            "colours": {tone: colour.name() for tone, colour in colours.items()},
            "words": {
                "picture": tr("Table screen"),
                "over": tr("Time!"),
                "lost": tr("Looking for the laptop…"),
            },
        }
        hub.rooms[room] = Picture(
            Published(tag, json.dumps(body).encode(), time.monotonic()), name, self._png
        )
        hub.post()

    def _stop(self) -> None:
        if self._encoder:
            self._encoder.shutdown()
        self._encoder, self._drawn, self._png = None, None, b""
        self._table.dismiss_stand_in()
