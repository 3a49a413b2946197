"""One game in play: the only door through which its state changes. It does no I/O."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, Generic

from pydantic import ValidationError

from royaltable.core.clock import Clock
from royaltable.core.game import Command, Game, S, V
from royaltable.core.log import Audience, Log
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.timer import Timer
from royaltable.errors import Refused

UNDO_STEPS = 100


@dataclass(frozen=True)
class UndoStep:
    label: str
    snapshot: str
    """The state on the far side of the step, as JSON. It is validated only when used."""
    lines: tuple[int, ...]


class Session(Generic[S, V]):
    def __init__(
        self, game: Game[S, V], state: S | None = None, rng: Random | None = None, clock: Clock | None = None
    ) -> None:
        self.game = game
        self.rng = rng or SystemRandom()
        self.clock = clock or Clock()
        self.log = Log()
        self.timer = Timer(self.clock)
        self.last_ids: dict[str, int] = {}
        self.undo_steps: list[UndoStep] = []
        self.redo_steps: list[UndoStep] = []
        self.listeners: list[Callable[[], None]] = []
        self.state = game.new() if state is None else state
        self.snapshot = self.state.model_dump_json()
        self.view = game.table_view(self.state)

    def do(self, command: "Command[Any]") -> None:
        """Make a move, or raise `Refused` and change nothing."""
        before, draft, context = self.snapshot, self._thaw(self.snapshot), self._context()
        command.apply(draft, context)
        lines = self._keep(draft, context)
        if self.snapshot == before and not lines:
            return
        if command.undoable:
            self.undo_steps.append(UndoStep(command.label, before, lines))
            del self.undo_steps[:-UNDO_STEPS]
            self.redo_steps.clear()
        self._announce()

    def obstacle(self, command: "Command[Any]") -> str | None:
        """Why a command would be refused, or None if it is on offer. Nothing changes."""
        try:
            command.apply(self._thaw(self.snapshot), MoveContext(Random(), 0, dict(self.last_ids)))
        except Refused as refusal:
            return str(refusal)
        return None

    def undo(self) -> None:
        require(self.undo_steps, "There is nothing to undo.")
        self._cross(self.undo_steps, self.redo_steps, struck=True)

    def redo(self) -> None:
        require(self.redo_steps, "There is nothing to redo.")
        self._cross(self.redo_steps, self.undo_steps, struck=False)

    def note(self, text: str, audience: Audience = "table") -> None:
        """Log something that is not a move, such as a roll in the dice tray."""
        self.log.add([text], audience, self.clock.wall())
        self._announce()

    def _cross(self, source: list[UndoStep], target: list[UndoStep], *, struck: bool) -> None:
        step, left, context = source[-1], self.snapshot, self._context()
        try:
            reached = self._thaw(step.snapshot)
        except ValidationError:
            raise Refused("That step is damaged in the saved file. The game itself is unharmed.") from None
        self.game.carry_over_undo(self.state, reached, context)
        self._keep(reached, context)
        source.pop()
        target.append(UndoStep(step.label, left, step.lines))
        self.log.strike(step.lines, struck)
        self._announce()

    def _keep(self, draft: S, context: MoveContext) -> tuple[int, ...]:
        snapshot = draft.model_dump_json()
        # Reading it back proves, before anything changes, that the saved file will open.
        state = self._thaw(snapshot)
        view = self.game.table_view(state)
        self.state, self.snapshot, self.view, self.last_ids = state, snapshot, view, context.last_ids
        self.log.names.update(self.game.names(state))
        return tuple(self.log.add(parts, audience, context.now) for audience, parts in context.lines)

    def _thaw(self, snapshot: str) -> S:
        return self.game.state_type.model_validate_json(snapshot)

    def _context(self) -> MoveContext:
        return MoveContext(self.rng, int(self.clock.wall()), dict(self.last_ids))

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()


AnySession = Session[Any, Any]
