"""What a game supplies: a state, commands that change it, and what the table may see of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from royaltable.core.model import Model
from royaltable.core.move_context import MoveContext


class Player(Model):
    id: str
    name: str


class State(Model):
    """A snapshot of a game. Its validators check shape and ids, never rules or lengths."""

    players: Sequence[Player]


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=Model)


class Command(Model, Generic[S]):
    """One move. It edits a draft of the state, which is thrown away if it raises `Refused`."""

    label: ClassVar[str]
    """The undo label. It belongs to the class, so it cannot carry a secret value."""
    undoable: ClassVar[bool] = True
    """If False the move takes no undo step, and `Game.rewind` must carry its effect over."""

    @abstractmethod
    def apply(self, state: S, context: MoveContext, /) -> None: ...


@dataclass(frozen=True)
class Section:
    """Part of a recap, in plain text."""

    title: str
    lines: Sequence[str]


class Game(ABC, Generic[S, V]):
    id: ClassVar[str]
    state_type: type[S]
    host_sees_secrets: ClassVar[bool] = True

    @abstractmethod
    def new(self) -> S: ...

    @abstractmethod
    def table_view(self, state: S) -> V:
        """What everyone may know, built field by field. It shares no model with secrets in it."""

    @abstractmethod
    def progress(self, view: V) -> str:
        """A few words for the launcher, such as "Scene 2 of 5"."""

    @abstractmethod
    def house_rules(self, view: V) -> str:
        """The switches in force, for the status line."""

    @abstractmethod
    def recap(self, view: V) -> list[Section]:
        """What the recap says ahead of the public log."""

    def names(self, state: S) -> dict[str, str]:
        """By id, the name of everyone whom a log line may mention."""
        return {player.id: player.name for player in state.players}

    def carry_over_undo(self, left: S, reached: S, context: MoveContext) -> None:
        """On undo and redo, carry into `reached` whatever of `left` must not be taken back."""
        return


AnyGame = Game[Any, Any]
