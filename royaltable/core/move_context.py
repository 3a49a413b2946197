"""What a command may use besides the state."""

from dataclasses import dataclass, field
from random import Random

from royaltable.core.log import HOST, TABLE, Audience
from royaltable.messages import Message


@dataclass
class MoveContext:
    rng: Random
    now: int
    """Seconds since the epoch."""
    last_ids: dict[str, int]
    by: str = HOST
    """Who is making the move: the host, or a player's id."""
    lines: list[tuple[Message, Audience, bool]] = field(default_factory=list)

    def say(self, message: Message, *, story: bool = True) -> None:
        """Log a line for everyone. Pass people as objects, not as names, so that renames apply.

        A line is `story` if it belongs in the tale of the night, and not merely in its accounts.
        """
        self.lines.append((message, TABLE, story))

    def whisper(self, message: Message, *, to: Audience = HOST, story: bool = False) -> None:
        """Log a line for the host alone, or for some players too."""
        self.lines.append((message, to, story))

    def new_id(self, prefix: str) -> str:
        """An id that this session has never used, not even in a step that was undone."""
        self.last_ids[prefix] = self.last_ids.get(prefix, 0) + 1
        return f"{prefix}{self.last_ids[prefix]}"
