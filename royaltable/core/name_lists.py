"""Lists of names as people paste them: from Word, a spreadsheet, a group chat or a sentence."""

import csv
import re

from royaltable.core.text import tidy
from royaltable.errors import Refused
from royaltable.messages import msg

MOST_NAMES = 100
MOST_COLUMNS = 4

_INVISIBLE = "\u200e\u200f\u2060\u2800\u3164\u115f\u1160\uffa0 "
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}(?:\.?\)|[.:](?!\d)|\s*[-–—](?=\s))|\d{1,3}(?=\t)"
    r"|[•·▪◦‣●○■☐☑✓\uf0b7\uf0a7]|[-*+–—](?=\s)|o(?=\t)|\[[ xX]?\])\s*"
)
_LETTER = re.compile(r"^\(?([a-z])[.)]\s+", re.IGNORECASE)
_TIME = r"(?:[\d./-]{6,10},? )?\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[AP]M)?"
_CHAT = re.compile(rf"(?:\[{_TIME}\]|{_TIME}(?: -)?)\s*([^:]+):", re.IGNORECASE)
_HEADING = re.compile(r"(?:(?:first|full|player'?s?) )?(?:names?|players?|guests?):?", re.IGNORECASE)
_ADDRESS = re.compile(r"<[^<>@\s]{1,64}@[^<>@\s]{1,255}>")
_SEPARATORS = "\t,;，；、،"
_AND = re.compile(r"(?:^|\s)and\s", re.IGNORECASE)


def readings(text: str) -> list[list[str]]:
    """Each way to read it, the likeliest first. With more than one, the host must choose."""
    lines = [line.strip() for line in _ADDRESS.sub("", text).splitlines() if _name(line)]
    if len(lines) > 10 * MOST_NAMES or len(text) > 200 * MOST_NAMES:
        raise _too_many()
    found = _speakers(lines) or _table(lines := _unmarked(lines)) or _run_on(lines)
    found = [names for place, names in enumerate(found) if names and names not in found[:place]]
    if any(len(names) > MOST_NAMES for names in found[:1]):
        raise _too_many()
    return found


def _too_many() -> Refused:
    return Refused(msg("That is far more names than a table seats. Paste only those who are playing."))


def _name(text: str) -> str:
    return tidy(text).strip(_INVISIBLE).removeprefix("@")


def _speakers(lines: list[str]) -> list[list[str]]:
    said = [found[1] for line in lines if (found := _CHAT.match(line.lstrip(_INVISIBLE)))]
    return [list(dict.fromkeys(map(_name, said)))] if said else []


def _unmarked(lines: list[str]) -> list[str]:
    if len(lines) == 1 and re.match(r"1[.)]", lines[0]):
        lines = re.split(r"\s+(?=\d{1,2}[.)]\s)", lines[0])
    if len(lines) > 1 and _is_heading(lines[0], lines[1]):
        lines = lines[1:]
    # A bare number only where it counts the lines, since "50 Cent" is a name.
    if len(lines) > 1:
        lines = [re.sub(rf"^#?{place} +(?=[^\W\d])", "", line) for place, line in enumerate(lines, 1)]
    # Only a, b, c in order, since "A. Smith" is a name.
    letters = "".join(found[1].lower() if (found := _LETTER.match(line)) else "?" for line in lines)
    if len(lines) > 1 and "abcdefghijklmnopqrstuvwxyz".startswith(letters):
        return [_LETTER.sub("", line) for line in lines]
    return [_BULLET.sub("", _BULLET.sub("", line)) for line in lines]


def _is_heading(line: str, following: str) -> bool:
    introduces = line.endswith(":") and not following.endswith(":")
    return introduces or bool(_HEADING.fullmatch(_cells(line, "\t,;")[0]))


def _cells(line: str, separators: str) -> list[str]:
    line = re.sub(f'("[^"]*")|[{separators}]', lambda found: found[1] or ",", line)
    if line.count('"') % 2 or "\0" in line:
        return [_name(cell) for cell in line.split(",")]
    return [_name(cell) for cell in next(csv.reader([line], skipinitialspace=True), [])] or [""]


def _table(lines: list[str]) -> list[list[str]]:
    """Rows that are all alike may each be one person, or several."""
    for separator in ("\t", ",", ";", ":"):
        rows = [list(filter(None, _cells(line, separator))) for line in lines if separator in line]
        if len(rows) == len(lines) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) > 1:
            whole = [f"{row[1]} {row[0]}" if separator == "," else " ".join(row) for row in rows]
            columns = [list(column) for column in zip(*rows, strict=True)][:MOST_COLUMNS]
            return [*columns, *([whole] if len(columns) == 2 else []), [cell for row in rows for cell in row]]
    return []


def _run_on(lines: list[str]) -> list[list[str]]:
    names: list[str] = []
    for line in lines:
        line = re.sub(r"(?i)^(?:players|names):", "", line)
        cells = list(
            filter(None, _cells(re.sub(r"\s+@", ",", line) if line[:1] == "@" else line, _SEPARATORS))
        )
        if len(cells) > 1 and _AND.search(cells[-1]):
            cells[-1:] = filter(None, map(_name, _AND.split(cells[-1].removesuffix("."))))
        names += cells
    if len(names) == 1 and len(pair := names[0].split(" and ")) > 1:
        return [pair, names]
    return [names]
