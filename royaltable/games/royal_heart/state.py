"""A game of To Win the Royal Heart, secrets and all."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from royaltable.core.dice_request import MOST_SIDES, Sides
from royaltable.core.model import Count, Model, Number, check_ids
from royaltable.core.packed import Packed
from royaltable.core.state import Player, State
from royaltable.games.royal_heart.setting import (
    MOST_DICE,
    Charm,
    Dice,
    Event,
    Scene,
    Suitor,
    SuitorVirtue,
    Virtue,
)

Phase = Literal["prepare", "suitors", "interlude", "opening", "scene", "affection", "proclaim", "over"]
SETTING_UP: tuple[Phase, ...] = ("prepare", "suitors")
IN_A_SCENE: tuple[Phase, ...] = ("opening", "scene", "affection")
UNDER_WAY: tuple[Phase, ...] = ("interlude", *IN_A_SCENE, "proclaim")

DeedKind = Literal["charm", "event"]
FEWEST_SUITORS, MOST_SUITORS = 2, 8
_NO_SUCH_DEED = "it refers to a Charm or Event that is not in the game"


class HouseRules(Model):
    affection: Literal["running", "latest"] = "running"
    floor: bool = False
    open_scores: bool = False
    duels: bool = False
    honour: bool = False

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
    label: str = ""
    """Of its Event, if it had one."""
    narration: str = ""
    rival: str | None = None
    """In a duel or a contest, whom he rolled against."""
    rival_successes: Dice = 0


class Wooing(Model):
    """How one Suitor is doing in a Scene. Charms and Events go by their place."""

    charms: list[Count] = []
    events: list[Count] = []
    failed: list[Count] = []
    extra: Number = 0
    favor: Dice = 0
    challenged: bool = False
    last_test: VirtueTest | None = None
    waved_off: str = ""
    votes: dict[str, Virtue] = {}
    """By voter, on which Virtue he targeted."""
    target: Virtue | None = None
    settled: bool = False
    """Whether she named the target herself, which no vote then changes."""
    sits_out: bool = False
    """He came too late to roll in this Scene."""
    roll: Throw | None = None
    rolled_under: HouseRules | None = None
    result: Number = 0

    @property
    def tried(self) -> list[int]:
        return self.events + self.failed

    @property
    def starts_afresh(self) -> bool:
        """Whether his result replaced his Affection."""
        return self.rolled_under is not None and self.rolled_under.affection == "latest"

    def earned(self, charms: Sequence[Charm], events: Sequence[Event]) -> int:
        return sum(charms[n].dice for n in self.charms) + sum(events[n].dice for n in self.events)

    def pool(self, charms: Sequence[Charm], events: Sequence[Event]) -> int:
        return min(MOST_DICE, max(0, self.earned(charms, events) + self.extra) + self.favor)

    def fits(self, charms: Sequence[Charm], events: Sequence[Event]) -> bool:
        return all(n < len(charms) for n in self.charms) and all(n < len(events) for n in self.tried)


class Claim(Model):
    """A Charm or Event that a Suitor says he has done."""

    id: str
    player: str
    kind: DeedKind
    place: Count


class OpenDuel(Model):
    """A duel or a contest that is waiting for dice: the challenger's, and then the defender's."""

    id: str
    """Of the roll that is awaited, so each side's is new."""
    challenger: str
    defender: str
    virtue: SuitorVirtue
    event: Count | None = None
    """The opposed Event that is at stake, in a contest."""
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
    start: Number = 0
    """The Affection that he came with."""
    late: bool = False
    """He came after the game began, and has yet to finish a Scene."""
    unwelcomed: bool = False
    """He came late, and she has yet to be offered a Scene and a Favor die for him."""
    wooing: Wooing = Field(default_factory=Wooing)

    @property
    def charms(self) -> list[Charm]:
        return self.suitor.charms if self.suitor else []


class Planned(Model):
    id: str
    scene: Scene


class Part(Model):
    """What one Suitor did in a Scene, with his Charms as they then were."""

    charms: list[Charm]
    wooing: Wooing


class Record(Model):
    """A Scene as it was played, kept so that it can be mended and retold."""

    events: list[Event] = []
    parts: dict[str, Part] = {}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not all(part.wooing.fits(part.charms, self.events) for part in self.parts.values()):
            raise ValueError(_NO_SUCH_DEED)
        return self


class Played(Model):
    name: str
    affection: dict[str, Number]
    """By player, as it stood afterwards."""
    record: Packed[Record] = Field(default_factory=lambda: Packed(Record()))


class Moment(Model):
    """Something to call back to: a public moment that she starred, or a note of her own."""

    id: str
    scene: Count
    """Its number, or 0 before the first."""
    text: str
    starred: bool


class PastGame(Model):
    player: str
    suitor: str
    scenes: list[str] = []


class Court(State):
    phase: Phase = "prepare"
    players: list[Seat] = []
    rules: HouseRules = Field(default_factory=HouseRules)
    world: World = Field(default_factory=World)
    princess: str = ""
    answers: list[Answer] = []
    gallery: Packed[list[Suitor]] = Field(default_factory=lambda: Packed(list[Suitor]()))
    """The Suitors on offer to the table."""
    highlighted: str = ""
    expected: Annotated[int, Field(ge=0, le=MOST_DICE)] = 4
    """How many Suitors to prepare for while nobody is seated."""
    virtues: dict[Virtue, Dice] = {}
    planned: list[Planned] = []
    scene: Scene | None = None
    duel: OpenDuel | None = None
    claims: list[Claim] = []
    tested: str | None = None
    """Who made the latest test of this Scene."""
    played: list[Played] = []
    moments: list[Moment] = []
    favor: Dice = 0
    revealed: list[str] = []
    """The players whose places the table has seen, from the last up."""
    chart_shown: bool = False
    winner: str | None = None
    past: list[PastGame] = []

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.players if not seat.withdrawn]

    @property
    def present(self) -> list[Seat]:
        """Those at court. A latecomer is not, until he has a Suitor."""
        return [seat for seat in self.seated if seat.suitor or self.phase in SETTING_UP]

    @property
    def arriving(self) -> list[Seat]:
        return [] if self.phase in SETTING_UP else [seat for seat in self.seated if not seat.suitor]

    @property
    def events(self) -> list[Event]:
        return self.scene.events if self.scene else []

    @property
    def unrevealed(self) -> list[Seat]:
        return [seat for seat in self.present if seat.id not in self.revealed]

    @property
    def next_out(self) -> list[Seat]:
        """Who could take the lowest place that the table has not seen."""
        least = min((seat.affection for seat in self.unrevealed), default=0)
        return [seat for seat in self.unrevealed if seat.affection == least]

    @property
    def yet_to_roll(self) -> list[Seat]:
        return [seat for seat in self.present if not (seat.wooing.roll or seat.wooing.sits_out)]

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
        return seat.wooing.earned(seat.charms, self.events)

    def pool(self, seat: Seat) -> int:
        return seat.wooing.pool(seat.charms, self.events)

    def may_choose(self, seat: Seat) -> bool:
        """His Suitor. A latecomer can change his mind until he has done something."""
        if self.phase in SETTING_UP:
            return True
        if self.revealed or seat.withdrawn:
            return False
        wooing = seat.wooing
        busy = wooing.charms or wooing.tried or wooing.roll or any(c.player == seat.id for c in self.claims)
        return not seat.suitor or (seat.late and not busy)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        check_ids(self.players, (player for scene in self.played for player in scene.affection), "player")
        check_ids(self.present, [self.winner], "player")
        check_ids(self.present, (self.duel.challenger, self.duel.defender) if self.duel else (), "player")
        check_ids(self.present, [*self.revealed, *(claim.player for claim in self.claims)], "player")
        tests = (seat.wooing.last_test for seat in self.players)
        check_ids(self.players, [self.tested, *(test.rival for test in tests if test)], "player")
        check_ids(self.planned, (), "Scene")
        check_ids(self.claims, (), "claim")
        check_ids(self.moments, (), "note")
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
        if self.phase not in SETTING_UP and not self.present:
            yield "a Suitor is missing"
        if any(seat.withdrawn and not seat.suitor for seat in self.players):
            yield "a Suitor is missing"
        if not self._places_fit():
            yield "its places do not fit its phase"
        if self.claims and self.scene is None:
            yield "its claims do not fit its phase"
        if not self._deeds_fit():
            yield _NO_SUCH_DEED

    def _places_fit(self) -> bool:
        if len(set(self.revealed)) != len(self.revealed):
            return False
        if self.phase == "over":
            return not self.unrevealed and self.revealed[-1:] == [self.winner]
        return not self.revealed or (self.phase == "proclaim" and bool(self.unrevealed))

    def _deeds_fit(self) -> bool:
        charms = {seat.id: seat.charms for seat in self.players}
        contest = self.duel.event if self.duel else None
        return (
            all(seat.wooing.fits(seat.charms, self.events) for seat in self.players)
            and all(
                c.place < len(charms[c.player] if c.kind == "charm" else self.events) for c in self.claims
            )
            and (contest is None or contest < len(self.events))
        )
