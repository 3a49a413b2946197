"""What a command may use besides the state."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from royaltable.core.log import HOST, TABLE, Audience
from royaltable.messages import Mention, Message, joined


def _shim(parts: tuple[Any, ...]) -> Message:  # SHIM
    if len(parts) == 1 and isinstance(parts[0], Message):
        return parts[0]
    return joined((part if isinstance(part, str) else Mention(part.id) for part in parts), "")


@dataclass
class MoveContext:
    rng: Random
    now: int
    """Seconds since the epoch."""
    last_ids: dict[str, int]
    by: str = HOST
    """Who is making the move: the host, or a player's id."""
    lines: list[tuple[Message, Audience, bool]] = field(default_factory=list)

    def say(self, *message: Any, story: bool = True) -> None:  # SHIM message: Message
        """Log a line for everyone. Pass people as objects, not as names, so that renames apply.

        A line is `story` if it belongs in the tale of the night, and not merely in its accounts.
        """
        self.lines.append((_shim(message), TABLE, story))

    def whisper(self, *message: Any, to: Audience = HOST, story: bool = False) -> None:  # SHIM
        """Log a line for the host alone, or for some players too."""
        self.lines.append((_shim(message), to, story))

    def new_id(self, prefix: str) -> str:
        """An id that this session has never used, not even in a step that was undone."""
        self.last_ids[prefix] = self.last_ids.get(prefix, 0) + 1
        return f"{prefix}{self.last_ids[prefix]}"
