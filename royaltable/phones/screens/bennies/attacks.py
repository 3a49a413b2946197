"""A player's attack on a foe in sight, and the damage of its hit."""

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.bennies.commands.rolling import Attack, RollDamage
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.games.bennies.seat_view import SeatView, StrikeView
from royaltable.games.bennies.stats import FIGHTING, SHOOTING, trait_name
from royaltable.games.bennies.view import TableView
from royaltable.messages import msg
from royaltable.phones.blocks import Block, Box, Choices, Fold, Group, Heading, Input
from royaltable.phones.screens.bennies import dice
from royaltable.phones.seat import Seat


def offers(seat: Seat[TableView], hand: SeatView) -> list[Block]:
    if not (hand.me.acting and hand.enemies) or hand.me.out:
        return []
    return [_attack(seat, hand, melee=melee) for melee in (True, False)]


def _attack(seat: Seat[TableView], hand: SeatView, *, melee: bool) -> Block:
    trait = FIGHTING if melee else SHOOTING
    known = next((each for each in hand.traits if each.name == trait), None)
    foes = [(foe.id, foe.name) for foe in hand.enemies]
    # A pick is a place in the list, so it must not outlast the list.
    names = " ".join(name for _, name in foes)
    victim = Choices(msg("Attack whom"), foes, 0 if len(foes) == 1 else None, key=f"{trait} {names}")
    inputs: dict[str, Input] = {"victim": victim}
    if not known:
        inputs["sides"] = dice.any_die(msg("Your {trait} die", trait=trait_name(trait)), hand, key=trait)
    modifier, folded = dice.folded_modifier(f"{trait} {hand.roll_id}")
    sides, plus = (known.sides, known.plus) if known else (None, 0)
    move = Attack(character=hand.character, trait=trait, sides=sides, plus=plus, victim="", melee=melee)
    verb = msg("Roll {dice}", dice=known.label if known else trait_name(trait))
    roll = seat.button(verb, move, "accent", confirm="", modifier=modifier, **inputs)
    title = msg("Attack in melee") if melee else msg("Attack at range")
    return Fold(title, [*inputs.values(), folded, roll], key=f"attack {trait} {hand.roll_id}")


def damage(seat: Seat[TableView], hand: SeatView, strike: StrikeView) -> tuple[list[Block], list[Block]]:
    """The question, and its buttons."""
    who, key = hand.character, f"damage {hand.roll_id} {strike.left}"
    box = Box(msg("Damage"), strike.damage, msg("2d6+1 AP2, or d8+d6"), limit=PHRASE_LIMIT, key=key)
    move = RollDamage(
        character=who, damage="", victims=[strike.victim], raised=strike.raised, ranged=strike.ranged
    )
    title = (
        msg("You hit {name} with a raise, which adds a d6", name=strike.name)
        if strike.raised
        else msg("You hit {name}", name=strike.name)
    )
    sure = msg("Tap again to give up the hit")
    end = [seat.button(msg("End my turn"), SetActed(character=who), confirm=sure)] if hand.me.acting else []
    roll = seat.button(msg("Roll damage"), move, "gold", damage=box)
    return [Group([Heading(title, small=True), box], "panel", key="asked")], [Group([*end, roll], "row")]
