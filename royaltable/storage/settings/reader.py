"""From a file's bytes to a setting, or to a message that gives the place and the remedy."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from royaltable.core.model import Model
from royaltable.core.text import clean_text, listed, tidy
from royaltable.errors import FileError
from royaltable.games.royal_heart.setting import (
    MOST_DICE,
    SUITOR_VIRTUES,
    Charm,
    Event,
    Scene,
    Setting,
    Suitor,
    Virtues,
)
from royaltable.storage.disk import decode
from royaltable.storage.settings import syntax
from royaltable.storage.settings.syntax import Mistake, Table, shortened

FORMAT = 1
MOST_MINUTES = 600

_HOMES: dict[type[Model], str] = {
    Setting: "at the top of the file, above the first [[suitors]] or [[scenes]]",
    Suitor: "under [[suitors]]",
    Scene: "under [[scenes]]",
    Virtues: "inside virtues = { … }",
    Event: "inside an Event's { … }",
}
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}

M = TypeVar("M", bound=Model)


class _Place(NamedTuple):
    route: tuple[str | int, ...] = ()
    """Through the parsed tables."""
    names: tuple[str, ...] = ()
    """As a reader would say it."""

    def then(self, step: str | int) -> "_Place":
        return self._replace(route=(*self.route, step))

    @property
    def key(self) -> str:
        return next((_fold(step) for step in reversed(self.route) if isinstance(step, str)), "")


class _Misplaced(Mistake):
    def __init__(self, place: _Place, text: str) -> None:
        super().__init__(text)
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
        raise FileError(f"“{file_name}” is not plain text. Save it from a text editor, as UTF-8.") from None
    except _Misplaced as mistake:
        route = mistake.place.route
        while route and isinstance(route[-1], int):
            route = route[:-1]
        line = syntax.line_of(text, route) if route else None
        raise _refusal(file_name, line, mistake.place.names, mistake) from None
    except Mistake as mistake:
        raise _refusal(file_name, mistake.line, (), mistake) from None


def _refusal(file_name: str, line: int | None, names: tuple[str, ...], mistake: Mistake) -> FileError:
    place = [f"“{file_name}”", *([f"line {line}"] if line else []), *names]
    return FileError(f"{', '.join(place)}: {mistake}")


def _setting(table: Table) -> Setting:
    if not table:
        raise Mistake('The file is empty. A setting starts with a line such as name = "My Kingdom".')
    # First, since a later format may have keys that would be taken for misspellings.
    for key in [key for key in table if _fold(key) == "format"]:
        number = _whole(table.pop(key))
        if number is not None and number > FORMAT:
            raise Mistake(
                f"It is in format {number}, from a newer Royal Table. Update Royal Table to open it."
            )
        if number != FORMAT:
            raise _Misplaced(_Place((key,)), f"Write format = {FORMAT}.")
    return _model(Setting, table, _Place())


def _model(kind: type[M], table: object, place: _Place) -> M:
    keys = kind.model_fields
    if not isinstance(table, dict):
        example = "machismo = 2, suave = 3, cunning = 4" if kind is Virtues else f'{next(iter(keys))} = "…"'
        raise _Misplaced(place, f"{_shown(table)} will not do for {place.key}. Write {{ {example} }}.")
    values: dict[str, object] = {}
    for written, value in table.items():
        key, here = _fold(written), place.then(written)
        if key not in keys:
            raise _Misplaced(here, _unknown(kind, key))
        if key in values:
            raise _Misplaced(here, f"{key} is given twice. Remove one.")
        values[key] = _READERS.get(key, _prose)(value, here)
    for key, field in keys.items():
        if field.is_required() and key not in values:
            first = place.then(next(iter(table))) if table else place
            raise _Misplaced(first, f'The {key} is missing. Add {key} = "…".')
    return kind.model_validate(values)


def _unknown(kind: type[Model], key: str) -> str:
    homes = [home for other, home in _HOMES.items() if key in other.model_fields]
    if key == "format" or (homes and not get_close_matches(key, kind.model_fields, cutoff=0.8)):
        return f"“{key}” does not belong here. It goes {listed(homes, 'or') or _HOMES[Setting]}."
    keys = [*kind.model_fields, *(["format"] if kind is Setting else [])]
    return f"“{shortened(key)}” is not a key here. {_suggestion(key, keys)}"


def _suggestion(word: str, choices: Collection[str]) -> str:
    if close := get_close_matches(word[:100], choices, n=1):
        return f"Did you mean “{close[0]}”?"
    return f"Use {listed(choices, 'or')}."


def _fold(key: str) -> str:
    return re.sub("[ -]", "_", tidy(key).lower())


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "A list" if isinstance(value, list) else "A table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "So large a number"
    return f"“{shortened(str(value).lower() if isinstance(value, bool) else str(value))}”"


def _prose(value: object, place: _Place) -> str:
    if type(value) is int and value.bit_length() <= 64:
        return str(value)
    if not isinstance(value, str):
        raise _Misplaced(place, f'{_shown(value)} will not do for {place.key}. Write text, "in quotes".')
    return clean_text(value, "", 3 * len(value), multiline=True)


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
        raise _Misplaced(
            place, f"{_shown(value)} will not do for {place.key}. Write a whole number from 0 to {most}."
        )
    return number


def _minutes(value: object, place: _Place) -> int | None:
    return None if value == "" else _number(value, place, MOST_MINUTES) or None


def _switch(value: object, place: _Place) -> bool:
    answer = value if isinstance(value, bool) else _YES_OR_NO.get(_word(value, place))
    if answer is None:
        raise _Misplaced(place, f"{_shown(value)} will not do for {place.key}. Write true or false.")
    return answer


def _test(value: object, place: _Place) -> str | None:
    word = "" if value is False else "true" if value is True else _word(value, place)
    if word not in (*SUITOR_VIRTUES, "", "none"):
        raise _Misplaced(
            place, f"{_shown(value)} is not a Suitor's Virtue. {_suggestion(word, SUITOR_VIRTUES)}"
        )
    return word if word in SUITOR_VIRTUES else None


def _accent(value: object, place: _Place) -> str:
    word = _word(value, place)
    if word and not re.fullmatch("#?([0-9a-f]{3}){1,2}", word):
        raise _Misplaced(place, f'{_shown(value)} is not a colour. Write one in hex, such as "#e8688a".')
    return word and "#" + word.removeprefix("#")


def _items(value: object, place: _Place) -> list[tuple[object, _Place]]:
    """One thing on its own is a list of one."""
    if isinstance(value, list):
        return [(item, place.then(index)) for index, item in enumerate(value)]
    return [(value, place)]


def _questions(value: object, place: _Place) -> list[str]:
    return [_line(item, here) for item, here in _items(value, place)]


def _several(kind: type[Model]) -> _Read:
    def read(value: object, place: _Place) -> list[Model]:
        return [
            _model(kind, item, here._replace(names=(*here.names, _title(kind, number, item))))
            for number, (item, here) in enumerate(_items(value, place), 1)
        ]

    return read


def _title(kind: type[Model], number: int, item: object) -> str:
    name = item.get("name", item.get("label")) if isinstance(item, dict) else None
    return f"{kind.__name__} {number}" + (f" ({shortened(name)})" if name and isinstance(name, str) else "")


# Any other key holds prose.
_READERS: Mapping[str, _Read] = {
    "name": _line,
    "label": _line,
    "crest": _word,
    "accent": _accent,
    "princess_questions": _questions,
    "questions": _questions,
    "suitors": _several(Suitor),
    "scenes": _several(Scene),
    "charms": _several(Charm),
    "events": _several(Event),
    "virtues": lambda value, place: _model(Virtues, value, place),
    **dict.fromkeys(("dice", *SUITOR_VIRTUES), _number),
    "minutes": _minutes,
    "test": _test,
    "only_last": _switch,
    "winner_only": _switch,
}
