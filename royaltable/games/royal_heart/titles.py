"""A title for each Suitor, earned by what he did in the open. It says nothing of Affection."""

from collections.abc import Callable
from typing import NamedTuple

from royaltable.games.royal_heart.setting import Virtue
from royaltable.games.royal_heart.state import Court, Part
from royaltable.messages import Message, msg, plural


class Title(NamedTuple):
    name: Message
    deed: Message


class _Honour(NamedTuple):
    name: Message
    count: Callable[[Part], int]
    """How much one Scene adds to his claim on it."""
    deed: Callable[[int], Message]


def _aimed_at(virtue: Virtue) -> Callable[[Part], int]:
    return lambda part: part.wooing.target == virtue


def _misses(part: Part) -> int:
    return part.wooing.roll.dice - part.wooing.roll.successes if part.wooing.roll else 0


_HONOURS = (
    _Honour(
        msg("the Tireless"),
        lambda part: len(part.wooing.charms),
        lambda n: plural("He turned on the Charm, once.", "He turned on the Charm {count} times.", n),
    ),
    _Honour(
        msg("the Accomplished"),
        lambda part: len(part.wooing.events),
        lambda n: plural("He carried off an Event.", "He carried off {count} Events.", n),
    ),
    _Honour(
        msg("the Undaunted"),
        lambda part: len(part.wooing.failed),
        lambda n: plural("He failed a test, in public.", "He failed {count} tests, in public.", n),
    ),
    _Honour(
        msg("the Pampered"),
        lambda part: part.wooing.favor,
        lambda n: plural("He spent a die of her Favor.", "He spent {count} dice of her Favor.", n),
    ),
    _Honour(
        msg("the Quarrelsome"),
        lambda part: part.wooing.challenged,
        lambda n: plural("He picked a duel.", "He picked {count} duels.", n),
    ),
    _Honour(
        msg("the Shameless"),
        _aimed_at("purity"),
        lambda n: plural("He once tried her Purity.", "He tried her Purity in {count} Scenes.", n),
    ),
    _Honour(
        msg("the Slippery"),
        _aimed_at("intelligence"),
        lambda n: plural("He once tried to outwit her.", "He tried to outwit her in {count} Scenes.", n),
    ),
    _Honour(
        msg("the Overbearing"),
        _aimed_at("independence"),
        lambda n: plural(
            "He once knew what was best for her.",
            "He knew what was best for her in {count} Scenes.",
            n,
        ),
    ),
    _Honour(
        msg("the Ill-Starred"),
        _misses,
        lambda n: plural("One of his dice let him down.", "{count} of his dice let him down.", n),
    ),
)
_PLAIN = Title(msg("the Mysterious"), msg("Nobody can say quite what he was up to."))


def titles(court: Court) -> dict[str, Title]:
    """By player. Each title is given once, first to whoever stands furthest above the table in it."""
    records = [played.record.value.parts for played in court.played]
    claims = []
    for rank, honour in enumerate(_HONOURS):
        counts = [
            sum(honour.count(parts[seat.id]) for parts in records if seat.id in parts)
            for seat in court.present
        ]
        claims += [
            (-count / max(counts), -count / sum(counts), rank, place, count)
            for place, count in enumerate(counts)
            if count
        ]
    given: dict[str, Title] = {}
    taken = set()
    for *_, rank, place, count in sorted(claims):
        player = court.present[place].id
        if player not in given and rank not in taken:
            given[player] = Title(_HONOURS[rank].name, _HONOURS[rank].deed(count))
            taken.add(rank)
    return {seat.id: given.get(seat.id, _PLAIN) for seat in court.present}
