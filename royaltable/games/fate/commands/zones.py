"""Zones, and who and what is in them."""

from collections.abc import Collection, Hashable

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name
from royaltable.errors import Refused
from royaltable.games.fate.cast import Aspect, Scene, Zone
from royaltable.games.fate.commands.aspects import check_place
from royaltable.games.fate.state import Campaign, Move
from royaltable.messages import msg

_NO_SUCH_ZONE = msg("That zone is not in this scene.")


class AddZone(Move):
    label = msg("Add a zone")
    scene: str
    name: str

    def check(self, state: Campaign) -> None:
        self._name()
        state.live_scene(self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.live_scene(self.scene).zones.append(Zone(id=context.new_id("z"), name=self._name()))

    def _name(self) -> str:
        return clean_name(self.name, msg("A zone's name"))


class RenameZone(Move):
    label = msg("Rename a zone")
    zone: str
    name: str

    def rewrites(self) -> Hashable:
        return self.zone

    def check(self, state: Campaign) -> None:
        self._zone(state)
        clean_name(self.name, msg("A zone's name"))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._zone(state).name = clean_name(self.name)

    def _zone(self, state: Campaign) -> Zone:
        return find((zone for scene in state.scenes for zone in scene.zones), self.zone, _NO_SUCH_ZONE)


class RemoveZone(Move):
    label = msg("Remove a zone")
    zone: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for scene in state.scenes:
            scene.zones = [zone for zone in scene.zones if zone.id != self.zone]
            for aspect in scene.aspects:
                if aspect.on == self.zone:
                    aspect.on = None
        for actor in state.everyone:
            if actor.zone == self.zone:
                actor.zone = None


class EnterZone(Move):
    label = msg("Move to a zone")
    character: str
    zone: str | None

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character) if state.night else ()

    def check(self, state: Campaign) -> None:
        self._zone(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, zone = state.actor(self.character), self._zone(state)
        if zone and zone.id != actor.zone and state.night and state.is_present(actor):
            context.say(msg("{name} moved to {zone}.", name=actor, zone=zone.name))
        actor.zone = zone.id if zone else None

    def _zone(self, state: Campaign) -> Zone | None:
        actor, scene = state.actor(self.character), state.scene_of(self.character)
        require(scene or state.is_present(actor), msg("They are not in a scene."))
        return None if self.zone is None else find((scene or state.scene).zones, self.zone, _NO_SUCH_ZONE)


class PlaceAspect(Move):
    label = msg("Move an aspect")
    aspect: str
    on: str | None
    """A zone, a character, or None for the whole scene."""

    def check(self, state: Campaign) -> None:
        check_place(state, self._found(state)[0], self.on)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self._found(state)[1].on = self.on

    def _found(self, state: Campaign) -> tuple[Scene, Aspect]:
        for scene in state.scenes:
            for aspect in scene.aspects:
                if aspect.id == self.aspect:
                    return scene, aspect
        raise Refused(msg("Only a scene's aspects can be moved."))
