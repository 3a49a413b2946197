"""Playing a Scene: Charms, Events, Virtue tests and Favor."""

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.royal_heart.moves import (
    Move,
    dice_text,
    during,
    faces_text,
    roll,
    scene_of,
    seat_of,
    suitor_of,
    yet_to_roll,
)
from royaltable.games.royal_heart.setting import MOST_DICE, Charm, Event, SuitorVirtue
from royaltable.games.royal_heart.state import Court, Planned, Seat, VirtueTest


class ChooseScene(Move):
    """With no Scene named, the first that she picked."""

    label = "Choose the next Scene"
    scene: str | None = None

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude")
        require(court.planned, "Every Scene has been played.")
        planned = find(court.planned, self.scene, "Scene") if self.scene else court.planned[0]
        require(playable(court, planned), "That Scene can only be the last.")
        court.planned.remove(planned)
        court.scene, court.phase = planned.scene, "opening"
        context.say(f"Scene {len(court.played) + 1}: {planned.scene.name}")


class OpenScene(Move):
    label = "Open the Scene"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "opening")
        court.phase = "scene"


class AwardCharm(Move):
    """A second time takes it back."""

    label = "Award or take back a Charm"
    player: str
    charm: int

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = yet_to_roll(court, self.player)
        charms = suitor_of(seat).charms
        require(0 <= self.charm < len(charms), "He has no such Charm.")
        _flip(court, seat, seat.wooing.charms, self.charm, charms[self.charm], context)


class AwardEvent(Move):
    """A second time takes it back."""

    label = "Award or take back an Event"
    player: str
    event: int

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = yet_to_roll(court, self.player)
        event = _open_event(court, seat, self.event)
        require(event.test is None, "That Event needs a Virtue test.")
        _flip(court, seat, seat.wooing.events, self.event, event, context)


class _Testing(Move):
    """The app rolls, unless real dice give the `faces` or only whether he `passed`."""

    player: str
    faces: list[int] | None = None
    passed: bool | None = None

    def _test(self, seat: Seat, virtue: SuitorVirtue, context: MoveContext) -> tuple[bool, str]:
        dice = suitor_of(seat).virtues.rating(virtue)
        successes = None if self.passed is None else int(self.passed)
        rolled = roll(dice, seat.sides, self.faces, successes, context.rng)
        passed = rolled.successes > 0
        seat.wooing.last_test = VirtueTest(virtue=virtue, throw=rolled, passed=passed)
        return passed, f" {'passed' if passed else 'failed'} a {virtue.title()} test{faces_text(rolled)}"


class TryEvent(_Testing):
    label = "Roll an Event's test"
    event: int

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = yet_to_roll(court, self.player)
        event = _open_event(court, seat, self.event)
        if event.test is None:
            raise Refused("That Event needs no test.")
        passed, outcome = self._test(seat, event.test, context)
        (seat.wooing.events if passed else seat.wooing.failed).append(self.event)
        context.say(
            seat, outcome, f" and earned {dice_text(event.dice)}" if passed else "", f": {event.label}"
        )


class CallTest(_Testing):
    """A test outside any Event. What it is worth is up to her."""

    label = "Call a Virtue test"
    virtue: SuitorVirtue

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = yet_to_roll(court, self.player)
        context.say(seat, self._test(seat, self.virtue, context)[1])


class AdjustPool(Move):
    label = "Add or remove a die"
    player: str
    dice: int

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = yet_to_roll(court, self.player)
        require(self.dice, "Add or remove at least one die.")
        require(court.pool(seat) - seat.wooing.favor + self.dice >= 0, f"{seat.name} has no die to remove.")
        require(court.pool(seat) + self.dice <= MOST_DICE, f"A pool holds {MOST_DICE} dice at most.")
        seat.wooing.extra += self.dice
        context.say(seat, f" {'was given' if self.dice > 0 else 'lost'} {dice_text(abs(self.dice))}")


class GiveFavor(Move):
    label = "Give Favor"
    player: str

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "interlude", "opening", "scene", "affection")
        seat = seat_of(court, self.player)
        require(court.favor, "You have given all your Favor.")
        court.favor -= 1
        seat.favor += 1
        context.say(seat, f" won the Princess's Favor. She has {dice_text(court.favor)} left")


class EndScene(Move):
    label = "End the Scene"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "scene")
        court.phase = "affection"


class ResumeScene(Move):
    label = "Go back to the Scene"

    def apply(self, court: Court, context: MoveContext) -> None:
        during(court, "affection")
        require(not any(seat.wooing.roll for seat in court.present), "Someone has rolled. Undo that first.")
        court.phase = "scene"


def playable(court: Court, planned: Planned) -> bool:
    return not planned.scene.only_last or len(court.planned) == 1


def event_obstacle(court: Court, seat: Seat, place: int) -> str | None:
    """Why this Event is closed to him."""
    event, wooing = scene_of(court).events[place], seat.wooing
    if event.test and place in wooing.events + wooing.failed:
        return f"{seat.name} has had his one try. Only Undo takes a test back."
    winners = [rival for rival in court.present if rival is not seat and place in rival.wooing.events]
    if event.winner_only and winners:
        return f"Only one Suitor can win this, and {winners[0].name} has."
    return None


def _open_event(court: Court, seat: Seat, place: int) -> Event:
    events = scene_of(court).events
    require(0 <= place < len(events), "This Scene has no such Event.")
    obstacle = event_obstacle(court, seat, place)
    require(obstacle is None, obstacle or "")
    return events[place]


def _flip(
    court: Court, seat: Seat, earned: list[int], place: int, deed: Charm | Event, context: MoveContext
) -> None:
    if place not in earned:
        earned.append(place)
        context.say(seat, f" earned {dice_text(deed.dice)}: {deed.label}")
        return
    earned.remove(place)
    # Dice that he has already lost are not owed a second time.
    seat.wooing.extra = max(seat.wooing.extra, -court.earned(seat))
    context.say(seat, f" gave back {dice_text(deed.dice)}: {deed.label}")
