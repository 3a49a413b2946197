"""Rolls as players bring them from other tools: with a chat prefix, labels, comments, `adv` and `dis`.

What is not notation is blanked out and not cut, so that a mistake is still shown where it was typed.
"""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from royaltable.dice.doubts import Doubt, repetition
from royaltable.dice.errors import DiceError
from royaltable.dice.notation import MAX_LENGTH, parse_doubting
from royaltable.dice.tree import Dice, DieKind, Expression, Keep, Number
from royaltable.messages import msg

_PREFIX = re.compile(r"\s*(?:[/!.](?:[gmbps]{0,2}r(?:oll)?)|roll)(?:\s+|(?=[\dd]))", re.IGNORECASE)
_ASIDES = re.compile(r"\[\[|\]\]|\[[^\[\]]*\]|#.*", re.DOTALL)
_EDGE = re.compile(r"(?<![^\W\d])(?:with\s+)?(adv|dis|disadv)(?:antage)?\b", re.IGNORECASE)
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
# Only where a term has ended, so that no word can stand between a die and its rule.
_LABEL = re.compile(rf"(?<=\s){_WORD}(?:\s+{_WORD})*(?=[.!]?\s*$|\s*[-+−*/,)}}])[.!]?")
_NOTATION = re.compile(r"coins?|floor|ceil|min|max|[kd][hlfc]?|r[or]?|cs|[xwfc]", re.IGNORECASE)
_MEANT_AS_RULES = (
    "advantage", "disadvantage", "keep", "drop", "highest", "lowest", "reroll", "explode", "exploding",
    "plus", "minus", "times", "twice", "double", "half", "halved", "avd",
)  # fmt: skip


class TypedRoll(NamedTuple):
    text: str
    """As it was typed, labels and all, less any prefix."""
    expression: Expression
    doubt: Doubt | None


def read(text: str) -> TypedRoll:
    """Raises DiceError."""
    try:
        expression, doubt = parse_doubting(text, text)
    except DiceError:
        if len(text) > MAX_LENGTH:
            raise
        return _read_around_labels(text)
    return TypedRoll(text, expression, doubt or repetition(text))


def _read_around_labels(text: str) -> TypedRoll:
    start = prefix.end() if (prefix := _PREFIX.match(text)) else 0
    bare = _ASIDES.sub(_blank, " " * start + text[start:])
    edges = list(_EDGE.finditer(bare))
    bare = _LABEL.sub(_blank_label, _EDGE.sub(_blank, bare))
    expression, doubt = parse_doubting(bare, text)
    # One of each cancels out.
    if len(ways := {edge[1].lower() == "adv" for edge in edges}) == 1:
        expression = _with_edge(expression, ways.pop(), edges[0])
    return TypedRoll(text[start:], expression, doubt or repetition(text[start:]))


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _blank_label(found: re.Match[str]) -> str:
    words = list(re.finditer(_WORD, found[0]))
    own = next((place for place, word in enumerate(words) if not _NOTATION.fullmatch(word[0])), len(words))
    label = [word[0].lower() for word in words[own:]]
    for word in words[own:]:
        if get_close_matches(word[0].lower(), _MEANT_AS_RULES, cutoff=0.88):
            raise DiceError(
                msg(
                    "“{word}” is no label. For a rule, type its notation: 4d6kh3, 4d6dl1, 2d6ro1, d20 adv.",
                    word=word[0],
                ),
                found.start() + word.start(),
                found.start() + word.end(),
            )
    # A few letters with no vowel are a misspelt rule, and are left for the parser to point at.
    if not any(
        (len(word) > 2 and re.search("[aeiouy]", word)) or word == "dmg" or not word.isascii()
        for word in label
    ):
        return found[0]
    return found[0][: words[own].start()].ljust(len(found[0]))


def _with_edge(expression: Expression, advantage: bool, typed: re.Match[str]) -> Expression:
    """The first d20, or else the first single die, is rolled twice."""
    single = [each for each in _dice_in(expression) if each.count == 1 and not each.keep]
    single = [each for each in single if each.kind is DieKind.NUMBERED]
    if not single:
        raise DiceError(msg("Advantage needs a single die to roll twice, as in d20 adv."), *typed.span())
    chosen = next((each for each in single if each.sides == 20), single[0])
    return _swap(expression, chosen, replace(chosen, count=2, keep=Keep(1, highest=advantage)))


def _dice_in(expression: Expression) -> list[Dice]:
    if isinstance(expression, Number | Dice):
        return [expression] if isinstance(expression, Dice) else []
    return [dice for operand in expression.operands for dice in _dice_in(operand)]


def _swap(expression: Expression, old: Dice, new: Dice) -> Expression:
    if isinstance(expression, Number | Dice):
        return new if expression is old else expression
    operands = tuple(_swap(operand, old, new) for operand in expression.operands)
    return replace(expression, operands=operands)  # type: ignore[arg-type]
