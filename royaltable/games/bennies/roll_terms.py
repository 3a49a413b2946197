"""What is settled about a roll before its dice are thrown, and is kept while real dice are awaited."""

from typing import Literal

from pydantic import Field

from royaltable.core.dice_request import DiceRequest
from royaltable.core.model import Model
from royaltable.games.bennies.rolls import USUAL_TARGET, TraitDie


class TraitTerms(Model):
    kind: Literal["trait"] = "trait"
    sides: TraitDie | None
    """None if unskilled."""
    modifier: int = 0
    target: int = USUAL_TARGET


class DamageTerms(Model):
    kind: Literal["damage"] = "damage"
    damage: str
    victim: str | None = None
    raised: bool = False


class SoakTerms(Model):
    kind: Literal["soak"] = "soak"
    hit: str
    vigor: TraitDie
    modifier: int = 0


class RerollTerms(Model):
    kind: Literal["reroll"] = "reroll"
    roll: str
    free: bool = False


class RollRequest(DiceRequest):
    """Nothing is paid or changed until its faces come."""

    terms: TraitTerms | DamageTerms | SoakTerms | RerollTerms = Field(discriminator="kind")
