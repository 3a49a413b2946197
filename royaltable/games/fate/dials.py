"""What a campaign may set for itself: the approaches or skills, their spread, and the stress tracks."""

from typing import Annotated

from pydantic import Field

from royaltable.core.model import Model
from royaltable.games.fate.terms import APPROACHES, SKILLS, STARTING_SPREAD, Approach
from royaltable.messages import Message, msg

Worth = Annotated[int, Field(ge=-(10**6), le=10**6)]
GROWS_AT = (1, 3)
"""The ratings at which a skill adds boxes to its track."""


class Track(Model):
    name: str = ""
    boxes: list[Worth] = Field(max_length=100)
    """What each is worth."""
    skill: Approach | None = None
    more: list[list[Worth]] = Field(default=[], max_length=len(GROWS_AT))
    """The boxes that the skill adds at each of `GROWS_AT`."""

    def worths(self, ratings: dict[Approach, int]) -> list[int]:
        rating = ratings.get(self.skill or "", 0)
        earned = (boxes for least, boxes in zip(GROWS_AT, self.more, strict=False) if rating >= least)
        return [*self.boxes, *(worth for boxes in earned for worth in boxes)]


class Dials(Model):
    approaches: list[Approach] = Field(default=list(APPROACHES), min_length=1, max_length=100)
    spread: list[Worth] = Field(default=list(STARTING_SPREAD), max_length=100)
    """A new character's ratings. Whatever it leaves out is +0."""
    tracks: list[Track] = Field(default=[Track(boxes=[1, 2, 3])], max_length=20)
    several_boxes: bool = False
    """Whether one hit may mark more than one."""

    @property
    def preset(self) -> str | None:
        return next((key for key, dials in PRESETS.items() if dials == self), None)

    @property
    def has_usual_approaches(self) -> bool:
        return set(self.approaches) == set(APPROACHES)

    @property
    def has_spreads(self) -> bool:
        """Whether the ready-made spreads suit it."""
        return self.has_usual_approaches and self.full_spread == list(STARTING_SPREAD)

    @property
    def noun(self) -> Message:
        return msg("Skills") if len(self.approaches) > len(APPROACHES) else msg("Approaches")

    @property
    def full_spread(self) -> list[int]:
        return sorted([*self.spread, *[0] * (len(self.approaches) - len(self.spread))], reverse=True)

    def initiative(self, mental: bool) -> Approach | None:
        return self._first(("careful", "empathy") if mental else ("quick", "notice"))

    def defence(self, mental: bool) -> Approach | None:
        return self._first(("careful", "will") if mental else ("quick", "athletics"))

    def track_for(self, mental: bool) -> str:
        """A mental conflict wears down the second track, if there is one."""
        names = [track.name for track in self.tracks] or [""]
        return names[1] if mental and len(names) > 1 else names[0]

    def _first(self, wanted: tuple[Approach, ...]) -> Approach | None:
        return next((approach for approach in wanted if approach in self.approaches), None)


def _two_tracks(boxes: list[int], more: list[list[int]]) -> list[Track]:
    return [
        Track(name=name, boxes=boxes, skill=skill, more=more)
        for name, skill in (("physical", "physique"), ("mental", "will"))
    ]


_PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
PRESETS = {
    "accelerated": Dials(),
    "core": Dials(
        approaches=[skill for skill in SKILLS if skill != "academics"],
        spread=_PYRAMID,
        tracks=_two_tracks([1, 2], [[3], [4]]),
    ),
    "condensed": Dials(
        approaches=list(SKILLS),
        spread=_PYRAMID,
        tracks=_two_tracks([1, 1, 1], [[1], [1, 1]]),
        several_boxes=True,
    ),
}
PRESET_NAMES = {
    "accelerated": msg("Fate Accelerated"),
    "core": msg("Fate Core"),
    "condensed": msg("Fate Condensed"),
}
