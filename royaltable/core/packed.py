"""Bulky, rarely changed parts of a state, kept out of the work that every move does."""

import re
from copy import deepcopy
from functools import cache, partial
from hashlib import blake2b
from typing import Any, Generic, TypeVar, get_args
from weakref import WeakValueDictionary

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic_core import core_schema

T = TypeVar("T")

# Users' text cannot match, since JSON escapes its quotation marks.
REFERENCE = re.compile(r'\{"\$part":"(\w+)"\}')


class Part:
    """Some JSON, under a key made from it. It lasts as long as a state or an undo step holds it."""

    def __init__(self, key: str, json: str) -> None:
        self.key, self.json = key, json
        self.inner = parts_in(json)
        self.values: dict[object, Any] = {}
        """By type, what it has been read as."""


# Sessions can share this, since a key always stands for the same JSON.
_held: WeakValueDictionary[str, Part] = WeakValueDictionary()


def part_for(json: str) -> Part:
    key = blake2b(json.encode(), digest_size=12).hexdigest()
    return _held.setdefault(key, Part(key, json))


def parts_in(json: str) -> tuple[Part, ...]:
    """The parts that this JSON refers to, and those that they refer to."""
    named = filter(None, map(_held.get, REFERENCE.findall(json)))
    return tuple(dict.fromkeys(part for outer in named for part in (*outer.inner, outer)))


class Packed(Generic[T]):
    """A field that a snapshot holds only the key of. To change it, pack an edited `copy` in its place."""

    __slots__ = ("_part", "_value")

    def __init__(self, value: T) -> None:
        self._value = value
        self._part: Part | None = None

    @property
    def value(self) -> T:
        """For reading only: the draft, the state and the undo steps all share it."""
        return self._value

    def copy(self) -> T:
        return deepcopy(self._value)

    def __deepcopy__(self, memo: object) -> "Packed[T]":
        return Packed(self.copy())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Packed) and (self._value is other._value or self._value == other._value)

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"Packed({self._value!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> Any:
        (kind,) = get_args(source)
        return core_schema.no_info_plain_validator_function(
            partial(_read, kind),
            metadata={"kind": kind},
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda packed, info: _written(kind, packed, info.mode), info_arg=True
            ),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return handler(_adapter(schema["metadata"]["kind"]).core_schema)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _read(kind: Any, stored: object) -> Packed[Any]:
    if isinstance(stored, Packed):
        return stored
    if not (isinstance(stored, dict) and "$part" in stored):
        # The value itself, as older files and migrations have it.
        return Packed(_adapter(kind).validate_python(stored))
    part = _held.get(str(stored["$part"]))
    if part is None:
        raise ValueError("a part of the game is missing")
    if kind not in part.values:
        part.values[kind] = _adapter(kind).validate_json(part.json)
    packed = Packed(part.values[kind])
    packed._part = part
    return packed


def _written(kind: Any, packed: Packed[Any], mode: str) -> object:
    if mode != "json":
        return _adapter(kind).dump_python(packed.value)
    if packed._part is None:
        packed._part = part_for(_adapter(kind).dump_json(packed.value).decode())
    return {"$part": packed._part.key}
