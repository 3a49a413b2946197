"""What the game's commands share."""

from collections.abc import Sequence
from random import Random

from royaltable.core.command import Command
from royaltable.core.faces import throw
from royaltable.core.model import find, require
from royaltable.core.text import count
from royaltable.errors import Refused
from royaltable.games.royal_heart.setting import Scene, Suitor
from royaltable.games.royal_heart.state import Court, Phase, Seat, Throw

Move = Command[Court]

_WHEN: dict[Phase, str] = {
    "prepare": "the Princess is still preparing",
    "suitors": "Suitors are being chosen",
    "interlude": "no Scene is being played",
    "opening": "the Scene is being read out",
    "scene": "a Scene is being played",
    "affection": "the Suitors are rolling for Affection",
    "proclaim": "the last Scene is over",
    "over": "the game is over",
}


def during(court: Court, *phases: Phase) -> None:
    require(court.phase in phases, f"That cannot be done now: {_WHEN[court.phase]}.")


def seat_of(court: Court, player: str) -> Seat:
    seat = find(court.players, player, "player")
    require(not seat.withdrawn, f"{seat.name} has withdrawn.")
    return seat


def yet_to_roll(court: Court, player: str) -> Seat:
    """A Suitor whose pool can still change."""
    during(court, "scene", "affection")
    seat = seat_of(court, player)
    require(seat.wooing.roll is None, f"{seat.name} has already rolled. Undo takes the roll back.")
    return seat


def suitor_of(seat: Seat) -> Suitor:
    if seat.suitor is None:
        raise Refused(f"{seat.name} has not chosen a Suitor yet.")
    return seat.suitor


def scene_of(court: Court) -> Scene:
    if court.scene is None:
        raise Refused("No Scene is being played.")
    return court.scene


def succeeds(face: int, sides: int) -> bool:
    return face * 2 > sides


def roll(dice: int, sides: int, faces: Sequence[int] | None, successes: int | None, rng: Random) -> Throw:
    """By the app, or with real dice: their faces, or only the number of successes."""
    if successes is None:
        rolled = throw(dice, sides, faces, rng)
        return Throw(dice=dice, sides=sides, faces=rolled, successes=sum(succeeds(n, sides) for n in rolled))
    require(faces is None, "Give the faces or the number of successes, not both.")
    require(0 <= successes <= dice, f"{dice_text(dice)} cannot give {successes_text(successes)}.")
    return Throw(dice=dice, sides=sides, faces=None, successes=successes)


def read_successes(text: str) -> int:
    require(text.strip().isdecimal() and len(text) < 10, "Type how many of his dice succeeded, such as 4.")
    return int(text)


def dice_text(dice: int) -> str:
    return count(dice, "die", "dice")


def successes_text(successes: int) -> str:
    return count(successes, "success", "successes")


def die_name(sides: int) -> str:
    return "coin" if sides == 2 else f"d{sides}"


def faces_text(rolled: Throw) -> str:
    """Such as " (d6: 1, 4, 6)", or nothing if the faces are not known."""
    if not rolled.faces:
        return ""
    faces = ("TH"[face - 1] if rolled.sides == 2 else str(face) for face in rolled.faces)
    return f" ({die_name(rolled.sides)}: {', '.join(faces)})"
