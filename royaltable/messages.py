"""Whole sentences with slots, put into the reader's language at the last moment.

`msg`, `plural` and `tr` take their English as a literal, which is how Babel finds it.
"""

import gettext
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

DOMAIN = "royaltable"

_SLOT = re.compile(r"\{(\w+)\}")
_DEEPEST = 12
# A file could nest repeated slots until a short line filled the memory.
_MOST_GROWTH = 8

_language: gettext.NullTranslations = gettext.NullTranslations()


class Mention(NamedTuple):
    """Someone named by id, so that a corrected name is corrected in old lines too."""

    id: str
    name: str = ""
    """As it stood, for a reader with no list of names. It is not stored."""


class Mentionable(Protocol):
    @property
    def mention(self) -> Mention: ...


class Message:
    """A `str` among its arguments is a user's own text, and is neither translated nor searched for slots."""

    __slots__ = ("args", "many", "text")

    def __init__(self, text: str, args: Mapping[str, "Argument"] | None = None, many: str = "") -> None:
        self.text, self.many = text, many
        self.args: dict[str, int | str | Mention | Message] = {}
        if args:
            for slot, value in args.items():
                self.args[slot] = value if isinstance(value, _PLAIN) else value.mention

    def filled(self, **args: "Argument") -> "Message":
        """For a sentence that is kept in a table with its slots empty."""
        return Message(self.text, {**self.args, **args}, self.many)

    def render(self, names: Mapping[str, str] | None = None) -> str:
        if self.many and isinstance(count := self.args.get("count"), int):
            text = _language.ngettext(self.text, self.many, abs(count))
        else:
            # A catalogue keeps its header under the empty text.
            text = self.text and _language.gettext(self.text)
        if not self.args:
            return text
        # Not `str.format`, which would run whatever a template from a file asked it to.
        text, slots = _split(text)
        for slot, words in slots:
            text += self._fill(slot, names) + words
        return text

    def stored(self) -> dict[str, Any]:
        """As JSON. It holds its own template, so it outlives the code that made it."""
        args = {slot: _stored(value) for slot, value in self.args.items()}
        return {"text": self.text} | {key: v for key, v in (("many", self.many), ("args", args)) if v}

    def _fill(self, slot: str, names: Mapping[str, str] | None) -> str:
        value = self.args.get(slot)
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return value.render(names)
        if isinstance(value, Mention):
            return (names and names.get(value.id)) or value.name or tr("Someone")
        return f"{{{slot}}}" if value is None else str(value).replace("-", "−")

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.text!r}, {self.args!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.text, self.args) == (other.text, other.args)

    def __hash__(self) -> int:
        return hash(self.text)


_PLAIN = (str, int, Mention, Message)
Argument = int | str | Mention | Mentionable | Message


def msg(text: str, /, **args: Argument) -> Message:
    return Message(text, args)


def plural(one: str, many: str, count: int, /, **args: Argument) -> Message:
    """The form that suits `count`, which also fills the slot {count}."""
    return Message(one, {"count": count, **args}, many)


def tr(text: str, /, **args: Argument) -> str:
    """For a window's own words, which are shown at once."""
    return Message(text, args).render()


def joined(items: Iterable[Argument], between: str = ", ") -> Message:
    """Things side by side. `between` is punctuation, never a word."""
    args = {str(place): item for place, item in enumerate(items)}
    return Message(between.join(f"{{{slot}}}" for slot in args), args)


def listed(items: Iterable[Argument], *, either: bool = False) -> Message:
    *others, last = list(items) or [""]
    if not others:
        return joined([last])
    if either:
        return msg("{others} or {last}", others=joined(others), last=last)
    return msg("{others} and {last}", others=joined(others), last=last)


def speak(language: gettext.NullTranslations) -> None:
    global _language
    _language = language


def language_name() -> str:
    """Such as "pt-BR"."""
    return _language.info().get("language", "en").replace("_", "-")


def language_in(folder: Path) -> gettext.NullTranslations:
    """The catalogue there that LANGUAGE or the locale's variables ask for, or else English."""
    return gettext.translation(DOMAIN, folder, fallback=True)


def from_stored(data: object) -> Message:
    """The inverse of `Message.stored`. Raises ValueError for anything else."""
    message, written, shown = _read(data, 0)
    if shown > _MOST_GROWTH * written:
        raise ValueError("a message repeats its slots too often")
    return message


@lru_cache(maxsize=1024)
def _split(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The words before its first slot, and each slot with the words after it."""
    first, *rest = _SLOT.split(template)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))


def _stored(value: int | str | Mention | Message) -> object:
    if isinstance(value, Message):
        return value.stored()
    return {"id": value.id} if isinstance(value, Mention) else value


def _read(data: object, depth: int) -> tuple[Message, int, int]:
    """A message, the length that it is written in, and the length that it could be shown in."""
    if not isinstance(data, dict) or depth > _DEEPEST or not data.keys() <= {"text", "many", "args"}:
        raise ValueError("it is not a message")
    text, many, stored = data.get("text"), data.get("many", ""), data.get("args", {})
    if not (isinstance(text, str) and isinstance(many, str) and isinstance(stored, dict)):
        raise ValueError("it is not a message")
    message = Message(text, None, many)
    written = shown = len((text + many).encode())
    for slot, value in stored.items():
        if isinstance(value, str) or type(value) is int:
            # Half of a surrogate pair is no text, and encoding it raises a ValueError.
            size = grown = len(str(value).encode())
        elif isinstance(value, dict) and value.keys() == {"id"} and isinstance(value["id"], str):
            value, size, grown = Mention(value["id"]), 0, 0
        else:
            value, size, grown = _read(value, depth + 1)
        message.args[slot] = value
        written += size
        shown += grown * max(text.count(f"{{{slot}}}"), many.count(f"{{{slot}}}"))
    return message, written, shown
