"""Finding the stat blocks in pasted text, and the name and headings of each."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from royaltable.core.text import tidy

_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|\*\*+|__+|`|(?<=\])\(http[^()\s]{0,500}\)")
_BREAKS = re.compile(r"<br ?/?>|</(?:p|li|div|tr|h\d)>", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<!\w)[*_](\S[^*_]{0,80})[*_](?!\w)")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–−\u00ad", "-") | {"|": " "})
_BULLETS = "•·▪●◦■*-"
_WILD_CARD = re.compile(
    # A book's mark for a Wild Card is pasted as a star, or as a private letter of the book's font.
    r"[(\[]? ?\b(?:(?i:wild ?card)|WC)\b ?[)\]]?|[★☆✪✦✶✹♠🃏\ue000-\uf8ff]"
)
_ATTRIBUTE = r"(?:agility|smarts|spirit|strength|vigou?r|agi|sma|spi|str|vig):? d\d"
_OPENERS = {
    "attributes": re.compile(r"attributes\b ?(?::|$|\w+:? d\d)", re.IGNORECASE),
    "agility": re.compile(r"agi(?:lity)?:? d\d", re.IGNORECASE),
    "skills": re.compile(r"skills\b ?(?::|$|\w+:? d\d)", re.IGNORECASE),
    "numbers": re.compile(r"(?:(?:pace|cha|charisma)\b.{0,30})?\bparry ?:? ?\d", re.IGNORECASE),
}
_ANY_NUMBER = re.compile(rf"{_ATTRIBUTE}|(?:pace|toughness) ?:? ?\d", re.IGNORECASE)
_WORDS = "attributes|skills|edges|hindrances|gear|equipment|weapons?|special abilities|powers|power points"
_HEADING = re.compile(
    rf"\b({_WORDS}|cha|charisma) ?:|^({_WORDS})(?:$| (?=(?-i:[A-Z])))"
    r"|\b(pace|parry|toughness)(?: ?:|(?=\s\d))",
    re.IGNORECASE | re.MULTILINE,
)
_SMALL_WORDS = {
    "a",
    "an",
    "and",
    "at",
    "de",
    "for",
    "in",
    "of",
    "on",
    "or",
    "the",
    "to",
    "van",
    "von",
    "with",
}
_SUBTITLE = re.compile(r"(?:novice|seasoned|veteran|heroic|legendary|extra|description)$", re.IGNORECASE)
_LONGEST_TITLE = 80


class Block(NamedTuple):
    name: str
    wild_card: bool
    sections: dict[str, str]
    """By heading, in lower case. What comes before any heading is under ""."""


class Layout(NamedTuple):
    blocks: list[Block]
    before: str
    """Text above the first name."""


def lay_out(text: str) -> Layout:
    lines = list(_lines(text))
    starts = _starts(lines)
    blocks = [
        _block(lines[top] if named else "", lines[top + named : end])
        for (top, named), (end, _) in pairwise([*starts, (len(lines), False)])
    ]
    return Layout(blocks, tidy(" ".join(lines[: starts[0][0]])) if starts else "")


def _lines(text: str) -> Iterator[str]:
    text = html.unescape(_MARKUP.sub("", _BREAKS.sub("\n", text)))
    text = re.sub("\u00ad(?![\r\n])", "", text)
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    # Some pages are pasted as one line.
    text = re.sub(r"(?<=\S)[ \t]{1,9}(?=Attributes ?:)", "\n", text)
    last = ""
    for raw in text.splitlines():
        line = _EMPHASIS.sub(r"\1", tidy(raw).lstrip("#> "))
        if _HEADING.match(bare := line.lstrip(_BULLETS + " ")) and _opener(bare):
            line = bare
        page_number = line.isdigit() and not last.lower().endswith((":", "pace", "parry", "toughness"))
        if not page_number and (line.strip("-=_ ") or not line):
            yield line
            last = line or last


def _opener(line: str) -> str | None:
    return next((kind for kind, pattern in _OPENERS.items() if pattern.match(line)), None)


def _starts(lines: Sequence[str]) -> list[tuple[int, bool]]:
    """The first line of each block, and whether that is its name. A repeated heading starts the next."""
    starts: list[tuple[int, bool]] = []
    seen: set[str] = set()
    floor = 0
    for place, line in enumerate(lines):
        kind = _opener(line)
        if not kind and (starts or not _ANY_NUMBER.match(line)):
            continue
        if not starts or kind in seen or kind == "attributes":
            title = _title(lines, floor, place, first=not starts)
            again = kind in seen and kind in ("attributes", "agility")
            if not starts or again or (title is not None and (kind in seen or "numbers" in seen)):
                starts.append((place, False) if title is None else (title, True))
                seen = set()
        seen |= {kind or "", *(["agility"] if "agility" in line.lower() else [])}
        floor = place + 1
    return starts


def _title(lines: Sequence[str], floor: int, end: int, *, first: bool) -> int | None:
    """The nearest line above that is set like a name, or else one that could be a name."""
    places = [place for place in range(floor, end) if _could_be_name(lines, place)]
    titles = [place for place in places if _in_title_case(_plain_name(lines[place]))]
    opening = [place for place in places if place == 0 or not lines[place - 1]]
    if opening and (not titles or opening[-1] > titles[-1]):
        return opening[-1] if titles or not first else opening[0]
    loose = [place for place in places if lines[place][:1].isupper() and len(lines[place].split()) <= 3]
    return next(reversed(titles or loose), None)


def _could_be_name(lines: Sequence[str], place: int) -> bool:
    line, above = lines[place], lines[place - 1] if place else ""
    name = _plain_name(line)
    runs_on = above.endswith((",", "-", ":")) or above.rpartition(" ")[2] in _SMALL_WORDS
    return (
        any(map(str.isalpha, name))
        and len(name) <= _LONGEST_TITLE
        and not (runs_on or line[0] in _BULLETS or name.endswith((".", ";", "!", "?", "”", ".)")))
        and not (":" in name or re.search(r"\b\d*d\d", name) or _HEADING.match(name) or _SUBTITLE.match(name))
    )


def _in_title_case(name: str) -> bool:
    words = re.sub(r"\(.*", "", name).split()
    return not name[0].islower() and not any(word[0].islower() and word not in _SMALL_WORDS for word in words)


def _plain_name(line: str) -> str:
    return re.sub(r"(?i)^name ?: ?", "", tidy(_WILD_CARD.sub(" ", line))).strip(" ,:-—")


def _block(title: str, lines: Sequence[str]) -> Block:
    name = _plain_name(title)
    if name.isupper():
        name = re.sub(r"[^\W\d_]+(?:['’]S\b)?", lambda word: word[0].capitalize(), name)
    marked = any(re.match(r"(?i)\W*(?:type: )?wild ?card(?:$|[.:,)\]])", line) for line in lines)
    body = re.sub(r"(?<=[^\W\d])-\n(?=[a-z])", "", "\n".join(lines))
    if not re.search(r"(?im)^attributes\b", body):
        body = re.sub(rf"(?im)^(?={_ATTRIBUTE})", "Attributes: ", body, count=1)
    return Block(name, marked or bool(_WILD_CARD.search(title)), _sections(body))


def _sections(body: str) -> dict[str, str]:
    """A heading's word is only a word in brackets, after a bullet, or when it has come before."""
    sections, heading, start = {"": ""}, "", 0
    for found in _HEADING.finditer(body):
        word = found[found.lastindex or 0].lower()
        if word in sections:
            continue
        left = body[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
        listed = heading == "special abilities" and left.strip()
        if not listed and left.count("(") <= left.count(")"):
            sections[heading] = body[start : found.start()]
            heading, start = word, found.end()
            sections[heading] = ""
    sections[heading] = body[start:]
    return {heading: text.strip(" \n,;").rstrip(_BULLETS + " \n") for heading, text in sections.items()}
