"""What is settled about a roll before its dice are thrown, and is kept while real dice are awaited."""

from typing import Literal

from pydantic import Field

from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import Model
from royaltable.games.bennies.rolls import MOST_SHOTS, USUAL_TARGET, Ordeal
from royaltable.games.bennies.stats import Plus, TraitDie
from royaltable.messages import Message, msg

_PURPOSES = {
    "trait": msg("Trait roll"),
    "attack": msg("Attack"),
    "damage": msg("Damage"),
    "soak": msg("Soak"),
    "recovery": msg("Recovery"),
    "reroll": msg("Reroll"),
}


class DieTerms(Model):
    trait: str = ""
    """A die that is named is remembered."""
    sides: TraitDie | None
    """None if unskilled."""
    plus: Plus = 0
    modifier: int = 0


class TraitTerms(DieTerms):
    kind: Literal["trait"] = "trait"
    target: int = USUAL_TARGET
    secret: bool = False


class AttackTerms(DieTerms):
    kind: Literal["attack"] = "attack"
    victim: str
    melee: bool = True
    shots: int = Field(default=1, ge=1, le=MOST_SHOTS)


class DamageTerms(Model):
    kind: Literal["damage"] = "damage"
    damage: str
    victims: list[str] = Field(default_factory=list)
    raised: bool = False
    ranged: bool = False


class SoakTerms(Model):
    kind: Literal["soak"] = "soak"
    hit: str
    vigor: TraitDie | None = None
    """None for the die that is remembered."""
    modifier: int = 0


class RecoveryTerms(Model):
    kind: Literal["recovery"] = "recovery"
    ordeal: Ordeal
    sides: TraitDie | None = None
    """None for the die that is remembered."""
    modifier: int = 0


class RerollTerms(Model):
    kind: Literal["reroll"] = "reroll"
    roll: str
    free: bool = False


class RollRequest(DiceRequest):
    """Nothing is paid or changed until its faces come."""

    terms: TraitTerms | AttackTerms | DamageTerms | SoakTerms | RecoveryTerms | RerollTerms = Field(
        discriminator="kind"
    )

    @property
    def purpose(self) -> Message:
        """It tells nothing that the roller may not know."""
        return _PURPOSES[self.terms.kind]

    def concerns(self, character_id: str) -> bool:
        match self.terms:
            case AttackTerms(victim=victim):
                return character_id in (self.character, victim)
            case DamageTerms(victims=victims):
                return character_id in (self.character, *victims)
        return character_id == self.character
