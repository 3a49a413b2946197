"""What a command may use besides the state."""

from dataclasses import dataclass, field
from random import Random

from royaltable.core.log import Audience, Part


@dataclass
class MoveContext:
    rng: Random
    now: int
    """Seconds since the epoch."""
    last_ids: dict[str, int]
    lines: list[tuple[Audience, tuple[Part, ...]]] = field(default_factory=list)

    def say(self, *parts: Part) -> None:
        """Log a line for everyone. Pass people as objects, not as names, so that renames apply."""
        self.lines.append(("table", parts))

    def whisper(self, *parts: Part) -> None:
        """Log a line for the host's eyes only."""
        self.lines.append(("host", parts))

    def new_id(self, prefix: str) -> str:
        """An id that this session has never used, not even in a step that was undone."""
        self.last_ids[prefix] = self.last_ids.get(prefix, 0) + 1
        return f"{prefix}{self.last_ids[prefix]}"
