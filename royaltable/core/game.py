"""What a game supplies: a state, commands that change it, and what each reader may see of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from royaltable.core.move_context import MoveContext
from royaltable.core.roster import AddPlayers, RemovePlayer
from royaltable.core.state import S, V, View
from royaltable.core.timer import Countdown
from royaltable.messages import Message


class Section(NamedTuple):
    """Part of a recap. A `str` is a user's own text."""

    title: Message | str
    lines: Sequence[Message | str]


class Game(ABC, Generic[S, V]):
    id: ClassVar[str]
    state_type: type[S]
    add_players: type[AddPlayers[S]]
    remove_player: type[RemovePlayer[S]]
    host_sees_secrets: ClassVar[bool] = True

    @abstractmethod
    def new(self) -> S: ...

    @abstractmethod
    def table_view(self, state: S) -> V:
        """What everyone may know. It shares no model with secrets in it."""

    def seat_view(self, state: S, player: str) -> View:
        """What one player may know."""
        return self.table_view(state)

    @abstractmethod
    def progress(self, view: V) -> Message:
        """A few words for the launcher, such as "Scene 2 of 5"."""

    @abstractmethod
    def house_rules(self, view: V) -> Message:
        """The switches in force, for the status line."""

    @abstractmethod
    def recap(self, view: V) -> list[Section]:
        """What the recap says ahead of the public log."""

    def world_name(self, view: V) -> str:
        """What the session is called until the user renames it, if the game has a name for its world."""
        return ""

    def seats_hold_secrets(self, view: V) -> bool:
        """Whether taking a seat now would show a phone something that only its player may know."""
        return False

    def play_so_far(self, view: V) -> object:
        """What play changes and setting up does not, to compare. None until play has begun."""
        return view

    def countdown(self, view: V) -> Countdown | None:
        """What the timer is for at this moment, if the rules have a use for it."""
        return None

    def names(self, state: S) -> dict[str, str]:
        """By id, the name of everyone whom a log line may mention."""
        return dict(player.mention for player in state.players)

    def strip_for_copy(self, state: S, context: MoveContext) -> None:
        """Take out whatever a copy of the session would let someone learn with no trace in the original."""
        return

    def carry_over_undo(self, left: S, reached: S, context: MoveContext) -> None:
        """On undo and redo, carry into `reached` whatever of `left` must not be taken back."""
        return


AnyGame = Game[Any, Any]
