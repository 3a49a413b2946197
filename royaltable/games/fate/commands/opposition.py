"""The GM's characters and mooks."""

import re
from collections.abc import Hashable
from typing import Literal

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import NOTES_LIMIT, PROSE_LIMIT, clean_name, clean_text, tidy
from royaltable.games.fate.cast import Foe
from royaltable.games.fate.commands.cast import (
    BringIn,
    check_group,
    enter,
    muster,
    named,
    rest,
    set_boxes,
    shelve,
)
from royaltable.games.fate.commands.characters import blank_aspects, starting_ratings
from royaltable.games.fate.commands.struggles import withdraw
from royaltable.games.fate.state import Campaign, Move, added
from royaltable.messages import msg

MOST_BOXES = 6
FOE_SEAT = 1
"""The opposition starts on the spread that this seat does."""
_PARTS = {
    "good_at": (msg("A knack"), PROSE_LIMIT),
    "bad_at": (msg("A knack"), PROSE_LIMIT),
    "notes": (msg("Notes"), NOTES_LIMIT),
}


def new_foe(state: Campaign, name: str, mooks: int, context: MoveContext) -> Foe:
    foe = Foe(
        id=context.new_id("f"),
        name=name,
        aspects=blank_aspects(context, hidden=True),
        approaches=starting_ratings(state.dials, FOE_SEAT),
    )
    if mooks:
        muster(foe, mooks, state.dials)
    else:
        foe.stress = foe.boxes_by(state.dials)
    return foe


class AddFoe(Move):
    """A name that is in the cast brings that one in."""

    label = msg("Add opposition")
    scene: str | None
    """None writes them into the cast, and no scene."""
    name: str
    """For mooks it may start with how many there are, as in "4 guards"."""
    mooks: bool
    hidden: bool = False

    def check(self, state: Campaign) -> None:
        name, mooks = self._read()
        if mooks is not None:
            check_group(mooks)
        if self.scene is None:
            require(not named(state, name), msg("Already in the cast: {name}.", name=name))
        elif known := self._known(state):
            known.check(state)
        else:
            state.live_scene(self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if known := self._known(state):
            known.apply(state, context)
            return
        name, mooks = self._read()
        foe = new_foe(state, name, mooks or int(self.mooks), context)
        foe.hidden = self.hidden
        if self.scene is None:
            state.shelf = added(state.shelf, foe)
        else:
            state.live_scene(self.scene).foes.append(foe)
            enter(state, foe, context)

    def _known(self, state: Campaign) -> BringIn | None:
        name, mooks = self._read()
        if self.scene is None or not (member := named(state, name)):
            return None
        return BringIn(character=member.id, scene=self.scene, hidden=self.hidden, mooks=mooks)

    def _read(self) -> tuple[str, int | None]:
        """The name, and how many go by it if that is said."""
        if self.mooks and (counted := re.fullmatch(r"([0-9]{1,6}) (.)(.*)", tidy(self.name))):
            return clean_name(counted[2].upper() + counted[3]), int(counted[1])
        return clean_name(self.name), None


class _FoeMove(Move):
    character: str

    def check(self, state: Campaign) -> None:
        state.foe(self.character)


class DescribeFoe(_FoeMove):
    label = msg("Describe the opposition")
    part: Literal["name", "good_at", "bad_at", "notes"]
    text: str

    def rewrites(self) -> Hashable:
        return self.character, self.part

    def check(self, state: Campaign) -> None:
        super().check(state)
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing_foe(self.character) as foe:
            setattr(foe, self.part, self._text())

    def _text(self) -> str:
        if self.part == "name":
            return clean_name(self.text)
        return clean_text(self.text, *_PARTS[self.part], multiline=self.part == "notes")


class SetFriendly(_FoeMove):
    label = msg("Change sides")
    friendly: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing_foe(self.character) as foe:
            foe.friendly = self.friendly


class CountMooks(_FoeMove):
    label = msg("Count the mooks")
    mooks: int

    def check(self, state: Campaign) -> None:
        require(state.foe(self.character).is_mook, msg("A full character is not a group."))
        check_group(self.mooks)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing_foe(self.character) as foe:
            muster(foe, self.mooks, state.dials)


class SetBoxes(_FoeMove):
    label = msg("Change the stress boxes")
    boxes: int

    def check(self, state: Campaign) -> None:
        most = max(MOST_BOXES * len(state.dials.tracks), len(state.foe(self.character).stress))
        require(0 <= self.boxes <= most, msg("The opposition has 0 to {most} stress boxes.", most=most))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing_foe(self.character) as foe:
            set_boxes(foe, self.boxes, state.dials)


class _SceneFoeMove(_FoeMove):
    def check(self, state: Campaign) -> None:
        super().check(state)
        require(state.scene_of(self.character), msg("They are not in a scene."))


class StageFoe(_SceneFoeMove):
    label = msg("Move on or off stage")
    hidden: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.character)
        if self.hidden:
            withdraw(state, foe)
            foe.hidden = True
        elif foe.hidden:
            foe.hidden = False
            enter(state, foe, context)


class RemoveFoe(_SceneFoeMove):
    """From their scene. They stay in the cast."""

    label = msg("Remove opposition")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        foe = state.foe(self.character)
        withdraw(state, foe)
        for scene in state.scenes:
            scene.foes = [other for other in scene.foes if other is not foe]
        rest(foe, clear_mild=False)
        shelve(state, foe, context)
