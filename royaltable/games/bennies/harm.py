"""Damage against Toughness: Shaken and Wounds."""

from typing import NamedTuple

from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.rolls import RAISE
from royaltable.messages import Message, msg, plural


class Harm(NamedTuple):
    lands: bool
    wounds: int
    shaken: bool
    """Whether the victim is Shaken afterwards."""
    out: bool

    @property
    def words(self) -> Message:
        if not self.lands:
            return msg("No effect")
        if not self.wounds:
            return msg("Shaken") if self.shaken else msg("All soaked")
        if self.out:
            return plural("{count} Wound and out", "{count} Wounds and out", self.wounds)
        return plural("{count} Wound and Shaken", "{count} Wounds and Shaken", self.wounds)


def harm(victim: Character, damage: int, soaked: int = 0, piercing: int = 0) -> Harm:
    toughness = victim.toughness_against(piercing)
    if damage < toughness:
        return Harm(False, 0, victim.shaken, victim.out)
    dealt = max((damage - toughness) // RAISE, int(victim.shaken))
    wounds = max(0, dealt - soaked)
    all_soaked = dealt > 0 and wounds == 0
    return Harm(True, wounds, not all_soaked, victim.wounds + wounds >= victim.last_wound)


def waiting_harm(victim: Character) -> Harm:
    """What the victim's hit would do if it were applied now. With no hit, nothing lands."""
    hit = victim.hit
    return harm(victim, hit.damage, hit.soaked or 0, hit.piercing) if hit else harm(victim, 0)
