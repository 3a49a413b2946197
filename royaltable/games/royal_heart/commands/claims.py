"""A Suitor claims a Charm or an Event, and she grants it or waves it off."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.games.royal_heart.deeds import claim_on, deed_of, earned_places, flip, open_event
from royaltable.games.royal_heart.moves import SuitorCommand, seat_of, yet_to_roll
from royaltable.games.royal_heart.state import Claim, Court, DeedKind
from royaltable.messages import msg

_SETTLED = msg("That claim has been settled.")


class ClaimDeed(SuitorCommand):
    """On their honour, it is granted at once."""

    label = msg("Claim a Charm or Event")
    kind: DeedKind
    place: int

    def check(self, court: Court) -> None:
        seat = yet_to_roll(court, self.player)
        deed_of(court, seat, self.kind, self.place)
        if self.kind == "event":
            require(open_event(court, seat, self.place).test is None, msg("That Event needs a Virtue test."))
        earned = self.place in earned_places(seat, self.kind)
        require(not earned, msg("{name} has earned that in this Scene.", name=seat))
        waiting = claim_on(court, seat, self.kind, self.place)
        require(not waiting, msg("That claim is waiting for the Princess."))

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        seat.wooing.waved_off = ""
        if court.rules.honour:
            flip(court, seat, self.kind, self.place, context)
        else:
            court.claims.append(
                Claim(id=context.new_id("c"), player=seat.id, kind=self.kind, place=self.place)
            )


class GrantClaim(Command[Court]):
    label = msg("Grant a claim")
    claim: str

    def check(self, court: Court) -> None:
        find(court.claims, self.claim, _SETTLED)

    def apply(self, court: Court, context: MoveContext) -> None:
        claim = find(court.claims, self.claim, _SETTLED)
        flip(court, seat_of(court, claim.player), claim.kind, claim.place, context)


class WaveOff(Command[Court]):
    """He may take back his own. Either way he can claim it again."""

    label = msg("Wave off a claim")
    claim: str

    def actors(self, court: Court) -> Collection[str]:
        return [claim.player for claim in court.claims if claim.id == self.claim]

    def check(self, court: Court) -> None:
        find(court.claims, self.claim, _SETTLED)

    def apply(self, court: Court, context: MoveContext) -> None:
        claim = find(court.claims, self.claim, _SETTLED)
        seat = seat_of(court, claim.player)
        court.claims.remove(claim)
        if context.by != seat.id:
            seat.wooing.waved_off = deed_of(court, seat, claim.kind, claim.place).label
