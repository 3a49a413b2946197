"""Values from another program's JSON, where anything may be missing, null or of another type."""

import re
from html.parser import HTMLParser
from typing import Any

from royaltable.core.text import tidy, tidy_lines

Record = dict[str, Any]

_BREAKS = {"br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_NUMBER = re.compile(r"[+-]?\d{1,6}(?!\d)")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:
            self.parts.append(data)


def prose(value: object) -> str:
    """The words of some HTML, a paragraph to a line."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    words = _Words()
    # Some Pythons' parsers fail on "<![", and drop what follows a last "&" that has no space after it.
    words.feed(str(value).replace("<![", "&lt;![") + " ")
    words.close()
    return "\n".join(filter(None, tidy_lines("".join(words.parts)).splitlines()))


def line(value: object) -> str:
    return tidy(prose(value))


def number(value: object) -> int | None:
    found = _NUMBER.search(line(value).replace("−", "-"))
    return int(found[0]) if found else None


def record(value: object, *path: str) -> Record:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    """Those of a list, or of a dictionary whose keys say nothing."""
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def records(value: object) -> list[Record]:
    return [item for item in items(value) if isinstance(item, dict)]
