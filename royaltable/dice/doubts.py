"""Rolls that are sound here but mean something else in other tools. They keep their value, with a warning."""

import re
from typing import NamedTuple

from royaltable.dice.tree import Condition, Dice
from royaltable.messages import Message, msg

MOST_REPEATS = 20
USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)

_REPEATED = re.compile(
    r"\s*([0-9]{1,2})\s*([x#])\s*([0-9]*[dw]\s*(?:[0-9%f]|c\b).*)", re.IGNORECASE | re.DOTALL
)


class Doubt(NamedTuple):
    warning: Message
    meant: str
    """The roll that was likely meant."""
    times: int = 1


def impossible_test(dice: Dice, success: Condition) -> bool:
    """Whether it asks of each die what only their total could reach."""
    compounds = dice.explode is not None and dice.explode.compound
    return dice.count > 1 and success.number > dice.faces[-1] and not compounds


def total_meant(meant: str) -> Doubt:
    warning = msg(
        "This tests each die, and none can show that much. To test their total, roll {meant}", meant=meant
    )
    return Doubt(warning, meant)


def another_die_meant(meant: str) -> Doubt:
    return Doubt(msg("Here d drops the lowest dice. To add another die, roll {meant}", meant=meant), meant)


def explosion_meant(meant: str) -> Doubt:
    warning = msg(
        "No face can meet that test, so nothing explodes. To explode on the highest, roll {meant}",
        meant=meant,
    )
    return Doubt(warning, meant)


def repetition(text: str) -> Doubt | None:
    found = _REPEATED.fullmatch(text)
    if not found or not 1 < int(found[1]) <= MOST_REPEATS:
        return None
    times, meant = int(found[1]), found[3].strip()
    if found[2] == "#":
        warning = msg(
            "Here # starts a comment. For separate rolls, roll {meant} {times} times",
            meant=meant,
            times=times,
        )
    else:
        warning = msg(
            "Here x multiplies one roll. For separate rolls, roll {meant} {times} times",
            meant=meant,
            times=times,
        )
    return Doubt(warning, meant, times)
