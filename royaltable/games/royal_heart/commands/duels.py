"""Two Suitors roll against each other: in a duel, if the house rules allow them, or for an opposed Event."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.games.royal_heart.deeds import note_test, open_event
from royaltable.games.royal_heart.moves import during, event_at, seat_of, yet_to_roll
from royaltable.games.royal_heart.rolls import NOT_AWAITED, RequestedRoll, faces_aside, roll, virtue_dice
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Court, OpenDuel, Seat, Throw
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES, dice_text
from royaltable.messages import Argument, msg


class Challenge(Command[Court]):
    """The defender wins a tie. With `real_dice` it waits for each roll, the challenger's first."""

    challenger: str
    defender: str
    real_dice: bool = False

    def actors(self, court: Court) -> Collection[str]:
        return (self.challenger,)

    def check(self, court: Court) -> None:
        during(court, "scene")
        for player in (self.challenger, self.defender):
            yet_to_roll(court, player)
        require_no_duel(court)
        require(self.challenger != self.defender, msg("He cannot challenge himself."))

    def _begin(self, court: Court, virtue: SuitorVirtue, event: int | None, context: MoveContext) -> None:
        duel = OpenDuel(id="", challenger=self.challenger, defender=self.defender, virtue=virtue, event=event)
        _fight(court, duel, [], context, real_dice=self.real_dice)


class Duel(Challenge):
    """The challenger names the Virtue."""

    label = msg("Fight a duel")
    virtue: SuitorVirtue = "machismo"

    def check(self, court: Court) -> None:
        require(court.rules.duels, msg("Duels are off. The house rules turn them on."))
        super().check(court)
        challenger, defender = duellists(court, self)
        require(
            not challenger.wooing.challenged,
            msg("{name} has made his one challenge of this Scene.", name=challenger),
        )
        _require_stakes(court, challenger, defender)

    def apply(self, court: Court, context: MoveContext) -> None:
        self._begin(court, self.virtue, None, context)


class Contest(Challenge):
    """It is the one try of both. A defender who has had his only defends, so nobody lacks a rival."""

    label = msg("Hold a contest")
    event: int

    def check(self, court: Court) -> None:
        super().check(court)
        event = open_event(court, seat_of(court, self.challenger), self.event)
        require(event.is_contest, msg("That Event is not a contest."))

    def apply(self, court: Court, context: MoveContext) -> None:
        if virtue := event_at(court.events, self.event).test:
            self._begin(court, virtue, self.event, context)


class RollDuel(RequestedRoll):
    label = msg("Roll for a duel")

    def requests(self, court: Court) -> list[DiceRequest]:
        return [duel_request(court, court.duel)] if court.duel else []

    def check(self, court: Court) -> None:
        duel = _waiting(court, self.request)
        if duel.event is None:
            _require_stakes(court, *duellists(court, duel))
        else:
            open_event(court, seat_of(court, duel.challenger), duel.event)
        super().check(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        duel = _waiting(court, self.request)
        throws = [*([duel.attack] if duel.attack else []), self._roll(court, context.rng)]
        _fight(court, duel, throws, context, real_dice=True)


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


def duellists(court: Court, duel: Challenge | OpenDuel) -> tuple[Seat, Seat]:
    return seat_of(court, duel.challenger), seat_of(court, duel.defender)


def duel_winner(court: Court, duel: Challenge | OpenDuel) -> Seat:
    """Of one that has just been settled."""
    challenger, defender = duellists(court, duel)
    return challenger if (test := challenger.wooing.last_test) and test.passed else defender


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
    court: Court, duel: OpenDuel, throws: list[Throw], context: MoveContext, *, real_dice: bool
) -> None:
    """Go on from the throws made so far, to the end or until real dice are needed."""
    for seat in duellists(court, duel)[len(throws) :]:
        dice = virtue_dice(seat, duel.virtue)
        if real_dice and dice.sides:
            duel.id, duel.attack = context.new_id("r"), throws[0] if throws else None
            court.duel = duel
            return
        throws.append(roll(seat.sides, dice, context.rng))
    court.duel = None
    _settle(court, duel, throws, context)


def _settle(court: Court, duel: OpenDuel, throws: list[Throw], context: MoveContext) -> None:
    (challenger, defender), (attack, defence) = duellists(court, duel), throws
    sides = [(challenger, attack), (defender, defence)]
    (winner, won), (loser, lost) = sides if attack.successes > defence.successes else reversed(sides)
    event = None if duel.event is None else court.events[duel.event]
    for seat, his, rival, other in ((loser, lost, winner, won), (winner, won, loser, lost)):
        test = note_test(court, seat, duel.virtue, his, seat is winner, event)
        test.rival, test.rival_successes = rival.id, other.successes
    context.say(
        msg(
            "{name} challenged {rival} to a duel of {virtue}: {score}{faces} to {rival_score}{rival_faces}",
            name=challenger,
            rival=defender,
            virtue=SUITOR_VIRTUE_NAMES[duel.virtue],
            score=attack.successes,
            faces=faces_aside(attack),
            rival_score=defence.successes,
            rival_faces=faces_aside(defence),
        )
    )
    if duel.event is not None:
        _pay_contest(court, duel.event, winner, loser, context)
        return
    challenger.wooing.challenged = True
    winner.wooing.extra += 1
    loser.wooing.extra -= 1
    context.say(msg("{winner} won the duel and took a die from {loser}", winner=winner, loser=loser))


def _pay_contest(court: Court, place: int, winner: Seat, loser: Seat, context: MoveContext) -> None:
    event = court.events[place]
    slots: dict[str, Argument] = {"winner": winner, "loser": loser, "event": event.label}
    if place not in loser.wooing.tried:
        loser.wooing.failed.append(place)
    if place in winner.wooing.tried:
        context.say(msg("{winner} saw off {loser}: {event}", **slots))
        return
    winner.wooing.events.append(place)
    context.say(msg("{winner} beat {loser} and earned {dice}: {event}", dice=dice_text(event.dice), **slots))
