"""The numbers that a character remembers, and a foe's as they are kept between fights."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from royaltable.core.model import Model, require
from royaltable.core.text import (
    PHRASE_LIMIT,
    PROSE_LIMIT,
    clean_name,
    clean_text,
    same_name,
    tidy,
    tidy_lines,
)
from royaltable.messages import Message, msg

TraitDie = Literal[4, 6, 8, 10, 12]
TRAIT_DICE: tuple[TraitDie, ...] = (4, 6, 8, 10, 12)
USUAL_DIE: TraitDie = 6
LEAST_PLUS, MOST_PLUS = -9, 20
USUAL_PARRY = USUAL_TOUGHNESS = 5
MOST_PARRY = MOST_TOUGHNESS = 99
MOST_TRAITS = 60

Plus = Annotated[int, Field(ge=LEAST_PLUS, le=MOST_PLUS)]
CardEdge = Literal["level_headed", "improved_level_headed", "quick", "hesitant"]
EDGE_NAMES: dict[CardEdge, Message] = {
    "level_headed": msg("Level Headed"),
    "improved_level_headed": msg("Improved Level Headed"),
    "quick": msg("Quick"),
    "hesitant": msg("Hesitant"),
}

FIGHTING, SHOOTING, SPIRIT, STRENGTH, VIGOR = "Fighting", "Shooting", "Spirit", "Strength", "Vigor"
COMMON_TRAITS = {
    "Agility": msg("Agility"),
    "Smarts": msg("Smarts"),
    SPIRIT: msg("Spirit"),
    STRENGTH: msg("Strength"),
    VIGOR: msg("Vigor"),
    "Athletics": msg("Athletics"),
    FIGHTING: msg("Fighting"),
    "Notice": msg("Notice"),
    SHOOTING: msg("Shooting"),
    "Stealth": msg("Stealth"),
}
"""They are stored under these English names, which the rules look them up by."""
A_TRAIT = msg("A trait's name")
_RESILIENT = re.compile(r"(?:^|[:,;•])[ *•–-]*(?P<very>Very )?Resilient *(?:[:,;.(]|$)", re.I | re.M)


class Die(Model):
    sides: TraitDie
    plus: Plus = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.plus:+}" if self.plus else f"d{self.sides}"


@lru_cache(maxsize=64)
def _resilience(notes: str) -> int:
    found = _RESILIENT.search(notes)
    return 0 if not found else 2 if found["very"] else 1


class Stats(Model):
    wild_card: bool = True
    traits: dict[str, Die] = Field(default_factory=dict)
    wild_die: TraitDie = USUAL_DIE
    parry: int = Field(default=USUAL_PARRY, ge=0, le=MOST_PARRY)
    toughness: int = Field(default=USUAL_TOUGHNESS, ge=1, le=MOST_TOUGHNESS)
    armour: int = Field(default=0, ge=0, le=MOST_TOUGHNESS)
    """The part of Toughness that can be pierced."""
    edges: list[CardEdge] = Field(default_factory=list)
    weapon: str = ""
    """The damage last rolled in melee, to save typing it again."""
    ranged_weapon: str = ""
    notes: str = ""

    @property
    def spare_wounds(self) -> int:
        """Those that an Extra can take and stay up."""
        return 0 if self.wild_card else _resilience(self.notes)

    def die(self, trait: str) -> Die | None:
        return next((die for name, die in self.traits.items() if same_name(name, trait)), None)

    def spelling(self, trait: str) -> str:
        return next((name for name in (*self.traits, *COMMON_TRAITS) if same_name(name, trait)), tidy(trait))

    def remember(self, trait: str, die: Die) -> None:
        self.traits[self.spelling(trait)] = die

    def damage(self, *, ranged: bool) -> str:
        """One who has only one weapon is offered it for both."""
        return (ranged and self.ranged_weapon) or self.weapon or self.ranged_weapon

    def toughness_against(self, piercing: int) -> int:
        return max(1, self.toughness - min(piercing, self.armour))

    def stats(self) -> "Stats":
        """A tidy copy of these numbers alone."""
        copy = Stats(**{field: getattr(self, field) for field in Stats.model_fields})
        copy.weapon, copy.notes, copy.traits = tidy(self.weapon), tidy_lines(self.notes), {}
        copy.ranged_weapon = tidy(self.ranged_weapon)
        for trait, die in self.traits.items():
            copy.remember(trait, die.model_copy())
        return copy


class Profile(Stats):
    """A kind of foe, out of play."""

    name: str
    wild_card: bool = False

    def tidied(self) -> "Profile":
        return Profile(name=tidy(self.name), **dict(self.stats()))


def trait_name(trait: str) -> Message | str:
    return COMMON_TRAITS.get(trait, trait)


def check_toughness(toughness: int) -> None:
    require(1 <= toughness <= MOST_TOUGHNESS, msg("Toughness runs from 1 to {most}.", most=MOST_TOUGHNESS))


def check_trait_count(count: int) -> None:
    require(count <= MOST_TRAITS, msg("A character can have up to {most} traits.", most=MOST_TRAITS))


def check_stats(stats: Stats) -> None:
    require(stats.armour < stats.toughness, msg("Armour is a part of Toughness, so it must be the smaller."))
    check_trait_count(len(stats.traits))
    for trait in stats.traits:
        clean_name(trait, A_TRAIT)
    for weapon in (stats.weapon, stats.ranged_weapon):
        clean_text(weapon, msg("Damage"), PHRASE_LIMIT)
    clean_text(stats.notes, msg("A note"), PROSE_LIMIT, multiline=True)


def check_profile(profile: Profile) -> None:
    clean_name(profile.name)
    check_stats(profile)
