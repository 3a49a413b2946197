"""Duels: an idea of the author's, off unless the house rules say otherwise."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.royal_heart.moves import Move, during, faces_text, roll, seat_of, suitor_of
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Court, Seat, VirtueTest


class Duel(Move):
    """The defender names the Virtue. Real dice come in pairs, the challenger's first."""

    label = "Fight a duel"
    challenger: str
    defender: str
    virtue: SuitorVirtue
    faces: tuple[list[int] | None, list[int] | None] = (None, None)
    successes: tuple[int | None, int | None] = (None, None)

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "scene")
        challenger, defender = seats = seat_of(court, self.challenger), seat_of(court, self.defender)
        obstacle = challenge_obstacle(court, challenger) or defence_obstacle(court, challenger, defender)
        require(obstacle is None, obstacle or "")
        challenger.wooing.challenged = True
        attack, defence = throws = [
            roll(suitor_of(seat).virtues.rating(self.virtue), seat.sides, faces, successes, context.rng)
            for seat, faces, successes in zip(seats, self.faces, self.successes, strict=True)
        ]
        for seat, own, other in zip(seats, throws, reversed(throws), strict=True):
            seat.wooing.last_test = VirtueTest(
                virtue=self.virtue, throw=own, passed=own.successes > other.successes
            )
        score = f"{attack.successes}{faces_text(attack)} to {defence.successes}{faces_text(defence)}"
        context.say(challenger, " challenged ", defender, f" to a duel of {self.virtue.title()}: {score}")
        if attack.successes == defence.successes:
            context.say("The duel was a draw")
            return
        winner, loser = seats if attack.successes > defence.successes else (defender, challenger)
        winner.wooing.extra += 1
        loser.wooing.extra -= 1
        context.say(winner, " won the duel and took a die from ", loser)


def challenge_obstacle(court: Court, challenger: Seat) -> str | None:
    if not court.rules.duels:
        return "Duels are off. The house rules turn them on."
    if challenger.wooing.challenged:
        return f"{challenger.name} has made his one challenge of this Scene."
    return _no_stake(court, challenger)


def defence_obstacle(court: Court, challenger: Seat, defender: Seat) -> str | None:
    return "He cannot duel himself." if challenger is defender else _no_stake(court, defender)


def _no_stake(court: Court, seat: Seat) -> str | None:
    return None if court.pool(seat) > seat.wooing.favor else f"{seat.name} has no die to stake."
