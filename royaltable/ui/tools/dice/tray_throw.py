"""A roll made in a tray, and how it is told."""

from random import Random
from typing import Literal, NamedTuple

from royaltable.core.text import figure, tidy
from royaltable.dice.notation import parse
from royaltable.dice.rolling import Roll, RolledDie, Status, roll
from royaltable.dice.tree import HEADS, Dice, DieKind, Expression
from royaltable.messages import Message, joined, msg, plural
from royaltable.ui.kit.paint.dice import Face, FaceStyle

LISTED_FACES = 12

_KINDS: dict[DieKind, Literal["numbered", "coin", "fate"]] = {
    DieKind.NUMBERED: "numbered",
    DieKind.COIN: "coin",
    DieKind.FATE: "fate",
}
_LOOKS: dict[bool | None, FaceStyle] = {None: "plain", True: "success", False: "miss"}


class TrayThrow(NamedTuple):
    text: str
    expression: Expression
    roll: Roll
    faces: tuple[Face, ...]
    secret: bool
    name: str
    """Of the favourite that was rolled, if one was."""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.text})" if self.name else self.text

    @property
    def reading(self) -> tuple[str, str]:
        """The result, and what it counts if it is a count."""
        total = self.roll.total
        if self._one_coin:
            return str(self.outcome), ""
        if not self.roll.counts_successes:
            return figure(total), ""
        unit = plural("head", "heads", total) if self._all_coins else plural("success", "successes", total)
        return figure(total), str(unit)

    @property
    def outcome(self) -> Message:
        total, number = self.roll.total, figure(self.roll.total)
        if self._one_coin:
            return msg("Heads") if self.faces[0].value == HEADS else msg("Tails")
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
            case Dice(1, success=None) | Dice(1, kind=DieKind.COIN) if len(self.faces) == 1:
                return self.result
        if not 0 < len(self.faces) <= LISTED_FACES:
            return self.result
        return msg("{result} ({faces})", result=self.result, faces=_listed(self.roll.dice))

    @property
    def _all_coins(self) -> bool:
        return all(face.kind == "coin" for face in self.faces)

    @property
    def _one_coin(self) -> bool:
        return isinstance(self.expression, Dice) and len(self.faces) == 1 and self._all_coins


def throw(text: str, rng: Random, *, secret: bool = False, name: str = "") -> TrayThrow:
    """Raises `DiceError`."""
    expression = parse(text)
    rolled = roll(expression, rng)
    return TrayThrow(tidy(text), expression, rolled, tuple(map(_face, rolled.dice)), secret, name)


def _listed(dice: tuple[RolledDie, ...]) -> Message:
    kept, dropped, rerolled = (
        ", ".join(_face(die).reading + "!" * die.exploded for die in dice if die.status is status)
        for status in (Status.KEPT, Status.DROPPED, Status.REROLLED)
    )
    parts = (
        kept,
        dropped and msg("dropped {faces}", faces=dropped),
        rerolled and msg("rerolled {faces}", faces=rerolled),
    )
    return joined(filter(None, parts), "; ")


def _face(die: RolledDie) -> Face:
    look = _LOOKS[die.success] if die.status is Status.KEPT else "dropped"
    return Face(die.sides, die.face, look, _KINDS[die.kind], die.exploded)
