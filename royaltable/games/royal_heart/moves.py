"""What the game's commands share."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import find
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.errors import Refused
from royaltable.games.royal_heart.setting import MOST_DICE, Scene, Suitor
from royaltable.games.royal_heart.state import Court, Phase, Seat
from royaltable.messages import Message, msg

NO_SUCH_SCENE = msg("That Scene is not in this game.")
POOL_IS_FULL = msg("A pool holds {most} dice at most.", most=MOST_DICE)

_NOT_NOW: dict[Phase, Message] = {
    "prepare": msg("That cannot be done now: the Princess is still preparing."),
    "suitors": msg("That cannot be done now: Suitors are being chosen."),
    "interlude": msg("That cannot be done now: no Scene is being played."),
    "opening": msg("That cannot be done now: the Scene is being read out."),
    "scene": msg("That cannot be done now: a Scene is being played."),
    "affection": msg("That cannot be done now: the Suitors are rolling for Affection."),
    "proclaim": msg("That cannot be done now: the last Scene is over."),
    "over": msg("That cannot be done now: the game is over."),
}


class SuitorCommand(Command[Court]):
    """A move that a Suitor may make for himself."""

    player: str

    def actors(self, court: Court) -> Collection[str]:
        return (self.player,)


def during(court: Court, *phases: Phase) -> None:
    if court.phase not in phases:
        raise Refused(_NOT_NOW[court.phase])


def seat_of(court: Court, player: str) -> Seat:
    seat = find(court.players, player, NO_SUCH_PLAYER)
    if seat.withdrawn:
        raise Refused(msg("{name} has withdrawn.", name=seat))
    return seat


def yet_to_roll(court: Court, player: str) -> Seat:
    """A Suitor whose pool can still change."""
    during(court, "scene", "affection")
    seat = seat_of(court, player)
    if seat.wooing.roll:
        raise Refused(msg("{name} has already rolled. Undo takes the roll back.", name=seat))
    return seat


def suitor_of(seat: Seat) -> Suitor:
    if seat.suitor is None:
        raise Refused(msg("{name} has not chosen a Suitor yet.", name=seat))
    return seat.suitor


def scene_of(court: Court) -> Scene:
    if court.scene is None:
        raise Refused(msg("No Scene is being played."))
    return court.scene
