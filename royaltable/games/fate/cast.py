"""Who and what is in the story: aspects, characters, the opposition and scenes."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from royaltable.core.model import Count, Model, StoredMessage, check_ids
from royaltable.core.state import Named, Player
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.terms import (
    ACTIONS,
    ADVERBS,
    ASPECT_SLOTS,
    FREE_STUNTS,
    KNACKS,
    STARTING_REFRESH,
    Action,
    Approach,
    Camp,
    Gain,
    Method,
    Presence,
    Severity,
    StuntKind,
    method_name,
)
from royaltable.messages import Mention, Message, joined, listed, msg

Rating = Annotated[int, Field(ge=-(10**6), le=10**6)]
Tally = Annotated[int, Field(ge=0, le=10**6)]

ONCE_A_NIGHT = re.compile(r"\bonce (per|a|each) (game )?(session|night)", re.IGNORECASE)
# A stunt that was copied from a book already says all of its rule.
_WHOLE_RULES = {"bonus": re.compile(r"\+2\b"), "nightly": ONCE_A_NIGHT}


class Aspect(Model):
    id: str
    text: str = ""
    free: Tally = 0
    """The players' free invokes."""
    holders: list[str] = []
    """Who made each of those, and owns it. Any player may use the rest."""
    gm_free: Tally = 0
    hidden: bool = False
    boost: bool = False
    stand_in: StoredMessage | None = None
    """What a boost goes by until somebody names it."""
    on: str | None = None
    """The zone or the character that a scene's aspect sits on."""

    @property
    def words(self) -> Message:
        return self.stand_in or joined([self.text])

    def free_for(self, camp: Camp) -> int:
        return self.free if camp == "players" else self.gm_free

    def grant(self, camp: Camp, invokes: int, holder: str | None = None) -> None:
        if camp == "players":
            self.free += invokes
            self.holders += [holder] * invokes if holder else []
        else:
            self.gm_free += invokes

    def set_free(self, free: int, gm_free: int) -> None:
        self.free, self.gm_free, self.holders = free, gm_free, self.holders[:free]


class Box(Model):
    worth: Rating
    track: str = ""
    marked: bool = False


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
    kind: StuntKind = "free"
    """A +2, an effect that works once a night, or words that the GM applies by hand."""
    approaches: list[Approach] = []
    """Those that a +2 is for. With none named it is for any, and so with the actions."""
    actions: list[Action] = []
    used: bool = False

    def fits(self, method: Method | None, action: Action) -> bool:
        return (
            self.kind == "bonus"
            and (not self.approaches or method in self.approaches)
            and (not self.actions or action in self.actions)
        )

    @property
    def rule(self) -> Message:
        if self.kind == "free" or _WHOLE_RULES[self.kind].search(self.text):
            return joined([self.text])
        if self.kind == "nightly":
            return msg("Once a night, I can {effect}", effect=self.text.removeprefix("I can ") or "…")
        if self.text:
            return msg("{bonus} when {case}", bonus=self._bonus(), case=re.sub(r"^[Ww]hen ", "", self.text))
        return self._bonus()

    def _bonus(self) -> Message:
        action = listed([ACTIONS[action] for action in self.actions] or [msg("act")], either=True)
        if not self.approaches:
            return msg("+2 to {action}", action=action)
        if set(self.approaches) <= set(ADVERBS):
            adverbs = listed([ADVERBS[approach] for approach in self.approaches], either=True)
            return msg("+2 to {approach} {action}", approach=adverbs, action=action)
        skills = listed(map(method_name, self.approaches), either=True)
        return msg("+2 to {action} with {skill}", action=action, skill=skills)


class Actor(Named):
    """Anyone who can roll and be hit."""

    aspects: list[Aspect] = Field(min_length=ASPECT_SLOTS, max_length=ASPECT_SLOTS)
    """High concept, trouble, then the others. A blank one has no text."""
    approaches: dict[Approach, Rating] = Field(min_length=1, max_length=100)
    shelved: dict[Approach, Rating] = {}
    """Ratings that the dials do not list, kept in case they are turned back."""
    stunts: list[Stunt] = []
    stress: list[Box] = Field(default=[], max_length=100)
    """A box is known by its number in this list, from 1."""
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
        return KNACKS if self.is_mook else self.approaches

    @property
    def written(self) -> list[Aspect]:
        """Every aspect that has words, consequences included."""
        return [aspect for aspect in (*self.aspects, *self.consequences) if aspect.text]

    def fit(self, dials: Dials) -> None:
        """Have just the ratings that the dials list."""
        known = self.shelved | self.approaches
        self.approaches = {approach: known.pop(approach, 0) for approach in dials.approaches}
        self.shelved = {approach: rating for approach, rating in known.items() if rating}

    def boxes_by(self, dials: Dials) -> list[Box]:
        return [
            Box(worth=w, track=track.name) for track in dials.tracks for w in track.worths(self.approaches)
        ]

    def give_boxes(self, boxes: list[Box]) -> None:
        """What was marked stays marked, if there is still such a box."""
        marked = [(box.track, box.worth) for box in self.stress if box.marked]
        for box in boxes:
            if (box.track, box.worth) in marked:
                marked.remove((box.track, box.worth))
                box.marked = True
        self.stress = boxes

    def rate(self, ratings: dict[Approach, int], dials: Dials) -> None:
        """Change some ratings, and the stress boxes that depend on them."""
        before = self.boxes_by(dials)
        self.approaches = self.approaches | ratings
        if not self.is_mook and (boxes := self.boxes_by(dials)) != before:
            self.give_boxes(boxes)

    def clear_stress(self) -> None:
        for box in self.stress:
            box.marked = False


class Before(Model):
    """What a milestone can change on a sheet, as it stood when that was reached."""

    aspects: dict[str, str]
    approaches: dict[Approach, Rating]
    stunts: list[Stunt]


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
    before: Before | None = None
    presence: Presence = "here"
    """Out of this scene, or away until the GM says otherwise."""
    ready: bool = False
    """Until then the player may change anything on the sheet."""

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
    friendly: bool = False
    notes: str = ""

    @property
    def camp(self) -> Camp:
        return "players" if self.friendly else "gm"

    @property
    def is_mook(self) -> bool:
        return self.mooks > 0


class Zone(Model):
    id: str
    name: str


class Guest(Model):
    """One of the cast who belongs in a scene, and is somewhere else just now."""

    character: str
    zone: str | None = None
    hidden: bool = False


class Scene(Model):
    id: str
    title: str = ""
    notes: str = ""
    aspects: list[Aspect] = []
    zones: list[Zone] = []
    foes: list[Foe] = []
    guests: list[Guest] = []
    night: Count = 0
    """When it was last played, or 0."""

    @model_validator(mode="after")
    def _zones_resolve(self) -> Self:
        check_ids(self.zones, (foe.zone for foe in self.foes), "zone")
        return self


class World(Model):
    title: str = ""
    premise: str = ""
    notes: str = ""
    aspects: list[Aspect] = []
