"""Fate in the hand: what is asked of the player now, their sheet, and the scene."""

from royaltable.games.fate.commands.characters import SetReady
from royaltable.games.fate.terms import fate_points
from royaltable.games.fate.view import SeatView, TableView
from royaltable.messages import Message, msg
from royaltable.phones.blocks import Block, Card, Fold, Group, Heading, Screen, Tab, Text
from royaltable.phones.screens.fate import answers, rolling, sheet
from royaltable.phones.screens.fate.parts import Part, Player, aside, happening
from royaltable.phones.screens.fate.scene import scene, steering
from royaltable.phones.seat import Seat


def screen(seat: Seat[TableView]) -> Screen:
    table, own = seat.table, seat.view()
    moment = f"{table.night} {table.scene_number}"
    if not isinstance(own, SeatView):
        tabs = [
            Tab(msg("Now"), happening(table), key="now"),
            Tab(msg("The scene"), scene(table, None), key="scene"),
        ]
        return Screen(_kicker(table, None), tabs, moment=moment)
    player = Player(seat, table, own)
    call, now = _now(player)
    tabs = [
        Tab(msg("Now"), now.blocks, now.foot, key="now"),
        Tab(msg("My sheet"), sheet.sheet(player, editing=call not in ("making", "milestone")), key="sheet"),
        Tab(msg("The scene"), scene(table, player), key="scene"),
    ]
    return Screen(_kicker(table, own), tabs, fate_points(own.me.points), moment, call)


def _kicker(table: TableView, own: SeatView | None) -> Message:
    if own and own.my_turn:
        return aside(msg("Fate"), msg("Your turn"))
    return aside(msg("Fate"), msg("Night {night}", night=table.night) if table.night else table.world)


def _now(player: Player) -> tuple[str, Part]:
    """What is asked of him, the most pressing first."""
    table, own = player.table, player.own
    if own.hit:
        return own.hit.id, answers.hit(player, own.hit)
    if table.roll and own.role:
        return table.roll.id, rolling.own_roll(player, table.roll, own.role)
    if own.compel:
        return own.compel.id, answers.compel(player, own.compel)
    if table.milestone:
        return "milestone", sheet.milestone(player)
    if own.may_edit and not own.me.ready:
        return "making", sheet.making(player)
    if not table.night:
        return "ready", _ready(player)
    return "turn" if own.my_turn else "", _playing(player)


def _ready(player: Player) -> Part:
    group = [
        Card(
            each.name,
            badge=msg("Ready") if each.ready else msg("Writing"),
            style="" if each.ready else "pending",
        )
        for each in player.table.characters
    ]
    blocks = [
        Heading(msg("You are ready")),
        Text(msg("The GM begins when everyone is."), "muted"),
        Group(group),
    ]
    return Part(
        blocks, [player.seat.button(msg("Change my character"), SetReady(player=player.id, ready=False))]
    )


def _playing(player: Player) -> Part:
    table, own = player.table, player.own
    busy = table.roll is not None or table.hit is not None
    top = rolling.others_roll(player, table.roll) if table.roll else Part(happening(table))
    if own.me.presence != "here":
        return Part([*happening(table), Text(msg("You are not in this scene."), "accent")])
    if own.intent:
        ahead = rolling.waiting(player, own.intent)
    elif own.in_contest and not table.roll:
        ahead = Part(rolling.in_contest(player))
    elif busy:
        ahead = Part([Fold(msg("Ask to roll next"), rolling.asking(player), key="next")])
    else:
        ahead = Part(rolling.asking(player))
    blocks: list[Block] = [*top.blocks, *ahead.blocks, *steering(player)]
    return Part(blocks, [*top.foot, *ahead.foot])
