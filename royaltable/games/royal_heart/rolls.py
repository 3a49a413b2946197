"""Dice are rolled by the app, or on the table, where their faces or only their successes are read off."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from random import Random

from royaltable.core.command import Command
from royaltable.core.dice_request import Dice, DiceRequest, Faces
from royaltable.core.model import find, require
from royaltable.games.royal_heart.moves import seat_of, suitor_of
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import Court, Seat, Throw
from royaltable.games.royal_heart.terms import dice_text, die_name, successes_text
from royaltable.messages import Message, msg

NOT_AWAITED = msg("The game is not waiting for that roll.")


class RequestedRoll(Command[Court]):
    """The app rolls, unless real dice give the `faces` or only the `successes`."""

    request: str
    faces: list[int] | None = None
    successes: int | None = None

    @abstractmethod
    def requests(self, court: Court) -> Iterable[DiceRequest]:
        """Those that this kind of move can answer."""

    def actors(self, court: Court) -> Collection[str]:
        return [request.character for request in self.requests(court) if request.id == self.request]

    def check(self, court: Court) -> None:
        check_roll(self._requested(court), self.faces, self.successes)

    def _requested(self, court: Court) -> DiceRequest:
        return find(self.requests(court), self.request, NOT_AWAITED)

    def _roller(self, court: Court) -> Seat:
        return seat_of(court, self._requested(court).character)

    def _roll(self, court: Court, rng: Random) -> Throw:
        return roll(self._roller(court).sides, self._requested(court), rng, self.faces, self.successes)


def virtue_dice(seat: Seat, virtue: SuitorVirtue) -> Dice:
    return Dice(sides=[seat.sides] * suitor_of(seat).virtues.rating(virtue))


def succeeds(face: int, sides: int) -> bool:
    return face * 2 > sides


def check_roll(dice: Dice, faces: Faces, successes: int | None) -> None:
    if successes is None:
        dice.check(faces)
        return
    require(faces is None, msg("Give the faces or the number of successes, not both."))
    require(
        0 <= successes <= len(dice.sides),
        msg(
            "{dice} cannot give {successes}.",
            dice=dice_text(len(dice.sides)),
            successes=successes_text(successes),
        ),
    )


def roll(sides: int, dice: Dice, rng: Random, faces: Faces = None, successes: int | None = None) -> Throw:
    if successes is not None:
        return Throw(dice=len(dice.sides), sides=sides, faces=None, successes=successes)
    rolled = dice.throw(faces, rng)
    hits = sum(succeeds(face, sides) for face in rolled)
    return Throw(dice=len(rolled), sides=sides, faces=rolled, successes=hits)


def read_successes(text: str) -> int:
    require(
        text.strip().isdecimal() and len(text) < 10, msg("Type how many of his dice succeeded, such as 4.")
    )
    return int(text)


def read_sides(text: str) -> int:
    digits = text.strip().lower().lstrip("dw")
    require(digits.isdecimal() and len(digits) < 10, msg("Type a number of sides, such as 7 or d30."))
    return int(digits)


def faces_aside(rolled: Throw) -> Message | str:
    """Such as " (d6: 1, 4, 6)", or nothing if the faces are not known."""
    if not rolled.faces:
        return ""
    faces = ", ".join("TH"[face - 1] if rolled.sides == 2 else str(face) for face in rolled.faces)
    return msg(" ({die}: {faces})", die=die_name(rolled.sides), faces=faces)


def affection_request(court: Court, seat: Seat) -> DiceRequest:
    """His pool as it stands."""
    return DiceRequest(id=affection_id(court, seat), character=seat.id, sides=[seat.sides] * court.pool(seat))


def affection_id(court: Court, seat: Seat) -> str:
    """He rolls once in each Scene of each game."""
    return f"{seat.id}-{len(court.past)}-{len(court.played)}"
