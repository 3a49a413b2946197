"""The server's thread and its connections. It never touches a session, and knows nothing of Qt."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable, Collection

from aiohttp import web
from aiohttp.typedefs import Handler

from royaltable.errors import PlainError
from royaltable.messages import msg
from royaltable.phones.guards import LARGEST_REQUEST
from royaltable.phones.room import Room
from royaltable.phones.routes import Postings, Routes

PORTS_TRIED = 20
IDLE_SECONDS = 5.0
"""How long a connection may take to send a request's headers."""
MOST_CONNECTIONS = 400
"""Windows' `select` takes 512."""
MOST_FROM_ONE_ADDRESS = 128

# aiohttp would print a traceback for each malformed request.
_UNHEARD = logging.Logger("phones", logging.CRITICAL)


class Server:
    def __init__(
        self,
        listener: socket.socket,
        hand_over: Callable[[Callable[[], None]], None],
        room_of: Callable[[str], Room | None],
        names: Collection[str],
    ) -> None:
        """`hand_over` has a call run on the session's thread, where `room_of` finds a code's room.

        `names` are those that a browser may know the listener by.
        """
        self._listener = listener
        self.address: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self._routes = Routes(hand_over, room_of, names, self.port)
        # On Windows, one dropped client can close the listener of the default loop.
        self._loop = asyncio.SelectorEventLoop()
        self._stopping = asyncio.Event()
        self._open: dict[asyncio.BaseTransport, str] = {}
        self._silent: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}
        """The connections that have yet to make a request, the oldest first."""
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)

    def start(self, postings: Postings) -> None:
        self._routes.post(postings)
        self._thread.start()

    def post(self, postings: Postings) -> None:
        self._loop.call_soon_threadsafe(self._routes.post, postings)

    def stop(self) -> None:
        """The port is free when this returns."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if request.transport in self._silent:
                self._silent.pop(request.transport).cancel()
            return await self._routes.guard(request, handler)

        app = web.Application(middlewares=[guard], client_max_size=LARGEST_REQUEST)
        app.add_routes(self._routes.table())
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_UNHEARD,
            handler_cancellation=True,
            keepalive_timeout=IDLE_SECONDS,
            shutdown_timeout=0.2,
            lingering_time=1,
            auto_decompress=False,
        )
        await runner.setup()
        assert runner.server
        accepting = asyncio.create_task(self._accept(runner.server))
        await self._stopping.wait()
        accepting.cancel()
        await asyncio.wait([accepting])
        # This ends the polls too, and their pages start asking again.
        for transport in list(self._open):
            self._drop(transport)
        await asyncio.sleep(0)
        await runner.cleanup()

    async def _accept(self, protocol: web.Server) -> None:
        """By hand, since aiohttp sets no limit on connections."""
        while True:
            try:
                connection, (address, _) = await self._loop.sock_accept(self._listener)
            except OSError:
                await asyncio.sleep(0.05)
                continue
            if not self._make_room(address):
                connection.close()
                await asyncio.sleep(0)
                continue
            try:
                transport, _ = await self._loop.connect_accepted_socket(protocol, connection)
            except OSError:
                connection.close()
                continue
            self._open[transport] = address
            self._silent[transport] = self._loop.call_later(IDLE_SECONDS, self._drop, transport)

    def _make_room(self, address: str) -> bool:
        """At a limit, a connection that has said nothing gives way."""
        for closed in [transport for transport in self._open if transport.is_closing()]:
            self._drop(closed)
        crowding = sum(each == address for each in self._open.values()) >= MOST_FROM_ONE_ADDRESS
        if not crowding and len(self._open) < MOST_CONNECTIONS:
            return True
        idle = next((each for each in self._silent if not crowding or self._open[each] == address), None)
        if idle:
            self._drop(idle)
        return idle is not None

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        del self._open[transport]
        if deadline := self._silent.pop(transport, None):
            deadline.cancel()
        cut_off(transport)


def cut_off(transport: asyncio.BaseTransport) -> None:
    assert isinstance(transport, asyncio.Transport)
    # asyncio raises on aborting one that closed by sending the last of its answer.
    if transport.get_protocol() is not None:
        transport.abort()


def listen(address: str, port: int) -> socket.socket:
    """On that port or the next that is free. Port 0 is any."""
    for tried in range(port, min(port + PORTS_TRIED, 65536)):
        try:
            listener = socket.create_server((address, tried), backlog=128)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise PlainError(msg("This computer has no address {address}.", address=address)) from None
        else:
            listener.setblocking(False)
            return listener
    raise PlainError(
        msg(
            "Port {port} and those after it are taken or not allowed on {address}.",
            port=port,
            address=address,
        )
    )
