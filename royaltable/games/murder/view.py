"""The shapes of what may be seen: by the whole table, and by one player behind the cover."""

from typing import Literal

from pydantic import Field

from royaltable.core.state import View
from royaltable.games.murder.terms import Death, Ending, Outcome, Phase, Role, Setup, Winner
from royaltable.messages import Message


class Chair(View):
    id: str
    name: str
    death: Death | None = None
    role: Role | None = None
    """Only once the whole table knows it."""
    second_looks: int = 0
    fouls: int = 0


class Standing(View):
    place: int
    """From 1. Equal records share a place."""
    name: str
    games: int
    wins: int
    knives: int
    points: int


class RoundStory(View):
    """A round with its secrets out. People are given by name."""

    shot: str | None
    note: str | None
    """The name that the Murderer wrote."""
    written: bool
    outcome: Outcome | None


class Suspicions(View):
    name: str
    picks: list[str | None]
    """Round by round, the name picked, or None for nobody."""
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
    standings: list[Standing]
    game: int
    corrections: int
    phase: Phase | Literal["seat"] = "seat"
    round: int = 0
    waiting: list[str] = Field(default_factory=list)
    """Those yet to draw, speak or write. It is the first one's turn."""
    has_looked: bool = False
    """Whether the first of them has seen a slip."""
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

    @property
    def on_paper(self) -> bool:
        return self.setup.medium == "paper"

    @property
    def turn(self) -> str | None:
        return self.waiting[0] if self.waiting else None

    @property
    def gun_may_fire(self) -> bool:
        return self.phase == "gun" and self.loaded

    def name(self, player: str | None) -> str:
        return next((chair.name for chair in self.chairs if chair.id == player), "")


class SeatView(View):
    """A slip or an open note, never both, so that whatever draws a note cannot know its writer's role."""

    role: Role | None = None
    """Only after a look that was counted."""
    choices: list[str | None] = Field(default_factory=list)
    """The list on the open note, None being Innocent."""
