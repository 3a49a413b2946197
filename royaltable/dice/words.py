"""Says in plain words what an expression will roll, because dice tools disagree about notation."""

from royaltable.dice.tree import (
    Arithmetic,
    Condition,
    Dice,
    DieKind,
    Expression,
    Function,
    Group,
    Keep,
    Number,
)
from royaltable.messages import Message, joined, listed, msg, plural


def describe(expression: Expression) -> Message:
    """One sentence, such as: Roll 4 dice of 6 sides, keeping the highest 3."""
    if _has_dice(expression):
        return msg("Roll {dice}.", dice=_phrase(expression))
    return msg("No dice: {sum}.", sum=_phrase(expression))


def _has_dice(expression: Expression) -> bool:
    if isinstance(expression, Number | Dice):
        return isinstance(expression, Dice)
    return any(map(_has_dice, expression.operands))


def _phrase(expression: Expression) -> Message:
    match expression:
        case Number(value):
            return joined([value])
        case Dice():
            return joined([_dice(expression), *_rules(expression)])
        case Group():
            return _group(expression)
        case Arithmetic():
            return _arithmetic(expression)
        case Function((operand,), "minus"):
            return msg("negative {value}", value=_enclosed(operand))
        case Function((operand,), name):
            return _rounded(operand, down=name == "floor")


def _rounded(operand: Expression, *, down: bool) -> Message:
    value = _phrase(operand)
    if _is_sum(operand):
        return (
            msg("{value}, all rounded down", value=value)
            if down
            else msg("{value}, all rounded up", value=value)
        )
    return msg("{value}, rounded down", value=value) if down else msg("{value}, rounded up", value=value)


def _is_sum(expression: Expression) -> bool:
    return isinstance(expression, Arithmetic) and expression.operator in ("+", "-")


def _is_simple(expression: Expression) -> bool:
    """Whether its words can sit among others with no doubt about where they end."""
    if isinstance(expression, Function) and expression.name == "minus":
        return _is_simple(expression.operands[0])
    return isinstance(expression, Number) or (isinstance(expression, Dice) and expression.plain)


def _enclosed(expression: Expression) -> Message:
    return _phrase(expression) if _is_simple(expression) else msg("({value})", value=_phrase(expression))


def _arithmetic(node: Arithmetic) -> Message:
    first, second = node.operands
    left = joined([_phrase(first), ""], ",") if _is_sum(node) and not _is_simple(first) else _enclosed(first)
    right = _enclosed(second)
    return {
        "+": msg("{left} plus {right}", left=left, right=right),
        "-": msg("{left} minus {right}", left=left, right=right),
        "*": msg("{left} times {right}", left=left, right=right),
        "/": msg("{left} divided by {right}", left=left, right=right),
        "//": msg("{left} divided by {right}, rounded down", left=left, right=right),
    }[node.operator]


def _group(group: Group) -> Message:
    members = listed(map(_enclosed, group.operands))
    if group.keep and group.keep.size(len(group.operands)) == 1 and not group.success:
        if group.keep.favours_high:
            return msg("the highest of {members}", members=members)
        return msg("the lowest of {members}", members=members)
    rules = [_keep(group.keep)] if group.keep else []
    if group.success:
        rules.append(msg("counting each total of {faces} as a success", faces=_condition(group.success)))
    return joined([members, *rules]) if rules else msg("the sum of {members}", members=members)


def _dice(dice: Dice) -> Message:
    number = f"{dice.count:,}"
    match dice.kind:
        case DieKind.COIN:
            return plural("{number} coin", "{number} coins", dice.count, number=number)
        case DieKind.FATE:
            return plural("{number} Fate die", "{number} Fate dice", dice.count, number=number)
        case DieKind.NUMBERED:
            sides = plural("{number} side", "{number} sides", dice.sides, number=f"{dice.sides:,}")
            return plural(
                "{number} die of {sides}", "{number} dice of {sides}", dice.count, number=number, sides=sides
            )


def _rules(dice: Dice) -> list[Message]:
    if dice.kind is DieKind.COIN:
        return [msg("counting heads")]
    rules = []
    if reroll := dice.reroll:
        faces = _condition(reroll.on)
        once, always = (
            msg("rerolling {faces} once", faces=faces),
            msg("rerolling {faces} every time", faces=faces),
        )
        rules.append(once if reroll.once else always)
    if explode := dice.explode:
        faces = _condition(explode.on)
        if explode.compound:
            rules.append(msg("adding another roll to the same die on every roll of {faces}", faces=faces))
        else:
            rules.append(msg("adding another die on every roll of {faces}", faces=faces))
    if dice.keep:
        rules.append(_keep(dice.keep))
    if dice.success:
        rules.append(msg("counting each die showing {faces} as a success", faces=_condition(dice.success)))
    return rules


def _keep(keep: Keep) -> Message:
    return {
        (False, True): plural("keeping the highest", "keeping the highest {count}", keep.number),
        (False, False): plural("keeping the lowest", "keeping the lowest {count}", keep.number),
        (True, True): plural("dropping the highest", "dropping the highest {count}", keep.number),
        (True, False): plural("dropping the lowest", "dropping the lowest {count}", keep.number),
    }[keep.drop, keep.highest]


def _condition(condition: Condition) -> Message:
    number = str(condition.number)
    return {
        ">=": msg("{number} or more", number=number),
        "<=": msg("{number} or less", number=number),
        ">": msg("more than {number}", number=number),
        "<": msg("less than {number}", number=number),
        "=": joined([number]),
    }[condition.comparison]
