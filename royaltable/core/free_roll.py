"""A roll that is no move, such as one in the dice tray, and how it is told."""

from random import Random
from typing import NamedTuple

from royaltable.core.text import figure, tidy
from royaltable.dice.rolling import Roll, RolledDie, Status, roll
from royaltable.dice.tree import HEADS, Dice, DieKind, Expression
from royaltable.dice.typed import read
from royaltable.messages import Message, joined, msg, plural

LISTED_FACES = 12


class FreeRoll(NamedTuple):
    text: str
    expression: Expression
    roll: Roll
    secret: bool
    name: str
    """Of the favourite that was rolled, if one was."""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.text})" if self.name else self.text

    @property
    def reading(self) -> tuple[Message | str, Message | str]:
        """The result, and what it counts if it is a count."""
        total = self.roll.total
        if self._one_coin:
            return self.outcome, ""
        if not self.roll.counts_successes:
            return figure(total), ""
        unit = plural("head", "heads", total) if self._all_coins else plural("success", "successes", total)
        return figure(total), unit

    @property
    def outcome(self) -> Message:
        total, number = self.roll.total, figure(self.roll.total)
        if self._one_coin:
            return msg("Heads") if self.roll.dice[0].face == HEADS else msg("Tails")
        if not self.roll.counts_successes:
            return joined([number])
        if self._all_coins:
            return plural("{number} head", "{number} heads", total, number=number)
        return plural("{number} success", "{number} successes", total, number=number)

    @property
    def result(self) -> Message:
        return joined([self.title, self.outcome], ": ")

    @property
    def line(self) -> Message:
        """The whole roll in a line, which lists its faces only if they are few and add something."""
        match self.expression:
            case Dice(1, success=None) | Dice(1, kind=DieKind.COIN) if len(self.roll.dice) == 1:
                return self.result
        if not 0 < len(self.roll.dice) <= LISTED_FACES:
            return self.result
        return msg("{result} ({faces})", result=self.result, faces=_listed(self.roll.dice))

    @property
    def _all_coins(self) -> bool:
        return all(die.kind is DieKind.COIN for die in self.roll.dice)

    @property
    def _one_coin(self) -> bool:
        return isinstance(self.expression, Dice) and len(self.roll.dice) == 1 and self._all_coins


def free_roll(text: str, rng: Random, *, secret: bool = False, name: str = "") -> FreeRoll:
    """Raises `DiceError`."""
    typed = read(text)
    return FreeRoll(tidy(typed.text), typed.expression, roll(typed.expression, rng), secret, name)


def reading_of(die: RolledDie) -> Message | str:
    if die.kind is DieKind.COIN:
        return msg("H") if die.face == HEADS else msg("T")
    return "−0+"[die.face + 1] if die.kind is DieKind.FATE else str(die.face)


def _listed(dice: tuple[RolledDie, ...]) -> Message:
    kept, dropped, rerolled = (
        [
            joined([reading_of(die), "!"], "") if die.exploded else reading_of(die)
            for die in dice
            if die.status is status
        ]
        for status in (Status.KEPT, Status.DROPPED, Status.REROLLED)
    )
    parts = [joined(kept)] if kept else []
    if dropped:
        parts.append(msg("dropped {faces}", faces=joined(dropped)))
    if rerolled:
        parts.append(msg("rerolled {faces}", faces=joined(rerolled)))
    return joined(parts, "; ")
