"""Reading pasted stat blocks, and saying what could not be read."""

import re
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from royaltable.core.model import require
from royaltable.core.text import NAME_LIMIT, PROSE_LIMIT, figure, tidy
from royaltable.errors import Refused
from royaltable.games.bennies.damage_notation import read_damage
from royaltable.games.bennies.stat_blocks.layout import Block, lay_out
from royaltable.games.bennies.stats import (
    FIGHTING,
    MOST_TRAITS,
    STRENGTH,
    USUAL_TOUGHNESS,
    VIGOR,
    CardEdge,
    Die,
    Profile,
    trait_name,
)
from royaltable.messages import Message, listed, msg

MOST_CHARACTERS = 100_000
MOST_BLOCKS = 100
_QUOTED, _MOST_QUOTES = 60, 10

_ATTRIBUTES = {name[:3].lower(): name for name in ("Agility", "Smarts", "Spirit", "Strength", "Vigor")}
_DIE = re.compile(r"\b1?d(\d{1,3})\b(?: ?([+-]) ?(\d{1,3})\b)?(?: ?\(A\))?", re.IGNORECASE)
_TRAIT_NAME = re.compile(r"(?:[^,;.()]|\([^()]*\))*")
_DAMAGE = re.compile(
    r"(?:\bstr(?:ength)?|(?:(?<=damage )|(?<=[(:,] )|(?<=\())\dd\d{1,2})(?: ?\+ ?\d?d\d{1,2}){0,3}"
    r"(?: ?[+-] ?\d{1,2}\b)?(?<=\d)",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\d/\d+/\d[^().•]*$")
_EDGES: dict[CardEdge, str] = {
    "improved_level_headed": r"imp(?:roved|\.)? level[ -]headed|level[ -]headed \(imp",
    "level_headed": r"level[ -]headed",
    "quick": r"quick\b(?![ -](?:draw|on)\b)",
    "hesitant": r"hesitant\b",
}
_AND_MORE = msg("More was not read. It is in the notes.")
_READ_WHOLE = ("attributes", "skills", "parry", "toughness")


class Reading(NamedTuple):
    profile: Profile
    """Its notes keep the words that no rule here uses, such as Pace and Gear."""
    unread: list[Message]
    """What was missing, or made no sense, and what was done about it."""


class Paste(NamedTuple):
    readings: list[Reading]
    unread: list[Message]
    """Of the text outside any block."""


def read_stat_blocks(text: str) -> Paste:
    """At least one, or `Refused`."""
    require(
        len(text) <= MOST_CHARACTERS,
        msg("Up to {most} characters of stat blocks can be read at once.", most=figure(MOST_CHARACTERS)),
    )
    blocks, before = lay_out(text)
    require(
        blocks,
        msg("No stat block was found. One has lines such as “Attributes: Agility d6” and “Toughness: 5”."),
    )
    require(
        len(blocks) <= MOST_BLOCKS, msg("Up to {most} stat blocks can be read at once.", most=MOST_BLOCKS)
    )
    return Paste([_Reader(block).read() for block in blocks], [_not_read(before)] if before else [])


def _not_read(text: str) -> Message:
    return msg("Not read: “{text}”", text=text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…")


class _Reader:
    def __init__(self, block: Block) -> None:
        self._block = block
        self._sections = {heading: tidy(text) for heading, text in block.sections.items()}
        self._traits: dict[str, Die] = {}
        self._unread: list[Message] = []
        self._leftovers: list[str] = []

    def read(self) -> Reading:
        name = self._name()
        self._read_traits("attributes")
        if missing := [trait_name(each) for each in _ATTRIBUTES.values() if each not in self._traits]:
            self._unread.append(msg("No die was found for {traits}.", traits=listed(missing)))
        self._read_traits("skills")
        parry, _ = self._number("parry", msg("Parry"), FIGHTING, 0)
        toughness, armour = self._number("toughness", msg("Toughness"), VIGOR, 1)
        if armour >= toughness:
            self._leave(f"({armour})")
        profile = Profile(
            name=name,
            wild_card=self._block.wild_card,
            traits=self._traits,
            parry=parry,
            toughness=toughness,
            armour=armour if armour < toughness else 0,
            edges=self._edges(),
            weapon=self._weapon(ranged=False),
            ranged_weapon=self._weapon(ranged=True),
            notes=self._notes(),
        )
        return Reading(profile, self._unread)

    def _leave(self, text: str) -> None:
        if (text := text.strip(" ,;.:—-")) and text.lower() != "none":
            self._leftovers.append(text)
            if len(self._leftovers) <= _MOST_QUOTES:
                self._unread.append(_not_read(text))
            elif _AND_MORE not in self._unread:
                self._unread.append(_AND_MORE)

    def _name(self) -> str:
        name = self._block.name
        if not name:
            self._unread.append(msg("No name was found. Put it on a line of its own, above the rest."))
        elif len(name) > NAME_LIMIT:
            self._unread.append(msg("The name was cut to {most} characters.", most=NAME_LIMIT))
            self._leftovers.append(name)
        return name[:NAME_LIMIT].strip() or "???"

    def _read_traits(self, heading: str) -> None:
        text, start = self._sections.get(heading, ""), 0
        for die in _DIE.finditer(text):
            *stray, name = [each for each in _TRAIT_NAME.findall(text[start : die.start()]) if each] or [""]
            self._leave(", ".join(filter(None, map(str.strip, stray))))
            name, start = name.strip(" :•·*-"), die.end()
            if not self._keep_trait(name, die, attribute=heading == "attributes"):
                self._leave(f"{name} {die[0]}")
        self._leave(text[start:])

    def _keep_trait(self, name: str, die: re.Match[str], *, attribute: bool) -> bool:
        if attribute and " " not in name:
            name = _ATTRIBUTES.get(name[:3].lower(), name)
        name = name.title() if name.isupper() or name.islower() else name
        repeated = name.casefold() in map(str.casefold, self._traits)
        if repeated or not 0 < len(name) <= NAME_LIMIT or len(self._traits) == MOST_TRAITS:
            return False
        with suppress(ValidationError):
            plus = int(die[2] + die[3]) if die[2] else 0
            self._traits[name] = Die.model_validate({"sides": int(die[1]), "plus": plus})
        return name in self._traits

    def _number(self, heading: str, what: Message, trait: str, least: int) -> tuple[int, int]:
        """The number, and the one in brackets after it. A missing one is 2 and half the trait's die."""
        text = self._sections.get(heading, "")
        found = re.match(r"(\d{1,2})\b(?: ?[(\[]\+?(\d{1,2})[)\]])?", text)
        if found and int(found[1]) >= least:
            self._leave(text[found.end() :])
            return int(found[1]), int(found[2] or 0)
        self._leave(text)
        die = self._traits.get(trait)
        usual = 2 if trait == FIGHTING else USUAL_TOUGHNESS
        number = 2 + (die.sides + max(0, die.plus)) // 2 if die else usual
        self._unread.append(msg("No {what} was found, so it is taken as {number}.", what=what, number=number))
        return number, 0

    def _edges(self) -> list[CardEdge]:
        lists = [self._sections.get(heading, "") for heading in ("edges", "hindrances")]
        items = [
            *re.split(r"[,;•]", ",".join(lists)),
            *self._block.sections.get("special abilities", "").split("\n"),
        ]
        names = [item.strip(" •·▪●*-") for item in items]
        edges = [
            edge
            for edge, pattern in _EDGES.items()
            if any(re.match(rf"(?:{pattern})(?! [a-z])", name, re.IGNORECASE) for name in names)
        ]
        return [edge for edge in edges if edge != "level_headed" or "improved_level_headed" not in edges]

    def _weapon(self, *, ranged: bool) -> str:
        """The first of that kind, with its armour piercing. Melee damage adds Strength and has no range."""
        for heading in ("weapon", "weapons", "gear", "equipment", "special abilities"):
            text = self._sections.get(heading, "")
            for found in _DAMAGE.finditer(text):
                piercing = re.match(r"[^().•]{0,60}?\bAP ?(\d{1,2})\b", text[found.end() : found.end() + 70])
                weapon = re.sub(r"(?i)^str(?:ength)?", "Str", found[0].lower().replace(" ", ""))
                weapon += f" AP{piercing[1]}" if piercing else ""
                reach = _RANGE.search(text[max(0, found.start() - 40) : found.start()])
                if ranged != bool(reach or not weapon.startswith("Str")):
                    continue
                with suppress(Refused):
                    read_damage(weapon, self._traits.get(STRENGTH, Die(sides=6)))
                    return weapon
        return ""

    def _notes(self) -> str:
        parts = [
            f"{heading.title()}: {text}" if heading else text
            for heading, text in self._sections.items()
            if heading not in _READ_WHOLE and text.strip("—- ")
        ]
        notes = re.sub(r" (?=•)", "\n", "\n".join([*parts, *self._leftovers]))
        if len(notes) > PROSE_LIMIT:
            self._unread.append(msg("The notes were cut to {most} characters.", most=figure(PROSE_LIMIT)))
        return notes[:PROSE_LIMIT].strip()
