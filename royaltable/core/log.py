"""What has happened, line by line. The log lives beside the state, so undo cannot erase it."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from royaltable.core.model import Count, Model, Moment, StoredMessage
from royaltable.messages import Message

TABLE: Final = "table"
HOST: Final = "host"

Audience = Literal["table", "host"] | list[str]
"""Everyone, the host alone, or the host and the players with these ids."""


class Line(Model):
    id: Count
    at: Moment
    audience: Audience
    message: StoredMessage
    story: bool = True
    struck: bool = False

    def is_for(self, reader: str) -> bool:
        """`reader` is TABLE, HOST or a player's id."""
        if isinstance(self.audience, list):
            return reader == HOST or reader in self.audience
        return self.audience in (TABLE, reader)


class Log:
    def __init__(self, lines: Iterable[Line] = (), names: dict[str, str] | None = None) -> None:
        self.lines = list(lines)
        # Outlives the state's own names: lines still mention those who have left.
        self.names = names or {}
        self._json = [line.model_dump_json(exclude_defaults=True) for line in self.lines]

    def add(self, message: Message, audience: Audience, at: float, *, story: bool = True) -> int:
        number = self.lines[-1].id + 1 if self.lines else 1
        line = Line(id=number, at=int(at), audience=audience, message=message, story=story)
        self._json.append(line.model_dump_json(exclude_defaults=True))
        self.lines.append(line)
        return line.id

    def strike(self, ids: Iterable[int], struck: bool) -> None:
        left = set(ids)
        for index in reversed(range(len(self.lines))):
            if not left:
                return
            line = self.lines[index]
            if line.id in left:
                left.remove(line.id)
                line.struck = struck
                self._json[index] = line.model_dump_json(exclude_defaults=True)

    def text(self, line: Line) -> str:
        return line.message.render(self.names)

    def newest_first(self, reader: str) -> Iterator[Line]:
        return (line for line in reversed(self.lines) if line.is_for(reader))

    def public(self) -> list[str]:
        """What the table knows to have happened."""
        return [self.text(line) for line in self.lines if line.audience == TABLE and not line.struck]

    def json_lines(self) -> list[str]:
        """Each line as JSON, kept ready so that saving does not slow down as the log grows."""
        return self._json
