"""Keeps some of a group of unlike rolls, which is icepool's strength."""

from collections import Counter
from collections.abc import Sequence
from math import comb, prod
from typing import Any

import icepool  # type: ignore[import-untyped]

from royaltable.dice.budget import Budget, TooCostly, multiplying
from royaltable.dice.tree import Condition, Keep, Value

# icepool recurses once for each outcome.
_MOST_OUTCOMES = 120


class _Total(icepool.MultisetEvaluator[Any, Any]):  # type: ignore[misc]
    """Unlike icepool's own sum, this can be cancelled, and its cache goes when it does."""

    def __init__(self, success: Condition | None, budget: Budget, steps: int) -> None:
        self._success = success
        self._budget = budget
        self._steps = steps

    def next_state(self, state: Any, order: Any, outcome: Any, /, *counts: Any) -> Any:
        self._budget.spend(self._steps)
        return (state or 0) + (self._success.holds(outcome) if self._success else outcome) * counts[0]


def keep_members(
    members: Sequence[dict[Value, int]], keep: Keep, success: Condition | None, budget: Budget
) -> dict[Value, int]:
    outcomes = set().union(*members)
    if len(outcomes) > _MOST_OUTCOMES:
        raise TooCostly
    kept = keep.size(len(members))
    all_ways = prod(sum(member.values()) for member in members)
    alike = Counter(frozenset(member.items()) for member in members)
    splits = prod(comb(count + 2, 2) for count in alike.values())
    budget.spend(len(outcomes) * splits * 30)

    steps = 12 + multiplying(all_ways.bit_length(), all_ways.bit_length() // len(members))
    if not all(isinstance(outcome, int) for outcome in outcomes):
        steps += 80
    pool: Any = icepool.Pool([icepool.Die(member) for member in members])
    best = pool.highest(kept) if keep.favours_high else pool.lowest(kept)
    result: Any = _Total(success, budget, steps).evaluate(best)
    return {total: ways * all_ways // result.denominator() for total, ways in result.items()}
