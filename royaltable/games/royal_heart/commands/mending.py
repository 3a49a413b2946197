"""Mending one mistake where it stands, in any Scene. Other dice stand, and Affection is worked out again."""

from abc import abstractmethod
from random import Random
from typing import Literal

from royaltable.core.command import Command
from royaltable.core.dice_request import Dice
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import score_text
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.affection import report_affection
from royaltable.games.royal_heart.commands.duels import require_no_duel
from royaltable.games.royal_heart.deeds import drop_moot_claims
from royaltable.games.royal_heart.moves import (
    POOL_IS_FULL,
    before_the_places,
    charm_at,
    courting,
    event_at,
    scene_of,
)
from royaltable.games.royal_heart.rolls import check_roll, faces_aside, roll, succeeds
from royaltable.games.royal_heart.setting import MOST_DICE, Virtue
from royaltable.games.royal_heart.state import Court, Part, Record, Seat, Throw
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, dice_text, successes_text
from royaltable.messages import Message, msg

Outcome = Literal["earned", "failed", "untried"]
_AS_IT_STANDS = msg("That is how it stands.")


def record_of(court: Court, scene: int | None) -> Record:
    """Of a Scene that was played, by its place, or with None of the one being played."""
    if scene is None:
        events = scene_of(court).events
        parts = {
            seat.id: Part(charms=seat.charms, wooing=seat.wooing)
            for seat in court.players
            if seat.suitor and not seat.wooing.sits_out
        }
        return Record(events=events, parts=parts)
    require(0 <= scene < len(court.played), msg("That Scene has not been played."))
    return court.played[scene].record.value


def outcome_of(part: Part, event: int) -> Outcome:
    return "earned" if event in part.wooing.events else "failed" if event in part.wooing.failed else "untried"


class Mend(Command[Court]):
    player: str
    scene: int | None = None

    def check(self, court: Court) -> None:
        before_the_places(court)
        seat, record = courting(court, self.player), record_of(court, self.scene)
        if self.scene is None:
            require_no_duel(court)
        require(seat.id in record.parts, msg("There is no record of {name} in that Scene.", name=seat))
        self._check(seat, record, record.parts[seat.id])

    def apply(self, court: Court, context: MoveContext) -> None:
        seat = courting(court, self.player)
        # The record of the Scene being played shares its wooings with the seats.
        record = record_of(court, None) if self.scene is None else court.played[self.scene].record.copy()
        part = record.parts[seat.id]
        change = self._mend(seat, record, part, context.rng)
        number = (len(court.played) if self.scene is None else self.scene) + 1
        context.say(msg("Scene {n} was mended for {name}: {change}", n=number, name=seat, change=change))
        wooing = part.wooing
        wooing.extra = max(wooing.extra, -wooing.earned(part.charms, record.events))
        if wooing.roll and wooing.target:
            wooing.roll = _refit(seat, wooing.roll, wooing.pool(part.charms, record.events), context)
            rules, before = wooing.rolled_under or court.rules, wooing.result
            wooing.result = rules.result(wooing.roll.successes, court.virtues[wooing.target])
            self._carry_forward(court, seat, wooing.result - before)
            line = msg(
                "{name} scored {result}, for Affection {n}",
                name=seat,
                result=score_text(wooing.result),
                n=seat.affection,
            )
            report_affection(court, line, context)
        if self.scene is not None:
            court.played[self.scene].record = Packed(record)
        drop_moot_claims(court)

    @abstractmethod
    def _check(self, seat: Seat, record: Record, part: Part) -> None: ...

    @abstractmethod
    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        """Make the change, and say what it was."""

    def _carry_forward(self, court: Court, seat: Seat, change: int) -> None:
        """Through each later Scene, as far as one whose result replaced his Affection."""
        if self.scene is not None:
            for place, played in enumerate(court.played[self.scene :]):
                part = played.record.value.parts.get(seat.id)
                if place and part and part.wooing.starts_afresh:
                    return
                if seat.id in played.affection:
                    played.affection[seat.id] += change
            if seat.wooing.starts_afresh:
                return
        seat.affection += change


class MendCharm(Mend):
    label = msg("Mend a Charm")
    charm: int
    earned: bool

    def _check(self, seat: Seat, record: Record, part: Part) -> None:
        charm_at(part.charms, self.charm)
        require(self.earned != (self.charm in part.wooing.charms), _AS_IT_STANDS)

    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        (part.wooing.charms.append if self.earned else part.wooing.charms.remove)(self.charm)
        return _standing(part.charms[self.charm].label, "earned" if self.earned else "untried")


class MendEvent(Mend):
    label = msg("Mend an Event or its test")
    event: int
    outcome: Outcome

    def _check(self, seat: Seat, record: Record, part: Part) -> None:
        event = event_at(record.events, self.event)
        require(self.outcome != outcome_of(part, self.event), _AS_IT_STANDS)
        require(event.test or self.outcome != "failed", msg("That Event needs no test."))
        won = event.winner_only and any(self.event in one.wooing.events for one in record.parts.values())
        require(
            not won or self.outcome != "earned", msg("Only one Suitor can win this. Mend the winner's first.")
        )

    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        wooing, label = part.wooing, record.events[self.event].label
        for outcome, places in (("earned", wooing.events), ("failed", wooing.failed)):
            places[:] = [place for place in places if place != self.event]
            if outcome == self.outcome:
                places.append(self.event)
        if wooing.last_test and wooing.last_test.label == label:
            wooing.last_test = None
        return _standing(label, self.outcome)


class MendFavor(Mend):
    """Spends more of the Favor that he holds on that roll, or with a negative number less."""

    label = msg("Mend the Favor spent")
    dice: int

    def _check(self, seat: Seat, record: Record, part: Part) -> None:
        _rolled(seat, part)
        require(self.dice, _AS_IT_STANDS)
        require(self.dice <= seat.favor, msg("{name} has no Favor left to spend.", name=seat))
        require(-self.dice <= part.wooing.favor, msg("{name} has no Favor to take back.", name=seat))
        require(part.wooing.pool(part.charms, record.events) + self.dice <= MOST_DICE, POOL_IS_FULL)

    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        seat.favor -= self.dice
        part.wooing.favor += self.dice
        return msg("he spent {dice} of Favor", dice=dice_text(part.wooing.favor))


class MendTarget(Mend):
    label = msg("Mend the Virtue he targeted")
    virtue: Virtue

    def _check(self, seat: Seat, record: Record, part: Part) -> None:
        _rolled(seat, part)
        require(self.virtue != part.wooing.target, _AS_IT_STANDS)

    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        part.wooing.target = self.virtue
        return msg("he targeted her {virtue}", virtue=HER_VIRTUE_NAMES[self.virtue])


class MendRoll(Mend):
    """The app rolls again, unless real dice give the `faces` or only the `successes`."""

    label = msg("Mend a roll")
    faces: list[int] | None = None
    successes: int | None = None

    def _check(self, seat: Seat, record: Record, part: Part) -> None:
        check_roll(dice_of(_rolled(seat, part)), self.faces, self.successes)

    def _mend(self, seat: Seat, record: Record, part: Part, rng: Random) -> Message:
        old = _rolled(seat, part)
        new = part.wooing.roll = roll(old.sides, dice_of(old), rng, self.faces, self.successes)
        return msg(
            "he rolled {successes}{faces}", successes=successes_text(new.successes), faces=faces_aside(new)
        )


def dice_of(throw: Throw) -> Dice:
    return Dice(sides=[throw.sides] * throw.dice)


def _rolled(seat: Seat, part: Part) -> Throw:
    if part.wooing.roll is None:
        raise Refused(msg("{name} has yet to roll.", name=seat))
    return part.wooing.roll


def _standing(deed: str, outcome: Outcome) -> Message:
    return {
        "earned": msg("he earned {deed}", deed=deed),
        "failed": msg("he failed {deed}", deed=deed),
        "untried": msg("he did not do {deed}", deed=deed),
    }[outcome]


def _refit(seat: Seat, old: Throw, pool: int, context: MoveContext) -> Throw:
    """His dice stand. Those that he gains are rolled, and those that he loses come off the end."""
    if pool == old.dice:
        return old
    more = roll(old.sides, Dice(sides=[old.sides] * max(0, pool - old.dice)), context.rng)
    if old.faces is None:
        faces, hits = None, min(pool, old.successes + more.successes)
    else:
        faces = [*old.faces, *(more.faces or [])][:pool]
        hits = sum(succeeds(face, old.sides) for face in faces)
    new = Throw(dice=pool, sides=old.sides, faces=faces, successes=hits)
    context.say(
        msg(
            "{name}'s roll stands at {dice}: {successes}{faces}",
            name=seat,
            dice=dice_text(pool),
            successes=successes_text(hits),
            faces=faces_aside(new),
        ),
        story=False,
    )
    return new
