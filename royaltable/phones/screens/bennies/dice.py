"""A player's trait rolls: the dice that his character remembers, and any other."""

from collections.abc import Sequence

from royaltable.core.text import NAME_LIMIT, signed
from royaltable.dice.chances import percent
from royaltable.games.bennies.characters import MOST_ACTIONS
from royaltable.games.bennies.commands.rolling import RollTrait
from royaltable.games.bennies.commands.turns import SetActions
from royaltable.games.bennies.seat_view import SeatView, TraitView
from royaltable.games.bennies.view import TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import Block, Box, Choices, Fold, Group, Heading, Tab, Text
from royaltable.phones.seat import Seat

_MODIFIERS = (-6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6)


def quick_rolls(seat: Seat[TableView], hand: SeatView) -> list[Block]:
    """One tap each."""
    buttons = [
        seat.button(
            joined([trait.label, percent(trait.chance)], " · "),
            RollTrait(character=hand.character, sides=trait.sides, trait=trait.name, plus=trait.plus),
        )
        for trait in (*hand.traits, *_unskilled_last(hand))
    ]
    known, plain = buttons[: len(hand.traits)], buttons[len(hand.traits) :]
    added = [msg("Added for you: {modifiers}.", modifiers=joined(hand.modifiers))] if hand.modifiers else []
    return [
        Heading(msg("Roll a trait"), small=True),
        *([Group(known, "grid", key="known")] if known else []),
        Group(plain, "grid", key="plain"),
        Text(joined([msg("Chances are of 4 or more."), *added], " "), "muted"),
    ]


def form(seat: Seat[TableView], hand: SeatView) -> Tab:
    """For a trait's first roll, a changed die or a modifier."""

    name = Box(msg("Trait"), hint=msg("Name it to remember its die"), limit=NAME_LIMIT, key="trait")
    sides = any_die(msg("Die"), hand, key="die")
    # A new key after each roll puts these back to none.
    modifier = _number(f"modifier {hand.roll_id}", msg("Modifier, for this roll"), _MODIFIERS)
    plus = _number(f"plus {hand.roll_id}", msg("Part of the die, as in d12+1"), range(4))
    move = RollTrait(character=hand.character, sides=None)
    roll = seat.button(msg("Roll it"), move, "gold", trait=name, sides=sides, plus=plus, modifier=modifier)
    return Tab(msg("New roll"), [name, sides, modifier, plus], [roll], key="dice")


def any_die(label: Message, hand: SeatView, *, key: str) -> Choices:
    return Choices(label, [(each.sides, each.label) for each in _unskilled_last(hand)], key=key)


def folded_modifier(key: str) -> tuple[Choices, Block]:
    """For a roll that seldom has one: the input, and the fold that holds it."""
    modifier = _number(f"modifier {key}", msg("Add to this roll"), _MODIFIERS)
    return modifier, Fold(msg("With a modifier"), [modifier], key=f"fold {key}")


def actions(seat: Seat[TableView], hand: SeatView) -> list[Block]:
    move = SetActions(character=hand.character, actions=1)
    if not hand.me.acting or hand.me.out:
        return []
    options = [(n, str(n)) for n in range(1, MOST_ACTIONS + 1)]
    key = f"actions {seat.table.round} {hand.actions}"
    return [
        seat.saving(Choices(msg("Actions this turn"), options, hand.actions - 1, key=key), move, "actions")
    ]


def _number(key: str, label: Message, numbers: Sequence[int]) -> Choices:
    return Choices(label, [(n, signed(n)) for n in numbers], numbers.index(0), key=key)


def _unskilled_last(hand: SeatView) -> list[TraitView]:
    return sorted(hand.dice, key=lambda die: die.sides is None)
