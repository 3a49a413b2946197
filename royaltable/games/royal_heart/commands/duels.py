"""Duels: an idea of the author's, off unless the house rules say otherwise."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.games.royal_heart.moves import during, seat_of
from royaltable.games.royal_heart.rolls import NOT_AWAITED, RequestedRoll, faces_aside, roll, virtue_dice
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Court, OpenDuel, Seat, Throw, VirtueTest
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import msg


class Duel(Command[Court]):
    """The defender names the Virtue. With `real_dice` it waits for each roll, the challenger's first."""

    label = msg("Fight a duel")
    challenger: str
    defender: str
    virtue: SuitorVirtue = "machismo"
    real_dice: bool = False

    def actors(self, court: Court) -> Collection[str]:
        return (self.challenger,)

    def check(self, court: Court) -> None:
        during(court, "scene")
        challenger, defender = seat_of(court, self.challenger), seat_of(court, self.defender)
        require(court.rules.duels, msg("Duels are off. The house rules turn them on."))
        require_no_duel(court)
        require(
            not challenger.wooing.challenged,
            msg("{name} has made his one challenge of this Scene.", name=challenger),
        )
        require(challenger is not defender, msg("He cannot duel himself."))
        _require_stakes(court, challenger, defender)

    def apply(self, court: Court, context: MoveContext) -> None:
        seats = seat_of(court, self.challenger), seat_of(court, self.defender)
        _fight(court, seats, self.virtue, [], context, real_dice=self.real_dice)


class RollDuel(RequestedRoll):
    label = msg("Roll for a duel")

    def requests(self, court: Court) -> list[DiceRequest]:
        return [duel_request(court, court.duel)] if court.duel else []

    def check(self, court: Court) -> None:
        _require_stakes(court, *duellists(court, _waiting(court, self.request)))
        super().check(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        duel = _waiting(court, self.request)
        throws = [*([duel.attack] if duel.attack else []), self._roll(court, context.rng)]
        _fight(court, duellists(court, duel), duel.virtue, throws, context, real_dice=True)


class CallOffDuel(Command[Court]):
    """The challenger keeps his challenge."""

    label = msg("Call off a duel")
    request: str

    def check(self, court: Court) -> None:
        _waiting(court, self.request)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.duel = None


def first_duel(court: Court, challenger: str) -> Duel:
    """The one to suggest: against the first rival who has a die to stake."""
    rivals = [seat for seat in court.present if seat.id != challenger]
    defender = min(rivals, key=lambda seat: not _has_stake(court, seat), default=None)
    return Duel(challenger=challenger, defender=defender.id if defender else challenger)


def duellists(court: Court, duel: Duel | OpenDuel) -> tuple[Seat, Seat]:
    return seat_of(court, duel.challenger), seat_of(court, duel.defender)


def duel_winner(court: Court, duel: Duel | OpenDuel) -> Seat | None:
    """Of a duel that has just been settled. A draw has none."""
    return next(
        (seat for seat in duellists(court, duel) if (test := seat.wooing.last_test) and test.passed), None
    )


def duel_request(court: Court, duel: OpenDuel) -> DiceRequest:
    seat = seat_of(court, duel.defender if duel.attack else duel.challenger)
    return DiceRequest(id=duel.id, character=seat.id, sides=virtue_dice(seat, duel.virtue).sides)


def require_no_duel(court: Court) -> None:
    require(court.duel is None, msg("A duel is waiting for its dice. Enter them, or call it off."))


def _waiting(court: Court, request: str) -> OpenDuel:
    return find([court.duel] if court.duel else [], request, NOT_AWAITED)


def _has_stake(court: Court, seat: Seat) -> bool:
    return court.pool(seat) > seat.wooing.favor


def _require_stakes(court: Court, *seats: Seat) -> None:
    for seat in seats:
        require(_has_stake(court, seat), msg("{name} has no die to stake.", name=seat))


def _fight(
    court: Court,
    seats: tuple[Seat, Seat],
    virtue: SuitorVirtue,
    throws: list[Throw],
    context: MoveContext,
    *,
    real_dice: bool,
) -> None:
    """Go on from the throws made so far, to the end or until real dice are needed."""
    for seat in seats[len(throws) :]:
        dice = virtue_dice(seat, virtue)
        if real_dice and dice.sides:
            court.duel = OpenDuel(
                id=context.new_id("r"),
                challenger=seats[0].id,
                defender=seats[1].id,
                virtue=virtue,
                attack=throws[0] if throws else None,
            )
            return
        throws.append(roll(seat, dice, context.rng))
    court.duel = None
    _settle(seats, virtue, throws, context)


def _settle(
    seats: tuple[Seat, Seat], virtue: SuitorVirtue, throws: list[Throw], context: MoveContext
) -> None:
    (challenger, defender), (attack, defence) = seats, throws
    challenger.wooing.challenged = True
    for seat, own, other in zip(seats, throws, reversed(throws), strict=True):
        seat.wooing.last_test = VirtueTest(virtue=virtue, throw=own, passed=own.successes > other.successes)
    context.say(
        msg(
            "{name} challenged {rival} to a duel of {virtue}: {score}{faces} to {rival_score}{rival_faces}",
            name=challenger,
            rival=defender,
            virtue=SUITOR_VIRTUE_NAMES[virtue],
            score=attack.successes,
            faces=faces_aside(attack),
            rival_score=defence.successes,
            rival_faces=faces_aside(defence),
        )
    )
    if attack.successes == defence.successes:
        context.say(msg("The duel was a draw"))
        return
    winner, loser = seats if attack.successes > defence.successes else (defender, challenger)
    winner.wooing.extra += 1
    loser.wooing.extra -= 1
    context.say(msg("{winner} won the duel and took a die from {loser}", winner=winner, loser=loser))
