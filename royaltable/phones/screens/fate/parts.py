"""Fate's things as blocks, for players and watchers alike."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from royaltable.core.command import AnyCommand
from royaltable.core.text import signed
from royaltable.games.fate.terms import ACTIONS, SEVERITY_NAMES
from royaltable.games.fate.view import AspectView, RollView, SeatView, SideView, TableView
from royaltable.messages import Message, joined, msg
from royaltable.phones.blocks import Block, Card, DiceRow, Die, Group, Heading, Text, Words
from royaltable.phones.seat import Seat

_KINDS: dict[Any, Message] = {
    "concept": msg("High concept"),
    "trouble": msg("Trouble"),
    "boost": msg("Boost"),
    **SEVERITY_NAMES,
}


class Player(NamedTuple):
    """A seat, with the two views that its screen is made from."""

    seat: Seat[TableView]
    table: TableView
    own: SeatView

    @property
    def id(self) -> str:
        return self.own.me.id

    def may(self, move: AnyCommand) -> bool:
        return not self.seat.obstacle(move)


class Part(NamedTuple):
    blocks: Sequence[Block]
    foot: Sequence[Block] = ()


def aside(*words: Words | None) -> Message:
    return joined(filter(None, words), " · ")


def aspect_card(aspect: AspectView, owner: str = "") -> Card:
    free = msg("{number} free", number=aspect.free) if aspect.free else ""
    about = [words for words in (owner or aspect.on, _KINDS.get(aspect.kind)) if words]
    return Card(aspect.text, aside(*about) if about else "", free, style="paper", key=aspect.id)


def roll_blocks(roll: RollView) -> list[Block]:
    title = msg("{name}: {action}", name=roll.actor.name, action=ACTIONS[roll.action])
    sides = [block for side in (roll.actor, roll.opposition) for block in _side(side)]
    return [Heading(title), Group(sides, "panel", key="sides"), Text(roll.verdict, "gold", key="verdict")]


def _side(side: SideView) -> list[Block]:
    total = "" if side.total is None else signed(side.total)
    if not side.dice:
        return [Text(aside(side.name, side.working, total), "muted")]
    dice = [Die("−+"[face > 0] if face else "") for face in side.dice]
    return [DiceRow(dice, total), Text(aside(side.name, side.working), "muted")]


def happening(table: TableView) -> list[Block]:
    """What the table is looking at."""
    if not table.night:
        return [
            Heading(table.world or msg("A new story")),
            Text(table.premise or msg("Characters are being made."), "muted"),
        ]
    if table.question:
        heading, line = table.question
        return [Heading(heading), Text(line, "muted")]
    if table.roll:
        return roll_blocks(table.roll)
    if table.card == "last_time" and table.last_time:
        return [Heading(msg("Last time…")), Group([Text(line) for line in table.last_time], "panel")]
    return [Heading(table.scene or msg("Scene {number}", number=table.scene_number))]


def struggle_blocks(table: TableView) -> list[Block]:
    if not (struggle := table.struggle):
        return []
    marks = [
        Card(
            mark.text, badge=mark.note or "", style="accent" if mark.current else "spent" if mark.done else ""
        )
        for mark in struggle.marks
    ]
    return [Heading(struggle.title, small=True), Group(marks, key="marks")]
