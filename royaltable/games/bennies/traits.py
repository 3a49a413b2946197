"""The dice of a character's trait roll, and what is added to them."""

from typing import NamedTuple

from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.rolls import CONVICTION_DIE, USUAL_TARGET, Ordeal, Source
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import SPIRIT, USUAL_DIE, VIGOR, Die, TraitDie

JOKER_BONUS = 2
UNSKILLED_DIE, UNSKILLED = 4, -2
WORST_WOUND_PENALTY = 3
DISTRACTED, VULNERABLE, FURTHER_ACTION = -2, 2, -2
ORDEAL_TRAITS: dict[Ordeal, str] = {"out": VIGOR, "bleeding": VIGOR, "stunned": VIGOR, "shaken": SPIRIT}
"""In the order that they are rolled for."""


class Attempt(NamedTuple):
    """A trait roll before it is thrown."""

    rivals: list[int]
    """The sides of the trait dice, and then of the Wild Die."""
    shots: int
    conviction: bool
    modifiers: dict[Source, int]
    target: int = USUAL_TARGET

    @property
    def dice(self) -> list[int]:
        return [*self.rivals, CONVICTION_DIE] if self.conviction else self.rivals


def attempt(
    state: Campaign, character: Character, die: Die | None, modifier: int = 0, *, action: bool = True
) -> Attempt:
    """`die` is None if unskilled. A Soak or a roll to recover is no `action`."""
    modifiers: dict[Source, int] = {
        "die": die.plus if die else 0,
        "modifier": modifier,
        "unskilled": 0 if die else UNSKILLED,
        "wounds": -min(character.wounds, WORST_WOUND_PENALTY),
        "fatigue": -character.fatigue,
        "distracted": DISTRACTED * bool(character.distracted or character.stunned),
        "actions": FURTHER_ACTION * (character.actions - 1) * action,
        "joker": JOKER_BONUS * character.has_joker,
    }
    sides = die.sides if die else UNSKILLED_DIE
    rivals: list[int] = [sides, character.wild_die] if character.wild_card else [sides]
    return Attempt(rivals, 1, is_convinced(state, character), nonzero(modifiers))


def aimed(plain: Attempt, victim: Character, *, melee: bool, shots: int) -> Attempt:
    vulnerable = VULNERABLE * bool(victim.vulnerable or victim.stunned)
    return plain._replace(
        rivals=plain.rivals[:1] * shots + plain.rivals[1:],
        shots=shots,
        modifiers=nonzero(plain.modifiers | {"vulnerable": vulnerable}),
        target=victim.parry if melee else USUAL_TARGET,
    )


def die_for(character: Character, trait: str, sides: TraitDie | None = None) -> Die:
    """The remembered die unless `sides` says otherwise, and a d6 if there is neither."""
    known = character.die(trait)
    return known if known and sides in (None, known.sides) else Die(sides=sides or USUAL_DIE)


def conviction_lapsing(state: Campaign, character: Character) -> bool:
    return character.convinced == 1 and state.is_acting(character)


def is_convinced(state: Campaign, character: Character) -> bool:
    return character.convinced > 0 and not conviction_lapsing(state, character)


def nonzero(modifiers: dict[Source, int]) -> dict[Source, int]:
    return {source: by for source, by in modifiers.items() if by}
