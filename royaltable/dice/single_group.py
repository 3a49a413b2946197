"""A group of one roll, such as {2d6+d8}kh1, keeps or drops that roll's dice."""

from dataclasses import replace
from functools import reduce

from royaltable.dice.tree import Arithmetic, Dice, Expression, Group, Keep, Number


def pool_size(group: Group) -> int:
    """How many things the group has to keep or drop."""
    parts = _parts(group)
    return sum(dice.count for dice in parts[0]) if parts else len(group.operands)


def settled(group: Group) -> Expression:
    parts = _parts(group)
    if parts is None or group.keep is None:
        return group
    pools, modifiers = parts
    total = reduce(
        lambda left, right: Arithmetic((left, right.operands[1]), right.operator),
        modifiers,
        _kept(pools, group.keep),
    )
    return Group((total,), success=group.success) if group.success else total


def _kept(pools: list[Dice], keep: Keep) -> Expression:
    if len(pools) == 1:
        return replace(pools[0], keep=keep)
    return Group(tuple(replace(dice, count=1) for dice in pools for _ in range(dice.count)), keep)


def _parts(group: Group) -> tuple[list[Dice], list[Arithmetic]] | None:
    """Its dice and the sums that add a number to them, if it is one roll of nothing else."""
    if len(group.operands) > 1:
        return None
    (rest,) = group.operands
    pools: list[Expression] = []
    modifiers: list[Arithmetic] = []
    while isinstance(rest, Arithmetic) and rest.operator in ("+", "-"):
        if isinstance(rest.operands[1], Number):
            modifiers.insert(0, rest)
        elif rest.operator == "+":
            pools.insert(0, rest.operands[1])
        else:
            return None
        rest = rest.operands[0]
    if isinstance(rest, Number):
        modifiers.append(Arithmetic((rest, rest), "+"))
    else:
        pools.insert(0, rest)
    dice = [
        each for each in pools if isinstance(each, Dice) and each.count and not (each.keep or each.success)
    ]
    return (dice, modifiers) if dice and len(dice) == len(pools) else None
