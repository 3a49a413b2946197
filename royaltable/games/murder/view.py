"""The shapes of what may be seen: by the whole table, and by one player behind the cover."""

from collections.abc import Collection
from typing import Literal, Self

from pydantic import Field

from royaltable.core.state import View
from royaltable.games.murder.terms import Death, Ending, Mishap, Outcome, Phase, Role, Setup, Winner
from royaltable.messages import Message

PATIENCE_SECONDS = 30
"""Who is slow to write is a tell, so for this long the table gets only a count."""


class Chair(View):
    id: str
    name: str
    death: Death | None = None
    left: bool = False
    """Whether they had to go, and are neither dead nor living."""
    role: Role | None = None
    """Only once the whole table knows it."""
    second_looks: int = 0
    fouls: int = 0

    @property
    def living(self) -> bool:
        return not (self.death or self.left)


class Standing(View):
    place: int
    """From 1. Equal wins share a place."""
    name: str
    games: int
    wins: int
    knives: int
    points: int


class RoundStory(View):
    """A round with its secrets out. People are given by name."""

    shooter: str | None
    shot: str | None
    note: str | None
    """The name that the Murderer wrote."""
    written: bool
    outcome: Outcome | None


class Suspicions(View):
    name: str
    picks: list[str | None]
    """Round by round, the name picked, or None for nobody."""
    guesses: list[str]
    """The names guessed after death."""
    right: int


class Story(View):
    murderer: str
    gun_holder: str
    points: int
    rounds: list[RoundStory]
    suspicions: list[Suspicions]


class TableView(View):
    setup: Setup
    chairs: list[Chair]
    """Those who were dealt in, or between games those who are seated."""
    present: dict[str, str]
    """By id, the name of everyone who is here now."""
    standings: list[Standing]
    game: int
    scrapped: int
    mishap: Mishap | None
    corrections: int
    phase: Phase | Literal["seat"] = "seat"
    round: int = 0
    waiting: list[str] = Field(default_factory=list)
    """Those yet to draw, speak or write. To name them, use `awaited`."""
    at_once: bool = False
    """Whether they are drawing or writing together on phones, and not in turn at the laptop."""
    patient: bool = False
    looked: list[str] = Field(default_factory=list)
    first_draw: bool = False
    notes_began: int = 0
    choices: list[str | None] = Field(default_factory=list)
    """The list on this round's notes, from which each writer's own name is left out. None is Innocent."""
    points: int = 0
    """The Murderer's score as the game stands."""
    restless: bool = False
    gun_holder: str | None = None
    loaded: bool = True
    shot: str | None = None
    pile: int = 0
    notes: list[str | None] = Field(default_factory=list)
    """Those of the pile that have been read: a player's id, or None for Innocent."""
    named: str | None = None
    read_aloud: list[Message] = Field(default_factory=list)
    wanted_role: Role | None = None
    ending: Ending | None = None
    winner: Winner | None = None
    story: Story | None = None

    def among(self, on_phones: Collection[str], now: float) -> Self:
        private = self.phase in ("draw", "write") and not self.on_paper
        if not (private and any(player in on_phones for player in self.living)):
            return self
        patient = self.phase == "write" and now < self.notes_began + PATIENCE_SECONDS
        return self.model_copy(update={"at_once": True, "patient": patient})

    @property
    def awaited(self) -> list[str]:
        """Those whom the table may be told that it is waiting for."""
        return [] if self.patient else self.waiting

    @property
    def deal(self) -> str:
        """Tells this deal from the evening's others."""
        return f"{self.game}.{self.scrapped}"

    @property
    def on_paper(self) -> bool:
        return self.setup.medium == "paper"

    @property
    def turn(self) -> str | None:
        return self.waiting[0] if self.waiting else None

    @property
    def gun_may_fire(self) -> bool:
        return self.phase == "gun" and self.loaded

    @property
    def living(self) -> list[str]:
        return [chair.id for chair in self.chairs if chair.living]

    @property
    def latecomers(self) -> list[str]:
        """Those who wait for the next deal."""
        playing = {chair.id for chair in self.chairs if not chair.left}
        return [player for player in self.present if player not in playing]

    def name(self, player: str | None) -> str:
        return next(
            (chair.name for chair in self.chairs if chair.id == player), self.present.get(player or "", "")
        )


class SeatView(View):
    """A slip or an open note, never both, so that whatever draws a note cannot know its writer's role."""

    role: Role | None = None
    """Only after a look that was counted."""
    choices: list[str | None] = Field(default_factory=list)
    """The list on the open note, None being Innocent."""
