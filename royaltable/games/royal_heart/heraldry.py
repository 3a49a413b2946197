"""A Suitor's crest, wherever it is drawn: a charge on a coloured field."""

import zlib

from royaltable.paths import known_crests

_FIELDS = ("#b23a58", "#2f62b3", "#1f7a5c", "#7245ad", "#b0561c", "#1b7288", "#963b8c", "#4c5873", "#5f7020")


def field_of(name: str) -> str:
    """In hex."""
    return _FIELDS[zlib.crc32(name.encode()) % len(_FIELDS)]


def charge_of(crest: str) -> str:
    return crest if crest in known_crests() else "heart"
