"""Reading damage such as "2d6+1 AP2" or "Str+d6"."""

import re
from typing import NamedTuple

from royaltable.core.model import require
from royaltable.dice.errors import DiceError
from royaltable.dice.notation import parse
from royaltable.dice.tree import Arithmetic, Condition, Dice, DieKind, Expression, Function, Number
from royaltable.errors import Refused
from royaltable.games.bennies.rolls import HIGHEST
from royaltable.games.bennies.stats import USUAL_DIE, Die
from royaltable.messages import joined, msg

_DAMAGE_HINT = msg(
    "Damage is dice and numbers added up, such as 2d6+1 AP2 or d8+d6. The dice ace by themselves."
)
_PIERCING = re.compile(r"[\s,(]*AP\s*(\d{1,2})\)?\s*$", re.IGNORECASE)
_STRENGTH = re.compile(r"\bStr(ength)?\b", re.IGNORECASE)


class Damage(NamedTuple):
    dice: list[int]
    """The sides of each."""
    bonus: int
    piercing: int


def read_damage(text: str, strength: Die | None = None) -> Damage:
    require(text.strip(), msg("Type the damage first, such as 2d6+1."))
    if _STRENGTH.search(text):
        require(
            strength, msg("This damage needs a Strength die. Roll one by that name, or type it, as in d8+d6.")
        )
        text = _STRENGTH.sub(str(strength), text)
    piercing = _PIERCING.search(text)
    try:
        dice, bonus = _terms(parse(text[: piercing.start()] if piercing else text))
    except DiceError as error:
        raise Refused(joined([error.message, _DAMAGE_HINT], " ")) from None
    require(abs(bonus) <= HIGHEST, msg("Damage can add up to {most} to its dice.", most=HIGHEST))
    return Damage(dice, bonus, int(piercing[1]) if piercing else 0)


def check_damage(text: str) -> None:
    """For damage that is written down ahead of a roll, when the Strength die may not be known yet."""
    try:
        read_damage(text, Die(sides=USUAL_DIE))
    except Refused as refusal:
        raise Refused(msg("“{damage}” cannot be rolled. {why}", damage=text, why=refusal.message)) from None


def _terms(expression: Expression) -> tuple[list[int], int]:
    match expression:
        case Number(value):
            return [], value
        case Function((Number(value),), "minus"):
            return [], -value
        case Dice(number, sides, DieKind.NUMBERED, None, explode, None, None) if (
            explode is None or explode.on in (Condition("=", sides), Condition(">=", sides))
        ):
            require(4 <= sides <= 20, msg("Damage dice have 4 to 20 sides."))
            return [sides] * number, 0
        case Arithmetic((left, right), "+" | "-" as sign):
            (dice, bonus), (more_dice, more) = _terms(left), _terms(right)
            if sign == "+" or not more_dice:
                return dice + more_dice, bonus + (more if sign == "+" else -more)
    raise Refused(_DAMAGE_HINT)
