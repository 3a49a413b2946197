"""Who and what is in the story: aspects, characters, the opposition and scenes."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, StoredMessage, check_ids
from royaltable.core.state import Named, Player
from royaltable.games.fate.terms import (
    ACTIONS,
    ADVERBS,
    APPROACHES,
    ASPECT_SLOTS,
    FREE_STUNTS,
    KNACKS,
    STARTING_REFRESH,
    Action,
    Approach,
    Camp,
    Gain,
    Method,
    Severity,
)
from royaltable.messages import Mention, Message, joined, msg

Rating = Annotated[int, Field(ge=-(10**6), le=10**6)]
Tally = Annotated[int, Field(ge=0, le=10**6)]


class Aspect(Model):
    id: str
    text: str = ""
    free: Tally = 0
    """The players' free invokes."""
    gm_free: Tally = 0
    hidden: bool = False
    boost: bool = False
    stand_in: StoredMessage | None = None
    """What a boost goes by until somebody names it."""

    @property
    def words(self) -> Message:
        return self.stand_in or joined([self.text])

    def free_for(self, camp: Camp) -> int:
        return self.free if camp == "players" else self.gm_free

    def grant(self, camp: Camp, invokes: int) -> None:
        if camp == "players":
            self.free += invokes
        else:
            self.gm_free += invokes


class Consequence(Aspect):
    severity: Severity
    night: Count
    fresh: bool = False
    """Taken in the present conflict."""


class Stunt(Model):
    id: str
    name: str
    text: str = ""
    """The circumstance of a +2, or else the effect."""
    bonus: tuple[Approach, Action] | None = None
    """None for an effect that works once a night."""
    used: bool = False

    @property
    def rule(self) -> Message:
        if self.bonus is None:
            return msg("Once a night, I can {effect}", effect=self.text or "…")
        approach, action = ADVERBS[self.bonus[0]], ACTIONS[self.bonus[1]]
        if self.text:
            return msg(
                "+2 to {approach} {action} when {case}", approach=approach, action=action, case=self.text
            )
        return msg("+2 to {approach} {action}", approach=approach, action=action)


class Actor(Named):
    """Anyone who can roll and be hit."""

    aspects: list[Aspect] = Field(min_length=ASPECT_SLOTS, max_length=ASPECT_SLOTS)
    """High concept, trouble, then the others. A blank one has no text."""
    approaches: dict[Approach, Rating] = Field(min_length=len(APPROACHES))
    stunts: list[Stunt] = []
    stress: list[bool] = Field(default=[False] * 3, max_length=20)
    """Whether each box is marked. The first is worth 1."""
    consequences: list[Consequence] = Field(default=[], max_length=3)
    zone: str | None = None
    out: bool = False

    @property
    def called(self) -> str:
        return self.name

    @property
    def mention(self) -> Mention:
        return Mention(self.id, self.called)

    @property
    def camp(self) -> Camp:
        return "gm"

    @property
    def is_mook(self) -> bool:
        return False

    @property
    def ratings(self) -> dict[Method, int]:
        return KNACKS if self.is_mook else {approach: self.approaches[approach] for approach in APPROACHES}

    @property
    def written(self) -> list[Aspect]:
        """Every aspect that has words, consequences included."""
        return [aspect for aspect in (*self.aspects, *self.consequences) if aspect.text]


class Character(Actor, Player):
    """`name` is the player's, and `character` the one they go by in the story."""

    character: str = ""
    description: str = ""
    base_refresh: Rating = STARTING_REFRESH
    """Before stunts are paid for."""
    points: Tally = STARTING_REFRESH
    owed: Tally = 0
    """Points that arrive when the scene ends."""
    troubled: Count = 0
    """The number of scenes played when the trouble last came up."""
    gains: dict[Gain, str] = {}
    """What the present milestone's gains were spent on."""

    @property
    def called(self) -> str:
        return self.character or self.name

    @property
    def camp(self) -> Camp:
        return "players"

    @property
    def refresh(self) -> int:
        return self.base_refresh - max(0, len(self.stunts) - FREE_STUNTS)


class Foe(Actor):
    mooks: Tally = 0
    """How many there are, or 0 for a full character."""
    good_at: str = ""
    bad_at: str = ""
    hidden: bool = False
    """Off stage: the table does not know that they are coming."""

    @property
    def is_mook(self) -> bool:
        return self.mooks > 0


class Zone(Model):
    id: str
    name: str


class Scene(Model):
    id: str
    title: str = ""
    notes: str = ""
    aspects: list[Aspect] = []
    zones: list[Zone] = []
    foes: list[Foe] = []

    @model_validator(mode="after")
    def _zones_resolve(self) -> Self:
        check_ids(self.zones, (foe.zone for foe in self.foes), "zone")
        return self


class World(Model):
    title: str = ""
    premise: str = ""
    notes: str = ""
    aspects: list[Aspect] = []
