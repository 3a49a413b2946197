"""What users type, tidied; and numbers as they are printed."""

import re
import time
import unicodedata
from collections.abc import Iterable

from royaltable.errors import Refused
from royaltable.messages import Message, msg

NAME_LIMIT = 40
PHRASE_LIMIT = 200
"""A title, an aspect or a task."""
PROSE_LIMIT = 5_000
"""A description, an answer or a reason."""
NOTES_LIMIT = 100_000
A_NAME = msg("A name")
_MONTHS = (
    msg("Jan"), msg("Feb"), msg("Mar"), msg("Apr"), msg("May"), msg("Jun"),
    msg("Jul"), msg("Aug"), msg("Sep"), msg("Oct"), msg("Nov"), msg("Dec"),
)  # fmt: skip

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def tidy(text: str) -> str:
    """One line, without control characters or stray spaces."""
    return " ".join(unicodedata.normalize("NFC", _CONTROLS.sub("", text)).split())


def tidy_lines(text: str) -> str:
    return "\n".join(map(tidy, text.splitlines())).strip()


def clean_text(text: str, what: Message, limit: int, *, multiline: bool = False) -> str:
    """Tidy text that may be empty. `what` starts the refusal, as in "An answer"."""
    text = tidy_lines(text) if multiline else tidy(text)
    if len(text) > limit:
        raise Refused(
            msg(
                "{what} can have up to {limit} characters, and this one has {length}.",
                what=what,
                limit=figure(limit),
                length=figure(len(text)),
            )
        )
    return text


def clean_name(text: str, what: Message = A_NAME, limit: int = NAME_LIMIT) -> str:
    if name := clean_text(text, what, limit):
        return name
    raise Refused(msg("{what} cannot be empty.", what=what))


def same_name(one: str, other: str) -> bool:
    return tidy(one).casefold() == tidy(other).casefold()


def searchable(text: str) -> str:
    """Without capitals or accents, so that "maria" finds María."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def unused_name(name: str, taken: Iterable[str], limit: int = NAME_LIMIT) -> str:
    """`name`, with a number after it if it is taken."""
    folded = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in folded:
        number += 1
        candidate = f"{name[: limit - len(str(number)) - 1]} {number}"
    return candidate


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def score_text(number: int) -> str:
    return signed(number) if number else "0"


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def day_of(moment: float) -> Message:
    local = time.localtime(moment)
    return msg("{day} {month} {year}", day=local.tm_mday, month=_MONTHS[local.tm_mon - 1], year=local.tm_year)


def first_words(name: str, most: int, others: Iterable[str]) -> str:
    """A name of over `most` letters for a tight place, unless one of the others starts the same way."""
    if len(name) <= most:
        return name
    words = name.split(" ")
    while len(words) > 1 and (len(" ".join(words)) > most or words[-1].islower() or words[-1] == "&"):
        words.pop()
    short = " ".join(words).rstrip(",")
    return name if any(other.startswith(short) for other in others) else short
