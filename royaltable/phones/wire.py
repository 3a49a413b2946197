"""Screens as bytes, and the ids that stand for offers in them."""

import json
from collections.abc import Hashable, Mapping
from itertools import count
from typing import Any

from royaltable.messages import Message
from royaltable.phones.blocks import Block, Choices, Offer, Screen

_KEPT_BACK = ("read", "moment")


class Offers:
    """One phone's offers. Ids count that phone's own history, so they tell of nothing else."""

    def __init__(self, prefix: str) -> None:
        self._ids = (f"{prefix}{number}" for number in count(1))
        self._named: dict[Hashable, str] = {}
        self._live: dict[str, Offer] = {}

    def write(self, screen: Screen, names: Mapping[str, str]) -> str:
        """The screen as JSON. An offer keeps its id while it stands, and those that have gone are stale."""
        before, self._named, self._live = self._named, {}, {}

        def name(offer: Offer) -> str:
            meaning = _meaning(offer, screen.moment)
            if meaning not in self._named:
                self._named[meaning] = before.get(meaning) or next(self._ids)
            self._live[self._named[meaning]] = offer
            return self._named[meaning]

        def plain(value: object) -> object:
            if isinstance(value, Offer):
                return {
                    "id": name(value),
                    "needs": [each.key for each in value.inputs.values()],
                    "shows": value.shows,
                }
            return _plain(value, names)

        return json.dumps(screen, default=plain, ensure_ascii=False, separators=(",", ":"))

    def find(self, offer_id: str) -> Offer | None:
        return self._live.get(offer_id)

    def use(self, offer_id: str) -> None:
        """So that a second tap, sent before the first was answered, does nothing."""
        self._named = {meaning: named for meaning, named in self._named.items() if named != offer_id}
        self._live.pop(offer_id, None)


def write_reply(reply: Mapping[str, object], names: Mapping[str, str]) -> bytes:
    """Padded, so that its length does not tell the network which slip was shown."""
    data = json.dumps(reply, default=lambda value: _plain(value, names), ensure_ascii=False).encode()
    return data + b" " * (-len(data) % 1024)


def _meaning(offer: Offer, moment: str) -> Hashable:
    command = offer.command
    move = command and (moment, type(command), command.model_dump_json(exclude=set(offer.inputs)))
    inputs = tuple(
        (each.key, *(repr(value) for value, _ in each.options)) if isinstance(each, Choices) else each.key
        for each in offer.inputs.values()
    )
    return move, inputs, offer.shows, repr(offer.about)


def _plain(value: object, names: Mapping[str, str]) -> Any:
    if isinstance(value, Message):
        return value.render(names)
    if not isinstance(value, Block | Screen):
        raise TypeError(f"A {type(value).__name__} is not for a phone.")
    fields = {name: field for name, field in vars(value).items() if name not in _KEPT_BACK}
    if isinstance(value, Choices):
        fields["options"] = [words for _, words in value.options]
    # What is empty is left out, except for a zero.
    fields = {name: field for name, field in fields.items() if field or type(field) is int}
    return fields if isinstance(value, Screen) else {"kind": type(value).__name__.lower(), **fields}
