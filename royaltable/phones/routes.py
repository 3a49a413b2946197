"""What the server answers. All of it runs on the server's thread, and asks the session's for the rest."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from royaltable.errors import Refused
from royaltable.messages import msg
from royaltable.phones import guards
from royaltable.phones.guards import Tally, TurnedAway
from royaltable.phones.page_files import page_files, version_of
from royaltable.phones.room import Published, Room

POLL_SECONDS = 20.0
BODY_SECONDS = 3.0
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Server": "Royal Table",
}

T = TypeVar("T")


class Picture(NamedTuple):
    """The table screen, for a TV."""

    published: Published
    name: str
    png: bytes


class Showing(NamedTuple):
    """What one open game has on show."""

    screens: Mapping[str, Published | None]
    picture: Picture | None = None


Postings = Mapping[str, Showing | None]
"""By code. None stands for a game that is known, but is not open to phones."""


class Routes:
    def __init__(
        self,
        hand_over: Callable[[Callable[[], None]], None],
        room_of: Callable[[str], Room | None],
        names: Collection[str],
        port: int,
    ) -> None:
        self._hand_over, self._room_of, self._names, self._port = hand_over, room_of, names, port
        self._files = page_files()
        self._headers = _HEADERS | {"X-Version": version_of(self._files)}
        self._postings: Postings = {}
        self._posted = asyncio.Event()
        self._requests = Tally(guards.REQUESTS_A_SECOND, 1)
        self._fetches = Tally(guards.FILES_A_SECOND, 1)
        self._guesses = Tally(guards.WRONG_CODES_A_MINUTE, 60)

    def table(self) -> list[web.RouteDef]:
        return [
            web.get("/view", self._view),
            web.post("/do", self._do),
            web.get("/tv", self._tv),
            web.get("/favicon.ico", _no_icon),
            web.get("/app/{name}", self._file),
            web.get("/{code}/picture/{name}", self._picture),
            web.get("/{code}/{tv:[tT][vV]/?}", partial(self._file, name="tv.html")),
            web.get("/{code:[A-Za-z0-9]*/?}", partial(self._file, name="index.html")),
        ]

    def post(self, postings: Postings) -> None:
        """Wake the polls. Each goes back to sleep unless its own screen has changed."""
        self._postings, posted, self._posted = postings, self._posted, asyncio.Event()
        posted.set()

    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            guards.check_origin(request.headers, self._names, self._port)
            if (request.content_length or 0) > guards.LARGEST_REQUEST:
                raise guards.too_large()
            response = await handler(request)
        except TurnedAway as refusal:
            response = _refusal(refusal)
        except web.HTTPException as error:
            response = _refusal(TurnedAway(error.status, msg("There is nothing at that address.")))
        response.headers.update(self._headers)
        return response

    async def _file(self, request: web.Request, name: str = "") -> web.Response:
        self._fetches.spend(request.remote, time.monotonic())
        file = self._files.get(name or request.match_info["name"])
        if file is None:
            raise web.HTTPNotFound
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=file.zipped if zipped else file.plain,
            headers={"Content-Encoding": "gzip"} if zipped else {},
            content_type=file.kind,
            charset="utf-8",
        )

    async def _view(self, request: web.Request) -> web.Response:
        code, phone = self._identify(request)
        return await self._poll(request, code, phone, Room.hear, lambda showing: showing.screens[phone])

    async def _tv(self, request: web.Request) -> web.Response:
        code, phone = self._identify(request)
        return await self._poll(
            request, code, phone, Room.hear_tv, lambda showing: showing.picture and showing.picture.published
        )

    async def _picture(self, request: web.Request) -> web.Response:
        """An image's request has no headers of ours. Its name, which only a poll gives, lets it in."""
        self._fetches.spend(request.remote, time.monotonic())
        showing = self._postings.get(request.match_info["code"].upper())
        if not (showing and showing.picture and showing.picture.name == request.match_info["name"]):
            raise web.HTTPNotFound
        return web.Response(body=showing.picture.png, content_type="image/png")

    async def _do(self, request: web.Request) -> web.Response:
        code, phone = self._identify(request)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                tap = guards.read_tap(await request.read())
        except web.HTTPRequestEntityTooLarge:
            raise guards.too_large() from None
        except (TimeoutError, web.RequestPayloadError):
            raise guards.unreadable() from None
        reply = await self._ask(code, lambda room: room.take(phone, tap.request, tap.offer, tap.values))
        return web.Response(body=reply, content_type="application/json")

    async def _poll(
        self,
        request: web.Request,
        code: str,
        phone: str,
        hear: Callable[[Room, str], Published | None],
        pick: Callable[[Showing], Published | None],
    ) -> web.Response:
        tag = request.headers.get("X-Tag")
        try:
            async with asyncio.timeout(POLL_SECONDS):
                posted = self._posted
                published = await self._ask(code, lambda room: hear(room, phone))
                while published is None or published.tag == tag:
                    await posted.wait()
                    posted, showing = self._posted, self._postings.get(code)
                    if showing and phone in showing.screens:
                        published = pick(showing)
                    else:
                        published = await self._ask(code, lambda room: hear(room, phone))
        except TimeoutError:
            return web.Response(status=204)
        # Of a fixed width, like everything else that could differ between two deals.
        age = f"{min(max(time.monotonic() - published.at, 0), 99999):08.2f}"
        return web.Response(body=published.body, content_type="application/json", headers={"X-Age": age})

    def _identify(self, request: web.Request) -> tuple[str, str]:
        """The game's code and the phone. One that is in the game never pays for a neighbour's guesses."""
        code, now = request.headers.get("X-Code", "").strip().upper()[:20], time.monotonic()
        token, showing = request.headers.get("X-Token", ""), self._postings.get(code)
        phone = guards.phone_of(token) if code else ""
        if showing and phone in showing.screens:
            self._requests.spend(phone, now)
            return code, phone
        self._requests.spend(request.remote, now)
        if self._guesses.is_full(request.remote, now):
            raise TurnedAway(429, msg("That is too many wrong codes. Try again in a minute."))
        if not code:
            raise TurnedAway(403, msg("Type the code that the host’s screen shows."))
        if code not in self._postings:
            self._guesses.add(request.remote, now, code)
            raise TurnedAway(403, msg("No game here has that code."))
        return code, phone

    def _ask(self, code: str, question: Callable[[Room], T]) -> Awaitable[T]:
        """Have the session's thread put a question to a room."""
        if self._postings.get(code) is None:
            raise _not_open()
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T] = loop.create_future()

        def settle(outcome: Callable[[], None]) -> None:
            if not answer.done():
                outcome()

        def run() -> None:
            if loop.is_closed():
                return
            # It stands if the question raises a fault, which goes on to be reported to the host.
            outcome: Callable[[], None] = partial(answer.set_exception, _failed())
            try:
                room = self._room_of(code)
                if room is None:
                    outcome = partial(answer.set_exception, _not_open())
                else:
                    outcome = partial(answer.set_result, question(room))
            except Refused as refusal:
                outcome = partial(answer.set_exception, TurnedAway(409, refusal.message))
            finally:
                loop.call_soon_threadsafe(settle, outcome)

        self._hand_over(run)
        return answer


async def _no_icon(request: web.Request) -> web.Response:
    return web.Response(status=204)


def _not_open() -> TurnedAway:
    return TurnedAway(503, msg("That game is not open to phones at the moment."))


def _failed() -> TurnedAway:
    return TurnedAway(503, msg("Something went wrong on the laptop. Try again."))


def _refusal(refusal: TurnedAway) -> web.Response:
    response = web.Response(
        status=refusal.status, text=json.dumps({"refused": str(refusal)}), content_type="application/json"
    )
    if refusal.status in (400, 413):
        response.force_close()
    return response
