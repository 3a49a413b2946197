"""The `parts` of a session file: what its states have packed, written once each."""

from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

from royaltable.core.packed import REFERENCE, Part, part_for

_MISSING = '{"$part":"missing"}'
_DEEPEST = 20


def write_parts(parts: Iterable[Part]) -> str:
    return "{\n" + ",\n".join(f'"{part.key}": {part.json}' for part in dict.fromkeys(parts)) + "\n}"


class PartReader:
    """Gives parts their keys afresh, since an editor may have changed what they hold."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self._unread = dict(stored)
        self._read: dict[str, Part] = {}

    def snapshot(self, state: Any, depth: int = 0) -> str:
        """A stored state as JSON. Its parts last as long as this reader, unless something else holds them."""
        return REFERENCE.sub(lambda found: self._reference(found[1], depth), to_json(state).decode())

    def _reference(self, key: str, depth: int) -> str:
        # Taken out first, so that a part which holds itself is merely missing.
        if key in self._unread and depth < _DEEPEST:
            self._read[key] = part_for(self.snapshot(self._unread.pop(key), depth + 1))
        return f'{{"$part":"{self._read[key].key}"}}' if key in self._read else _MISSING
