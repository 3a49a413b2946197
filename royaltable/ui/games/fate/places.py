"""Putting people and aspects in their places: the moves behind dragging, its keys and its menus."""

from collections.abc import Hashable
from functools import partial
from typing import Any, Literal, NamedTuple

from royaltable.games.fate.cast import Scene
from royaltable.games.fate.commands.zones import EnterZone, PlaceAspect
from royaltable.games.fate.state import Campaign, Move
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.dragging import Draggable
from royaltable.ui.kit.widgets.menus import Action


class Thing(NamedTuple):
    kind: Literal["person", "aspect"]
    id: str

    def put(self, place: str | None) -> Move:
        if self.kind == "person":
            return EnterZone(character=self.id, zone=place)
        return PlaceAspect(aspect=self.id, on=place)

    def whereabouts(self, state: Campaign) -> tuple[Scene, str | None] | None:
        """Its scene and its place there. None for what stays put, such as a line on a sheet."""
        if self.kind == "person":
            homes = (scene for scene in state.scenes if any(foe.id == self.id for foe in scene.foes))
            return next(homes, state.scene), state.actor(self.id).zone
        found = ((s, aspect.on) for s in state.scenes for aspect in s.aspects if aspect.id == self.id)
        return next(found, None)


def make_movable(tile: Draggable[Any], host: FateHost, thing: Thing) -> None:
    if thing.whereabouts(host.state):
        tile.carry(thing, partial(_step, host, thing))


def landing(host: FateHost, load: Hashable, place: str | None) -> Do | None:
    if not isinstance(load, Thing) or host.obstacle(load.put(place)):
        return None
    return partial(host.do, load.put(place))


def destinations(host: FateHost, thing: Thing) -> list[Action]:
    state = host.state
    if not (found := thing.whereabouts(state)):
        return []
    scene, here = found
    places: dict[str | None, str] = {zone.id: zone.name for zone in scene.zones}
    if thing.kind == "aspect":
        people = state.present if scene is state.scene else scene.foes
        places |= {actor.id: actor.called for actor in people} | {None: tr("The whole scene")}
    else:
        places[None] = tr("No zone")
    return [host.action(name, thing.put(place)) for place, name in places.items() if place != here]


def _step(host: FateHost, thing: Thing, by: int) -> None:
    if not (found := thing.whereabouts(host.state)):
        return
    scene, here = found
    places = [None, *(zone.id for zone in scene.zones)]
    if scene.zones:
        host.do(thing.put(places[((places.index(here) if here in places else 0) + by) % len(places)]))
    else:
        host.notify(tr("This scene has no zones yet."))
