"""From a file's bytes to a setting, or to a message that gives the place and the remedy."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from royaltable.core.model import Model
from royaltable.core.text import tidy, tidy_lines
from royaltable.errors import FileError
from royaltable.games.royal_heart.setting import (
    MOST_DICE,
    SUITOR_VIRTUES,
    VIRTUES,
    Charm,
    Event,
    Scene,
    Setting,
    Suitor,
    Virtues,
)
from royaltable.messages import Message, joined, listed, msg
from royaltable.storage.disk import decode
from royaltable.storage.settings import syntax
from royaltable.storage.settings.syntax import Mistake, Table, shortened

FORMAT = 1
MOST_MINUTES = 600

_HOMES: dict[type[Model], Message] = {
    Setting: msg("It goes at the top of the file, above the first [[suitors]] or [[scenes]]."),
    Suitor: msg("It goes under [[suitors]]."),
    Scene: msg("It goes under [[scenes]]."),
    Virtues: msg("It goes inside virtues = { … }."),
    Event: msg("It goes inside an Event's { … }."),
}
# For the name and the description, which the setting, its Suitors and its Scenes all have.
_SHARED_HOME = msg(
    "It goes at the top of the file, above the first [[suitors]] or [[scenes]], "
    "under [[suitors]] or under [[scenes]]."
)
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}

M = TypeVar("M", bound=Model)


class _Place(NamedTuple):
    route: tuple[str | int, ...] = ()
    """Through the parsed tables."""
    names: tuple[Message, ...] = ()
    """As a reader would say it."""

    def then(self, step: str | int) -> "_Place":
        return self._replace(route=(*self.route, step))

    @property
    def key(self) -> str:
        return next((_fold(step) for step in reversed(self.route) if isinstance(step, str)), "")


class _Misplaced(Mistake):
    def __init__(self, place: _Place, *sentences: Message) -> None:
        super().__init__(joined(sentences, " "))
        self.place = place


_Read = Callable[[Any, _Place], object]


def load(data: bytes, file_name: str) -> Setting:
    """The setting as it was written, however unfinished."""
    try:
        text = syntax.plain(decode(data))
        if "\0" in text:
            raise UnicodeError
        return _setting(syntax.parse(text))
    except UnicodeError:
        raise FileError(
            msg("“{file}” is not plain text. Save it from a text editor, as UTF-8.", file=file_name)
        ) from None
    except _Misplaced as mistake:
        route = mistake.place.route
        while route and isinstance(route[-1], int):
            route = route[:-1]
        line = syntax.line_of(text, route) if route else None
        raise _refusal(file_name, line, mistake.place.names, mistake) from None
    except Mistake as mistake:
        raise _refusal(file_name, mistake.line, (), mistake) from None


def _refusal(file_name: str, line: int | None, names: tuple[Message, ...], mistake: Mistake) -> FileError:
    place = [msg("“{file}”", file=file_name), *([msg("line {line}", line=line)] if line else []), *names]
    return FileError(msg("{place}: {mistake}", place=joined(place), mistake=mistake.message))


def _setting(table: Table) -> Setting:
    if not table:
        raise Mistake(msg('The file is empty. A setting starts with a line such as name = "My Kingdom".'))
    # First, since a later format may have keys that would be taken for misspellings.
    for key in [key for key in table if _fold(key) == "format"]:
        number = _whole(table.pop(key))
        if number is not None and number > FORMAT:
            raise Mistake(
                msg(
                    "It is in format {number}, from a newer Royal Table. Update Royal Table to open it.",
                    number=number,
                )
            )
        if number != FORMAT:
            raise _Misplaced(_Place((key,)), msg("Write {example}.", example=f"format = {FORMAT}"))
    return _model(Setting, table, _Place())


def _model(kind: type[M], table: object, place: _Place) -> M:
    keys = kind.model_fields
    if not isinstance(table, dict):
        example = "machismo = 2, suave = 3, cunning = 4" if kind is Virtues else f'{next(iter(keys))} = "…"'
        raise _unfit(table, place, msg("Write {example}.", example=f"{{ {example} }}"))
    values: dict[str, object] = {}
    for written, value in table.items():
        key, here = _fold(written), place.then(written)
        if key not in keys:
            raise _Misplaced(here, *_unknown(kind, key))
        if key in values:
            raise _Misplaced(here, msg("{key} is given twice. Remove one.", key=key))
        values[key] = _READERS.get(key, _prose)(value, here)
    for key, field in keys.items():
        if field.is_required() and key not in values:
            first = place.then(next(iter(table))) if table else place
            raise _Misplaced(first, msg('The {key} is missing. Add {key} = "…".', key=key))
    return kind.model_validate(values)


def _unknown(kind: type[Model], key: str) -> tuple[Message, Message]:
    """What is wrong with a key, and the remedy."""
    homes = [home for other, home in _HOMES.items() if key in _keys(other)]
    if key == "format" or (homes and not get_close_matches(key, kind.model_fields, cutoff=0.8)):
        return msg("“{key}” does not belong here.", key=key), homes[0] if len(homes) == 1 else _SHARED_HOME
    return msg("“{key}” is not a key here.", key=shortened(key)), _suggestion(key, _keys(kind))


def _keys(kind: type[Model]) -> list[str]:
    return [*kind.model_fields, *(["format"] if kind is Setting else [])]


def _suggestion(word: str, choices: Collection[str]) -> Message:
    if close := get_close_matches(word[:100], choices, n=1):
        return msg("Did you mean “{word}”?", word=close[0])
    return msg("Use {choices}.", choices=listed(choices, either=True))


def _fold(key: str) -> str:
    return re.sub("[ -]", "_", tidy(key).lower())


def _unfit(value: object, place: _Place, remedy: Message) -> _Misplaced:
    if isinstance(value, list):
        fault = msg("A list will not do for {key}.", key=place.key)
    elif isinstance(value, dict):
        fault = msg("A table will not do for {key}.", key=place.key)
    elif isinstance(value, int) and value.bit_length() > 64:
        fault = msg("So large a number will not do for {key}.", key=place.key)
    else:
        fault = msg("“{value}” will not do for {key}.", value=_as_typed(value), key=place.key)
    return _Misplaced(place, fault, remedy)


def _as_typed(value: object) -> str:
    return shortened(str(value).lower() if isinstance(value, bool) else str(value))


def _prose(value: object, place: _Place) -> str:
    if type(value) is int and value.bit_length() <= 64:
        return str(value)
    if not isinstance(value, str):
        raise _unfit(value, place, msg('Write text, "in quotes".'))
    return tidy_lines(value)


def _line(value: object, place: _Place) -> str:
    return tidy(_prose(value, place))


def _word(value: object, place: _Place) -> str:
    """One of a few known words, even from a keyboard that types full-width letters."""
    return unicodedata.normalize("NFKC", _line(value, place)).lower().rstrip(".")


def _whole(value: object) -> int | None:
    if isinstance(value, int) and value.bit_length() > 64:
        return None
    found = isinstance(value, str | int | float) and re.fullmatch(r"\+?(\d{1,9})(\.0)?", tidy(str(value)))
    return int(found[1]) if found else None


def _number(value: object, place: _Place, most: int = MOST_DICE) -> int:
    number = _whole(value)
    if number is None or number > most:
        raise _unfit(value, place, msg("Write a whole number from 0 to {most}.", most=most))
    return number


def _minutes(value: object, place: _Place) -> int | None:
    return None if value == "" else _number(value, place, MOST_MINUTES) or None


def _switch(value: object, place: _Place) -> bool:
    answer = value if isinstance(value, bool) else _YES_OR_NO.get(_word(value, place))
    if answer is None:
        raise _unfit(value, place, msg("Write {yes} or {no}.", yes="true", no="false"))
    return answer


def _virtue(choices: Collection[str], fault: Callable[[str], Message]) -> _Read:
    def read(value: object, place: _Place) -> str | None:
        word = "" if value is False else "true" if value is True else _word(value, place)
        if word not in (*choices, "", "none"):
            raise _Misplaced(place, fault(_as_typed(value)), _suggestion(word, choices))
        return word if word in choices else None

    return read


def _accent(value: object, place: _Place) -> str:
    word = _word(value, place)
    if word and not re.fullmatch("#?([0-9a-f]{3}){1,2}", word):
        fault = msg("“{value}” is not a colour.", value=_as_typed(value))
        raise _Misplaced(place, fault, msg("Write one in hex, such as {example}.", example='"#e8688a"'))
    return word and "#" + word.removeprefix("#")


def _items(value: object, place: _Place) -> list[tuple[object, _Place]]:
    """One thing on its own is a list of one."""
    if isinstance(value, list):
        return [(item, place.then(index)) for index, item in enumerate(value)]
    return [(value, place)]


def _questions(value: object, place: _Place) -> list[str]:
    return [_line(item, here) for item, here in _items(value, place)]


def _several(kind: type[Model], numbered: Callable[[int], Message]) -> _Read:
    def read(value: object, place: _Place) -> list[Model]:
        return [
            _model(kind, item, here._replace(names=(*here.names, _title(numbered(number), item))))
            for number, (item, here) in enumerate(_items(value, place), 1)
        ]

    return read


def _title(entry: Message, item: object) -> Message:
    name = item.get("name", item.get("label")) if isinstance(item, dict) else None
    if name and isinstance(name, str):
        return msg("{entry} ({name})", entry=entry, name=shortened(name))
    return entry


# Any other key holds prose.
_READERS: Mapping[str, _Read] = {
    "name": _line,
    "label": _line,
    "crest": _word,
    "accent": _accent,
    "princess_questions": _questions,
    "questions": _questions,
    "suitors": _several(Suitor, lambda number: msg("Suitor {number}", number=number)),
    "scenes": _several(Scene, lambda number: msg("Scene {number}", number=number)),
    "charms": _several(Charm, lambda number: msg("Charm {number}", number=number)),
    "spare_charms": _several(Charm, lambda number: msg("Spare Charm {number}", number=number)),
    "events": _several(Event, lambda number: msg("Event {number}", number=number)),
    "virtues": lambda value, place: _model(Virtues, value, place),
    **dict.fromkeys(("dice", *SUITOR_VIRTUES), _number),
    "minutes": _minutes,
    "test": _virtue(SUITOR_VIRTUES, lambda value: msg("“{value}” is not a Suitor's Virtue.", value=value)),
    "leans": _virtue(
        VIRTUES, lambda value: msg("“{value}” is not one of the Princess's Virtues.", value=value)
    ),
    **dict.fromkeys(("only_last", "bereavement", "winner_only", "opposed"), _switch),
}
