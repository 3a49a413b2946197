"""What a player must settle before anything else: real dice, a hit, a roll that he owes, or his damage."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from royaltable.core.dice_request import DiceRequest
from royaltable.dice.chances import percent
from royaltable.games.bennies.commands.conditions import KeepConviction
from royaltable.games.bennies.commands.real_dice import CancelDice, GiveFaces
from royaltable.games.bennies.commands.rolling import RollToRecover, Soak
from royaltable.games.bennies.commands.wounds import ApplyHit
from royaltable.games.bennies.seat_view import HitView, OwedView, SeatView
from royaltable.games.bennies.stats import TRAIT_DICE
from royaltable.games.bennies.view import TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import Block, Box, Choices, Group, Heading, Text, Words
from royaltable.phones.screens.bennies import attacks
from royaltable.phones.screens.bennies.dice import folded_modifier
from royaltable.phones.seat import Seat


class Asked(NamedTuple):
    call: str = ""
    blocks: Sequence[Block] = ()
    foot: Sequence[Block] = ()


def asked(seat: Seat[TableView], hand: SeatView) -> Asked:
    if hand.request and hand.request_for:
        return _real_dice(seat, hand.request, hand.request_for)
    if hand.hit:
        return _hit(seat, hand.character, hand.hit)
    if hand.owed:
        return _owed(seat, hand.character, hand.owed[0])
    if hand.strike:
        return Asked(f"damage {hand.strike.left}", *attacks.damage(seat, hand, hand.strike))
    if hand.conviction_lapsing:
        keep = seat.button(
            msg("Spend a Benny to keep it"), KeepConviction(character=hand.character), "accent"
        )
        return Asked(blocks=_panel(msg("Your Conviction is running out"), keep))
    return Asked()


def _panel(title: Words, *blocks: Block) -> list[Block]:
    return [Group([Heading(title, small=True), *blocks], "panel", key="asked")]


def _real_dice(seat: Seat[TableView], request: DiceRequest, purpose: Message) -> Asked:
    dice = joined(f"d{sides}" for sides in request.sides)
    hint = msg("In that order, with spaces between")
    faces = Box(msg("The faces"), hint=hint, read=request.read, key=f"faces {request.id}")
    give = GiveFaces(character=request.character, request=request.id, faces=[])
    cancel = CancelDice(character=request.character, request=request.id)
    foot = [
        seat.button(msg("Cancel the roll"), cancel),
        seat.button(msg("Enter them"), give, "gold", faces=faces),
    ]
    return Asked(request.id, _panel(msg("{purpose}: roll {dice}", purpose=purpose, dice=dice), faces), foot)


def _hit(seat: Seat[TableView], character: str, hit: HitView) -> Asked:
    take, soak = ApplyHit(character=character, hit=hit.id), Soak(character=character, hit=hit.id)
    title, verb = msg("Hit: {harm}", harm=hit.words), msg("Spend a Benny to Soak")
    account = Text(joined(hit.account, " "), "muted")
    if hit.soak is None or hit.soak_all is None or seat.obstacle(soak):
        return Asked(hit.id, _panel(title, account), [seat.button(msg("Take it"), take, "gold")])
    odds: Block
    if hit.vigor:
        terms = {"sides": str(hit.vigor), "one": percent(hit.soak), "all": percent(hit.soak_all)}
        words = (
            msg("Vigor d{sides} soaks it {one} of the time.", **terms)
            if hit.wounds == 1
            else msg("Vigor d{sides} soaks at least one {one} of the time, and all of them {all}.", **terms)
        )
        odds, button = Text(words, "gold"), seat.button(verb, soak, "gold")
    else:
        odds = _which_die("soaking", msg("Your Vigor die, and its chance to Soak"), hit.by_die)
        button = seat.button(verb, soak, "gold", vigor=odds)
    return Asked(
        hit.id, _panel(title, account, odds), [Group([seat.button(msg("Take it"), take), button], "row")]
    )


def _owed(seat: Seat[TableView], character: str, owed: OwedView) -> Asked:
    move, verb = RollToRecover(character=character, ordeal=owed.ordeal), msg("Roll {dice}", dice=owed.trait)
    modifier, folded = folded_modifier(f"{owed.ordeal} {seat.table.round}")
    odds: Block
    if owed.sides:
        words = msg(
            "{trait} d{sides} succeeds {chance} of the time. The roll is free.",
            trait=owed.trait,
            sides=owed.sides,
            chance=percent(owed.chance),
        )
        odds, button = Text(words, "gold"), seat.button(verb, move, "gold", modifier=modifier)
    else:
        odds = _which_die(
            owed.ordeal,
            msg("Your {trait} die, and its chance. The roll is free.", trait=owed.trait),
            owed.by_die,
        )
        button = seat.button(verb, move, "gold", modifier=modifier, sides=odds)
    return Asked(owed.ordeal, _panel(owed.words, odds, folded), [button])


def _which_die(key: str, label: Message, chances: Sequence[Fraction]) -> Choices:
    """Nothing is picked for him, since the die will be remembered."""
    options = [
        (sides, f"d{sides} · {percent(chance)}") for sides, chance in zip(TRAIT_DICE, chances, strict=True)
    ]
    return Choices(label, options, key=key)
