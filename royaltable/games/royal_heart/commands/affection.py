"""Rolling for Affection."""

from collections import Counter

from royaltable.core.command import Command
from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import score_text, signed
from royaltable.errors import Refused
from royaltable.games.royal_heart.deeds import drop_moot_claims
from royaltable.games.royal_heart.moves import (
    POOL_IS_FULL,
    SuitorCommand,
    before_the_places,
    courting,
    during,
    scene_of,
    seat_of,
    yet_to_roll,
)
from royaltable.games.royal_heart.rolls import RequestedRoll, affection_request, faces_aside, roll
from royaltable.games.royal_heart.setting import MOST_DICE, Virtue
from royaltable.games.royal_heart.state import Court, Part, Played, Record, Seat, Throw, Wooing
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, dice_text, successes_text
from royaltable.messages import Argument, Message, listed, msg


class NameTarget(Command[Court]):
    label = msg("Name the Virtue he targeted")
    player: str
    virtue: Virtue

    def check(self, court: Court) -> None:
        during(court, "affection")
        yet_to_roll(court, self.player)

    def apply(self, court: Court, context: MoveContext) -> None:
        wooing = seat_of(court, self.player).wooing
        wooing.target, wooing.settled = self.virtue, True


class Vote(SuitorCommand):
    """On the Virtue that `suitor` targeted. More than half of the Suitors name it, unless she has."""

    label = msg("Vote on a Virtue")
    suitor: str
    virtue: Virtue

    def check(self, court: Court) -> None:
        during(court, "affection")
        courting(court, self.player)
        require(not yet_to_roll(court, self.suitor).wooing.settled, msg("The Princess has settled that."))

    def apply(self, court: Court, context: MoveContext) -> None:
        wooing = seat_of(court, self.suitor).wooing
        wooing.votes[self.player] = self.virtue
        virtue, votes = Counter(wooing.votes.values()).most_common(1)[0]
        wooing.target = virtue if votes * 2 > len(court.present) else None


class FollowVotes(Command[Court]):
    """Names the Virtue with the most votes for each who has none. A tie is left to her."""

    label = msg("Follow the votes")

    def check(self, court: Court) -> None:
        during(court, "affection")
        require(any(map(_favourite, court.yet_to_roll)), msg("No vote is waiting to be followed."))

    def apply(self, court: Court, context: MoveContext) -> None:
        for seat in court.yet_to_roll:
            if virtue := _favourite(seat):
                seat.wooing.target, seat.wooing.settled = virtue, True


class SpendFavor(SuitorCommand):
    """Until he rolls, a negative number puts it back."""

    label = msg("Spend or keep Favor")
    dice: int = 1

    def check(self, court: Court) -> None:
        during(court, "affection")
        seat = yet_to_roll(court, self.player)
        require(self.dice <= seat.favor, msg("{name} has no Favor left to spend.", name=seat))
        require(-self.dice <= seat.wooing.favor, msg("{name} has no Favor to take back.", name=seat))
        require(court.pool(seat) + self.dice <= MOST_DICE, POOL_IS_FULL)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        seat.favor -= self.dice
        seat.wooing.favor += self.dice


class RollAffection(RequestedRoll):
    label = msg("Roll for Affection")

    def requests(self, court: Court) -> list[DiceRequest]:
        return [affection_request(court, seat) for seat in court.yet_to_roll]

    def check(self, court: Court) -> None:
        during(court, "affection")
        _target(self._roller(court))
        super().check(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        _score(court, self._roller(court), self._roll(court, context.rng), context)


class RollForEveryone(Command[Court]):
    label = msg("Roll for everyone")

    def check(self, court: Court) -> None:
        during(court, "affection")
        require(court.yet_to_roll, msg("Everyone has rolled."))
        unnamed = [seat for seat in court.yet_to_roll if seat.wooing.target is None]
        require(not unnamed, msg("First name a Virtue for {names}.", names=listed(unnamed)))

    def apply(self, court: Court, context: MoveContext) -> None:
        for seat in court.yet_to_roll:
            _score(court, seat, roll(seat.sides, affection_request(court, seat), context.rng), context)


class CloseScene(Command[Court]):
    label = msg("Close the Scene")

    def check(self, court: Court) -> None:
        during(court, "affection")
        require(not court.yet_to_roll, msg("Still to roll: {names}.", names=listed(court.yet_to_roll)))

    def apply(self, court: Court, context: MoveContext) -> None:
        rolled = [seat for seat in court.players if seat.wooing.roll]
        parts = {seat.id: Part(charms=seat.charms, wooing=seat.wooing) for seat in rolled}
        court.played.append(
            Played(
                name=scene_of(court).name,
                affection={seat.id: seat.affection for seat in rolled},
                record=Packed(Record(events=court.events, parts=parts)),
            )
        )
        for seat in court.players:
            seat.late &= not seat.wooing.roll
            seat.wooing = Wooing()
        court.tested = None
        court.scene, court.phase = None, "interlude" if court.planned else "proclaim"


class CorrectAffection(Command[Court]):
    label = msg("Correct Affection")
    player: str
    by: int

    def check(self, court: Court) -> None:
        before_the_places(court)
        courting(court, self.player)
        require(0 < abs(self.by) <= 999, msg("Correct it by 1 to 999."))

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        seat.affection += self.by
        # The chart's last point is where he stands, unless a Scene is under way.
        if court.scene is None and court.played and seat.id in court.played[-1].affection:
            court.played[-1].affection[seat.id] = seat.affection
        line = msg(
            "{name} was corrected by {change}, to Affection {n}",
            name=seat,
            change=signed(self.by),
            n=seat.affection,
        )
        report_affection(court, line, context)


def _favourite(seat: Seat) -> Virtue | None:
    """What most votes are for, while his Virtue is unnamed."""
    first, second, *_ = (*Counter(seat.wooing.votes.values()).most_common(2), (None, 0), (None, 0))
    return first[0] if seat.wooing.target is None and first[1] > second[1] else None


def _target(seat: Seat) -> Virtue:
    if seat.wooing.target is None:
        raise Refused(msg("First agree which Virtue {name} targeted.", name=seat))
    return seat.wooing.target


def _score(court: Court, seat: Seat, rolled: Throw, context: MoveContext) -> None:
    wooing, target = seat.wooing, _target(seat)
    wooing.roll, wooing.result = rolled, court.rules.result(rolled.successes, court.virtues[target])
    seat.affection = court.rules.affection_after(seat.affection, wooing.result)
    wooing.rolled_under = court.rules
    drop_moot_claims(court)
    slots: dict[str, Argument] = {
        "name": seat,
        "dice": dice_text(rolled.dice),
        "virtue": HER_VIRTUE_NAMES[target],
        "successes": successes_text(rolled.successes),
        "faces": faces_aside(rolled),
    }
    context.say(
        msg(
            "{name} rolled {dice}, {favor} of them Favor, against her {virtue}: {successes}{faces}",
            favor=wooing.favor,
            **slots,
        )
        if wooing.favor
        else msg("{name} rolled {dice} against her {virtue}: {successes}{faces}", **slots)
    )
    line = msg(
        "{name} scored {result}, for Affection {n}",
        name=seat,
        result=score_text(wooing.result),
        n=seat.affection,
    )
    report_affection(court, line, context)


def report_affection(court: Court, line: Message, context: MoveContext) -> None:
    # The sum would give away her Virtues.
    if court.rules.open_scores:
        context.say(line, story=False)
    else:
        context.whisper(line)
