"""What the game's commands share."""

from collections.abc import Collection, Sequence

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.errors import Refused
from royaltable.games.royal_heart.setting import MOST_DICE, Charm, Event, Scene, Suitor
from royaltable.games.royal_heart.state import UNDER_WAY, Court, Phase, Seat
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


def before_the_places(court: Court) -> None:
    """For what could change a place, which stands once the table has seen it."""
    during(court, *UNDER_WAY)
    require(not court.revealed, msg("That cannot be done now: the places are being proclaimed."))


def seat_of(court: Court, player: str) -> Seat:
    seat = find(court.players, player, NO_SUCH_PLAYER)
    if seat.withdrawn:
        raise Refused(msg("{name} has withdrawn.", name=seat))
    return seat


def courting(court: Court, player: str) -> Seat:
    """A player who is at court, with a Suitor."""
    seat = seat_of(court, player)
    suitor_of(seat)
    return seat


def yet_to_roll(court: Court, player: str) -> Seat:
    """A Suitor whose pool can still change."""
    during(court, "scene", "affection")
    seat = courting(court, player)
    if seat.wooing.roll:
        raise Refused(msg("{name} has already rolled. The Princess can mend a mistake.", name=seat))
    if seat.wooing.sits_out:
        raise Refused(msg("{name} joins in from the next Scene.", name=seat))
    return seat


def suitor_of(seat: Seat) -> Suitor:
    if seat.suitor is None:
        raise Refused(msg("{name} has not chosen a Suitor yet.", name=seat))
    return seat.suitor


def scene_of(court: Court) -> Scene:
    if court.scene is None:
        raise Refused(msg("No Scene is being played."))
    return court.scene


def charm_at(charms: Sequence[Charm], place: int) -> Charm:
    require(0 <= place < len(charms), msg("He has no such Charm."))
    return charms[place]


def event_at(events: Sequence[Event], place: int) -> Event:
    require(0 <= place < len(events), msg("This Scene has no such Event."))
    return events[place]


def spares_for(suitor: Suitor, charm: int) -> list[int]:
    """The places of the spares that are worth the same as this Charm."""
    return [n for n, spare in enumerate(suitor.spare_charms) if spare.dice == suitor.charms[charm].dice]
