"""The proclamation, which she paces: place by place from the last, and then the winner."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import figure
from royaltable.games.royal_heart.moves import during, seat_of, suitor_of
from royaltable.games.royal_heart.state import Court, PastGame, Seat
from royaltable.games.royal_heart.terms import ordinal
from royaltable.games.royal_heart.titles import titles
from royaltable.messages import msg


class EndCourtship(Command[Court]):
    """For an evening that runs out before the Scenes do."""

    label = msg("Go on to the proclamation")

    def check(self, court: Court) -> None:
        during(court, "interlude")
        require(court.played, msg("Play at least one Scene first."))

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "proclaim"


class RevealPlace(Command[Court]):
    """The lowest that the table has not seen. She chooses among the tied."""

    label = msg("Reveal a place")
    player: str

    def check(self, court: Court) -> None:
        during(court, "proclaim")
        # Naming the runner-up would name the winner.
        require(court.unrevealed[2:], msg("The last two places are proclaimed together."))
        require(seat_of(court, self.player) in court.next_out, msg("The lowest place comes first."))

    def apply(self, court: Court, context: MoveContext) -> None:
        _reveal(court, seat_of(court, self.player), context)


class Proclaim(Command[Court]):
    """With every place that the table has yet to see."""

    label = msg("Proclaim the winner")
    player: str

    def check(self, court: Court) -> None:
        during(court, "proclaim")
        seat = seat_of(court, self.player)
        require(seat in court.leaders, msg("Only a Suitor with the highest Affection can be proclaimed."))
        require(seat in court.unrevealed, msg("{name} has been given his place.", name=seat))

    def apply(self, court: Court, context: MoveContext) -> None:
        winner = seat_of(court, self.player)
        best_first = sorted(court.unrevealed, key=lambda seat: (seat is not winner, -seat.affection))
        for seat in reversed(best_first):
            _reveal(court, seat, context)
        court.winner, court.phase = winner.id, "over"
        context.say(msg("The Princess gave her heart to {name}", name=winner))


class ShowChart(Command[Court]):
    """On the table screen, with the lines of those whose places it has seen."""

    label = msg("Show or put away the chart")
    shown: bool

    def check(self, court: Court) -> None:
        during(court, "proclaim", "over")
        require(court.revealed, msg("Reveal a place first."))

    def apply(self, court: Court, context: MoveContext) -> None:
        court.chart_shown = self.shown


class PlayAgain(Command[Court]):
    """The same table, world and house rules; new Suitors and new secrets."""

    label = msg("Play again")

    def check(self, court: Court) -> None:
        during(court, "over")

    def apply(self, court: Court, context: MoveContext) -> None:
        winner, scenes = seat_of(court, court.winner or ""), [played.name for played in court.played]
        court.past.append(PastGame(player=winner.name, suitor=suitor_of(winner).name, scenes=scenes))
        court.players = [Seat(id=seat.id, name=seat.name, sides=seat.sides) for seat in court.seated]
        court.virtues, court.planned, court.played, court.revealed = {}, [], [], []
        # Her notes are her own words, so they outlast the game that they were about.
        court.moments = [note.model_copy(update={"scene": 0}) for note in court.moments if not note.starred]
        court.favor, court.winner, court.chart_shown, court.phase = 0, None, False, "prepare"
        context.say(msg("Game {n} begins", n=len(court.past) + 1))


def _reveal(court: Court, seat: Seat, context: MoveContext) -> None:
    context.say(
        msg(
            "{place}: {name}, {title}, with Affection {n}",
            place=ordinal(len(court.unrevealed)),
            name=seat,
            title=titles(court)[seat.id].name,
            n=figure(seat.affection),
        )
    )
    court.revealed.append(seat.id)
    court.chart_shown = False
