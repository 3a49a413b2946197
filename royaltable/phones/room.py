"""One game's phones. It is used on the session's thread only, and speaks to the server in bytes."""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from royaltable.core.session import AnySession
from royaltable.errors import PlainError, Refused
from royaltable.messages import msg
from royaltable.phones.blocks import Block, Offer, Screen
from royaltable.phones.screens import lobby, registry, shared
from royaltable.phones.seat import Seat
from royaltable.phones.seating import Seating
from royaltable.phones.wire import Offers, write_reply
from royaltable.storage.phone_book import Admissions

MOST_PHONES = 32
REMEMBERED_REQUESTS = 32
QUIET_SECONDS = 30
"""A poll lasts 20 seconds, so a phone that has not been heard for this long is asleep or gone."""


class Published(NamedTuple):
    tag: str
    """A hash of this phone's own screen. A counter for the room would tell of secret moves."""
    body: bytes
    at: float
    """When the timer in it was read, on the monotonic clock."""


@dataclass
class Phone:
    offers: Offers
    heard: float
    tv: bool = False
    published: Published | None = None
    replies: dict[str, bytes] = field(default_factory=dict)


class Room:
    def __init__(self, session: AnySession, admissions: Admissions, accent: str, run: str = "") -> None:
        """`run` starts every offer's id, so that one from before a restart is stale."""
        self.session, self.admissions = session, admissions
        self.listeners: list[Callable[[], None]] = []
        """Told when who sits where has changed. Moves are told of by the session."""
        self.seating = Seating(session, admissions, self._announce)
        self.phones: dict[str, Phone] = {}
        self._accent, self._run = accent, run or secrets.token_hex(3)
        self._arrivals = count(1)
        self._screen_of = registry.PHONE_SCREENS[session.game.id]()

    @property
    def on_phones(self) -> frozenset[str]:
        return frozenset(self.seating.seats.values())

    @property
    def unheard(self) -> frozenset[str]:
        """The players whose phones have gone quiet."""
        return frozenset(
            player for phone, player in self.seating.seats.items() if not self.is_connected(phone)
        )

    def is_connected(self, phone: str) -> bool:
        return (
            phone in self.phones and self.session.clock.monotonic() - self.phones[phone].heard < QUIET_SECONDS
        )

    def visit(self, phone: str) -> Published:
        """A phone's screen as it stands. Raises `Refused` if it cannot come in."""
        self._admit(phone)
        return self._publish(phone)

    def hear(self, phone: str) -> Published:
        """`visit`, for a poll: the screen last published will do, since the next one wakes it."""
        self._admit(phone)
        return self.phones[phone].published or self._publish(phone)

    def hear_tv(self, phone: str) -> None:
        """A TV comes in by the same door as a phone, and is sent pictures."""
        self._admit(phone)
        self.phones[phone].tv = True
        self._announce()

    def publish(self) -> dict[str, Published]:
        """The screens that have changed, by phone."""
        before = {phone: each.published for phone, each in self.phones.items() if not each.tv}
        return {phone: now for phone in before if (now := self._publish(phone)) is not before[phone]}

    def take(self, phone: str, request: str, offer_id: str, values: Mapping[str, str]) -> bytes:
        """Take up an offer. A request that comes again gets the same answer, and does nothing."""
        self.visit(phone)
        replies = self.phones[phone].replies
        if request not in replies:
            reply: dict[str, object]
            try:
                reply = {"shown": self._take(phone, offer_id, values)}
            except PlainError as refusal:
                reply = {"refused": refusal.message}
            replies[request] = write_reply(reply, self.session.log.names)
            for old in list(replies)[:-REMEMBERED_REQUESTS]:
                del replies[old]
        return replies[request]

    def remove(self, phone: str) -> None:
        """It can come back as a stranger, unless the door is closed."""
        self.phones.pop(phone, None)
        self._unseat(phone, watching=False)

    def close_door(self, closed: bool) -> None:
        self.admissions.closed = closed
        self._announce()

    def bring_from(self, other: "Room") -> None:
        """Take over another game's code and phones. Each sits where a player has the same name."""
        self.admissions.codes += other.admissions.codes
        other.admissions.codes = []
        for phone, player in other.seating.seats.items():
            name = other.session.log.names[player].casefold()
            seat = next(
                (each.id for each in self.session.state.players if each.name.casefold() == name), None
            )
            if seat and phone not in self.admissions.seats:
                self.seating.ask(phone, seat)
        for phone in list(other.phones):
            other.remove(phone)
        other.admissions.seats.clear()
        other._announce()
        self._announce()

    def _admit(self, phone: str) -> None:
        now = self.session.clock.monotonic()
        if phone not in self.phones:
            if phone not in self.admissions.seats:
                self._make_room()
            # Numbered, so that no offer is good on another phone, or on this one after it was removed.
            self.phones[phone] = Phone(Offers(f"{self._run}-{next(self._arrivals)}-"), now)
            self._announce()
        self.phones[phone].heard = now

    def _make_room(self) -> None:
        if self.admissions.closed:
            raise Refused(msg("The host has closed the door to new phones."))
        seated = self.admissions.seats
        if len({*self.phones, *seated}) >= MOST_PHONES:
            for gone in [each for each in self.phones if each not in seated and not self.is_connected(each)]:
                self.remove(gone)
        if len({*self.phones, *seated}) >= MOST_PHONES:
            raise Refused(msg("This game has room for {most} phones, and is full.", most=MOST_PHONES))

    def _take(self, phone: str, offer_id: str, values: Mapping[str, str]) -> Sequence[Block]:
        offers = self.phones[phone].offers
        offer = offers.find(offer_id)
        if offer is None:
            raise Refused(msg("That is no longer on offer: the game has moved on."))
        given = {name: each.value_of(values.get(each.key)) for name, each in offer.inputs.items()}
        if command := offer.command:
            filled = type(command).model_validate(dict(command) | given)
            self.session.do(filled, by=self.seating.seats.get(phone, ""))
        shown = offer.then(given) if offer.then else None
        if not offer.lasting:
            offers.use(offer_id)
        return shown or ()

    def _publish(self, phone: str) -> Published:
        session, known = self.session, self.phones[phone]
        screen = known.offers.write(self._screen(phone), session.log.names)
        tag = hashlib.blake2s(f"{screen}{session.timer.setting}".encode(), digest_size=12).hexdigest()
        if known.published is None or known.published.tag != tag:
            timer = json.dumps(shared.timer(session.timer))
            body = f'{{"tag":"{tag}","timer":{timer},"screen":{screen}}}'.encode()
            known.published = Published(tag, body, session.clock.monotonic())
        return known.published

    def _screen(self, phone: str) -> Screen:
        player = self.seating.seats.get(phone)
        seat: Seat[Any] = Seat(self.session, player, self.on_phones)

        def watch(watching: bool) -> Offer:
            return Offer(then=lambda _: self._unseat(phone, watching=watching), about=("watch", watching))

        if player is None and phone not in self.admissions.watchers:
            screen = lobby.screen(self.session, self.seating, phone, watch(True), watch(False))
        else:
            screen = self._screen_of(seat)
            screen.tabs = [*screen.tabs, shared.more(self.session, player, watch(False))]
        screen.accent = screen.accent or self._accent
        return screen

    def _unseat(self, phone: str, *, watching: bool) -> None:
        others = [each for each in self.admissions.watchers if each != phone]
        self.admissions.watchers = [*others, phone][-MOST_PHONES:] if watching else others
        self.seating.leave(phone)

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()
