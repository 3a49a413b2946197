"""A roll made in a tray, with its dice as they are drawn."""

from functools import cached_property
from random import Random
from typing import Literal

from royaltable.core.free_roll import FreeRoll, free_roll
from royaltable.dice.rolling import RolledDie, Status
from royaltable.dice.tree import DieKind
from royaltable.ui.kit.paint.dice import Face, FaceStyle

_KINDS: dict[DieKind, Literal["numbered", "coin", "fate"]] = {
    DieKind.NUMBERED: "numbered",
    DieKind.COIN: "coin",
    DieKind.FATE: "fate",
}
_LOOKS: dict[bool | None, FaceStyle] = {None: "plain", True: "success", False: "miss"}


class TrayThrow(FreeRoll):
    @cached_property
    def faces(self) -> tuple[Face, ...]:
        return tuple(map(_face, self.roll.dice))


def throw(text: str, rng: Random, *, secret: bool = False, name: str = "") -> TrayThrow:
    """Raises `DiceError`."""
    return TrayThrow(*free_roll(text, rng, secret=secret, name=name))


def _face(die: RolledDie) -> Face:
    look = _LOOKS[die.success] if die.status is Status.KEPT else "dropped"
    return Face(die.sides, die.face, look, _KINDS[die.kind], die.exploded)
