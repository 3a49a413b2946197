"""Dice that a move needs: thrown by the app, or rolled on the table and typed in."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from royaltable.core.faces import read_faces, read_fate_faces
from royaltable.core.model import Model, require
from royaltable.errors import Refused
from royaltable.messages import msg, plural

MOST_SIDES = 1_000_000
HIGHEST_ACE = 999

Sides = Annotated[int, Field(ge=2, le=MOST_SIDES)]
Faces = Sequence[int] | None
"""As they were typed in, or None for the app to roll."""


class Dice(Model):
    kind: Literal["plain", "acing", "fate"] = "plain"
    sides: list[Sides] = Field(max_length=1000)
    """Of each die, in the order that their faces are given."""

    def read(self, text: str) -> list[int]:
        if self.kind == "fate":
            return read_fate_faces(text)
        # An ace may be typed already added up, so those faces always need spaces between them.
        if self.kind == "acing":
            return read_faces(text, 10 if 10 in self.sides else MOST_SIDES)
        return read_faces(text, max(self.sides, default=6))

    def check(self, faces: Faces) -> None:
        if faces is not None:
            self._results(faces)

    def throw(self, faces: Faces, rng: Random) -> list[int]:
        """What each die comes to."""
        if faces is not None:
            return self._results(faces)
        if self.kind == "fate":
            return [rng.randint(-1, 1) for _ in self.sides]
        if self.kind == "acing":
            return [_acing(sides, _endless(sides, rng)) for sides in self.sides]
        return [rng.randint(1, sides) for sides in self.sides]

    def _results(self, faces: Sequence[int]) -> list[int]:
        dice = plural("{count} die", "{count} dice", len(self.sides))
        if self.kind == "acing":
            numbers = iter(faces)
            results = [_acing(sides, numbers) for sides in self.sides]
            spare = len(list(numbers))
            require(
                not spare,
                plural(
                    "That is {count} number too many for {dice}.",
                    "That is {count} numbers too many for {dice}.",
                    spare,
                    dice=dice,
                ),
            )
            return results
        if self.kind == "fate":
            sound = len(faces) == len(self.sides) and set(faces) <= {-1, 0, 1}
            require(sound, msg("A roll is four Fate dice, each +, − or blank."))
            return list(faces)
        require(
            len(faces) == len(self.sides),
            plural(
                "This roll has {dice}, and you gave {count} face.",
                "This roll has {dice}, and you gave {count} faces.",
                len(faces),
                dice=dice,
            ),
        )
        for face, sides in zip(faces, self.sides, strict=True):
            require(1 <= face <= sides, msg("A d{sides} has no face {face}.", sides=sides, face=face))
        return list(faces)


class DiceRequest(Dice):
    """Real dice that a game is waiting for. It is part of the state, so the wait survives a restart.

    The command that brings the faces names the request, and so can never settle a different one.
    """

    id: str
    character: str
    """Who rolls."""


def _endless(sides: int, rng: Random) -> Iterator[int]:
    while True:
        yield rng.randint(1, sides)


def _acing(sides: int, numbers: Iterator[int]) -> int:
    """An ace is followed by its next face, or is given already added up."""
    result = 0
    for number in numbers:
        result += number
        sound = number > 0 and result <= HIGHEST_ACE
        require(sound, msg("A d{sides} cannot come to {number}.", sides=sides, number=number))
        if number % sides:
            return result
    if result:
        raise Refused(msg("The d{sides} aced. Roll it again, and type that face next.", sides=sides))
    raise Refused(msg("The face of a d{sides} is missing.", sides=sides))
