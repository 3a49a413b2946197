"""The base of everything that is stored or sent as a command."""

from collections.abc import Iterable
from typing import Annotated, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from royaltable.errors import Refused
from royaltable.messages import Message, from_stored

# Far beyond any game, yet safe to draw and to add up, whatever a file was edited to hold.
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]
Count = Annotated[int, Field(ge=0, le=10**9)]
# Seconds since the epoch, up to the year 3000.
Moment = Annotated[int, Field(ge=0, le=32_503_680_000)]
StoredMessage = Annotated[
    Message,
    PlainValidator(lambda value: value if isinstance(value, Message) else from_stored(value)),
    PlainSerializer(Message.stored),
]


class Model(BaseModel):
    # Validators are built on first use, so that a window paints without waiting for them all.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Thing = TypeVar("Thing", bound=HasId)


def find(things: Iterable[Thing], thing_id: str, otherwise: Message) -> Thing:
    """The thing with this id, or else that refusal."""
    for thing in things:
        if thing.id == thing_id:
            return thing
    raise Refused(otherwise)


def require(condition: object, otherwise: Message) -> None:
    """Refuse the command unless the condition holds."""
    if not condition:
        raise Refused(otherwise)


def check_ids(things: Iterable[HasId], used: Iterable[str | None], what: str) -> None:
    """For a state's validator: the things' ids differ, and each id in `used` is None or one of them."""
    ids = [thing.id for thing in things]
    if len(set(ids)) != len(ids):
        raise ValueError(f"more than one {what} has the same id")
    if set(used) - {*ids, None}:
        raise ValueError(f"it refers to a {what} that is not in the game")
