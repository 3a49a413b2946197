"""Scenes and game nights: preparing them, and what changes when one ends."""

from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, clean_text, count, listed
from royaltable.games.fate.cast import Actor, Scene, Zone
from royaltable.games.fate.commands.points import pay
from royaltable.games.fate.commands.struggles import close_struggle
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import NOTES_LENGTH

TITLE_LENGTH = 60


def mild_consequences(state: Campaign) -> list[str]:
    return [
        f"{player.called}'s “{consequence.text}”"
        for player in state.players
        for consequence in player.consequences
        if consequence.severity == "mild"
    ]


def scene_end_changes(state: Campaign) -> list[str]:
    """What ending the scene will do. It names no secret."""
    aspects = [f"“{aspect.text}”" for aspect in state.scene.aspects if not aspect.hidden]
    stressed = [player.called for player in state.players if any(player.stress)]
    invokes = any(aspect.free or aspect.gm_free for player in state.players for aspect in player.aspects)
    back = [player.called for player in state.players if player.out]
    changes = [
        f"Stress clears for {listed(stressed)}." if stressed else "",
        f"Back in the story: {listed(back)}." if back else "",
        f"Off the table: {listed(aspects)}." if aspects else "",
        "Free invokes on characters' aspects lapse." if invokes else "",
        "The open roll is dropped." if state.roll else "",
        f"The {state.struggle.kind} ends." if state.struggle else "",
        *(f"{p.called} gets {count(p.owed, 'Fate Point')} owed." for p in state.players if p.owed),
        "Mooks leave. Villains wait off stage.",
        f"The GM's pool becomes {len(state.players) + state.pool_owed}.",
    ]
    return [change for change in changes if change]


def night_changes(state: Campaign) -> list[str]:
    """What a new night does, besides ending the scene."""
    changes = []
    for player in state.players:
        points = player.points + player.owed
        spent = [f"“{stunt.name}”" for stunt in player.stunts if stunt.used]
        if points < player.refresh:
            change = f"{player.called} goes from {points} to {count(player.refresh, 'Fate Point')}"
        else:
            change = f"{player.called} keeps {count(points, 'Fate Point')}"
        changes.append(change + (f", and can use {listed(spent)} again." if spent else "."))
    return changes


def _recover(actor: Actor, clear_mild: bool) -> None:
    actor.stress, actor.zone = [False] * len(actor.stress), None
    actor.consequences = [c for c in actor.consequences if not (clear_mild and c.severity == "mild")]
    for aspect in actor.aspects:
        aspect.free = aspect.gm_free = 0


def _close_scene(state: Campaign, context: MoveContext, following: str | None, clear_mild: bool) -> None:
    require(state.night, "Begin play first.")
    state.require_no_hit()
    require(state.compel is None, "Answer the compel first.")
    scene = find(state.coming, following, "scene") if following else Scene(id=context.new_id("s"))
    state.coming = [coming for coming in state.coming if coming is not scene]
    for player in state.players:
        if player.owed:
            pay(player, player.owed, "for aspects invoked against them", context)
        _recover(player, clear_mild)
        player.owed, player.out = 0, False
    for foe in state.scene.foes:
        if not foe.is_mook:
            _recover(foe, clear_mild)
            foe.hidden, foe.out = True, False
            scene.foes.append(foe)
    close_struggle(state)
    state.scene, state.roll, state.detail = scene, None, None
    state.scenes_played += 1


def _open_scene(state: Campaign, context: MoveContext) -> None:
    state.scene_number += 1
    state.pool, state.pool_owed = len(state.players) + state.pool_owed, 0
    title = f": {state.scene.title}" if state.scene.title else ""
    context.say(f"Scene {state.scene_number}{title}. The GM has {count(state.pool, 'Fate Point')}.")


def _open_night(state: Campaign, context: MoveContext) -> None:
    state.night, state.scene_number = state.night + 1, 0
    context.say(f"Game night {state.night}.")
    for player in state.players:
        if player.points < player.refresh:
            pay(player, player.refresh - player.points, "from refresh", context)
    for actor in state.everyone:
        for stunt in actor.stunts:
            stunt.used = False
    _open_scene(state, context)


class Begin(Move):
    label = "Begin play"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(not state.night, "Play has already begun.")
        require(state.players, "Add a character first. A name is enough.")
        for player in state.players:
            player.points = max(0, player.refresh)
        _open_night(state, context)


class EndScene(Move):
    label = "End the scene"
    following: str | None = None
    clear_mild: bool = True

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _close_scene(state, context, self.following, self.clear_mild)
        _open_scene(state, context)


class NewNight(EndScene):
    label = "New night"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _close_scene(state, context, self.following, self.clear_mild)
        _open_night(state, context)


class PrepareScene(Move):
    label = "Prepare a scene"
    title: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.coming.append(
            Scene(id=context.new_id("s"), title=clean_name(self.title, "A title", TITLE_LENGTH))
        )


class DescribeScene(Move):
    label = "Describe a scene"
    scene: str
    part: Literal["title", "notes"]
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        scene = find(state.scenes, self.scene, "scene")
        if self.part == "title":
            scene.title = clean_text(self.text, "A title", TITLE_LENGTH)
        else:
            scene.notes = clean_text(self.text, "Notes", NOTES_LENGTH, multiline=True)


class RemoveScene(Move):
    label = "Remove a scene"
    scene: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.coming.remove(find(state.coming, self.scene, "coming scene"))


class AddZone(Move):
    label = "Add a zone"
    scene: str
    name: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        zone = Zone(id=context.new_id("z"), name=clean_name(self.name, "A zone's name"))
        find(state.scenes, self.scene, "scene").zones.append(zone)


class RemoveZone(Move):
    label = "Remove a zone"
    zone: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for scene in state.scenes:
            scene.zones = [zone for zone in scene.zones if zone.id != self.zone]
        for actor in state.everyone:
            if actor.zone == self.zone:
                actor.zone = None


class EnterZone(Move):
    label = "Move to a zone"
    who: str
    zone: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        scene = next((scene for scene in state.coming if actor in scene.foes), state.scene)
        zone = find(scene.zones, self.zone, "zone")
        actor.zone = zone.id
        if state.night and state.is_present(actor):
            context.say(actor, f" moves to {zone.name}.")
