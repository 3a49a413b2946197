"""The limits on what a visitor may ask, and the refusals past them."""

import hashlib
import re
from collections import deque
from collections.abc import Collection, Hashable, Mapping
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from royaltable.errors import PlainError
from royaltable.messages import Message, msg

LARGEST_REQUEST = 16 * 1024
REQUESTS_A_SECOND = 20
FILES_A_SECOND = 200
"""A page is many small files, and they come from memory."""
WRONG_CODES_A_MINUTE = 5
_MOST_TALLIES = 1024

_Short = Annotated[str, Field(min_length=1, max_length=100)]


class TurnedAway(PlainError):
    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status


class Tap(BaseModel):
    request: _Short
    offer: _Short
    values: dict[str, str] = Field(default_factory=dict)


class Tally:
    """What each visitor has done in the last so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._deeds: dict[Hashable, deque[tuple[float, str]]] = {}

    def is_full(self, who: Hashable, now: float) -> bool:
        deeds = self._deeds.get(who, deque())
        while deeds and now - deeds[0][0] >= self._seconds:
            deeds.popleft()
        return len(deeds) >= self._most

    def add(self, who: Hashable, now: float, what: str = "") -> None:
        """The same `what` counts once, so that a page which retries an old code is not shut out."""
        deeds = self._deeds[who] = self._deeds.pop(who, deque())
        if not what or all(what != done for _, done in deeds):
            deeds.append((now, what))
        if len(self._deeds) > _MOST_TALLIES:
            del self._deeds[next(iter(self._deeds))]

    def spend(self, who: Hashable, now: float) -> None:
        if self.is_full(who, now):
            raise TurnedAway(429, msg("That is too many requests at once. Wait a moment."))
        self.add(who, now)


def check_origin(headers: Mapping[str, str], names: Collection[str], port: int) -> None:
    """Another site's page must not reach us, even under a name of its own that points here."""
    host = headers.get("Host", "").lower()
    name, _, given = host.partition(":")
    ours = name in names and (given or "80") == str(port)
    if not ours or headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise TurnedAway(400, msg("Open the address that the host’s screen shows."))


def phone_of(token: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{32,128}", token):
        raise unreadable()
    return hashlib.blake2s(token.encode()).hexdigest()


def read_tap(body: bytes) -> Tap:
    try:
        return Tap.model_validate_json(body)
    except ValidationError:
        raise unreadable() from None


def unreadable() -> TurnedAway:
    return TurnedAway(400, msg("The laptop could not read that request. Reload the page."))


def too_large() -> TurnedAway:
    return TurnedAway(413, msg("That is too much text to send at once."))
