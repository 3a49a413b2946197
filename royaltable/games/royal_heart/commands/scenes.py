"""Playing a Scene: Charms, Events, Virtue tests and Favor."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.duels import require_no_duel
from royaltable.games.royal_heart.deeds import flip, note_test, open_event
from royaltable.games.royal_heart.moves import (
    NO_SUCH_SCENE,
    POOL_IS_FULL,
    charm_at,
    courting,
    during,
    scene_of,
    seat_of,
    yet_to_roll,
)
from royaltable.games.royal_heart.rolls import check_roll, faces_aside, roll, virtue_dice
from royaltable.games.royal_heart.setting import MOST_DICE, Event, SuitorVirtue
from royaltable.games.royal_heart.state import Court, Planned, Seat, VirtueTest
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES, dice_text
from royaltable.messages import Argument, msg


class ChooseScene(Command[Court]):
    """With no Scene named, the first that she picked."""

    label = msg("Choose the next Scene")
    scene: str | None = None
    skip_the_rest: bool = False

    def check(self, court: Court) -> None:
        during(court, "interlude")
        require(court.planned, msg("Every Scene has been played."))
        too_soon = self._chosen(court).scene.only_last and len(court.planned) > 1
        require(self.skip_the_rest or not too_soon, msg("That Scene can only be the last."))

    def apply(self, court: Court, context: MoveContext) -> None:
        planned = self._chosen(court)
        court.planned = [] if self.skip_the_rest else [one for one in court.planned if one is not planned]
        court.scene, court.phase = planned.scene, "opening"
        context.say(msg("Scene {n}: {scene}", n=len(court.played) + 1, scene=planned.scene.name))

    def _chosen(self, court: Court) -> Planned:
        return find(court.planned, self.scene, NO_SUCH_SCENE) if self.scene else court.planned[0]


class OpenScene(Command[Court]):
    label = msg("Open the Scene")

    def check(self, court: Court) -> None:
        during(court, "opening")

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "scene"


class AwardCharm(Command[Court]):
    """A second time takes it back."""

    label = msg("Award or take back a Charm")
    player: str
    charm: int

    def check(self, court: Court) -> None:
        charm_at(yet_to_roll(court, self.player).charms, self.charm)

    def apply(self, court: Court, context: MoveContext) -> None:
        flip(court, seat_of(court, self.player), "charm", self.charm, context)


class AwardEvent(Command[Court]):
    """A second time takes it back."""

    label = msg("Award or take back an Event")
    player: str
    event: int

    def check(self, court: Court) -> None:
        event = open_event(court, yet_to_roll(court, self.player), self.event)
        require(event.test is None, msg("That Event needs a Virtue test."))

    def apply(self, court: Court, context: MoveContext) -> None:
        flip(court, seat_of(court, self.player), "event", self.event, context)


class _Testing(Command[Court]):
    """The app rolls, unless real dice give the `faces` or only whether he `passed`."""

    player: str
    faces: list[int] | None = None
    passed: bool | None = None

    @property
    def _successes(self) -> int | None:
        return None if self.passed is None else int(self.passed)

    def _check_test(self, seat: Seat, virtue: SuitorVirtue) -> None:
        check_roll(virtue_dice(seat, virtue), self.faces, self._successes)

    def _test(
        self, court: Court, virtue: SuitorVirtue, event: Event | None, context: MoveContext
    ) -> VirtueTest:
        seat = seat_of(court, self.player)
        rolled = roll(seat.sides, virtue_dice(seat, virtue), context.rng, self.faces, self._successes)
        return note_test(court, seat, virtue, rolled, rolled.successes > 0, event)


class TryEvent(_Testing):
    label = msg("Roll an Event's test")
    event: int

    def actors(self, court: Court) -> Collection[str]:
        return (self.player,)

    def check(self, court: Court) -> None:
        seat = yet_to_roll(court, self.player)
        self._check_test(seat, _tested(open_event(court, seat, self.event)))

    def apply(self, court: Court, context: MoveContext) -> None:
        seat, event = seat_of(court, self.player), scene_of(court).events[self.event]
        test = self._test(court, _tested(event), event, context)
        (seat.wooing.events if test.passed else seat.wooing.failed).append(self.event)
        slots = _test_slots(seat, test) | {"event": event.label}
        context.say(
            msg(
                "{name} passed a {virtue} test{faces} and earned {dice}: {event}",
                dice=dice_text(event.dice),
                **slots,
            )
            if test.passed
            else msg("{name} failed a {virtue} test{faces}: {event}", **slots)
        )


class CallTest(_Testing):
    """A test outside any Event. What it is worth is up to her."""

    label = msg("Call a Virtue test")
    virtue: SuitorVirtue

    def check(self, court: Court) -> None:
        self._check_test(yet_to_roll(court, self.player), self.virtue)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        test = self._test(court, self.virtue, None, context)
        context.say(
            msg("{name} passed a {virtue} test{faces}", **_test_slots(seat, test))
            if test.passed
            else msg("{name} failed a {virtue} test{faces}", **_test_slots(seat, test))
        )


class AdjustPool(Command[Court]):
    label = msg("Add or remove a die")
    player: str
    dice: int

    def check(self, court: Court) -> None:
        seat = yet_to_roll(court, self.player)
        require(self.dice, msg("Add or remove at least one die."))
        after = court.pool(seat) + self.dice
        require(after >= seat.wooing.favor, msg("{name} has no die to remove.", name=seat))
        require(after <= MOST_DICE, POOL_IS_FULL)

    def apply(self, court: Court, context: MoveContext) -> None:
        seat, dice = seat_of(court, self.player), dice_text(abs(self.dice))
        seat.wooing.extra += self.dice
        if self.dice > 0:
            context.say(msg("{name} was given {dice}", name=seat, dice=dice), story=False)
        else:
            context.say(msg("{name} lost {dice}", name=seat, dice=dice), story=False)


class GiveFavor(Command[Court]):
    label = msg("Give Favor")
    player: str

    def check(self, court: Court) -> None:
        during(court, "interlude", "opening", "scene", "affection")
        courting(court, self.player)
        require(court.favor, msg("You have given all your Favor."))

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        court.favor -= 1
        seat.favor += 1
        context.say(
            msg(
                "{name} won the Princess's Favor. She has {dice} left", name=seat, dice=dice_text(court.favor)
            )
        )


class TakeBackFavor(Command[Court]):
    """A die that he holds, or has put in a pool that he has yet to roll."""

    label = msg("Take back Favor")
    player: str

    def check(self, court: Court) -> None:
        during(court, "interlude", "opening", "scene", "affection")
        seat = courting(court, self.player)
        unrolled = seat.wooing.favor and not seat.wooing.roll
        require(seat.favor or unrolled, msg("{name} has no Favor to take back.", name=seat))

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = seat_of(court, self.player)
        if seat.favor:
            seat.favor -= 1
        else:
            seat.wooing.favor -= 1
        court.favor = min(MOST_DICE, court.favor + 1)
        context.say(msg("The Princess took a Favor die back from {name}", name=seat), story=False)


class EndScene(Command[Court]):
    label = msg("End the Scene")

    def check(self, court: Court) -> None:
        during(court, "scene")
        require_no_duel(court)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "affection"


class ResumeScene(Command[Court]):
    label = msg("Go back to the Scene")

    def check(self, court: Court) -> None:
        during(court, "affection")
        require(
            not any(seat.wooing.roll for seat in court.present),
            msg("Someone has rolled. Mend the Scene instead."),
        )

    def apply(self, court: Court, context: MoveContext) -> None:
        court.phase = "scene"
        for seat in court.players:
            seat.wooing.sits_out = False


def _tested(event: Event) -> SuitorVirtue:
    if event.test is None:
        raise Refused(msg("That Event needs no test."))
    require(not event.opposed, msg("That Event is a contest: choose a rival."))
    return event.test


def _test_slots(seat: Seat, test: VirtueTest) -> dict[str, Argument]:
    return {"name": seat, "virtue": SUITOR_VIRTUE_NAMES[test.virtue], "faces": faces_aside(test.throw)}
