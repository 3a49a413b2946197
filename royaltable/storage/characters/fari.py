"""Fari's characters and backups. Its version numbers can be wrong, so the layout is told by its shape."""

import re
from collections.abc import Iterator

from royaltable.core.text import NAME_LIMIT
from royaltable.games.fate.terms import SHIFTS
from royaltable.storage.characters.draft import Draft, Found
from royaltable.storage.characters.labels import PARTS, SEVERITIES, TRACKS, meaning
from royaltable.storage.characters.loose import Record, items, line, number, prose, record, records

_OLD_LISTS = {
    "aspects": "Text",
    "skills": "Skill",
    "stunts": "Text",
    "stressTracks": "SlotTracker",
    "consequences": "Text",
}
_DECORATION = ("Link", "Separator", "InfoText")
# Such as "+4 Skills:" or "Great (+4)", where the skills of that rating are listed.
_RUNG = re.compile(r"^[^:+]{0,20}\+\d[^:,]{0,20}(:|$)")
_NAMED = re.compile(r"(.+?)(?:\n|[:.] | [-–—] )\s*(.+)", re.DOTALL)


def characters_in(document: object) -> list[Record]:
    several = document if isinstance(document, list) else record(document).get("characters")
    return [found for found in records(several or [document]) if _is_character(found)]


def read(character: Record) -> Found:
    draft = Draft(line(character.get("name")))
    sections = list(_sections(character["pages"])) if "pages" in character else _old_sections(character)
    parts = [meaning(line(section.get("label")), PARTS) for section in sections]
    for place, section in enumerate(sections):
        parts[place] = parts[place] or _by_shape(records(section["blocks"]), parts)
    purse = _purse(sections)
    if purse:
        draft.count_points(number(purse.get("value")), number(record(purse, "meta").get("max")))
    else:
        draft.count_points(number(character.get("fatePoints")), number(character.get("refresh")))
    draft.note("", prose(character.get("notes")))
    for section, part in zip(sections, parts, strict=True):
        for place, block in enumerate(records(section["blocks"])):
            if block is not purse:
                _read_block(draft, block, part, place, line(section.get("label")))
    return draft.finish()


def _is_character(found: Record) -> bool:
    if "pages" in found:
        return found.get("fariType") == "character" or any(_sections(found["pages"]))
    return all(isinstance(found.get(key), list) for key in ("aspects", "skills"))


def _sections(layout: object) -> Iterator[Record]:
    """In reading order, whichever way the pages are divided."""
    if "blocks" in record(layout):
        yield record(layout)
    else:
        for part in items(layout):
            yield from _sections(part)


def _old_sections(character: Record) -> list[Record]:
    return [
        {
            "label": key,
            "blocks": [
                {"type": kind, "label": entry.get("name"), "value": entry.get("value")}
                for entry in records(character.get(key))
            ],
        }
        for key, kind in _OLD_LISTS.items()
    ]


def _by_shape(blocks: list[Record], known: list[str | None]) -> str | None:
    """What a section is whose label says nothing, unless the sheet has that part elsewhere."""
    if len(blocks) < 2 or any(block.get("type") != "Text" for block in blocks):
        return None
    if all(_RUNG.match(line(block.get("label"))) for block in blocks):
        return "skills"
    if all("checked" in record(block, "meta") for block in blocks):
        likely = ["consequences"]
    elif all("#" in line(block.get("label")) for block in blocks):
        likely = ["stunts"]
    else:
        likely = ["aspects", "stunts"]
    return next((part for part in likely if part not in known), None)


def _purse(sections: list[Record]) -> Record | None:
    """The counter of Fate Points, among any others."""
    counters = [b for s in sections for b in records(s["blocks"]) if b.get("type") == "PointCounter"]
    main = [counter for counter in counters if record(counter, "meta").get("isMainPointCounter")]
    named = [counter for counter in counters if meaning(line(counter.get("label")), PARTS) == "points"]
    return next(iter(main + named), None)


def _read_block(draft: Draft, block: Record, part: str | None, place: int, heading: str) -> None:
    kind, label, value = block.get("type"), line(block.get("label")), block.get("value")
    text = prose(value)
    if kind == "Skill":
        for skill in _listed(_RUNG.sub("", label)):
            draft.rate(skill, number(value) or 0)
        if text and number(value) is None:
            draft.skip(label, text)
    elif kind == "SlotTracker":
        _read_track(draft, label or heading, items(value), part)
    elif kind == "Text":
        _read_text(draft, label, text, part, place)
    elif kind not in _DECORATION and value not in (None, "", "0", 0, []):
        draft.skip(label or heading, "" if kind == "Image" else text)


def _listed(skills: str) -> list[str]:
    return [skill.strip() for skill in re.split("[,;\n]", skills) if skill.strip()]


def _read_track(draft: Draft, label: str, slots: list[object], part: str | None) -> None:
    worths = [number(record(slot).get("label")) for slot in slots]
    if "stress" in (part, meaning(label, PARTS)) or (part is None and all(worths)):
        # The oldest sheets keep only a tick for each box.
        boxes = [
            (worth or (1 if record(slot) else place), slot is True or record(slot).get("checked") is True)
            for place, (slot, worth) in enumerate(zip(slots, worths, strict=True), 1)
        ]
        draft.add_boxes(meaning(label, TRACKS) or label, boxes)
    else:
        draft.skip(label)


def _read_text(draft: Draft, label: str, text: str, part: str | None, place: int) -> None:
    if part == "aspects":
        draft.add_aspect(label, text)
    elif part == "stunts":
        _read_stunt(draft, label, text)
    elif part == "consequences":
        by_place = dict(enumerate(SHIFTS)).get(place)
        draft.add_consequence(label, meaning(label, SEVERITIES) or by_place, text)
    elif part == "skills":
        for skill in _listed(text):
            draft.rate(skill, number(label) or 0)
    elif "description" in (part, meaning(label, PARTS)):
        draft.describe(text)
    else:
        draft.note(label, text)


def _read_stunt(draft: Draft, label: str, text: str) -> None:
    """Its name is the label if that was rewritten, and otherwise may start the text."""
    if label and "#" not in label and meaning(label, PARTS) != "stunts":
        draft.add_stunt(label, text)
    elif (named := _NAMED.fullmatch(text)) and len(named[1]) <= NAME_LIMIT and "+2" not in named[1]:
        draft.add_stunt(named[1].rstrip(":."), named[2])
    elif text:
        draft.add_stunt(label or "#", text)
