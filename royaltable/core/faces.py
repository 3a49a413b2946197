"""The faces of real dice, as people type them."""

import re

from royaltable.core.model import require
from royaltable.errors import Refused
from royaltable.messages import msg

_COIN = {"h": 2, "heads": 2, "t": 1, "tails": 1}
_FATE = {"+": 1, "-": -1, "−": -1, "–": -1, "0": 0, "o": 0, "_": 0}


def read_faces(text: str, sides: int) -> list[int]:
    """The faces in "3 5, 6". Dice of under ten sides need no spaces, and coins may be H and T."""
    words = [
        word for word in re.split(r"[\s,;+/]+", text.lower().rstrip(". ")) if word not in ("", "and", "&")
    ]
    if sides < 10:
        words = [part for word in words for part in ([word] if word in _COIN else word)]
    faces = []
    for word in words:
        if sides == 2 and word in _COIN:
            faces.append(_COIN[word])
        elif word.isdecimal() and len(word) < 10:
            # A d10 shows 0 for ten, and percentile dice 00 for a hundred.
            faces.append(int(word) or (sides if sides in (10, 100) else 0))
        elif sides == 2:
            raise Refused(msg("“{word}” is not a face. Type H or T.", word=word[:20]))
        else:
            raise Refused(msg("“{word}” is not a face. Type numbers.", word=word[:20]))
    return faces


def fate_faces_for(total: int) -> list[int]:
    """The plainest four dice with this total, for a player who calls out only the sum."""
    require(abs(total) <= 4, msg("Four Fate dice total from −4 to +4."))
    return [1 if total > 0 else -1] * abs(total) + [0] * (4 - abs(total))


def read_fate_faces(text: str) -> list[int]:
    """The dice in "+-0+", in a total such as "-2", or in four ordinary dice such as "6 1 3 5"."""
    text = re.sub(r"[\s,;]|and", "", text.lower())
    if text == "1111":
        raise Refused(msg("Four 1s are +4 on Fate dice, and −4 on ordinary ones. Type the total."))
    # Each face as a number, as in "+1 -1 0 1". In "+1", the number is the total.
    numbers = re.findall(r"[-−–+]?1|0", text)
    if len(numbers) == 4 and "".join(numbers) == text:
        return [_FATE.get(number[0], 1) for number in numbers]
    if re.fullmatch(r"[-−–+]?[0-9]", text):
        return fate_faces_for(int(text[-1]) * (-1 if text[0] in "-−–" else 1))
    if re.fullmatch("[1-6]{4}", text):
        return [(int(pips) - 1) // 2 - 1 for pips in text]
    require(
        len(text) == 4 and set(text) <= set(_FATE),
        msg("Type four faces such as +-0+, or their total such as -2."),
    )
    return [_FATE[face] for face in text]
