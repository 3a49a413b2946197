"""Questions and starting points for a group with a blank table."""

from collections.abc import Sequence
from typing import NamedTuple

from royaltable.games.fate.cast import Character
from royaltable.games.fate.terms import HIGH_CONCEPT, TROUBLE
from royaltable.messages import Message, msg

SPREADS: dict[str, tuple[int, ...]] = {
    "scholar": (2, 3, 1, 0, 1, 2),
    "bruiser": (2, 0, 2, 3, 1, 1),
    "daredevil": (0, 1, 2, 2, 3, 1),
    "shadow": (1, 2, 0, 1, 2, 3),
    "show-off": (0, 2, 3, 1, 2, 1),
    "protector": (3, 1, 1, 2, 2, 0),
}
"""Ratings in the order of `APPROACHES`."""
SPREAD_NAMES: dict[str, Message] = {
    "scholar": msg("The Scholar"),
    "bruiser": msg("The Bruiser"),
    "daredevil": msg("The Daredevil"),
    "shadow": msg("The Shadow"),
    "show-off": msg("The Show-off"),
    "protector": msg("The Protector"),
}


class Seed(NamedTuple):
    title: Message
    premise: Message


SEEDS = (
    Seed(
        msg("The Night Ferry"),
        msg("We crew the only boat that still crosses to the land of the dead, and back."),
    ),
    Seed(
        msg("Last Stop Before Neptune"),
        msg("We run a failing diner where every fugitive in the system stops to eat."),
    ),
    Seed(
        msg("The Understudies"),
        msg("The city's heroes have vanished. We did their laundry, and we have the keys."),
    ),
    Seed(
        msg("Moss and Thimble"),
        msg("We are mice, sworn to carry the post across a garden that has gone to war."),
    ),
)

_QUESTIONS = {
    HIGH_CONCEPT: (
        msg("Who are you, in one line that people remember?"),
        msg("What are you the best at, or the only one of?"),
        msg("What do people here come to you for?"),
    ),
    TROUBLE: (
        msg("What keeps making your life harder?"),
        msg("What can you never walk away from, though you should?"),
        msg("Who wants something from you that you cannot give?"),
    ),
}
_ALONE = (
    msg("What do you carry that you would never sell?"),
    msg("What rule do you live by?"),
    msg("Who taught you, and what did they leave out?"),
    msg("What do they say about you at home?"),
)


def _ties(other: str) -> tuple[Message, ...]:
    return (
        msg("What do you owe {other}, and why can you never repay it?", other=other),
        msg("What did you and {other} get away with?", other=other),
        msg("What do you and {other} always argue about?", other=other),
        msg("What do you know about {other} that nobody else does?", other=other),
        msg("Why would you follow {other} into anything?", other=other),
        msg("What does {other} have that you envy?", other=other),
        msg("What did you promise {other}, and regret?", other=other),
    )


def question(group: Sequence[Character], character: Character, slot: int, shuffle: int = 0) -> Message:
    """What to ask for an aspect. The two after the trouble tie a character to each neighbour."""
    seat = group.index(character)
    if slot in _QUESTIONS:
        return _QUESTIONS[slot][shuffle % len(_QUESTIONS[slot])]
    others = [*group[seat + 1 :], *group[:seat]]
    neighbours = [*others[:1], *others[1:][-1:]]
    tie = slot - TROUBLE - 1
    if tie < len(neighbours):
        ties = _ties(neighbours[tie].called)
        return ties[(2 * (seat + shuffle) + tie) % len(ties)]
    return _ALONE[(seat + shuffle + tie) % len(_ALONE)]
