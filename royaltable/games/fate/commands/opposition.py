"""The GM's characters and mooks."""

import re
from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, clean_text, tidy
from royaltable.games.fate.cast import Foe
from royaltable.games.fate.commands.characters import blank_aspects, spread
from royaltable.games.fate.commands.struggles import join, withdraw
from royaltable.games.fate.state import Campaign, Move

LARGEST_GROUP = 12
MOST_BOXES = 6


def _muster(foe: Foe, mooks: int) -> None:
    require(1 <= mooks <= LARGEST_GROUP, f"A group has 1 to {LARGEST_GROUP} mooks. Split a larger one.")
    foe.mooks = mooks
    _give_boxes(foe, max(1, mooks // 2))


def _give_boxes(foe: Foe, boxes: int) -> None:
    foe.stress = (foe.stress + [False] * boxes)[:boxes]


def _enter(state: Campaign, foe: Foe, context: MoveContext) -> None:
    if state.is_present(foe):
        context.say("Enter ", foe, ".")
        join(state, foe)


class AddFoe(Move):
    label = "Add opposition"
    scene: str
    name: str
    """For mooks it may start with how many there are, as in "4 guards"."""
    mooks: bool
    hidden: bool = False

    def apply(self, state: Campaign, context: MoveContext) -> None:
        counted = re.fullmatch(r"([0-9]{1,6}) (.+)", tidy(self.name)) if self.mooks else None
        foe = Foe(
            id=context.new_id("f"),
            name=clean_name(counted[2][0].upper() + counted[2][1:] if counted else self.name),
            aspects=blank_aspects(context, hidden=True),
            approaches=spread("The Bruiser"),
            hidden=self.hidden,
        )
        if self.mooks:
            _muster(foe, int(counted[1]) if counted else 1)
        find(state.scenes, self.scene, "scene").foes.append(foe)
        _enter(state, foe, context)


class DescribeFoe(Move):
    label = "Describe the opposition"
    who: str
    part: Literal["name", "good_at", "bad_at"]
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        text = clean_name(self.text) if self.part == "name" else clean_text(self.text, "That", 120)
        setattr(find(state.foes, self.who, "opponent"), self.part, text)


class CountMooks(Move):
    label = "Count the mooks"
    who: str
    mooks: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = find(state.foes, self.who, "opponent")
        require(foe.is_mook, "A full character is not a group.")
        _muster(foe, self.mooks)


class SetBoxes(Move):
    label = "Change the stress boxes"
    who: str
    boxes: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(0 <= self.boxes <= MOST_BOXES, f"The opposition has 0 to {MOST_BOXES} stress boxes.")
        _give_boxes(find(state.foes, self.who, "opponent"), self.boxes)


class StageFoe(Move):
    label = "Move on or off stage"
    who: str
    hidden: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = find(state.foes, self.who, "opponent")
        if self.hidden:
            withdraw(state, foe)
            foe.hidden = True
        elif foe.hidden:
            foe.hidden = False
            _enter(state, foe, context)


class RemoveFoe(Move):
    label = "Remove opposition"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = find(state.foes, self.who, "opponent")
        withdraw(state, foe)
        for scene in state.scenes:
            scene.foes = [other for other in scene.foes if other is not foe]
