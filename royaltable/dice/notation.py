"""Reads dice notation into a syntax tree. Whatever it accepts can be rolled and has odds.

sum      = product {("+" | "-") product}
product  = signed {("*" | "/") signed}
signed   = {"+" | "-"} term
term     = number | dice | "(" sum ")" | ("floor" | "ceil") "(" sum ")"
         | ("min" | "max") "(" sums ")" | "{" sums "}" {keep | success} | ("s" | "e") number
dice     = [number] ("coin" | "dc") | [number] "d" (number | "%" | "f") {reroll | explode | keep | success}
"""

import re
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from royaltable.dice import doubts, single_group
from royaltable.dice.doubts import Doubt
from royaltable.dice.errors import DiceError
from royaltable.dice.faces import average_throws, explosion_chance, runs
from royaltable.dice.scanner import Scanner
from royaltable.dice.spans import span
from royaltable.dice.tree import (
    HEADS,
    Arithmetic,
    Condition,
    Dice,
    DieKind,
    Explode,
    Expression,
    Function,
    Group,
    Keep,
    Number,
    Reroll,
)
from royaltable.messages import Message, msg

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_LENGTH = 200
MAX_NESTING = 20
WILD_DIE = 6
MAX_AVERAGE_THROWS = 10_000

_COMPARISONS = (">=", "<=", ">", "<", "=")
_KEEPS = ("kh", "kl", "k", "dh", "dl", "d")
_HINTS = {
    ".": msg("Use whole numbers only. For a half, divide by 2."),
    ",": msg("Roll one thing at a time, or join them with + for their total."),
    "r": msg("Use ro to reroll once, or rr to reroll for as long as it takes, as in 2d6ro1."),
    **dict.fromkeys(
        (*_COMPARISONS, "cs"),
        msg("A comparison goes straight after dice (5d6>=4) or after a total in braces ({1d20+5}>=15)."),
    ),
}

_Pool = TypeVar("_Pool", Dice, Group)


def parse(text: str) -> Expression:
    """Raises DiceError for a mistake, or for a roll that is past the limits or could never end."""
    return parse_doubting(text, text)[0]


def parse_doubting(text: str, typed: str) -> tuple[Expression, Doubt | None]:
    """`typed` is the same text before its labels were blanked out, for a doubt to offer a new one."""
    if len(text) > MAX_LENGTH:
        raise DiceError(
            msg("A roll can be at most {most} characters long.", most=MAX_LENGTH), MAX_LENGTH, len(text)
        )
    parser = _Parser(text, typed)
    return parser.whole(), parser.doubt


class _Parser:
    def __init__(self, text: str, typed: str) -> None:
        self.doubt: Doubt | None = None
        self._typed = typed
        self._tokens = Scanner(text)
        self._nesting = 0
        self._roundings = 0
        self._dice = 0
        self._throws = Fraction(0)

    def whole(self) -> Expression:
        if not self._tokens.next.word:
            raise self._tokens.error_here(msg("Type a roll, such as 2d6+3."))
        expression = self._sum()
        if self._tokens.next.word:
            raise self._stray(msg("+, -, *, / or the end of the roll"))
        return expression

    def _stray(self, expected: Message) -> DiceError:
        hint = _HINTS.get(self._tokens.next.word)
        return self._tokens.error_here(hint) if hint else self._tokens.expected(expected)

    def _sum(self) -> Expression:
        left = self._product()
        while sign := self._tokens.take("+", "-"):
            left = Arithmetic((left, self._product()), "+" if sign == "+" else "-")
        return left

    def _product(self) -> Expression:
        left = self._signed()
        while sign := self._tokens.take("*", "/"):
            if sign == "*":
                left = Arithmetic((left, self._signed()), "*")
            else:
                left = Arithmetic((left, self._divisor()), "/" if self._roundings else "//")
        return left

    def _divisor(self) -> Expression:
        start = self._tokens.next.start
        divisor = self._signed()
        low, high = span(divisor)
        if low == high == 0:
            raise self._tokens.error_since(start, msg("This divides by zero."))
        if low <= 0 <= high:
            raise self._tokens.error_since(
                start, msg("This might divide by zero: a divisor must always be above zero, or always below.")
            )
        return divisor

    def _signed(self) -> Expression:
        negative = False
        while sign := self._tokens.take("+", "-"):
            negative ^= sign == "-"
        term = self._term()
        return Function((term,), "minus") if negative else term

    def _term(self) -> Expression:
        tokens = self._tokens
        if name := tokens.take("floor", "ceil"):
            self._roundings += 1
            (inner,) = self._enclosed("(", ")")
            self._roundings -= 1
            return Function((inner,), "floor" if name == "floor" else "ceil")
        if name := tokens.take("min", "max"):
            return Group(self._enclosed("(", ")", several=True), Keep(1, highest=name == "max"))
        if tokens.next.word == "(":
            return self._enclosed("(", ")")[0]
        if tokens.next.word == "{":
            group = Group(self._enclosed("{", "}", several=True))
            while changed := self._pool_rule(group, single_group.pool_size(group)):
                group = changed
            return single_group.settled(group)
        if tokens.next.word in ("s", "e"):
            return self._trait_die()
        return self._number_or_dice()

    def _enclosed(self, opening: str, closing: str, several: bool = False) -> tuple[Expression, ...]:
        tokens = self._tokens
        start = tokens.next.start
        if not tokens.take(opening):
            raise tokens.expected(msg('"{mark}"', mark=opening))
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise tokens.error_since(start, msg("Brackets can nest at most {most} deep.", most=MAX_NESTING))
        inside = [self._sum()]
        while several and tokens.take(","):
            inside.append(self._sum())
        if not tokens.next.word:
            raise DiceError(
                msg('This "{opening}" needs a "{closing}" to close it.', opening=opening, closing=closing),
                start,
                start + 1,
            )
        if not tokens.take(closing):
            raise self._stray(msg('"{mark}"', mark=closing))
        self._nesting -= 1
        return tuple(inside)

    def _trait_die(self) -> Expression:
        """Savage Worlds' s8 has a Wild Die, and e8 has none."""
        start = self._tokens.next.start
        wild = self._tokens.take("s", "e") == "s"
        sizes = (self._sides(), WILD_DIE)[: 1 + wild]
        dice = tuple(
            Dice(1, sides, explode=Explode(Condition("=", sides), compound=False)) for sides in sizes
        )
        for each in dice:
            if reason := self._refusal(each):
                raise self._tokens.error_since(start, reason)
        return Group(dice, Keep(1, highest=True)) if wild else dice[0]

    def _suspect(self, before: Dice, after: Dice, start: int, rule: int) -> None:
        """Note a rule, typed from `rule` on, that likely means something else. Its dice begin at `start`."""
        typed, end = self._typed, self._tokens.taken_to
        if after.success and not before.success and doubts.impossible_test(after, after.success):
            test = re.sub("(?i)^cs", "", typed[rule:])
            self.doubt = doubts.total_meant(
                f"{typed[:start]}{{{typed[start:rule].strip()}}}{'=' * test[:1].isdigit()}{test}"
            )
        elif after.explode and not before.explode and explosion_chance(replace(after, reroll=None)) == 0:
            on = after.explode.on
            counts = on.number > after.sides and not after.success
            rest = f"!!cs{on.comparison}{on.number}" if counts else "!" * (1 + after.explode.compound)
            self.doubt = doubts.explosion_meant(typed[:rule] + rest + typed[end:])
        elif after.keep and not before.keep and re.fullmatch(r"(?i)[dw]\d+", typed[rule:end]):
            apart = typed[rule - 1].isspace() or after.keep.number == after.count
            if apart and after.keep.number in doubts.USUAL_SIDES:
                self.doubt = doubts.another_die_meant(f"{typed[:rule].rstrip()}+{typed[rule:]}")

    def _number_or_dice(self) -> Number | Dice:
        tokens = self._tokens
        start = tokens.next.start
        number = tokens.number()
        count = 1 if number is None else number
        word = tokens.take("d", "coin")
        if word is None:
            if number is None:
                raise tokens.expected(msg("a number or dice"))
            return Number(number)
        if word == "coin" or tokens.take("c", "coin"):
            dice = Dice(count, 2, DieKind.COIN, success=Condition("=", HEADS))
            if tokens.next.word in ("!", "!!", "r", "ro", "rr", "cs", *_KEEPS, *_COMPARISONS):
                raise tokens.error_here(msg("Coins only count their heads. For other rules, roll d2."))
        else:
            dice = Dice(count, 3, DieKind.FATE) if tokens.take("f") else Dice(count, self._sides())
            rule = tokens.next.start
            while changed := self._die_rule(dice) or self._pool_rule(dice, count):
                self._suspect(dice, changed, start, rule)
                dice, rule = changed, tokens.next.start
        if reason := self._refusal(dice):
            raise tokens.error_since(start, reason)
        return dice

    def _sides(self) -> int:
        tokens = self._tokens
        start = tokens.next.start
        sides = 100 if tokens.take("%") else tokens.number()
        if sides is None:
            raise tokens.expected(msg("the number of sides (as in d6, d% or dF)"))
        if not 1 <= sides <= MAX_SIDES:
            raise tokens.error_since(
                start, msg("A die can have from 1 to {most} sides.", most=f"{MAX_SIDES:,}")
            )
        return sides

    def _refusal(self, dice: Dice) -> Message | None:
        """Add these dice to the whole roll's tally, and say why they cannot be rolled, if so."""
        self._dice += dice.count
        if self._dice > MAX_DICE:
            return msg("A roll can have at most {most} dice.", most=f"{MAX_DICE:,}")
        if not runs(dice):
            return msg("This roll would never end: every face is rerolled.")
        if explosion_chance(dice) == 1:
            return msg("This roll would never end: every face it can land on explodes.")
        self._throws += average_throws(dice)
        if self._throws > MAX_AVERAGE_THROWS:
            return msg(
                "Rerolls and explosions would make this more than {most} throws on average.",
                most=f"{MAX_AVERAGE_THROWS:,}",
            )
        return None

    def _die_rule(self, dice: Dice) -> Dice | None:
        """The dice with the reroll or explosion that comes next, if one does."""
        tokens = self._tokens
        start = tokens.next.start
        if word := tokens.take("ro", "rr"):
            if dice.reroll:
                raise tokens.error_since(
                    start, msg("Dice take one reroll rule. For several faces, use ro<3 or rr<3.")
                )
            on = self._condition(msg("the faces to reroll (as in {rule}1 or {rule}<3)", rule=word))
            return replace(dice, reroll=Reroll(on, once=word == "ro"))
        if word := tokens.take("!", "!!"):
            if dice.explode:
                raise tokens.error_since(start, msg("These dice already explode."))
            if dice.kind is DieKind.FATE:
                raise tokens.error_since(start, msg("Fate dice cannot explode."))
            if tokens.next.word in _COMPARISONS or tokens.next.word.isdecimal():
                on = self._condition(msg("the faces that explode (as in !>=5)"))
            else:
                on = Condition("=", dice.sides)
            return replace(dice, explode=Explode(on, compound=word == "!!"))
        return None

    def _pool_rule(self, pool: _Pool, size: int) -> _Pool | None:
        """The pool with the keep, drop or success test that comes next, if one does."""
        tokens = self._tokens
        start = tokens.next.start
        if word := tokens.take(*_KEEPS):
            number = tokens.number()
            keep = Keep(1 if number is None else number, word in ("kh", "k", "dh"), word.startswith("d"))
            if pool.keep:
                raise tokens.error_since(start, msg("Keep or drop only once."))
            if keep.number > size:
                some, of = f"{keep.number:,}", f"{size:,}"
                if keep.drop:
                    raise tokens.error_since(
                        start, msg("Cannot drop {some} out of {all}.", some=some, all=of)
                    )
                raise tokens.error_since(start, msg("Cannot keep {some} out of {all}.", some=some, all=of))
            return replace(pool, keep=keep)
        if tokens.take("cs") or tokens.next.word in _COMPARISONS:
            success = self._condition(msg("what counts as a success (as in cs>=5)"))
            if pool.success:
                raise tokens.error_since(start, msg("Count successes only once."))
            return replace(pool, success=success)
        return None

    def _condition(self, expected: Message) -> Condition:
        comparison = self._tokens.take(*_COMPARISONS)
        sign = self._tokens.take("+", "-")
        number = self._tokens.number()
        if number is None:
            raise self._tokens.expected(msg("a number") if comparison or sign else expected)
        return Condition(comparison or "=", -number if sign == "-" else number)
