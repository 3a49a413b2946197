"""One game in play: the only door through which its state changes. It does no I/O."""

from collections.abc import Callable, Hashable
from copy import copy
from random import Random, SystemRandom
from typing import Any, Generic, NamedTuple, Self

from pydantic import ValidationError

from royaltable.core.clock import Clock
from royaltable.core.command import AnyCommand
from royaltable.core.game import Game
from royaltable.core.log import HOST, TABLE, Audience, Lines, Log
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Part, parts_in
from royaltable.core.state import S, V
from royaltable.core.timer import Timer
from royaltable.errors import Refused
from royaltable.messages import Message, msg

UNDO_STEPS = 100


class UndoStep(NamedTuple):
    label: Message
    snapshot: str
    """The state on the far side of the step, as JSON. It is validated only when used."""
    lines: tuple[int, ...]
    by: str = HOST
    parts: tuple[Part, ...] = ()
    """What the snapshot has packed."""


class Session(Generic[S, V]):
    def __init__(
        self, game: Game[S, V], state: S | None = None, rng: Random | None = None, clock: Clock | None = None
    ) -> None:
        self.game = game
        self.rng = rng or SystemRandom()
        self.clock = clock or Clock()
        self.log = Log()
        self.timer = Timer(self.clock)
        self.countdown_hold: Message | None = None
        """Why what waits for the countdown must wait longer: a move is half made on the laptop."""
        self.last_ids: dict[str, int] = {}
        self.undo_steps: list[UndoStep] = []
        self.redo_steps: list[UndoStep] = []
        self._run: Hashable | None = None
        """Who is typing what, while the last undo step is theirs."""
        self.mover = HOST
        """Who changed the state last."""
        self.listeners: list[Callable[[], None]] = []
        self.state = game.new() if state is None else state
        self.snapshot = self.state.model_dump_json()
        self.parts = parts_in(self.snapshot)
        self.view = game.table_view(self.state)

    def do(self, command: AnyCommand, by: str = HOST) -> None:
        """Make a move, as the host or as a player, or raise `Refused` and change nothing."""
        self._check(command, by)
        # More of the same typing replaces its step, so the rules and the log meet only the finished words.
        replaced = self._step_continued(command, by)
        before = replaced.snapshot if replaced else self.snapshot
        draft, context = self._thaw(before), self._context(by)
        parts = self.parts
        command.apply(draft, context)
        lines = self._keep(draft, context)
        changed = self.snapshot != before or bool(lines)
        if replaced:
            self.log.retract(self.undo_steps.pop().lines)
        elif not changed:
            return
        self._run = None
        if changed and command.undoable:
            self._run = _run_of(command, by)
            self.undo_steps.append(UndoStep(command.label, before, lines, by, parts))
            del self.undo_steps[:-UNDO_STEPS]
            self.redo_steps.clear()
        self._announce()

    def end_run(self) -> None:
        """The host has left a text box, so what is typed there next is a move of its own."""
        if self._run and self.undo_steps[-1].by == HOST:
            self._run = None

    def obstacle(self, command: AnyCommand, by: str = HOST) -> Message | None:
        """Why a command would be refused, or None if it is on offer."""
        try:
            self._check(command, by)
        except Refused as refusal:
            return refusal.message
        return None

    def undo(self) -> None:
        require(self.undo_steps, msg("There is nothing to undo."))
        self._cross(self.undo_steps, self.redo_steps, struck=True)

    def redo(self) -> None:
        require(self.redo_steps, msg("There is nothing to redo."))
        self._cross(self.redo_steps, self.undo_steps, struck=False)

    def strip_for_copy(self) -> bool:
        """Make this a copy that spoils nothing of its original. Tells whether anything had to go."""

        def stripped(snapshot: str) -> tuple[S, MoveContext] | None:
            draft, context = self._thaw(snapshot), self._context(HOST)
            self.game.strip_for_copy(draft, context)
            return None if draft == self._thaw(snapshot) else (draft, context)

        if now := stripped(self.snapshot):
            self._keep(*now)
            self.undo_steps.clear()
        else:
            try:
                if not any(stripped(step.snapshot) for step in self.redo_steps):
                    return False
            except ValidationError:
                return False
        self.redo_steps.clear()
        return True

    def frozen(self) -> Self:
        """A copy to save from, which later moves leave alone. States are replaced and never edited."""
        frozen = copy(self)
        frozen.undo_steps, frozen.redo_steps = list(self.undo_steps), list(self.redo_steps)
        frozen.log, frozen.timer = Log(names=dict(self.log.names)), copy(self.timer)
        frozen.log.lines = Lines(self.log.lines.rows, self.log.lines.templates)
        return frozen

    def note(self, message: Message, audience: Audience = TABLE) -> None:
        """Log something that is not a move, such as a roll in the dice tray."""
        self.log.add(message, audience, self.clock.wall(), story=False)
        self._announce()

    @property
    def countdown_left(self) -> float | None:
        """The share that is left of the game's countdown, or None if the timer is not counting it."""
        countdown = self.game.countdown(self.view)
        counting = countdown and self.timer.purpose == countdown.key and self.timer.length
        return self.timer.share_left if counting else None

    def begin_countdown(self) -> None:
        """Give the timer back to the game, after the host has used it for something else."""
        if countdown := self.game.countdown(self.view):
            self.timer.begin(countdown)

    def _check(self, command: AnyCommand, by: str) -> None:
        replaced = self._step_continued(command, by)
        state = self._thaw(replaced.snapshot) if replaced else self.state
        # First, so that nobody can probe the rules with another's move.
        if by != HOST and by not in command.actors(state):
            raise Refused(msg("That move is not yours to make."))
        command.check(state)
        if (too_soon := command.awaits_countdown(state)) and (
            self.countdown_hold or self.countdown_left != 0
        ):
            raise Refused(self.countdown_hold or too_soon)

    def _step_continued(self, command: AnyCommand, by: str) -> UndoStep | None:
        return self.undo_steps[-1] if self._run and self._run == _run_of(command, by) else None

    def _cross(self, source: list[UndoStep], target: list[UndoStep], *, struck: bool) -> None:
        step, left, parts, context = source[-1], self.snapshot, self.parts, self._context(HOST)
        try:
            reached = self._thaw(step.snapshot)
        except ValidationError:
            damaged = msg("That step is damaged in the saved file. The game itself is unharmed.")
            raise Refused(damaged) from None
        self.game.carry_over_undo(self.state, reached, context)
        self._keep(reached, context)
        self._run = None
        source.pop()
        target.append(step._replace(snapshot=left, parts=parts))
        self.log.strike(step.lines, struck)
        self._announce()

    def _keep(self, draft: S, context: MoveContext) -> tuple[int, ...]:
        snapshot = draft.model_dump_json()
        # Reading it back proves, before anything changes, that the saved file will open.
        state = self._thaw(snapshot)
        view = self.game.table_view(state)
        self.timer.follow(self.game.countdown(self.view), self.game.countdown(view))
        self.state, self.snapshot, self.view, self.last_ids = state, snapshot, view, context.last_ids
        self.parts, self.mover = parts_in(snapshot), context.by
        self.log.names.update(self.game.names(state))
        return tuple(
            self.log.add(message, audience, context.now, story=story)
            for message, audience, story in context.lines
        )

    def _thaw(self, snapshot: str) -> S:
        return self.game.state_type.model_validate_json(snapshot)

    def _context(self, by: str) -> MoveContext:
        return MoveContext(self.rng, int(self.clock.wall()), dict(self.last_ids), by)

    def _announce(self) -> None:
        for listener in self.listeners:
            listener()


def _run_of(command: AnyCommand, by: str) -> Hashable | None:
    text = command.rewrites()
    return None if text is None else (by, type(command), text)


AnySession = Session[Any, Any]
