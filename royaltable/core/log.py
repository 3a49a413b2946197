"""What has happened, line by line. The log lives beside the state, so undo cannot erase it."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, Final, Literal, overload

from pydantic_core import to_json

from royaltable.core.model import Count, Model, Moment, StoredMessage
from royaltable.messages import Message, msg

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


class Lines(Sequence[Line]):
    """Lines kept as JSON and read when asked for, so that neither opening nor saving works through them."""

    def __init__(self, rows: Iterable[bytes] = (), templates: Sequence[str] = ()) -> None:
        self.rows = list(rows)
        """Each line as JSON, with the number of each template in place of its words."""
        self.templates = list(templates)
        self._numbers = {text: number for number, text in enumerate(templates)}
        self._read: dict[int, Line] = {}

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> Line: ...
    @overload
    def __getitem__(self, index: slice) -> list[Line]: ...
    def __getitem__(self, index: int | slice) -> Line | list[Line]:
        places = range(len(self.rows))
        if isinstance(index, slice):
            return [self[place] for place in places[index]]
        place = places[index]
        if place not in self._read:
            self._read[place] = self._line(place)
        return self._read[place]

    def __setitem__(self, place: int, line: Line) -> None:
        self.rows[place], self._read[place] = self._row(line), line

    def __delitem__(self, place: int) -> None:
        del self.rows[place]
        self._read.clear()

    def append(self, line: Line) -> None:
        self.rows.append(self._row(line))
        self._read[len(self.rows) - 1] = line

    def clear(self) -> None:
        self.rows.clear()
        self._read.clear()

    def _row(self, line: Line) -> bytes:
        stored = line.model_dump(exclude_defaults=True)
        return to_json(stored | {"message": swap_templates(stored["message"], str, self._number)})

    def _number(self, template: str) -> int:
        if template not in self._numbers:
            self._numbers[template] = len(self.templates)
            self.templates.append(template)
        return self._numbers[template]

    def _line(self, place: int) -> Line:
        try:
            stored = json.loads(self.rows[place])
            swap_templates(stored["message"], int, self.templates.__getitem__)
            return Line.model_validate(stored)
        except (ValueError, LookupError, TypeError, RecursionError):
            return Line(id=place + 1, at=0, audience=HOST, message=msg("This line is damaged."), story=False)


def swap_templates(message: Any, kind: type, swap: Callable[[Any], object]) -> Any:
    """Edit a stored message, and those inside it: swap each template that is of this kind."""
    if isinstance(message, dict):
        for key in ("text", "many"):
            if type(message.get(key)) is kind:
                message[key] = swap(message[key])
        if isinstance(args := message.get("args"), dict):
            for value in args.values():
                swap_templates(value, kind, swap)
    return message


class Log:
    def __init__(self, lines: Iterable[Line] = (), names: dict[str, str] | None = None) -> None:
        self.lines = Lines()
        for line in lines:
            self.lines.append(line)
        # Outlives the state's own names: lines still mention those who have left.
        self.names = names or {}

    def add(self, message: Message, audience: Audience, at: float, *, story: bool = True) -> int:
        number = self.lines[-1].id + 1 if self.lines else 1
        line = Line(id=number, at=int(at), audience=audience, message=message, story=story)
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
                self.lines[index] = line

    def retract(self, ids: Collection[int]) -> None:
        """Take out lines that told of half-typed words."""
        for index in reversed(range(len(self.lines))):
            if not ids or self.lines[index].id < min(ids):
                return
            if self.lines[index].id in ids:
                del self.lines[index]

    def text(self, line: Line) -> str:
        return line.message.render(self.names)

    def newest_first(self, reader: str) -> Iterator[Line]:
        return (line for line in reversed(self.lines) if line.is_for(reader))

    def public(self) -> list[str]:
        """What the table knows to have happened."""
        return [self.text(line) for line in self.lines if line.audience == TABLE and not line.struck]
