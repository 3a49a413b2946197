"""Lengths of time as people type them."""

import re

from royaltable.errors import Refused
from royaltable.messages import msg

_UNITS = {"h(?:ours?|rs?)?": 3600, "m(?:in(?:ute)?s?)?|['′]": 60, 's(?:ec(?:ond)?s?)?|["″]': 1}
_PART = re.compile(r"(\d{1,5}(?:[.,]\d{1,3})?|[.,]\d{1,3})\s*([a-z'\"′″]*)\.?[\s,]*(?:and\s+)?")


def read_length(text: str) -> int:
    """The seconds in "8", "2.5 min", "90 s", "1:30" or "1h30". A bare number is of the next unit down."""
    text = text.strip().lower()
    if re.fullmatch(r"\d{1,3}(:[0-5]\d){1,2}", text):
        return sum(int(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))
    parts = list(_PART.finditer(text[:100]))
    seconds, above = 0.0, 0
    for number, word in (part.groups() for part in parts):
        unit = next((size for pattern, size in _UNITS.items() if re.fullmatch(pattern, word)), 0)
        if word and not unit:
            raise Refused(msg("“{word}” is not a unit that the timer knows. Use h, min or s.", word=word))
        unit = unit or (above // 60 if above else 60 * (len(parts) == 1))
        if not unit or (above and unit >= above):
            break
        seconds, above = seconds + float(number.replace(",", ".")) * unit, unit
    else:
        if parts and "".join(part[0] for part in parts) == text:
            return round(seconds)
    raise Refused(msg("Type a length such as 8 (minutes), 1:30, 45 s or 1h30."))
