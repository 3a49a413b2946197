"""The roll for Affection: votes on the Virtues, Favor, and his own dice."""

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.commands.affection import RollAffection, SpendFavor, Vote
from royaltable.games.royal_heart.setting import VIRTUES
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, dice_text, successes_text
from royaltable.games.royal_heart.view import SuitorView, TableView
from royaltable.messages import msg
from royaltable.phones.blocks import Block, Choices, Group, Heading, Text, Tokens
from royaltable.phones.screens.royal_heart.court import crested, her_virtues, landed, wooed
from royaltable.phones.seat import Seat


def debate(seat: Seat[TableView], me: SuitorView) -> list[Block]:
    mine = [landed(me.roll, successes_text(me.roll.successes))] if me.roll else []
    rivals = [_case(seat, me, one) for one in seat.table.suitors if one.id != me.id]
    title = msg("Your roll") if me.roll else msg("Which Virtue did you target?")
    return [Heading(title), *mine, _case(seat, me, me), *_favor(seat, me), her_virtues(), *rivals]


def roll(seat: Seat[TableView], me: SuitorView) -> list[Block]:
    if me.roll or me.sits_out:
        return []
    if not me.target:
        return [Text(msg("Vote on each Suitor. You roll once your Virtue is agreed."), "muted")]
    words = msg("Roll {dice} for Affection", dice=dice_text(me.pool))
    return [seat.button(words, RollAffection(request=me.request), "gold")]


def _case(seat: Seat[TableView], me: SuitorView, one: SuitorView) -> Group:
    blocks: list[Block] = [crested(one, one.player, wooed(one))]
    vote = Vote(player=me.id, suitor=one.id, virtue=VIRTUES[0])
    if not seat.obstacle(vote):
        picked = VIRTUES.index(one.votes[me.id]) if me.id in one.votes else None
        label = msg("Your vote on {name}", name=one.player)
        choices = Choices(label, list(HER_VIRTUE_NAMES.items()), picked, key=f"vote {one.id}")
        blocks += [seat.saving(choices, vote, "virtue"), Text(prompts.votes(one), "muted")]
    return Group(blocks, key=f"case {one.id}")


def _favor(seat: Seat[TableView], me: SuitorView) -> list[Block]:
    if me.roll or not (me.favor or me.favor_spent):
        return []
    spend = seat.button(msg("Spend Favor"), SpendFavor(player=me.id), "accent")
    keep = seat.button(msg("Take it back"), SpendFavor(player=me.id, dice=-1))
    held = Tokens(me.favor, msg("Favor: {n}", n=me.favor), "coin")
    return [Group([held, Group([spend, keep], "grid")], key="favor")]
