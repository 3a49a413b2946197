"""A character's dice as one line, such as "Agility d6, Fighting d12+1"."""

import re

from royaltable.core.text import tidy
from royaltable.errors import Refused
from royaltable.games.bennies.stats import Die
from royaltable.messages import msg

_TRAIT = re.compile(r"(.+?):? d(4|6|8|10|12) ?(\+ ?(?:1?\d|20)|- ?\d)?", re.IGNORECASE)


def write_traits(traits: dict[str, Die]) -> str:
    return ", ".join(f"{name} {die}" for name, die in traits.items())


def read_traits(text: str) -> dict[str, Die]:
    traits = {}
    # Only after a die, since a name may hold a comma.
    for part in filter(None, map(tidy, re.split(r"(?<=\d) *[,;]", text.replace("−", "-")))):
        if not (found := _TRAIT.fullmatch(part)):
            raise Refused(
                msg("“{text}” is not a trait and its die, such as Fighting d8 or Vigor d12+1.", text=part)
            )
        plus = (found[3] or "0").replace(" ", "")
        traits[found[1]] = Die.model_validate({"sides": int(found[2]), "plus": int(plus)})
    return traits
