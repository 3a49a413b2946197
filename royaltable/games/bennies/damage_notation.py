"""Dice that ace: thrown by the app or typed in, and read from damage such as "2d6+1"."""

from collections.abc import Iterator, Sequence
from random import Random

from royaltable.core.model import require
from royaltable.core.text import count
from royaltable.dice.errors import DiceError
from royaltable.dice.notation import parse
from royaltable.dice.tree import Arithmetic, Condition, Dice, DieKind, Expression, Function, Number
from royaltable.errors import Refused
from royaltable.games.bennies.rolls import HIGHEST, Results

_DAMAGE_HINT = "Damage is dice and numbers added up, such as 2d6+1 or d8+d6. The dice ace by themselves."


def throw_acing(dice: Sequence[int], typed: Sequence[int] | None, rng: Random) -> Results:
    """Typed numbers go die by die. An ace is followed by its next face, or is given already added up."""
    if typed is None:
        return [_acing(sides, _faces(sides, rng)) for sides in dice]
    numbers = iter(typed)
    results = [_acing(sides, numbers) for sides in dice]
    spare = len(list(numbers))
    require(not spare, f"That is {count(spare, 'number')} too many for {count(len(dice), 'die', 'dice')}.")
    return results


def _faces(sides: int, rng: Random) -> Iterator[int]:
    while True:
        yield rng.randint(1, sides)


def _acing(sides: int, numbers: Iterator[int]) -> int:
    result = 0
    for number in numbers:
        result += number
        require(number > 0 and result <= HIGHEST, f"A d{sides} cannot come to {number}.")
        if number % sides:
            return result
    if result:
        raise Refused(f"The d{sides} aced. Roll it again, and type that face next.")
    raise Refused(f"The face of a d{sides} is missing.")


def read_damage(text: str) -> tuple[list[int], int]:
    """The sides of each die, and what is added to them."""
    require(text.strip(), "Type the damage first, such as 2d6+1.")
    try:
        dice, bonus = _terms(parse(text))
    except DiceError as error:
        raise Refused(f"{error} {_DAMAGE_HINT}") from None
    require(abs(bonus) <= HIGHEST, f"Damage can add up to {HIGHEST} to its dice.")
    return dice, bonus


def _terms(expression: Expression) -> tuple[list[int], int]:
    match expression:
        case Number(value):
            return [], value
        case Function((Number(value),), "minus"):
            return [], -value
        case Dice(number, sides, DieKind.NUMBERED, None, explode, None, None) if (
            explode is None or explode.on in (Condition("=", sides), Condition(">=", sides))
        ):
            require(4 <= sides <= 20, "Damage dice have 4 to 20 sides.")
            return [sides] * number, 0
        case Arithmetic((left, right), "+" | "-" as sign):
            (dice, bonus), (more_dice, more) = _terms(left), _terms(right)
            if sign == "+" or not more_dice:
                return dice + more_dice, bonus + (more if sign == "+" else -more)
    raise Refused(_DAMAGE_HINT)
