"""Rolling for Affection, and the proclamation that it leads to."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import figure, listed, signed
from royaltable.errors import Refused
from royaltable.games.royal_heart.moves import (
    Move,
    dice_text,
    during,
    faces_text,
    roll,
    scene_of,
    seat_of,
    successes_text,
    suitor_of,
    yet_to_roll,
)
from royaltable.games.royal_heart.setting import MOST_DICE
from royaltable.games.royal_heart.state import Court, PastGame, Played, Seat, Virtue, Wooing


class NameTarget(Move):
    label = "Name the Virtue he targeted"
    player: str
    virtue: Virtue

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        yet_to_roll(court, self.player).wooing.target = self.virtue


class SpendFavor(Move):
    """Until he rolls, a negative number puts it back."""

    label = "Spend or keep Favor"
    player: str
    dice: int = 1

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        seat = yet_to_roll(court, self.player)
        require(self.dice <= seat.favor, f"{seat.name} has no Favor left to spend.")
        require(-self.dice <= seat.wooing.favor, f"{seat.name} has no Favor to take back.")
        require(court.pool(seat) + self.dice <= MOST_DICE, f"A pool holds {MOST_DICE} dice at most.")
        seat.favor -= self.dice
        seat.wooing.favor += self.dice


class RollAffection(Move):
    """The app rolls, unless real dice give the `faces` or only the `successes`."""

    label = "Roll for Affection"
    player: str
    faces: list[int] | None = None
    successes: int | None = None

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        seat = yet_to_roll(court, self.player)
        wooing = seat.wooing
        if wooing.target is None:
            raise Refused(f"First agree which Virtue {seat.name} targeted.")
        wooing.roll = rolled = roll(court.pool(seat), seat.sides, self.faces, self.successes, context.rng)
        wooing.result = court.rules.result(rolled.successes, court.virtues[wooing.target])
        seat.affection = court.rules.affection_after(seat.affection, wooing.result)
        favor = f", {wooing.favor} of them Favor," if wooing.favor else ""
        context.say(
            seat,
            f" rolled {dice_text(rolled.dice)}{favor} against her {wooing.target.title()}: "
            f"{successes_text(rolled.successes)}{faces_text(rolled)}",
        )
        _report(
            court, context, seat, f" scored {signed(wooing.result)}, for Affection {figure(seat.affection)}"
        )


class RollForEveryone(Move):
    label = "Roll for everyone"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        waiting = [seat for seat in court.present if seat.wooing.roll is None]
        require(waiting, "Everyone has rolled.")
        for seat in waiting:
            RollAffection(player=seat.id).apply(court, context)


class CloseScene(Move):
    label = "Close the Scene"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        waiting = [seat.name for seat in court.present if seat.wooing.roll is None]
        require(not waiting, f"Still to roll: {listed(waiting)}.")
        standings = {seat.id: seat.affection for seat in court.present}
        court.played.append(Played(name=scene_of(court).name, affection=standings))
        for seat in court.players:
            seat.wooing = Wooing()
        court.scene, court.phase = None, "interlude" if court.planned else "proclaim"


class CorrectAffection(Move):
    label = "Correct Affection"
    player: str
    by: int

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude", "opening", "scene", "affection", "proclaim")
        seat = seat_of(court, self.player)
        require(0 < abs(self.by) <= 999, "Correct it by 1 to 999.")
        seat.affection += self.by
        # The chart's last point is where he stands, unless a Scene is under way.
        if court.scene is None and court.played and seat.id in court.played[-1].affection:
            court.played[-1].affection[seat.id] = seat.affection
        _report(
            court,
            context,
            seat,
            f" was corrected by {signed(self.by)}, to Affection {figure(seat.affection)}",
        )


class EndCourtship(Move):
    """For an evening that runs out before the Scenes do."""

    label = "Go on to the proclamation"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude")
        require(court.played, "Play at least one Scene first.")
        court.phase = "proclaim"


class Proclaim(Move):
    label = "Proclaim the winner"
    player: str

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "proclaim")
        seat = seat_of(court, self.player)
        require(seat in court.leaders, "Only a Suitor with the highest Affection can be proclaimed.")
        court.winner, court.phase = seat.id, "over"
        # Without the name, which the windows keep back until their countdown ends.
        context.say("The Princess made her proclamation")


class PlayAgain(Move):
    """The same table, world and house rules; new Suitors and new secrets."""

    label = "Play again"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "over")
        winner = seat_of(court, court.winner or "")
        court.past.append(PastGame(player=winner.name, suitor=suitor_of(winner).name))
        court.players = [Seat(id=seat.id, name=seat.name, sides=seat.sides) for seat in court.present]
        court.virtues, court.planned, court.played = {}, [], []
        court.favor, court.winner, court.phase = 0, None, "prepare"
        context.say(f"Game {len(court.past) + 1} begins")


def _report(court: Court, context: MoveContext, seat: Seat, text: str) -> None:
    # The sum would give away her Virtues.
    (context.say if court.rules.open_scores else context.whisper)(seat, text)
