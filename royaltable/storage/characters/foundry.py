"""Actors of Foundry's Fate Core Official."""

from royaltable.games.fate.commands.dials import LONGEST_TRACK
from royaltable.games.fate.terms import BONUS, SHIFTS, Action
from royaltable.storage.characters.draft import Draft, Found
from royaltable.storage.characters.labels import PARTS, TRACKS, meaning, words_of
from royaltable.storage.characters.loose import Record, items, line, number, prose, record, records

_FLAGS: dict[Action, str] = {
    "overcome": "overcome",
    "advantage": "caa",
    "attack": "attack",
    "defend": "defend",
}
_FIRST_ASPECTS = (["high", "concept"], ["trouble"])


def characters_in(document: object) -> list[Record]:
    actors = records(document if isinstance(document, list) else [document])
    return [actor for actor in actors if actor.get("type") == "fate-core-official"]


def read(actor: Record) -> Found:
    draft = Draft(line(actor.get("name")))
    system = record(actor, "system") or record(actor, "data")
    _read_details(draft, record(system, "details"))
    _read_aspects(draft, records(system.get("aspects")))
    for skill in records(system.get("skills")):
        draft.rate(line(skill.get("name")), number(skill.get("rank")) or 0)
    for stunt in records(system.get("stunts")):
        _read_stunt(draft, stunt)
    for track in records(system.get("tracks")):
        if track.get("enabled") is not False:
            _read_track(draft, track)
    for extra in records(actor.get("items")):
        draft.skip(line(extra.get("name")))
    return draft.finish()


def _text(value: object, key: str = "value") -> str:
    """Written as it is, or inside an object."""
    return prose(record(value).get(key, value))


def _read_details(draft: Draft, details: Record) -> None:
    points = record(details, "fatePoints")
    draft.count_points(number(points.get("current")), number(points.get("refresh")))
    draft.describe(_text(details.get("description")))
    for key in ("biography", "notes"):
        draft.note("", _text(details.get(key)))


def _read_aspects(draft: Draft, aspects: list[Record]) -> None:
    written = [(line(aspect.get("name")), line(aspect.get("value"))) for aspect in aspects]
    named = [next((a for a in written if words_of(a[0]) == words), None) for words in _FIRST_ASPECTS]
    if any(named):
        written = [first or ("", "") for first in named] + [a for a in written if a not in named]
    for label, text in written:
        draft.add_aspect(label, text)


def _read_stunt(draft: Draft, stunt: Record) -> None:
    name, text = line(stunt.get("name")), line(stunt.get("description"))
    skill = line(stunt.get("linked_skill")) if number(stunt.get("bonus")) == BONUS else ""
    if name or text:
        draft.add_stunt(name or "#", text, skill, [action for action in _FLAGS if stunt.get(_FLAGS[action])])


def _read_track(draft: Draft, track: Record) -> None:
    name, harm = line(track.get("name")), number(track.get("harm_can_absorb"))
    marks, wound = items(track.get("box_values")), _text(track.get("aspect"), "name")
    count = min(len(marks) or number(track.get("boxes")) or 0, LONGEST_TRACK + 1)
    kind = meaning(name, TRACKS)
    if severity := next((severity for severity in SHIFTS if SHIFTS[severity] == harm), None):
        # Before a consequence is taken, this field says only whether the track can hold one.
        draft.add_consequence(name, severity, "" if wound in ("No", "Defined When Marked") else wound)
    elif count > 0 and (meaning(name, PARTS) == "stress" or kind):
        same = number(track.get("label"))
        boxes = [(same or place + 1, marks[place : place + 1] == [True]) for place in range(count)]
        draft.add_boxes(kind or name, boxes)
    else:
        draft.skip(name, "" if wound == "No" else wound)
