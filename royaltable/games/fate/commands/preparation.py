"""Writing scenes before they are played, and looking after those that have been."""

from collections.abc import Hashable
from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import NOTES_LIMIT, PHRASE_LIMIT, clean_name, clean_text, unused_name
from royaltable.games.fate.cast import Aspect, Scene, World, Zone
from royaltable.games.fate.commands.aspects import announce
from royaltable.games.fate.commands.cast import as_guest, fresh_copy, shelve
from royaltable.games.fate.commands.scenes import carried, other_scene
from royaltable.games.fate.state import Campaign, Move, replaced, without
from royaltable.messages import msg


class PrepareScene(Move):
    label = msg("Prepare a scene")
    title: str

    def check(self, state: Campaign) -> None:
        self._title()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.coming.append(Scene(id=context.new_id("s"), title=self._title()))

    def _title(self) -> str:
        return clean_name(self.title, msg("A title"), PHRASE_LIMIT)


class DescribeScene(Move):
    label = msg("Describe a scene")
    scene: str
    part: Literal["title", "notes"]
    text: str

    def rewrites(self) -> Hashable:
        return self.scene, self.part

    def check(self, state: Campaign) -> None:
        state.any_scene(self.scene)
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        scene = state.any_scene(self.scene)
        if any(scene is live for live in state.scenes):
            setattr(scene, self.part, self._text())
        else:
            state.kept = replaced(state.kept, scene.model_copy(update={self.part: self._text()}))

    def _text(self) -> str:
        if self.part == "title":
            return clean_text(self.text, msg("A title"), PHRASE_LIMIT)
        return clean_text(self.text, msg("Notes"), NOTES_LIMIT, multiline=True)


class RemoveScene(Move):
    label = msg("Remove a scene")
    scene: str

    def check(self, state: Campaign) -> None:
        other_scene(state, self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for scene in state.coming:
            for foe in scene.foes if scene.id == self.scene else ():
                shelve(state, foe, context)
        state.coming = [scene for scene in state.coming if scene.id != self.scene]
        state.pauses = [pause for pause in state.pauses if pause.scene != self.scene]
        state.kept = without(state.kept, self.scene)


class MoveScene(Move):
    label = msg("Reorder the scenes")
    scene: str
    place: int

    def check(self, state: Campaign) -> None:
        self._scene(state)
        require(0 <= self.place < len(state.coming), msg("The order goes no further that way."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        scene = self._scene(state)
        state.coming.remove(scene)
        state.coming.insert(self.place, scene)

    def _scene(self, state: Campaign) -> Scene:
        return find(state.coming, self.scene, msg("That is not one of the coming scenes."))


class DuplicateScene(Move):
    """The copy is a coming scene, with fresh mooks and the same villains."""

    label = msg("Duplicate a scene")
    scene: str

    def check(self, state: Campaign) -> None:
        state.any_scene(self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        source = state.any_scene(self.scene)
        ids: dict[str | None, str] = {zone.id: context.new_id("z") for zone in source.zones}
        titles = (scene.title for scene in (*state.scenes, *state.finished))
        scene = Scene(
            id=context.new_id("s"),
            title=source.title and unused_name(source.title, titles, PHRASE_LIMIT),
            notes=source.notes,
            zones=[Zone(id=ids[zone.id], name=zone.name) for zone in source.zones],
        )
        for guest in (*source.guests, *(as_guest(foe) for foe in source.foes if not foe.is_mook)):
            scene.guests.append(guest.model_copy(update={"zone": ids.get(guest.zone)}))
        for foe in (foe for foe in source.foes if foe.is_mook):
            scene.foes.append(copy := fresh_copy(foe, context))
            copy.zone, ids[foe.id] = ids.get(foe.zone), copy.id
        scene.aspects = [
            aspect.model_copy(update={"id": context.new_id("a"), "on": ids.get(aspect.on, aspect.on)})
            for aspect in source.aspects
        ]
        after = [place for place, other in enumerate(state.coming, 1) if other is source]
        state.coming.insert(after[0] if after else len(state.coming), scene)


class CarryAspect(Move):
    """Copy an aspect from any scene, even a finished one."""

    label = msg("Carry an aspect over")
    aspect: str
    scene: str | None
    """None makes it an aspect of the world."""

    def check(self, state: Campaign) -> None:
        aspect = self._aspect(state)
        require(
            all(other.words != aspect.words for other in self._holder(state).aspects),
            msg("That aspect is there already."),
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        aspect = carried(state, self._aspect(state), context)
        self._holder(state).aspects.append(aspect)
        if state.is_public(aspect.id):
            announce(aspect, context)

    def _aspect(self, state: Campaign) -> Aspect:
        aspects = (aspect for scene in (*state.scenes, *state.finished) for aspect in scene.aspects)
        return find(aspects, self.aspect, msg("Only a scene's aspects can be carried over."))

    def _holder(self, state: Campaign) -> World | Scene:
        return state.world if self.scene is None else state.live_scene(self.scene)
