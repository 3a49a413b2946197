"""The `roll` and `odds` commands."""

import json
import random
import sys
from decimal import Decimal
from fractions import Fraction
from unicodedata import combining, east_asian_width

from royaltable.dice.chances import percent
from royaltable.dice.errors import DiceError
from royaltable.dice.notation import MAX_LENGTH
from royaltable.dice.odds import Odds, odds
from royaltable.dice.rolling import RolledDie, Status, roll
from royaltable.dice.tree import HEADS, DieKind, Expression
from royaltable.dice.typed import read
from royaltable.dice.words import describe

_CHART_WIDTH = 40
_LONGEST_FRACTION = 24


def print_roll(text: str, as_json: bool) -> None:
    expression = _read(text)
    result = roll(expression, random.SystemRandom())
    if as_json:
        print(json.dumps({"total": result.total, "dice": [_die_json(die) for die in result.dice]}))
        return
    print(describe(expression))
    if result.dice:
        print("Dice:", ", ".join(map(_die_text, result.dice)))
    print("Total:", result.total)


def print_odds(text: str, as_json: bool) -> None:
    expression = _read(text)
    found = odds(expression)
    if as_json:
        mean = None if found.mean is None else _fraction(found.mean)
        print(json.dumps({"min": found.minimum, "max": found.maximum, "mean": mean, "exact": found.exact}))
        return
    print(describe(expression))
    print("Minimum:", "none" if found.minimum is None else found.minimum)
    print("Maximum:", "none" if found.maximum is None else found.maximum)
    if found.mean is not None:
        print("Mean:", _mean(found.mean, found.exact))
    if found.caveat:
        print(found.caveat)
    print()
    print(_chart(found))


def explain(text: str, error: DiceError) -> str:
    """The message, then the text with carets under the place at fault."""
    shown = "".join(char if char.isprintable() else " " for char in text[: MAX_LENGTH + 10])
    if not shown.strip():
        return str(error)
    carets = "^" * max(_columns(shown[error.start : error.end]), 1)
    return f"{error}\n  {shown}\n  {' ' * _columns(shown[: error.start])}{carets}"


def _read(text: str) -> Expression:
    typed = read(text)
    if typed.doubt:
        print(f"royaltable: warning: {typed.doubt.warning}", file=sys.stderr)
    return typed.expression


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))


def _die_json(die: RolledDie) -> dict[str, object]:
    return {"kind": die.kind, "sides": die.sides, "face": die.face, "kept": die.status is Status.KEPT}


def _die_text(die: RolledDie) -> str:
    if die.kind is DieKind.COIN:
        face = "heads" if die.face == HEADS else "tails"
    else:
        face = f"{die.face:+}" if die.kind is DieKind.FATE and die.face else str(die.face)
    face += "!" if die.exploded else ""
    if die.status is not Status.KEPT:
        return f"{face} ({die.status})"
    return f"{face} (success)" if die.success and die.kind is not DieKind.COIN else face


def _fraction(number: Fraction) -> str:
    # By way of Decimal, because Python refuses to print an int of more than 4,300 digits.
    top, bottom = (f"{Decimal(part):f}" for part in number.as_integer_ratio())
    return top if bottom == "1" else f"{top}/{bottom}"


def _mean(mean: Fraction, exact: bool) -> str:
    whole, hundredths = divmod(round(abs(mean) * 100), 100)
    rounded = f"{'-' if mean < 0 else ''}{whole}.{hundredths:02}".rstrip("0").rstrip(".")
    if exact and 100 % mean.denominator == 0:
        return rounded
    if exact and len(_fraction(mean)) <= _LONGEST_FRACTION:
        return f"{_fraction(mean)} (about {rounded})"
    return f"about {rounded}"


def _chart(found: Odds) -> str:
    labels = [str(low) if low == high else f"{low} to {high}" for low, high, _ in found.bars]
    width = max(map(len, [*labels, "Result"]))
    tallest = max(bar.chance for bar in found.bars)
    lines = [f"{'Result':>{width}}  Chance  At least"]
    for label, (low, _, chance) in zip(labels, found.bars, strict=True):
        bar = "#" * round(chance / tallest * _CHART_WIDTH)
        lines.append(
            f"{label:>{width}}  {percent(chance):>6}  {percent(found.at_least(low)):>8}  {bar}".rstrip()
        )
    return "\n".join(lines)
