"""A game of To Win the Royal Heart, secrets and all."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.dice_request import MOST_SIDES, Sides
from royaltable.core.model import Count, Model, Number, check_ids
from royaltable.core.state import Player, State
from royaltable.games.royal_heart.setting import MOST_DICE, Dice, Scene, Suitor, SuitorVirtue, Virtue

Phase = Literal["prepare", "suitors", "interlude", "opening", "scene", "affection", "proclaim", "over"]
SETTING_UP: tuple[Phase, ...] = ("prepare", "suitors")
IN_A_SCENE: tuple[Phase, ...] = ("opening", "scene", "affection")

FEWEST_SUITORS, MOST_SUITORS = 2, 8


class HouseRules(Model):
    affection: Literal["running", "latest"] = "running"
    floor: bool = False
    open_scores: bool = False
    duels: bool = False

    def result(self, successes: int, virtue: int) -> int:
        return max(0, successes - virtue) if self.floor else successes - virtue

    def affection_after(self, before: int, result: int) -> int:
        return before + result if self.affection == "running" else result


class World(Model):
    """What a game keeps of the setting that it was prepared in."""

    name: str = ""
    accent: str = ""
    questions: list[str] = []


class Answer(Model):
    question: str
    answer: str


class Throw(Model):
    """Dice that were rolled in the open. With real dice the faces may not have been typed in."""

    dice: Dice
    sides: Sides
    faces: list[Annotated[int, Field(ge=1, le=MOST_SIDES)]] | None
    successes: Dice


class VirtueTest(Model):
    virtue: SuitorVirtue
    throw: Throw
    passed: bool


class Wooing(Model):
    """How one Suitor is doing in the Scene being played. Charms and Events go by their place."""

    charms: list[Count] = []
    events: list[Count] = []
    failed: list[Count] = []
    extra: Number = 0
    favor: Dice = 0
    challenged: bool = False
    last_test: VirtueTest | None = None
    target: Virtue | None = None
    roll: Throw | None = None
    result: Number = 0


class OpenDuel(Model):
    """A duel that is waiting for real dice: the challenger's, and then the defender's."""

    id: str
    """Of the roll that is awaited, so each side's is new."""
    challenger: str
    defender: str
    virtue: SuitorVirtue
    attack: Throw | None = None


class Seat(Player):
    suitor: Suitor | None = None
    answers: list[Answer] = []
    earlier_answers: dict[str, list[Answer]] = {}
    """By the name of each Suitor that he has tried and left, in case he goes back."""
    sides: Sides = 6
    favor: Dice = 0
    affection: Number = 0
    withdrawn: bool = False
    wooing: Wooing = Field(default_factory=Wooing)


class Planned(Model):
    id: str
    scene: Scene


class Played(Model):
    name: str
    affection: dict[str, Number]
    """By player, as it stood afterwards."""


class PastGame(Model):
    player: str
    suitor: str


class Court(State):
    phase: Phase = "prepare"
    players: list[Seat] = []
    rules: HouseRules = Field(default_factory=HouseRules)
    world: World = Field(default_factory=World)
    answers: list[Answer] = []
    expected: Annotated[int, Field(ge=0, le=MOST_DICE)] = 4
    """How many Suitors to prepare for while nobody is seated."""
    virtues: dict[Virtue, Dice] = {}
    planned: list[Planned] = []
    scene: Scene | None = None
    duel: OpenDuel | None = None
    played: list[Played] = []
    favor: Dice = 0
    winner: str | None = None
    past: list[PastGame] = []

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.withdrawn]

    @property
    def yet_to_roll(self) -> list[Seat]:
        return [seat for seat in self.present if seat.wooing.roll is None]

    @property
    def scenes_wanted(self) -> int:
        """One for each player, the Princess included."""
        return (len(self.players) or self.expected) + 1

    @property
    def scene_count(self) -> int:
        return len(self.played) + (self.scene is not None) + len(self.planned)

    @property
    def leaders(self) -> list[Seat]:
        best = max((seat.affection for seat in self.present), default=0)
        return [seat for seat in self.present if seat.affection == best]

    def earned(self, seat: Seat) -> int:
        """His dice from Charms and Events."""
        charms = seat.suitor.charms if seat.suitor else []
        events = self.scene.events if self.scene else []
        return sum(charms[n].dice for n in seat.wooing.charms) + sum(
            events[n].dice for n in seat.wooing.events
        )

    def pool(self, seat: Seat) -> int:
        return min(MOST_DICE, max(0, self.earned(seat) + seat.wooing.extra) + seat.wooing.favor)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        check_ids(self.players, (player for scene in self.played for player in scene.affection), "player")
        check_ids(self.present, [self.winner], "player")
        check_ids(self.present, (self.duel.challenger, self.duel.defender) if self.duel else (), "player")
        check_ids(self.planned, (), "Scene")
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        if len(self.virtues) != 3 and (self.virtues or self.phase not in SETTING_UP):
            yield "one of the Princess's Virtues is missing"
        if (self.scene is not None) != (self.phase in IN_A_SCENE):
            yield "its Scene does not fit its phase"
        if self.duel and self.phase != "scene":
            yield "its duel does not fit its phase"
        if (self.winner is not None) != (self.phase == "over"):
            yield "its winner does not fit its phase"
        if self.phase not in SETTING_UP and not (self.present and all(seat.suitor for seat in self.players)):
            yield "a Suitor is missing"
        events = len(self.scene.events) if self.scene else 0
        for seat in self.players:
            charms, wooing = len(seat.suitor.charms) if seat.suitor else 0, seat.wooing
            if any(n >= charms for n in wooing.charms) or any(
                n >= events for n in wooing.events + wooing.failed
            ):
                yield "it refers to a Charm or Event that is not in the game"
