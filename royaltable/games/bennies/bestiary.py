"""The foes and encounters that a campaign keeps ready."""

from typing import Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, check_ids, require
from royaltable.games.bennies.stats import Profile, check_profile
from royaltable.messages import msg

MOST_FOES = 30
NO_ROOM = msg("There is room for {most} foes at a time.", most=MOST_FOES)
HIDDEN_ALLY = msg("An ally cannot be hidden from the players.")


class Squad(Model):
    """So many of one kind, and how they come into play."""

    profile: Profile
    number: Count = 1
    hidden: bool = False
    ally: bool = False
    grouped: bool = True
    """Whether Extras share a card."""


class KeptFoe(Model):
    id: str
    profile: Profile


class Encounter(Model):
    id: str
    name: str
    squads: list[Squad]


class Bestiary(Model):
    foes: list[KeptFoe] = Field(default_factory=list)
    encounters: list[Encounter] = Field(default_factory=list)

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_ids([*self.foes, *self.encounters], (), "kept foe")
        return self


def check_squads(squads: list[Squad], *, in_play: int = 0) -> None:
    require(squads and all(squad.number for squad in squads), msg("Add at least one foe."))
    require(in_play + sum(squad.number for squad in squads) <= MOST_FOES, NO_ROOM)
    for squad in squads:
        check_profile(squad.profile)
        require(not (squad.ally and squad.hidden), HIDDEN_ALLY)
