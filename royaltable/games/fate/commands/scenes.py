"""Scenes and game nights: preparing them, and what changes when one ends."""

from collections.abc import Collection, Hashable
from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import NOTES_LIMIT, PHRASE_LIMIT, clean_name, clean_text
from royaltable.games.fate.cast import Actor, Character, Scene, Zone
from royaltable.games.fate.commands.points import pay
from royaltable.games.fate.commands.struggles import close_struggle
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import fate_points, quoted
from royaltable.messages import Argument, Message, listed, msg

_ENDS = {
    "conflict": msg("The conflict ends."),
    "contest": msg("The contest ends."),
    "challenge": msg("The challenge ends."),
}


def mild_consequences(state: Campaign) -> list[Message]:
    return [
        msg("{name}'s “{aspect}”", name=player.called, aspect=consequence.text)
        for player in state.players
        for consequence in player.consequences
        if consequence.severity == "mild"
    ]


def scene_end_changes(state: Campaign) -> list[Message]:
    """What ending the scene will do. It names no secret."""
    aspects = [quoted(aspect.words) for aspect in state.scene.aspects if not aspect.hidden]
    stressed = [player.called for player in state.players if any(player.stress)]
    invokes = any(aspect.free or aspect.gm_free for player in state.players for aspect in player.aspects)
    back = [player.called for player in state.players if player.out]
    owed = [(player.called, fate_points(player.owed)) for player in state.players if player.owed]
    changes = [
        msg("Stress clears for {names}.", names=listed(stressed)) if stressed else None,
        msg("Back in the story: {names}.", names=listed(back)) if back else None,
        msg("Off the table: {aspects}.", aspects=listed(aspects)) if aspects else None,
        msg("Free invokes on characters' aspects lapse.") if invokes else None,
        msg("The open roll is dropped.") if state.roll else None,
        _ENDS[state.struggle.kind] if state.struggle else None,
        *(msg("{name} gets {points} owed.", name=name, points=points) for name, points in owed),
        msg("Mooks leave. Villains wait off stage."),
        msg("The GM's pool becomes {points}.", points=len(state.players) + state.pool_owed),
    ]
    return [change for change in changes if change]


def night_changes(state: Campaign) -> list[Message]:
    """What a new night does, besides ending the scene."""
    return [_night_change(player) for player in state.players]


def _night_change(player: Character) -> Message:
    had, spent = player.points + player.owed, [quoted(stunt.name) for stunt in player.stunts if stunt.used]
    slots: dict[str, Argument] = {
        "name": player.called,
        "had": had,
        "points": fate_points(max(had, player.refresh)),
        "stunts": listed(spent),
    }
    if had < player.refresh and spent:
        return msg("{name} goes from {had} to {points}, and can use {stunts} again.", **slots)
    if had < player.refresh:
        return msg("{name} goes from {had} to {points}.", **slots)
    if spent:
        return msg("{name} keeps {points}, and can use {stunts} again.", **slots)
    return msg("{name} keeps {points}.", **slots)


def _coming(state: Campaign, scene: str) -> Scene:
    return find(state.coming, scene, msg("That is not one of the coming scenes."))


def _recover(actor: Actor, clear_mild: bool) -> None:
    actor.stress, actor.zone = [False] * len(actor.stress), None
    actor.consequences = [c for c in actor.consequences if not (clear_mild and c.severity == "mild")]
    for aspect in actor.aspects:
        aspect.free = aspect.gm_free = 0


def _close_scene(state: Campaign, context: MoveContext, following: str | None, clear_mild: bool) -> None:
    scene = _coming(state, following) if following else Scene(id=context.new_id("s"))
    state.coming = [coming for coming in state.coming if coming is not scene]
    for player in state.players:
        if player.owed:
            paid = pay(state, player, player.owed)
            line = msg("{name} gains {points} for aspects invoked against them, and has {left}.", **paid)
            context.say(line, story=False)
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
    number, title, points = state.scene_number, state.scene.title, fate_points(state.pool)
    if title:
        context.say(
            msg("Scene {number}: {title}. The GM has {points}.", number=number, title=title, points=points)
        )
    else:
        context.say(msg("Scene {number}. The GM has {points}.", number=number, points=points))


def _open_night(state: Campaign, context: MoveContext) -> None:
    state.night, state.scene_number = state.night + 1, 0
    context.say(msg("Game night {number}.", number=state.night))
    for player in state.players:
        if player.points < player.refresh:
            paid = pay(state, player, player.refresh - player.points)
            context.say(msg("{name} gains {points} from refresh, and has {left}.", **paid), story=False)
    for actor in state.everyone:
        for stunt in actor.stunts:
            stunt.used = False
    _open_scene(state, context)


class Begin(Move):
    label = msg("Begin play")

    def check(self, state: Campaign) -> None:
        require(not state.night, msg("Play has already begun."))
        require(state.players, msg("Add a character first. A name is enough."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for player in state.players:
            player.points = max(0, player.refresh)
        _open_night(state, context)


class EndScene(Move):
    label = msg("End the scene")
    following: str | None = None
    clear_mild: bool = True

    def check(self, state: Campaign) -> None:
        state.require_playing()
        state.require_no_hit()
        require(not state.compels, msg("Answer the compel first."))
        if self.following:
            _coming(state, self.following)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _close_scene(state, context, self.following, self.clear_mild)
        _open_scene(state, context)


class NewNight(EndScene):
    label = msg("New night")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _close_scene(state, context, self.following, self.clear_mild)
        _open_night(state, context)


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
        setattr(state.any_scene(self.scene), self.part, self._text())

    def _text(self) -> str:
        if self.part == "title":
            return clean_text(self.text, msg("A title"), PHRASE_LIMIT)
        return clean_text(self.text, msg("Notes"), NOTES_LIMIT, multiline=True)


class RemoveScene(Move):
    label = msg("Remove a scene")
    scene: str

    def check(self, state: Campaign) -> None:
        _coming(state, self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.coming.remove(_coming(state, self.scene))


class AddZone(Move):
    label = msg("Add a zone")
    scene: str
    name: str

    def check(self, state: Campaign) -> None:
        self._name()
        state.any_scene(self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.any_scene(self.scene).zones.append(Zone(id=context.new_id("z"), name=self._name()))

    def _name(self) -> str:
        return clean_name(self.name, msg("A zone's name"))


class RemoveZone(Move):
    label = msg("Remove a zone")
    zone: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for scene in state.scenes:
            scene.zones = [zone for zone in scene.zones if zone.id != self.zone]
        for actor in state.everyone:
            if actor.zone == self.zone:
                actor.zone = None


class EnterZone(Move):
    label = msg("Move to a zone")
    character: str
    zone: str

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.character) if state.night else ()

    def check(self, state: Campaign) -> None:
        self._zone(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, zone = state.actor(self.character), self._zone(state)
        actor.zone = zone.id
        if state.night and state.is_present(actor):
            context.say(msg("{name} moves to {zone}.", name=actor, zone=zone.name))

    def _zone(self, state: Campaign) -> Zone:
        actor = state.actor(self.character)
        scene = next((scene for scene in state.coming if actor in scene.foes), state.scene)
        return find(scene.zones, self.zone, msg("That zone is not in this scene."))
