"""A roll made in a tray, and how it is told."""

from random import Random
from typing import Literal, NamedTuple

from royaltable.core.text import figure, tidy
from royaltable.dice.notation import parse
from royaltable.dice.rolling import Roll, RolledDie, Status, roll
from royaltable.dice.tree import HEADS, Dice, DieKind, Expression
from royaltable.messages import tr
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
        match self.expression:
            case Dice(1, kind=DieKind.COIN):
                return tr("Heads") if self.faces[0].value == HEADS else tr("Tails"), ""
            case _ if not self.roll.counts_successes:
                unit = ""
            case _ if all(face.kind == "coin" for face in self.faces):
                unit = tr("head") if total == 1 else tr("heads")
            case _:
                unit = tr("success") if total == 1 else tr("successes")
        return figure(total), unit

    @property
    def outcome(self) -> str:
        return " ".join(filter(None, self.reading))

    @property
    def line(self) -> str:
        """The whole roll in a line, which lists its faces only if they are few and add something."""
        line = f"{self.title}: {self.outcome}"
        match self.expression:
            case Dice(1, success=None) | Dice(1, kind=DieKind.COIN) if len(self.faces) == 1:
                return line
        return f"{line} ({_listed(self.roll.dice)})" if 0 < len(self.faces) <= LISTED_FACES else line


def throw(text: str, rng: Random, *, secret: bool = False, name: str = "") -> TrayThrow:
    """Raises `DiceError`."""
    expression = parse(text)
    rolled = roll(expression, rng)
    return TrayThrow(tidy(text), expression, rolled, tuple(map(_face, rolled.dice)), secret, name)


def _listed(dice: tuple[RolledDie, ...]) -> str:
    parts = []
    for status, word in (
        (Status.KEPT, ""),
        (Status.DROPPED, tr("dropped")),
        (Status.REROLLED, tr("rerolled")),
    ):
        if faces := [_face(die).reading + "!" * die.exploded for die in dice if die.status is status]:
            parts.append(f"{word} {', '.join(faces)}".strip())
    return "; ".join(parts)


def _face(die: RolledDie) -> Face:
    look = _LOOKS[die.success] if die.status is Status.KEPT else "dropped"
    return Face(die.sides, die.face, look, _KINDS[die.kind], die.exploded)
