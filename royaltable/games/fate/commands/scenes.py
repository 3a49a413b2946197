"""Going from scene to scene and from night to night, and what changes on the way."""

from collections.abc import Iterable

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.games.fate.cast import Actor, Aspect, Character, Foe, Scene
from royaltable.games.fate.commands.cast import as_guest, fetch, rest, shelve
from royaltable.games.fate.commands.points import allow, pay
from royaltable.games.fate.commands.struggles import close_struggle, join, narrow_struggle
from royaltable.games.fate.journal import Night
from royaltable.games.fate.matters import Conflict, Pause
from royaltable.games.fate.state import ROLL_IS_OPEN, Campaign, Move, added, without
from royaltable.games.fate.terms import USUAL_DIFFICULTY, fate_points, quoted
from royaltable.messages import Argument, Message, listed, msg

_ENDS = {
    "conflict": msg("The conflict ends."),
    "contest": msg("The contest ends."),
    "challenge": msg("The challenge ends."),
}


def _resting(state: Campaign) -> list[Actor]:
    """Those whom the end of the scene gives a rest: all but anyone who is busy in a paused one."""
    busy = {player for pause in state.pauses for player in pause.places}
    fighting = {
        player
        for pause in state.pauses
        if isinstance(pause.struggle, Conflict)
        for player in pause.struggle.order
        if player not in pause.out
    }
    players = [
        player
        for player in state.players
        if player.id not in fighting and (player.presence == "here" or player.id not in busy)
    ]
    return [*players, *(foe for foe in state.shown.foes if not foe.hidden and not foe.is_mook)]


def mild_consequences(state: Campaign) -> list[Message]:
    return [
        msg("{name}'s “{aspect}”", name=actor.called, aspect=consequence.text)
        for actor in _resting(state)
        for consequence in actor.consequences
        if consequence.severity == "mild" and not consequence.hidden
    ]


def _carried_points(state: Campaign) -> int:
    return state.pool_owed + min(state.pool, state.pool_earned)


def scene_end_changes(state: Campaign) -> list[Message]:
    """What ending the scene will do. It names no secret."""
    aspects = [quoted(aspect.words) for aspect in state.scene.aspects if not aspect.hidden]
    # Whether a villain has any stress is a secret, so each is listed.
    stressed = [
        actor.called
        for actor in _resting(state)
        if isinstance(actor, Foe) or any(box.marked for box in actor.stress)
    ]
    expected = sum(player.presence != "away" for player in state.players)
    invokes = any(aspect.free or aspect.gm_free for player in state.players for aspect in player.aspects)
    back = [player.called for player in state.players if player.out]
    owed = [(player.called, fate_points(player.owed)) for player in state.players if player.owed]
    changes = [
        msg("Stress clears for {names}.", names=listed(stressed)) if stressed else None,
        msg("Back in the story: {names}.", names=listed(back)) if back else None,
        msg("Off the table: {aspects}.", aspects=listed(aspects)) if aspects else None,
        msg("Free invokes on characters' aspects lapse.") if invokes else None,
        msg("The open roll is dropped.") if state.roll else None,
        msg("Rolls that are waiting are dropped.") if state.queue else None,
        _ENDS[state.struggle.kind] if state.struggle else None,
        *(msg("{name} gets {points} owed.", name=name, points=points) for name, points in owed),
        msg("The scene is kept, with its notes. Its opposition stays in the cast."),
        msg("The GM's pool becomes {points}.", points=expected + _carried_points(state)),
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


def other_scene(state: Campaign, scene: str) -> Scene:
    """A coming scene or a finished one."""
    require(scene != state.scene.id, msg("That is the scene that is being played."))
    return state.any_scene(scene)


def carried(state: Campaign, aspect: Aspect, context: MoveContext) -> Aspect:
    on = aspect.on if state.played_by(aspect.on) else None
    return aspect.model_copy(deep=True, update={"id": context.new_id("a"), "on": on})


def _check_leaving(state: Campaign) -> None:
    state.require_playing()
    state.require_no_hit()
    require(not state.compels, msg("Answer the compel first."))


def _close_scene(state: Campaign, context: MoveContext, clear_mild: bool) -> None:
    scene = state.scene
    close_struggle(state)
    for player in state.players:
        if player.owed:
            paid = pay(state, player, player.owed)
            line = msg("{name} gained {points} for aspects invoked against them, and has {left}.", **paid)
            context.say(line, story=False)
        player.owed, player.ready = 0, True
    villains = [foe for foe in scene.foes if not foe.is_mook]
    scene.guests += map(as_guest, villains)
    for actor in _resting(state):
        rest(actor, clear_mild=clear_mild)
    for foe in scene.foes:
        if foe.hidden and not foe.is_mook:
            rest(foe, clear_mild=False)
        shelve(state, foe, context)
    scene.foes = [foe for foe in scene.foes if foe.is_mook]
    scene.aspects = [aspect for aspect in scene.aspects if not aspect.boost]
    for aspect in scene.aspects:
        aspect.set_free(0, 0)
    state.kept = added(state.kept, scene)
    state.pool_owed = _carried_points(state)
    state.scenes_played += 1


def _set_stage(state: Campaign, context: MoveContext, following: str | None) -> None:
    """Put another scene on the table, with everyone who belongs in it."""
    scene = (
        other_scene(state, following).model_copy(deep=True) if following else Scene(id=context.new_id("s"))
    )
    state.coming = [coming for coming in state.coming if coming.id != scene.id]
    state.kept = without(state.kept, scene.id)
    state.scene, state.roll, state.struggle, state.card = scene, None, None, None
    state.queue, state.pool_earned, state.difficulty = [], 0, USUAL_DIFFICULTY
    for detail in list(state.details):
        allow(state, detail)
    for player in state.players:
        player.zone, player.out = None, False
        if player.presence == "elsewhere":
            player.presence = "here"


def _next_number(state: Campaign) -> int:
    state.scenes_tonight = max(state.scenes_tonight, state.scene_number) + 1
    return state.scenes_tonight


def _open_scene(state: Campaign, context: MoveContext) -> None:
    scene = state.scene
    guests, scene.guests = scene.guests, []
    for guest in guests:
        if state.scene_of(guest.character) is not scene:
            fetch(state, scene, guest)
    for foe in scene.foes:
        foe.fit(state.dials)
    if scene.night != state.night:
        _renew_stunts(scene.foes)
    scene.night = state.night
    if pause := next((pause for pause in state.pauses if pause.scene == scene.id), None):
        _resume(state, pause, context)
        return
    state.scene_number = _next_number(state)
    state.pool, state.pool_owed = len(state.party) + state.pool_owed, 0
    number, title, points = state.scene_number, scene.title, fate_points(state.pool)
    if title:
        context.say(
            msg("Scene {number}: {title}. The GM has {points}.", number=number, title=title, points=points)
        )
        state.record(msg("Scene {number}: {title}.", number=number, title=title))
    else:
        context.say(msg("Scene {number}. The GM has {points}.", number=number, points=points))


def _resume(state: Campaign, pause: Pause, context: MoveContext) -> None:
    state.pauses.remove(pause)
    zones = {zone.id for zone in state.scene.zones}
    for player in state.party:
        player.out = player.id in pause.out
        if player.id not in pause.places:
            player.presence = "elsewhere"
        elif pause.places[player.id] in zones:
            player.zone = pause.places[player.id]
    state.pool, state.pool_owed, state.struggle = pause.pool + state.pool_owed, 0, pause.struggle
    narrow_struggle(state, {actor.id for actor in state.present})
    for actor in state.standing:
        join(state, actor)
    state.scene_number = pause.number or _next_number(state)
    if title := state.scene.title:
        context.say(msg("Back to {title}.", title=title))
    else:
        context.say(msg("Back to the other scene."))


def _renew_stunts(actors: Iterable[Actor]) -> None:
    for actor in actors:
        for stunt in actor.stunts:
            stunt.used = False


def _open_night(state: Campaign, context: MoveContext) -> None:
    if state.night:
        state.journal = Packed([*state.journal.value, state.tonight])
        state.card = "last_time" if state.tonight.value.recalled else None
    state.night, state.scene_number, state.scenes_tonight = state.night + 1, 0, 0
    for pause in state.pauses:
        pause.number = 0
    state.tonight = Packed(Night(number=state.night, began=context.now))
    context.say(msg("Game night {number}.", number=state.night))
    for player in state.players:
        if player.points < player.refresh:
            paid = pay(state, player, player.refresh - player.points)
            context.say(msg("{name} gained {points} from refresh, and has {left}.", **paid), story=False)
    _renew_stunts(state.everyone)
    for foe in state.shelved:
        if any(stunt.used for stunt in foe.stunts):
            with state.editing(foe.id) as member:
                _renew_stunts([member])
    _open_scene(state, context)


class Begin(Move):
    label = msg("Begin play")

    def check(self, state: Campaign) -> None:
        require(not state.night, msg("Play has already begun."))
        require(state.players, msg("Add a character first. A name is enough."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for player in state.players:
            player.points, player.ready = max(0, player.refresh), True
        _open_night(state, context)


class EndScene(Move):
    label = msg("End the scene")
    following: str | None = None
    """A coming scene, or a finished one to go back to."""
    clear_mild: bool = True
    carry: list[str] = []
    """Aspects of this scene that go on into the next."""

    def check(self, state: Campaign) -> None:
        _check_leaving(state)
        self._carried(state)
        if self.following:
            other_scene(state, self.following)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        aspects = [carried(state, aspect, context) for aspect in self._carried(state)]
        _close_scene(state, context, self.clear_mild)
        _set_stage(state, context, self.following)
        state.scene.aspects += aspects
        self._open(state, context)

    def _open(self, state: Campaign, context: MoveContext) -> None:
        _open_scene(state, context)

    def _carried(self, state: Campaign) -> list[Aspect]:
        lost = msg("Only a scene's aspects can be carried over.")
        return [find(state.scene.aspects, aspect, lost) for aspect in dict.fromkeys(self.carry)]


class NewNight(EndScene):
    label = msg("New night")

    def _open(self, state: Campaign, context: MoveContext) -> None:
        _open_night(state, context)


class CutTo(Move):
    """Leave this scene as it stands, to come back to. Nobody has time to recover."""

    label = msg("Cut to another scene")
    scene: str

    def check(self, state: Campaign) -> None:
        _check_leaving(state)
        require(state.roll is None, ROLL_IS_OPEN)
        other_scene(state, self.scene)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        left, places = state.scene, {player.id: player.zone for player in state.party}
        out = [player.id for player in state.party if player.out]
        state.pauses.append(
            Pause(
                scene=left.id,
                number=state.scene_number,
                pool=state.pool,
                places=places,
                out=out,
                struggle=state.struggle,
            )
        )
        _set_stage(state, context, self.scene)
        state.coming.insert(0, left)
        # A party that has split: the new scene is for those who were not in the old one.
        if not state.is_paused(self.scene) and any(player.id not in places for player in state.party):
            for player in state.party:
                player.presence = "elsewhere" if player.id in places else "here"
        _open_scene(state, context)
