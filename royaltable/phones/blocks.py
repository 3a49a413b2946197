"""What a phone can draw. A screen is a short list of these, with finished words; the page knows no game.

A block's `key` lets the page update it in place. Those with no key are matched by their position.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple

from royaltable.core.command import AnyCommand
from royaltable.core.model import require
from royaltable.messages import Message, msg

Words = Message | str
"""A `str` is a user's own text, or a figure."""
Tone = Literal["", "muted", "accent", "gold", "bad"]
ButtonStyle = Literal["", "gold", "accent", "quiet"]
DieStyle = Literal["", "success", "miss", "dropped", "aced"]


@dataclass
class Block:
    _: KW_ONLY
    key: str = ""


@dataclass
class Input(Block):
    """Holds a value on the phone until an offer that needs it is taken. It must have a key."""

    def value_of(self, sent: str | None) -> object:
        """What the phone sent, as a command's field. Raises `Refused`."""
        raise NotImplementedError


@dataclass
class Offer:
    """Something that the host lets one seat do. Only its id goes to the phone, and only that comes back."""

    command: AnyCommand | None = None
    inputs: Mapping[str, Input] = field(default_factory=dict)
    """By field of the command, the input that fills it."""
    then: Callable[[Mapping[str, Any]], Sequence[Block] | None] | None = None
    """Runs after the command, with the inputs' values. What it gives is shown on that phone alone."""
    shows: str = ""
    """The key of the `Hold`, `Fold` or `Output` that shows it. It also tells apart offers with no command."""
    about: object = None
    """Whatever else it stands for, if the command does not say. When that changes, the offer is stale."""
    lasting: bool = False
    """Whether it can be taken again under the same id, because twice does no more than once."""


@dataclass
class Control(Block):
    _: KW_ONLY
    offer: Offer | None = None
    obstacle: Message | None = None
    """Why it is disabled."""


@dataclass
class Heading(Block):
    text: Words
    small: bool = False


@dataclass
class Text(Block):
    text: Words
    tone: Tone = ""
    struck: bool = False


@dataclass
class Button(Control):
    text: Words
    style: ButtonStyle = ""
    confirm: Words = ""
    """If given, the first tap shows this, and only a second takes the offer."""


@dataclass
class Card(Control):
    """A Charm, an aspect, a slip or a character. With an offer, it can be tapped."""

    title: Words
    text: Words = ""
    badge: Words = ""
    icon: str = ""
    """From resources/icons, such as "crests/frog"."""
    style: Literal["", "paper", "accent", "pending", "spent", "slip", "portrait"] = ""
    colour: str = ""
    """Behind the icon, in hex."""


@dataclass
class PlayingCard(Block):
    rank: Words
    icon: str
    name: Words
    red: bool = False


class Die(NamedTuple):
    face: Words
    sides: int = 6
    style: DieStyle = ""


@dataclass
class DiceRow(Block):
    dice: Sequence[Die]
    total: Words = ""


@dataclass
class Tokens(Block):
    count: int
    text: Words
    token: Literal["chip", "coin"] = "chip"


@dataclass
class Choices(Input):
    """One of a few. The phone sends the place of the one picked, and never sees the values."""

    label: Words
    options: Sequence[tuple[object, Words]]
    picked: int | None = None
    """The place that is picked until the player picks another."""
    offer: Offer | None = None
    """Taken as soon as one is picked."""

    def value_of(self, sent: str | None) -> object:
        places = [str(place) for place in range(len(self.options))]
        require(sent in places, msg("Pick one first."))
        return self.options[int(sent or 0)][0]


@dataclass
class Box(Input):
    label: Words
    value: str = ""
    """What the game holds. It never replaces what is being typed."""
    hint: Words = ""
    lines: int = 1
    limit: int = 0
    """Shown as it nears. The rules enforce it."""
    offer: Offer | None = None
    """Taken when typing pauses. With none, the box empties once an offer that needs it has been taken."""
    read: Callable[[str], object] = str

    def value_of(self, sent: str | None) -> object:
        return self.read(sent or "")


@dataclass
class Hold(Control):
    """Shows what its offer gives for as long as it is pressed. The secret is never part of the screen."""

    text: Words
    large: bool = False


@dataclass
class Fold(Control):
    """Closed until it is tapped. With an offer, its blocks are fetched then."""

    title: Words
    blocks: Sequence[Block] = ()
    badge: Words = ""


@dataclass
class Output(Block):
    """Where the answer to a button's offer appears."""


@dataclass
class Group(Block):
    blocks: Sequence[Block]
    layout: Literal["column", "row", "grid", "panel"] = "column"


@dataclass
class Tab(Block):
    title: Words
    blocks: Sequence[Block]
    foot: Sequence[Block] = ()
    """Stays under the thumb, however long the rest is."""


@dataclass
class Screen:
    kicker: Words
    tabs: Sequence[Tab]
    status: Words = ""
    moment: str = ""
    """Names the step that the game is at, from public facts. A new one makes every offer of a move stale."""
    call: str = ""
    """Names what is being asked of this player. A new one brings the first tab forward."""
    accent: str = ""
    """In hex, in place of the game's own."""
