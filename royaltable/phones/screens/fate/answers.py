"""What waits for one player's answer: a hit or a compel."""

from dataclasses import replace
from functools import partial

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.commands.harm import Absorb
from royaltable.games.fate.commands.points import AnswerCompel
from royaltable.games.fate.terms import Severity, shift_count
from royaltable.games.fate.view import CompelView, HitView
from royaltable.messages import msg
from royaltable.phones.blocks import Block, Box, Button, Card, Heading, Offer, Text
from royaltable.phones.screens.fate.parts import Part, Player
from royaltable.phones.screens.fate.sheet import points


def hit(player: Player, hit: HitView) -> Part:
    seat, ways = player.seat, hit.ways or []
    blocks: list[Block] = [
        Heading(msg("You are hit for {shifts}", shifts=shift_count(hit.shifts))),
        Text(
            msg("Choose how to take it.") if ways else msg("You have nothing left to take it with."), "muted"
        ),
    ]
    most = max((len(way.severities) for way in ways), default=0)
    label = msg("Name each consequence, one to a line") if most > 1 else msg("Name the consequence")
    names = Box(label, lines=max(1, most), limit=PHRASE_LIMIT, key=f"consequence {hit.id}")
    blocks += [
        seat.button(way.words, Absorb(hit=hit.id, boxes=tuple(way.boxes)), "accent")
        for way in ways
        if not way.severities
    ]
    blocks += [names] if most else []
    for way in ways:
        if way.severities:
            named = replace(names, read=partial(_named, way.severities))
            offer = Offer(
                Absorb(hit=hit.id, boxes=tuple(way.boxes)), {"consequences": named}, about=way.severities
            )
            blocks.append(Button(way.words, offer=offer))
    sure = msg("Tap again to be taken out")
    return Part(
        blocks,
        [seat.button(msg("Be taken out"), Absorb(hit=hit.id), "quiet" if ways else "gold", confirm=sure)],
    )


def _named(severities: list[Severity], text: str) -> tuple[tuple[Severity, str], ...]:
    names = text.strip().split("\n", len(severities) - 1)
    return tuple(zip(severities, names + [""] * len(severities), strict=False))


def compel(player: Player, compel: CompelView) -> Part:
    button = player.seat.button
    heading = (
        msg("{name} compels you", name=compel.by_name)
        if compel.by not in (None, player.id)
        else msg("A compel")
    )
    blocks = [
        Heading(heading),
        Card(compel.aspect, compel.complication, style="paper"),
        Text(msg("Take the complication and gain a Fate Point, or pay one to refuse."), "muted"),
        points(player.own.me),
    ]
    refuse, accept = (AnswerCompel(compel=compel.id, accept=yes) for yes in (False, True))
    return Part(
        blocks,
        [button(msg("Refuse, for 1 point"), refuse), button(msg("Accept, and gain 1"), accept, "gold")],
    )
