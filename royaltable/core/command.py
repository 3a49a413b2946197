"""A move: who may make it, whether the rules allow it, and what it does."""

from abc import abstractmethod
from collections.abc import Collection, Hashable
from typing import Any, ClassVar, Generic

from royaltable.core.model import Model
from royaltable.core.move_context import MoveContext
from royaltable.core.state import S
from royaltable.messages import Message


class Command(Model, Generic[S]):
    """A field that names a player is `player`, and one that names any character is `character`."""

    label: ClassVar[Message]
    """For Undo. It belongs to the class, so it cannot carry a secret value."""
    undoable: ClassVar[bool] = True
    """If False the move takes no undo step, and `Game.carry_over_undo` must keep its effect."""

    def __class_getitem__(cls, state: Any) -> Any:
        """Only mypy needs to know whose it is, and pydantic would build a new model to tell."""
        return cls

    def actors(self, state: S, /) -> Collection[str]:
        """The players who may make this move themselves. The host may make any move, for anyone."""
        return ()

    def check(self, state: S, /) -> None:
        """Raise `Refused` unless the rules allow it. Windows ask at every click: be cheap, change nothing."""

    def awaits_countdown(self, state: S, /) -> Message | None:
        """Why it must wait until the game's countdown has run out, if it must."""
        return None

    def rewrites(self) -> Hashable | None:
        """Which text it replaces, if it is sent as that is typed. A run of these counts as the last alone."""
        return None

    @abstractmethod
    def apply(self, state: S, context: MoveContext, /) -> None:
        """Edit a draft of the state. `check` has passed, so it refuses nothing."""


AnyCommand = Command[Any]
