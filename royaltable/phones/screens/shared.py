"""What every phone has in every game: the timer, the log, a dice roller and the rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from royaltable.core.free_roll import FreeRoll, free_roll, reading_of
from royaltable.core.log import TABLE
from royaltable.core.session import AnySession
from royaltable.core.timer import Timer
from royaltable.dice.rolling import RolledDie, Status
from royaltable.messages import Mention, msg
from royaltable.phones.blocks import (
    Block,
    Box,
    Button,
    DiceRow,
    Die,
    DieStyle,
    Fold,
    Group,
    Heading,
    Offer,
    Output,
    Tab,
    Text,
)
from royaltable.phones.screens.rules import rules_of

LOG_LINES = 25
DRAWN_DICE = 60
USUAL_ROLLS = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "4dF")


def timer(clock: Timer) -> dict[str, object] | None:
    """Time gone and not ticks, so that a running timer wakes no phone."""
    if not clock.in_use:
        return None
    return {
        "length": clock.length,
        "elapsed": round(clock.elapsed, 1),
        "running": clock.running,
        "warning": clock.warning,
    }


def more(session: AnySession, player: str | None, leave: Offer) -> Tab:
    rules = Offer(then=lambda _: rules_of(session.game.id), shows="rules", lasting=True)
    blocks: list[Block] = [
        *([Fold(msg("Roll dice"), _roller(session, player), key="dice")] if player else []),
        Fold(msg("The rules"), offer=rules, key="rules"),
        Heading(msg("What has happened"), small=True),
        Group(_log(session, player or TABLE), "panel", key="log"),
    ]
    if player:
        sure = msg("Tap again to give up this seat")
        blocks.append(
            Button(msg("I am not {player}", player=Mention(player)), "quiet", sure, offer=leave, key="leave")
        )
    else:
        blocks.append(Button(msg("Take a seat"), offer=leave, key="leave"))
    return Tab(msg("More"), blocks, key="more")


def _log(session: AnySession, reader: str) -> list[Block]:
    # With no keys: the gaps in the lines' ids would count the secret ones.
    lines = islice(session.log.newest_first(reader), LOG_LINES)
    told: list[Block] = [Text(line.message, "muted" if line.struck else "", line.struck) for line in lines]
    return told or [Text(msg("Every move will be written here."), "muted")]


def _roller(session: AnySession, player: str) -> list[Block]:
    def roll(text: str, given: Mapping[str, Any]) -> Sequence[Block]:
        made = free_roll(given.get("roll", text), session.rng)
        session.note(msg("{player} rolled {roll}", player=Mention(player), roll=made.line))
        return _landed(made)

    typed = Box(msg("Or type a roll"), hint="2d6+3", key="roll")
    quick = [
        Button(text, offer=Offer(then=partial(roll, text), shows="rolled", about=text))
        for text in USUAL_ROLLS
    ]
    offer = Offer(inputs={"roll": typed}, then=partial(roll, ""), shows="rolled")
    return [
        Output(key="rolled"),
        Group(quick, "grid"),
        Group([typed, Button(msg("Roll"), offer=offer)], "row"),
    ]


def _landed(made: FreeRoll) -> list[Block]:
    dice = [Die(reading_of(die), die.sides, _style(die)) for die in made.roll.dice[:DRAWN_DICE]]
    return [DiceRow(dice, made.outcome), Text(made.text, "muted")]


def _style(die: RolledDie) -> DieStyle:
    if die.status is not Status.KEPT:
        return "dropped"
    if die.success is None:
        return "aced" if die.exploded else ""
    return "success" if die.success else "miss"
