"""Changing Charms, Events and questions in play. Only the game's own copy changes."""

from typing import TypeVar

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import NOTES_LIMIT, PHRASE_LIMIT, clean_name, clean_text
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.duels import require_no_duel
from royaltable.games.royal_heart.deeds import drop_moot_claims, forgive_debt
from royaltable.games.royal_heart.moves import (
    SuitorCommand,
    charm_at,
    courting,
    event_at,
    scene_of,
    seat_of,
    suitor_of,
)
from royaltable.games.royal_heart.setting import Charm, Event
from royaltable.games.royal_heart.state import Answer, Court, DeedKind, Seat
from royaltable.messages import msg

Deed = TypeVar("Deed", Charm, Event)
_NO_SUCH_QUESTION = msg("That question is not in this game.")


class SwapCharm(SuitorCommand):
    """For a spare of the same worth. No questions are asked, so the log says nothing."""

    label = msg("Swap a Charm")
    charm: int
    spare: int

    def check(self, court: Court) -> None:
        seat = courting(court, self.player)
        charm, spare = charm_at(seat.charms, self.charm), charm_at(suitor_of(seat).spare_charms, self.spare)
        require(charm.dice == spare.dice, msg("A Charm is swapped for a spare of the same worth."))
        require(
            self.charm not in seat.wooing.charms, msg("He has earned that Charm. Swap it after this Scene.")
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        charms, spares = (suitor := suitor_of(seat_of(court, self.player))).charms, suitor.spare_charms
        charms[self.charm], spares[self.spare] = spares[self.spare], charms[self.charm]
        court.claims = [
            c for c in court.claims if (c.player, c.kind, c.place) != (self.player, "charm", self.charm)
        ]


class WriteCharm(Command[Court]):
    """With no `place`, a new one."""

    label = msg("Write a Charm")
    player: str
    place: int | None = None
    charm: Charm

    def check(self, court: Court) -> None:
        seat = courting(court, self.player)
        _tidied(self.charm)
        if self.place is not None and charm_at(seat.charms, self.place).dice != self.charm.dice:
            _require_unrolled([seat], "charm", self.place)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat, charm = seat_of(court, self.player), _tidied(self.charm)
        if self.place is None:
            suitor_of(seat).charms.append(charm)
            context.say(msg("{name} has a new Charm: {deed}", name=seat, deed=charm.label), story=False)
        else:
            suitor_of(seat).charms[self.place] = charm
            forgive_debt(court, seat)


class StrikeCharm(Command[Court]):
    label = msg("Strike a Charm")
    player: str
    place: int

    def check(self, court: Court) -> None:
        seat = courting(court, self.player)
        charm_at(seat.charms, self.place)
        _require_unrolled([seat], "charm", self.place)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        charm = suitor_of(seat).charms.pop(self.place)
        _close_gap(court, seat, "charm", self.place)
        context.say(msg("A Charm of {name}'s was struck: {deed}", name=seat, deed=charm.label), story=False)


class WriteEvent(Command[Court]):
    """In the Scene being played. With no `place`, a new one."""

    label = msg("Write an Event")
    place: int | None = None
    event: Event

    def check(self, court: Court) -> None:
        events = scene_of(court).events
        _tidied(self.event)
        require(self.event.test or not self.event.opposed, msg("A contest needs a Virtue to test."))
        if self.place is not None:
            require_no_duel(court)
            if event_at(events, self.place).dice != self.event.dice:
                _require_unrolled(court.players, "event", self.place)

    def apply(self, court: Court, context: MoveContext) -> None:
        events, event = scene_of(court).events, _tidied(self.event)
        if self.place is None:
            events.append(event)
            context.say(msg("The Scene has a new Event: {deed}", deed=event.label), story=False)
            return
        events[self.place] = event
        for seat in court.players:
            forgive_debt(court, seat)
            if not event.test and self.place in seat.wooing.failed:
                seat.wooing.failed.remove(self.place)
        drop_moot_claims(court)


class StrikeEvent(Command[Court]):
    label = msg("Strike an Event")
    place: int

    def check(self, court: Court) -> None:
        event_at(scene_of(court).events, self.place)
        require_no_duel(court)
        _require_unrolled(court.players, "event", self.place)

    def apply(self, court: Court, context: MoveContext) -> None:
        event = scene_of(court).events.pop(self.place)
        for seat in court.players:
            _close_gap(court, seat, "event", self.place)
        context.say(msg("An Event was struck: {deed}", deed=event.label), story=False)


class _Questioning(Command[Court]):
    """A Suitor's question, or with no player one of her own."""

    player: str | None = None

    def _lists(self, court: Court) -> tuple[list[str], list[Answer]]:
        if self.player is None:
            return court.world.questions, court.answers
        seat = seat_of(court, self.player)
        return suitor_of(seat).questions, seat.answers

    def _asked(self, court: Court) -> list[str]:
        questions, answers = self._lists(court)
        return [*questions, *(answer.question for answer in answers)]


class WriteQuestion(_Questioning):
    """With no `old`, a new one. An answer stays with its reworded question."""

    label = msg("Write a question")
    old: str | None = None
    text: str

    def check(self, court: Court) -> None:
        asked, text = self._asked(court), self._text()
        require(self.old is None or self.old in asked, _NO_SUCH_QUESTION)
        require(text == self.old or text not in asked, msg("That question is already asked."))

    def apply(self, court: Court, context: MoveContext) -> None:
        (questions, answers), text = self._lists(court), self._text()
        if self.old is not None and self.old in questions:
            questions[questions.index(self.old)] = text
        else:
            questions.append(text)
        for answer in answers:
            if answer.question == self.old:
                answer.question = text

    def _text(self) -> str:
        return clean_name(self.text, msg("A question"), NOTES_LIMIT)


class StrikeQuestion(_Questioning):
    """Its answer goes with it."""

    label = msg("Strike a question")
    question: str

    def check(self, court: Court) -> None:
        require(self.question in self._asked(court), _NO_SUCH_QUESTION)

    def apply(self, court: Court, context: MoveContext) -> None:
        questions, answers = self._lists(court)
        questions[:] = [question for question in questions if question != self.question]
        answers[:] = [answer for answer in answers if answer.question != self.question]


def _tidied(deed: Deed) -> Deed:
    label = clean_name(deed.label, msg("A label"), PHRASE_LIMIT)
    return deed.model_copy(
        update={"label": label, "text": clean_text(deed.text, msg("A description"), NOTES_LIMIT)}
    )


def _require_unrolled(seats: list[Seat], kind: DeedKind, place: int) -> None:
    for seat in seats:
        if seat.wooing.roll and place in (seat.wooing.charms if kind == "charm" else seat.wooing.events):
            raise Refused(msg("{name} has rolled its dice. Mend the Scene first.", name=seat))


def _close_gap(court: Court, seat: Seat, kind: DeedKind, gone: int) -> None:
    """Deeds go by their place, so those after a struck one move up."""
    wooing = seat.wooing
    for places in (wooing.charms,) if kind == "charm" else (wooing.events, wooing.failed):
        places[:] = [place - (place > gone) for place in places if place != gone]
    court.claims = [c for c in court.claims if (c.player, c.kind, c.place) != (seat.id, kind, gone)]
    for claim in court.claims:
        if (claim.player, claim.kind) == (seat.id, kind) and claim.place > gone:
            claim.place -= 1
    forgive_debt(court, seat)
