"""The GM's characters and mooks."""

import re
from collections.abc import Hashable
from typing import Literal

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PROSE_LIMIT, clean_name, clean_text, tidy
from royaltable.games.fate.cast import Foe
from royaltable.games.fate.commands.characters import blank_aspects, spread
from royaltable.games.fate.commands.struggles import join, withdraw
from royaltable.games.fate.state import Campaign, Move
from royaltable.messages import msg

LARGEST_GROUP = 12
MOST_BOXES = 6


def _check_group(mooks: int) -> None:
    require(
        1 <= mooks <= LARGEST_GROUP,
        msg("A group has 1 to {most} mooks. Split a larger one.", most=LARGEST_GROUP),
    )


def _muster(foe: Foe, mooks: int) -> None:
    foe.mooks = mooks
    _give_boxes(foe, max(1, mooks // 2))


def _give_boxes(foe: Foe, boxes: int) -> None:
    foe.stress = (foe.stress + [False] * boxes)[:boxes]


def _enter(state: Campaign, foe: Foe, context: MoveContext) -> None:
    if state.is_present(foe):
        context.say(msg("Enter {name}.", name=foe))
        join(state, foe)


class AddFoe(Move):
    label = msg("Add opposition")
    scene: str
    name: str
    """For mooks it may start with how many there are, as in "4 guards"."""
    mooks: bool
    hidden: bool = False

    def check(self, state: Campaign) -> None:
        _, mooks = self._read()
        if self.mooks:
            _check_group(mooks)
        state.any_scene(self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        name, mooks = self._read()
        foe = Foe(
            id=context.new_id("f"),
            name=name,
            aspects=blank_aspects(context, hidden=True),
            approaches=spread("bruiser"),
            hidden=self.hidden,
        )
        if self.mooks:
            _muster(foe, mooks)
        state.any_scene(self.scene).foes.append(foe)
        _enter(state, foe, context)

    def _read(self) -> tuple[str, int]:
        """The name, and how many go by it."""
        if self.mooks and (counted := re.fullmatch(r"([0-9]{1,6}) (.)(.*)", tidy(self.name))):
            return clean_name(counted[2].upper() + counted[3]), int(counted[1])
        return clean_name(self.name), 1


class _FoeMove(Move):
    character: str

    def check(self, state: Campaign) -> None:
        state.foe(self.character)


class DescribeFoe(_FoeMove):
    label = msg("Describe the opposition")
    part: Literal["name", "good_at", "bad_at"]
    text: str

    def rewrites(self) -> Hashable:
        return self.character, self.part

    def check(self, state: Campaign) -> None:
        super().check(state)
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        setattr(state.foe(self.character), self.part, self._text())

    def _text(self) -> str:
        return (
            clean_name(self.text)
            if self.part == "name"
            else clean_text(self.text, msg("A knack"), PROSE_LIMIT)
        )


class CountMooks(_FoeMove):
    label = msg("Count the mooks")
    mooks: int

    def check(self, state: Campaign) -> None:
        require(state.foe(self.character).is_mook, msg("A full character is not a group."))
        _check_group(self.mooks)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _muster(state.foe(self.character), self.mooks)


class SetBoxes(_FoeMove):
    label = msg("Change the stress boxes")
    boxes: int

    def check(self, state: Campaign) -> None:
        super().check(state)
        require(
            0 <= self.boxes <= MOST_BOXES,
            msg("The opposition has 0 to {most} stress boxes.", most=MOST_BOXES),
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _give_boxes(state.foe(self.character), self.boxes)


class StageFoe(_FoeMove):
    label = msg("Move on or off stage")
    hidden: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.character)
        if self.hidden:
            withdraw(state, foe)
            foe.hidden = True
        elif foe.hidden:
            foe.hidden = False
            _enter(state, foe, context)


class RemoveFoe(_FoeMove):
    label = msg("Remove opposition")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.character)
        withdraw(state, foe)
        for scene in state.scenes:
            scene.foes = [other for other in scene.foes if other is not foe]
