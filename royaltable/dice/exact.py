"""The distribution of a whole expression, built up from those of its parts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from math import prod

from royaltable.dice.budget import Budget, TooCostly, multiplying
from royaltable.dice.distribution import MOST_SCATTERED, Distribution, Tail
from royaltable.dice.mixed import keep_members
from royaltable.dice.pools import dice_distribution
from royaltable.dice.spans import Span, combine, covering, span
from royaltable.dice.tally import Tally, add
from royaltable.dice.tree import Arithmetic, Dice, Expression, Function, Group, Keep, Number, Operation, Value

# Operations applied to distributions already in hand never look at their operands.
_ANY_TWO = (Number(0), Number(0))
_ADDITION = Arithmetic(_ANY_TWO, "+")
_HIGHER, _LOWER = Keep(1, highest=True), Keep(1, highest=False)


@dataclass(frozen=True)
class Counting:
    """Raises TooCostly past its budget. Explosions rarer than one in `rarity` are left in the tail."""

    rarity: int
    budget: Budget

    def distribution(self, expression: Expression) -> Distribution:
        match expression:
            case Number(value):
                return _certain(value)
            case Dice():
                return dice_distribution(expression, self.rarity, self.budget)
            case Group():
                return self._group(expression)
            case Function((operand,)):
                return self._unary(expression, self.distribution(operand))
            case Arithmetic((left, right)):
                return self._binary(expression, self.distribution(left), self.distribution(right))

    def _group(self, group: Group) -> Distribution:
        members = [self.distribution(operand) for operand in group.operands]
        kept = group.keep.size(len(members)) if group.keep else len(members)
        if kept == 0:
            return _certain(0)
        if group.keep and kept == 1:
            best = Group(_ANY_TWO, _HIGHER if group.keep.favours_high else _LOWER)
            members = [reduce(partial(self._binary, best), members)]
        elif group.keep and kept < len(members):
            return self._mixed_pool(group, group.keep, members)
        if group.success:
            members = [self._unary(replace(group, keep=None), member) for member in members]
        return reduce(partial(self._binary, _ADDITION), members)

    def _mixed_pool(self, group: Group, keep: Keep, members: list[Distribution]) -> Distribution:
        if group.success:
            # Only which side of the test a member falls on matters, and this takes in the tails too.
            for limit, step in ((_LOWER, 1), (_HIGHER, -1)):
                edge = _certain(group.success.number + step)
                members = [self._binary(Group(_ANY_TWO, limit), member, edge) for member in members]
        ways = keep_members(
            [member.scattered(self.budget) for member in members], keep, group.success, self.budget
        )
        spans = [span(operand) for operand in group.operands]
        reach = [
            combine(group, [*spans[:place], member.tail.span, *spans[place + 1 :]])
            for place, member in enumerate(members)
            if member.tail
        ]
        lost = prod(member.total for member in members) - prod(member.known for member in members)
        return Distribution.of_ways(ways, _tail(lost, reach))

    def _unary(self, operation: Operation, operand: Distribution) -> Distribution:
        self.budget.spend(len(operand.values) * (80 if operand.fractional else 15))
        ways: Counter[Value] = Counter()
        for value, each in operand.scattered(self.budget).items():
            ways[operation.apply(value)] += each
        tails = [Tail(operand.tail.ways, combine(operation, [operand.tail.span]))] if operand.tail else []
        return self._with_tails(Distribution.of_ways(ways), tails)

    def _binary(self, operation: Arithmetic | Group, left: Distribution, right: Distribution) -> Distribution:
        if isinstance(operation, Group):
            known = self._best(left, right, highest=operation.keep == _HIGHER)
        else:
            known = self._sum(operation, left, right) or self._every_pair(operation, left, right)
        pairs = []
        if left.tail:
            pairs += [(left.tail, part) for part in self._parts(operation, right)]
        if right.tail:
            pairs += [(part, right.tail) for part in self._parts(operation, replace(left, tail=None))]
        self.budget.spend(len(pairs) * (100 + multiplying(left.total.bit_length(), right.total.bit_length())))
        tails = [Tail(a.ways * b.ways, combine(operation, [a.span, b.span])) for a, b in pairs]
        return self._with_tails(known, tails)

    def _parts(self, operation: Operation, operand: Distribution) -> list[Tail]:
        """What the other operand's tail can meet. Value by value it may resolve: min(1d6!, 1d4) has none."""
        if isinstance(operation, Arithmetic) and operation.operator in ("+", "-"):
            parts = (
                [Tail(operand.known, Span(operand.values[0], operand.values[-1]))] if operand.known else []
            )
        else:
            parts = [Tail(ways, Span(value, value)) for value, ways in operand.scattered(self.budget).items()]
        return [*parts, operand.tail] if operand.tail else parts

    def _with_tails(self, known: Distribution, tails: Sequence[Tail]) -> Distribution:
        resolved = [tail for tail in tails if tail.span.low == tail.span.high]
        if resolved:
            ways = Counter(known.scattered(self.budget))
            for tail in resolved:
                ways[tail.span.low] += tail.ways
            known = Distribution.of_ways(ways)
        still_open = [tail for tail in tails if tail.span.low != tail.span.high]
        lost = sum(tail.ways for tail in still_open)
        return replace(known, tail=_tail(lost, (tail.span for tail in still_open)))

    def _sum(self, operation: Arithmetic, left: Distribution, right: Distribution) -> Distribution | None:
        """The fast way to add or subtract, if it applies."""
        if operation.operator not in ("+", "-"):
            return None
        first, second = left.tally(), right.tally()
        if first is None or second is None:
            return None
        if operation.operator == "-":
            second = Tally(1 - second.low - len(second.ways), second.ways[::-1], second.total)
        return Distribution.of_tally(add(first, second, self.budget))

    def _every_pair(self, operation: Arithmetic, left: Distribution, right: Distribution) -> Distribution:
        rows, columns = left.scattered(self.budget), right.scattered(self.budget)
        fractional = operation.operator == "/" or left.fractional or right.fractional
        steps = (120 if fractional else 6) + multiplying(left.known.bit_length(), right.known.bit_length())
        self.budget.foresee(len(rows) * len(columns) * steps)
        ways: Counter[Value] = Counter()
        for first, first_ways in rows.items():
            self.budget.spend(len(columns) * steps)
            for second, second_ways in columns.items():
                ways[operation.apply(first, second)] += first_ways * second_ways
            if len(ways) > MOST_SCATTERED:
                raise TooCostly
        return Distribution.of_ways(ways)

    def _best(self, left: Distribution, right: Distribution, highest: bool) -> Distribution:
        first, second = left.scattered(self.budget), right.scattered(self.budget)
        steps = 200 if left.fractional or right.fractional else 8
        steps += multiplying(left.known.bit_length(), right.known.bit_length())
        self.budget.spend((len(first) + len(second)) * steps)
        ways = {}
        first_so_far = second_so_far = both_so_far = 0
        for value in sorted(first | second, reverse=not highest):
            first_so_far += first.get(value, 0)
            second_so_far += second.get(value, 0)
            if more := first_so_far * second_so_far - both_so_far:
                ways[value] = more
                both_so_far += more
        return Distribution.of_ways(ways)


def _certain(value: int) -> Distribution:
    return Distribution.of_tally(Tally.only(value))


def _tail(ways: int, spans: Iterable[Span]) -> Tail | None:
    return Tail(ways, covering(end for each in spans for end in each)) if ways else None
