"""Rolling for Affection, and the proclamation that it leads to."""

from royaltable.core.command import Command
from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import signed
from royaltable.errors import Refused
from royaltable.games.royal_heart.moves import (
    POOL_IS_FULL,
    SuitorCommand,
    during,
    scene_of,
    seat_of,
    suitor_of,
    yet_to_roll,
)
from royaltable.games.royal_heart.rolls import RequestedRoll, faces_aside, roll
from royaltable.games.royal_heart.setting import MOST_DICE, Virtue
from royaltable.games.royal_heart.state import Court, PastGame, Played, Seat, Throw, Wooing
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
        seat_of(court, self.player).wooing.target = self.virtue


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
            _score(court, seat, roll(seat, affection_request(court, seat), context.rng), context)


class CloseScene(Command[Court]):
    label = msg("Close the Scene")

    def check(self, court: Court) -> None:
        during(court, "affection")
        require(not court.yet_to_roll, msg("Still to roll: {names}.", names=listed(court.yet_to_roll)))

    def apply(self, court: Court, context: MoveContext) -> None:
        standings = {seat.id: seat.affection for seat in court.present}
        court.played.append(Played(name=scene_of(court).name, affection=standings))
        for seat in court.players:
            seat.wooing = Wooing()
        court.scene, court.phase = None, "interlude" if court.planned else "proclaim"


class CorrectAffection(Command[Court]):
    label = msg("Correct Affection")
    player: str
    by: int

    def check(self, court: Court) -> None:
        during(court, "interlude", "opening", "scene", "affection", "proclaim")
        seat_of(court, self.player)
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
        _report(court, line, context)


class EndCourtship(Command[Court]):
    """For an evening that runs out before the Scenes do."""

    label = msg("Go on to the proclamation")

    def check(self, court: Court) -> None:
        during(court, "interlude")
        require(court.played, msg("Play at least one Scene first."))

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "proclaim"


class Proclaim(Command[Court]):
    label = msg("Proclaim the winner")
    player: str

    def check(self, court: Court) -> None:
        during(court, "proclaim")
        leads = seat_of(court, self.player) in court.leaders
        require(leads, msg("Only a Suitor with the highest Affection can be proclaimed."))

    def apply(self, court: Court, context: MoveContext) -> None:
        court.winner, court.phase = self.player, "over"
        # Without the name, which the windows keep back until their countdown ends.
        context.say(msg("The Princess made her proclamation"))


class PlayAgain(Command[Court]):
    """The same table, world and house rules; new Suitors and new secrets."""

    label = msg("Play again")

    def check(self, court: Court) -> None:
        during(court, "over")

    def apply(self, court: Court, context: MoveContext) -> None:
        winner = seat_of(court, court.winner or "")
        court.past.append(PastGame(player=winner.name, suitor=suitor_of(winner).name))
        court.players = [Seat(id=seat.id, name=seat.name, sides=seat.sides) for seat in court.present]
        court.virtues, court.planned, court.played = {}, [], []
        court.favor, court.winner, court.phase = 0, None, "prepare"
        context.say(msg("Game {n} begins", n=len(court.past) + 1))


def affection_request(court: Court, seat: Seat) -> DiceRequest:
    """His pool as it stands. He rolls it once in each Scene of each game, which makes its id."""
    request = f"{seat.id}-{len(court.past)}-{len(court.played)}"
    return DiceRequest(id=request, character=seat.id, sides=[seat.sides] * court.pool(seat))


def _target(seat: Seat) -> Virtue:
    if seat.wooing.target is None:
        raise Refused(msg("First agree which Virtue {name} targeted.", name=seat))
    return seat.wooing.target


def _score(court: Court, seat: Seat, rolled: Throw, context: MoveContext) -> None:
    wooing, target = seat.wooing, _target(seat)
    wooing.roll, wooing.result = rolled, court.rules.result(rolled.successes, court.virtues[target])
    seat.affection = court.rules.affection_after(seat.affection, wooing.result)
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
        "{name} scored {result}, for Affection {n}", name=seat, result=signed(wooing.result), n=seat.affection
    )
    _report(court, line, context)


def _report(court: Court, line: Message, context: MoveContext) -> None:
    # The sum would give away her Virtues.
    if court.rules.open_scores:
        context.say(line, story=False)
    else:
        context.whisper(line)
