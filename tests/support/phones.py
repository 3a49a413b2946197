"""A phone with no browser and no network: it reads a room's bytes, and taps what they offer."""

import json
from itertools import count

from royaltable.phones.room import Room
from royaltable.storage.phone_book import Admissions


def room_for(session):
    return Room(session, Admissions(codes=["TEST2"]), "#5fc9bd", run="test")


def seated(room, player):
    """A phone that is already in that seat."""
    room.seating.sit(f"phone of {player}", player)
    return Handset(room, f"phone of {player}")


def blocks_in(value):
    if isinstance(value, dict):
        if "kind" in value:
            yield value
        for inner in value.values():
            yield from blocks_in(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from blocks_in(inner)


def name_of(block):
    return block.get("title") or block.get("label") or block.get("text") or ""


def words_in(value):
    parts = ("title", "label", "text", "badge", "total", "name")
    return "\n".join(str(block[part]) for block in blocks_in(value) for part in parts if part in block)


class Handset:
    # Shared, since a second handset for the same phone must not repeat the first one's requests.
    _requests = count()

    def __init__(self, room, name="phone"):
        self.room, self.name = room, name

    @property
    def screen(self):
        return json.loads(self.room.visit(self.name).body)["screen"]

    @property
    def words(self):
        return words_in(self.screen)

    @property
    def offers(self):
        """The blocks that can be tapped."""
        return [block for block in blocks_in(self.screen) if "offer" in block]

    def find(self, name):
        """The first block of that name, or else whose name starts so, with controls first."""
        blocks = sorted(blocks_in(self.screen), key=lambda block: "offer" not in block)
        found = [b for b in blocks if name_of(b) == name] or [
            b for b in blocks if name_of(b).startswith(name)
        ]
        assert found, f"{name!r} is not among {[name_of(block) for block in blocks]}"
        return found[0]

    def send(self, offer, values=None, request=None):
        request = request or f"request {next(self._requests)}"
        return json.loads(self.room.take(self.name, request, offer["id"], values or {}))

    def tap(self, name, given=None):
        """`given` maps the label of each input to what is typed, or to the words of the option picked."""
        block, values = self.find(name), {}
        assert "offer" in block, block.get("obstacle")
        for label, text in (given or {}).items():
            box = self.find(label)
            values[box["key"]] = str(box["options"].index(text)) if "options" in box else text
        return self.send(block["offer"], values)
