"""The odds of an expression: exact where the budget allows, and labelled where they are not."""

from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from math import gcd, sqrt
from typing import NamedTuple

from royaltable.dice.budget import Budget, TooCostly
from royaltable.dice.distribution import Distribution
from royaltable.dice.estimate import simple_mean, trial_rolls
from royaltable.dice.exact import Counting
from royaltable.dice.spans import finite, span
from royaltable.dice.tree import Expression
from royaltable.messages import Message, msg

MOST_BARS = 60

# Explosions are followed until what is left is this rare, and then further if that settles the odds.
_RARITIES = (10**12, 10**24, 10**48, 10**96, 10**192)
_NEGLIGIBLE = Fraction(1, 10**9)
# The share of results that a chart may leave off each end.
_FRINGE = Fraction(1, 2000)
_BLOCK = 512


class Bar(NamedTuple):
    """The chance of a result from `low` to `high`, both included."""

    low: int
    high: int
    chance: Fraction


class Odds:
    """Everything slow is done on construction, so a window's thread may ask anything of it.

    `minimum` and `maximum` are None where the results have no end, and `mean` is None if either is.
    `bars` are at most MOST_BARS evenly spaced ranges, lowest first, without the long thin ends.
    `trials` is the number of rolls behind an estimate, and 0 when the ways were counted.
    """

    def __init__(self, expression: Expression, distribution: Distribution, estimated: bool) -> None:
        self._distribution = distribution
        ways = distribution.ways
        blocks = (sum(ways[start : start + _BLOCK]) for start in range(0, len(ways), _BLOCK))
        self._before_block = [0, *accumulate(blocks)]
        self.trials = distribution.total if estimated else 0

        complete = not estimated and distribution.tail is None
        low, high = self._ends(1) if complete else span(expression)
        self.minimum, self.maximum = finite(low), finite(high)
        bounded = self.minimum is not None and self.maximum is not None
        self.mean = self._mean(expression) if bounded else None
        self.bars = self._bars(bounded)
        charted = (self.bars[0].low, self.bars[-1].high)
        self.exact = complete or (not estimated and not bounded and all(map(self.exact_at, charted)))

    @property
    def caveat(self) -> Message | None:
        """What to tell the user beside odds that are not exact. None if they are."""
        if self.trials:
            # Two standard errors at their widest, which is at a chance of one half.
            points = 100 / sqrt(self.trials)
            return msg(
                "Estimated from {trials} trial rolls: chances are good to about {points} points.",
                trials=f"{self.trials:,}",
                points=f"{points:.1f}",
            )
        return None if self.exact else msg("Not quite exact: chances are good to one part in a billion.")

    def at_least(self, target: int) -> Fraction:
        """The chance of `target` or more. It is never 0 or 1 merely for want of precision."""
        if self.minimum is not None and target <= self.minimum:
            return Fraction(1)
        if self.maximum is not None and target > self.maximum:
            return Fraction(0)
        total, tail = self._distribution.total, self._distribution.tail
        ways = Fraction(self._distribution.known - self._ways_below(target))
        if self.trials:
            ways = min(max(ways, Fraction(1, 2)), total - Fraction(1, 2))
        elif tail and target <= tail.span.high:
            ways += tail.ways if target <= tail.span.low else Fraction(tail.ways, 2)
        return ways / total

    def exact_at(self, target: int) -> bool:
        """Whether `at_least(target)` is exact. Even with exact odds, it is not far out along an explosion."""
        if self.trials:
            return self.at_least(target) in (0, 1)
        tail = self._distribution.tail
        return tail is None or not tail.span.low < target <= tail.span.high

    def _ways_below(self, target: int) -> int:
        place = bisect_left(self._distribution.values, target)
        block = place // _BLOCK
        return self._before_block[block] + sum(self._distribution.ways[block * _BLOCK : place])

    def _nth(self, nth: int) -> int:
        """The result of the `nth` way, counting from 1 at the lowest."""
        block = bisect_left(self._before_block, nth) - 1
        start = block * _BLOCK
        running = list(accumulate(self._distribution.ways[start : start + _BLOCK]))
        return int(self._distribution.values[start + bisect_left(running, nth - self._before_block[block])])

    def _ends(self, nth: int) -> tuple[int, int]:
        return self._nth(nth), self._nth(self._distribution.known + 1 - nth)

    def _mean(self, expression: Expression) -> Fraction:
        mean = simple_mean(expression)
        if mean is None:
            weighted = sum(value * ways for value, ways in self._distribution.items())
            return Fraction(weighted, self._distribution.known)
        return mean

    def _bars(self, bounded: bool) -> tuple[Bar, ...]:
        first, last = self._ends(1)
        low, high = self._ends(int(self._distribution.known * _FRINGE) + 1)
        step = 0
        for value, _ in self._distribution.items():
            if (step := gcd(step, int(value) - first)) == 1:
                break
        step = step or 1
        if bounded and (last - first < MOST_BARS * step or 10 * (high - low) > 9 * (last - first)):
            low, high = first, last
        width = ((high - low) // step // MOST_BARS + 1) * step
        return tuple(
            self._bar(start, min(start + width - step, high)) for start in range(low, high + 1, width)
        )

    def _bar(self, low: int, high: int) -> Bar:
        ways = self._ways_below(high + 1) - self._ways_below(low)
        return Bar(low, high, Fraction(ways, self._distribution.total))


def odds(expression: Expression, cancelled: Callable[[], bool] = lambda: False) -> Odds:
    """Takes a few seconds at worst. Calls `cancelled` often, and raises budget.Cancelled once it is true."""
    budget = Budget(cancelled)
    best, reach = None, None
    with suppress(TooCostly):
        for rarity in _RARITIES:
            counted = Counting(rarity, budget).distribution(expression)
            tail = counted.tail
            if tail and tail.ways > counted.total * _NEGLIGIBLE:
                continue
            best = Odds(expression, counted, estimated=False)
            if tail is None or best.exact or tail.span == reach:
                break
            reach = tail.span
    return best or Odds(expression, trial_rolls(expression, Budget(cancelled)), estimated=True)
