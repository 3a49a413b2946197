"""Earning Charms and Events, whether by her word, a claim, a test or a contest."""

from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.royal_heart.moves import charm_at, event_at
from royaltable.games.royal_heart.setting import Charm, Event, SuitorVirtue
from royaltable.games.royal_heart.state import Claim, Court, DeedKind, Seat, Throw, VirtueTest
from royaltable.games.royal_heart.terms import dice_text
from royaltable.messages import msg


def deed_of(court: Court, seat: Seat, kind: DeedKind, place: int) -> Charm | Event:
    return charm_at(seat.charms, place) if kind == "charm" else event_at(court.events, place)


def earned_places(seat: Seat, kind: DeedKind) -> list[int]:
    return seat.wooing.charms if kind == "charm" else seat.wooing.events


def claim_on(court: Court, seat: Seat, kind: DeedKind, place: int) -> Claim | None:
    return next((c for c in court.claims if (c.player, c.kind, c.place) == (seat.id, kind, place)), None)


def taken_by(court: Court, seat: Seat, place: int) -> Seat | None:
    """The rival who has won an Event that pays only one."""
    rivals = court.players if court.events[place].winner_only else ()
    return next((rival for rival in rivals if rival is not seat and place in rival.wooing.events), None)


def open_event(court: Court, seat: Seat, place: int) -> Event:
    event = event_at(court.events, place)
    if event.test and place in seat.wooing.tried:
        raise Refused(msg("{name} has had his one try. The Princess can mend a mistake.", name=seat))
    if rival := taken_by(court, seat, place):
        raise Refused(msg("Only one Suitor can win this, and {name} has.", name=rival))
    return event


def flip(court: Court, seat: Seat, kind: DeedKind, place: int, context: MoveContext) -> None:
    """Award a deed, or take it back if he has it."""
    deed, earned = deed_of(court, seat, kind, place), earned_places(seat, kind)
    dice = dice_text(deed.dice)
    if place not in earned:
        earned.append(place)
        seat.wooing.waved_off = ""
        drop_moot_claims(court)
        context.say(msg("{name} earned {dice}: {deed}", name=seat, dice=dice, deed=deed.label))
        return
    earned.remove(place)
    forgive_debt(court, seat)
    context.say(msg("{name} gave back {dice}: {deed}", name=seat, dice=dice, deed=deed.label), story=False)


def forgive_debt(court: Court, seat: Seat) -> None:
    """Dice that he has already lost are not owed a second time."""
    seat.wooing.extra = max(seat.wooing.extra, -court.earned(seat))


def note_test(
    court: Court, seat: Seat, virtue: SuitorVirtue, throw: Throw, passed: bool, event: Event | None
) -> VirtueTest:
    test = seat.wooing.last_test = VirtueTest(virtue=virtue, throw=throw, passed=passed)
    if event:
        test.label, test.narration = event.label, event.passed if passed else event.failed
    court.tested = seat.id
    return test


def drop_moot_claims(court: Court) -> None:
    """Those that can no longer be granted."""
    waiting = {seat.id: seat for seat in court.yet_to_roll}

    def stands(claim: Claim) -> bool:
        seat = waiting.get(claim.player)
        if seat is None or claim.place in earned_places(seat, claim.kind):
            return False
        return claim.kind == "charm" or not (
            court.events[claim.place].test or taken_by(court, seat, claim.place)
        )

    court.claims = list(filter(stands, court.claims))
