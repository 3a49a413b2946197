"""The dice of a character's trait roll, and what is added to them."""

from royaltable.games.bennies.rolls import WILD_DIE, Source
from royaltable.games.bennies.state import Character

JOKER_BONUS = 2
UNSKILLED_DIE, UNSKILLED = 4, -2
WORST_WOUND_PENALTY = 3


def trait_dice(character: Character, sides: int | None) -> list[int]:
    """`sides` is None if unskilled."""
    die = sides or UNSKILLED_DIE
    return [die, WILD_DIE] if character.wild_card else [die]


def trait_modifiers(character: Character, modifier: int = 0, *, unskilled: bool = False) -> dict[Source, int]:
    return nonzero(
        {
            "modifier": modifier,
            "unskilled": UNSKILLED * unskilled,
            "wounds": -min(character.wounds, WORST_WOUND_PENALTY),
            "joker": JOKER_BONUS * character.has_joker,
        }
    )


def nonzero(modifiers: dict[Source, int]) -> dict[Source, int]:
    return {source: by for source, by in modifiers.items() if by}
