"""What the table may know: no hidden aspect, no opposition's stats, no coming scene, no note."""

from typing import Literal

from royaltable.core.state import View
from royaltable.games.fate.terms import (
    Action,
    Card,
    Gain,
    Outcome,
    Presence,
    Role,
    Severity,
    Size,
    StuntKind,
)
from royaltable.messages import Message, joined

AspectKind = Literal[
    "concept", "trouble", "personal", "situation", "world", "boost", "mild", "moderate", "severe"
]


class AspectView(View):
    text: Message
    kind: AspectKind
    free: int
    gm_free: int
    id: str = ""
    on: str = ""
    """The name of the zone or the person that it sits on."""
    holders: list[str] = []
    """The names of those who own its free invokes."""


class BoxView(View):
    number: int
    worth: int
    track: Message
    marked: bool


class RatingView(View):
    key: str
    name: Message
    rating: int


class StuntView(View):
    id: str
    name: str
    rule: Message
    kind: StuntKind
    used: bool


class SlotView(View):
    """A place for an aspect on a sheet, and the question that helps to fill it."""

    id: str
    title: Message
    text: str
    question: Message


class GainView(View):
    gain: Gain
    words: Message
    taken: bool


class ZoneView(View):
    id: str
    name: str
    people: list[Message]
    aspects: list[AspectView]


class WayView(View):
    words: Message
    boxes: list[int]
    severities: list[Severity]


class HitView(View):
    id: str
    character: str
    name: str
    shifts: int
    ways: list[WayView] | None
    """None for the opposition, whose ways are secret."""


class CompelView(View):
    id: str
    character: str
    name: str
    aspect: str
    complication: str
    by: str | None
    by_name: str
    proposed: bool


class DetailView(View):
    id: str
    name: str
    text: str


class IntentView(View):
    id: str
    character: str
    name: str
    words: Message
    due: bool


class ActorView(View):
    id: str
    name: Message
    short_name: Message
    aspects: list[AspectView]
    zone: str
    zone_id: str | None
    friendly: bool
    out: bool
    acting: bool


class CharacterView(ActorView):
    points: int
    player: str
    character: str
    """Empty until the player has named them."""
    description: str
    presence: Presence
    ready: bool
    refresh: int
    stress: list[BoxView]
    approaches: list[RatingView]
    stunts: list[StuntView]
    slots: list[SlotView]
    gains: list[GainView]


class SideView(View):
    character: str | None
    method: str | None
    helpers: list[str]
    request: str | None
    name: Message
    working: Message | None
    has_dice: bool
    dice: list[int]
    total: int | None
    """None until real dice are typed in, or while a contest has no roll to beat."""


class RollView(View):
    id: str
    name: str
    names_aspect: bool
    action: Action
    actor: SideView
    opposition: SideView
    outcome: Outcome | None
    verdict: Message


class Mark(View):
    """A place in the turn order, an entrant in a contest or a task in a challenge."""

    text: Message
    note: Message | None = None
    current: bool = False
    done: bool = False
    character: str | None = None
    victories: int = 0
    total: int | None = None

    @property
    def words(self) -> Message:
        """The score comes first, so that it is a long name that gets cut short."""
        return joined([self.note, self.text], " · ") if self.note else self.text


class StruggleView(View):
    kind: Literal["conflict", "contest", "challenge"]
    title: Message
    marks: list[Mark]
    goal: int = 0
    """The victories that win a contest."""


class TableView(View):
    world: str
    premise: str
    night: int
    scene_number: int
    scene: str
    pool: int
    difficulty: int
    aspects: list[AspectView]
    zones: list[str]
    characters: list[CharacterView]
    foes: list[ActorView]
    roll: RollView | None
    question: tuple[Message, Message] | None
    """A compel or a hit that waits for its answer: a heading and a line."""
    struggle: StruggleView | None
    milestone: Size | None
    places: list[ZoneView]
    spotlight: str | None
    """The player character who is rolling, has been hit or has the turn."""
    hit: HitView | None
    compels: list[CompelView]
    details: list[DetailView]
    queue: list[IntentView]
    card: Card | None
    last_time: list[Message]
    tonight: list[Message]
    rules: Message
    approach_noun: Message
    spreads: bool
    """Whether the ready-made spreads suit the dials."""


class InvokeView(View):
    aspect: AspectView
    owner: str
    free: bool
    """Whether this player can invoke it without paying."""
    used: bool
    """Whether it has been invoked on the open roll."""
    mine: int
    """The free invokes that they could pass to an ally."""


class SeatView(View):
    """What is asked of one player, and open to them. Players have no secrets from the table."""

    me: CharacterView
    may_edit: bool
    hint: Message | None
    my_turn: bool
    role: Role | None
    odds: Message | None
    invokes: list[InvokeView]
    stunts: list[str]
    in_contest: bool
    """Whether their side has rolled in this exchange, and can still invoke."""
    hit: HitView | None
    compel: CompelView | None
    intent: IntentView | None
    concession: int
