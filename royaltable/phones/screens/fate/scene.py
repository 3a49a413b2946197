"""The scene on a phone, and the ways in which a player steers it."""

from royaltable.core.text import PROSE_LIMIT
from royaltable.games.fate.commands.harm import Concede
from royaltable.games.fate.commands.invokes import PassInvoke
from royaltable.games.fate.commands.points import DeclareDetail, OfferCompel, WithdrawCompel
from royaltable.games.fate.commands.zones import EnterZone
from royaltable.games.fate.terms import ACTION_GUIDE, ACTION_NAMES, fate_points, rung
from royaltable.games.fate.view import ActorView, TableView
from royaltable.messages import joined, msg
from royaltable.phones.blocks import Block, Box, Card, Choices, Fold, Group, Heading, Text
from royaltable.phones.screens.fate.parts import Player, aside, aspect_card, struggle_blocks

_LADDER = range(8, -3, -1)


def scene(table: TableView, player: Player | None) -> list[Block]:
    blocks: list[Block] = [Heading(table.scene or table.world or msg("The scene"))]
    if table.aspects:
        blocks.append(Group([aspect_card(aspect) for aspect in table.aspects], key="aspects"))
    if table.places:
        blocks += [
            Heading(msg("Tap a zone to go there") if player else msg("Zones"), small=True),
            _zones(table, player),
        ]
    blocks += struggle_blocks(table)
    others = [each for each in (*table.foes, *table.characters) if not player or each.id != player.id]
    if others:
        blocks += [
            Heading(msg("Who else is here"), small=True),
            Group([_actor(each) for each in others], key="others"),
        ]
    guide: list[Block] = [Card(name, ACTION_GUIDE[action]) for action, name in ACTION_NAMES.items()]
    ladder = Group([Text(rung(total)) for total in _LADDER], "panel")
    return [*blocks, Fold(msg("The four actions and the ladder"), [*guide, ladder], key="guide")]


def steering(player: Player) -> list[Block]:
    """Each is folded away until it is wanted."""
    blocks = [*_proposed(player), _detail(player), *_compelling(player), *_passing(player)]
    table, concede = player.table, Concede(character=player.id)
    if table.struggle and table.struggle.kind == "conflict" and not player.own.me.out:
        terms = msg(
            "You lose, but have a say in how, and gain {points}.", points=fate_points(player.own.concession)
        )
        button = player.seat.button(msg("Give in"), concede, confirm=msg("Tap again to concede"))
        blocks.append(Fold(msg("Concede"), [Text(terms), button], key="concede"))
    return blocks


def _zones(table: TableView, player: Player | None) -> Block:
    cards = []
    for zone in table.places:
        card = Card(
            zone.name,
            aside(joined(zone.people), *(aspect.text for aspect in zone.aspects))
            if zone.people or zone.aspects
            else "",
            key=zone.id,
        )
        if player and player.own.me.zone_id == zone.id:
            card.style = "accent"
        elif player:
            card.offer = player.seat.offer(EnterZone(character=player.id, zone=zone.id))
        cards.append(card)
    return Group(cards, key="zones")


def _actor(actor: ActorView) -> Card:
    aspects = joined((aspect.text for aspect in actor.aspects), "\n")
    return Card(
        actor.name,
        aspects,
        msg("Out") if actor.out else actor.zone,
        style="spent" if actor.out else "",
        key=actor.id,
    )


def _proposed(player: Player) -> list[Block]:
    blocks: list[Block] = []
    for compel in player.table.compels:
        if compel.by == player.id:
            note = msg("The GM is considering it.") if compel.proposed else msg("It waits for an answer.")
            title = msg("A compel on {name}: {aspect}", name=compel.name, aspect=compel.aspect)
            withdraw = player.seat.button(msg("Withdraw it"), WithdrawCompel(compel=compel.id), "quiet")
            blocks += [Card(title, note, style="pending", key=compel.id), withdraw]
    return blocks


def _detail(player: Player) -> Block:
    move = DeclareDetail(player=player.id, text="?")
    if obstacle := player.seat.obstacle(move):
        return Fold(msg("Declare a story detail"), [Text(obstacle, "muted")], key="detail")
    text = Box(
        msg("What is true?"),
        hint=msg("I happen to know the guard"),
        lines=2,
        limit=PROSE_LIMIT,
        key="detail text",
    )
    veto = Text(msg("If the GM vetoes it, you get the point back."), "muted")
    declare = player.seat.button(msg("Declare it, for 1 point"), move, "accent", text=text)
    return Fold(msg("Declare a story detail"), [text, veto, declare], key="detail")


def _compelling(player: Player) -> list[Block]:
    """A fold for each character, so that the list of aspects is only theirs and the scene's."""
    table, folds = player.table, list[Block]()
    for actor in (*table.characters, *table.foes):
        aspects = [(each.id, each.text) for each in (*actor.aspects, *table.aspects) if each.kind != "boost"]
        move = OfferCompel(character=actor.id, aspect=aspects[0][0] if aspects else "", by=player.id)
        if aspects and player.may(move):
            aspect = Choices(msg("Because of"), aspects, key=f"compel {actor.id} {len(aspects)}")
            twist = Box(msg("What goes wrong?"), lines=2, limit=PROSE_LIMIT, key=f"complication {actor.id}")
            propose = player.seat.button(msg("Propose it"), move, "accent", aspect=aspect, complication=twist)
            own = actor.id == player.id
            folds.append(
                Fold(
                    msg("Myself") if own else actor.name,
                    [aspect, twist, propose],
                    "" if own else msg("1 point"),
                    key=actor.id,
                )
            )
    return [Fold(msg("Propose a compel"), folds, key="compel")] if folds else []


def _passing(player: Player) -> list[Block]:
    blocks: list[Block] = []
    for each in player.own.invokes:
        passes = [
            (ally.name, PassInvoke(aspect=each.aspect.id, character=player.id, to=ally.id))
            for ally in (*player.table.characters, *player.table.foes)
            if each.mine
        ]
        if buttons := [player.seat.button(name, move) for name, move in passes if player.may(move)]:
            blocks += [Text(each.aspect.text), Group(buttons, "grid")]
    return [Fold(msg("Pass a free invoke"), blocks, key="pass")] if blocks else []
