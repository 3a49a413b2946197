"""What a sheet's labels mean, in the languages that Fate sheets come in and however they are spelt."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

from royaltable.games.fate.terms import Action, Severity

K = TypeVar("K")

# English, Spanish, Portuguese, German, French and Italian, without accents.
_APPROACHES = {
    "careful": "careful cauto cuidadoso sorgfaltig prudent attento",
    "clever": "clever ingenioso esperto scharfsinnig astucieux ingegnoso",
    "flashy": "flashy llamativo estiloso tollkuhn flamboyant appariscente",
    "forceful": "forceful vigoroso forte poderoso kraftvoll puissant potente",
    "quick": "quick rapido agil flink rapide veloce",
    "sneaky": "sneaky furtivo sorrateiro tuckisch sournois subdolo",
}
_SPELLINGS = {word: approach for approach, words in _APPROACHES.items() for word in words.split()}

# These are the starts of words.
PARTS = {
    "consequences": "conseq consec conseg konseq",
    "stunts": "stunt proez facanh talent prouesse",
    "aspects": "aspect aspek aspet",
    "stress": "stress estres",
    "description": "descri beschreib",
    "points": "fate fato destin refresh",
    "notes": "note nota notiz other otro outro altro autre sonstig extra",
}
SEVERITIES: dict[Severity, str] = {
    "mild": "2 mild leve suave leicht lieve leger",
    "moderate": "4 moder mittel",
    "severe": "6 sever grave schwer",
}
TRACKS = {"physical": "physi fisic korper", "mental": "mental geist"}
ACTIONS: dict[Action, str] = {
    "overcome": "overcom",
    "advantage": "advantage",
    "attack": "attack",
    "defend": "defen",
}


def words_of(label: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", label.casefold())
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def meanings(label: str, starts: Mapping[K, str]) -> list[K]:
    words = words_of(label)
    return [key for key in starts if any(word.startswith(tuple(starts[key].split())) for word in words)]


def meaning(label: str, starts: Mapping[K, str]) -> K | None:
    return next(iter(meanings(label, starts)), None)


def approaches_among(labels: Collection[str]) -> dict[str, str]:
    """The approach that each label stands for. In a list of skills, a likeness is only chance."""
    found: dict[str, str] = {}
    for label in labels:
        for spelling in get_close_matches(" ".join(words_of(label)), _SPELLINGS, n=1, cutoff=0.8):
            if _SPELLINGS[spelling] not in found.values():
                found[label] = _SPELLINGS[spelling]
    return found if 2 * len(found) > len(labels) else {}
