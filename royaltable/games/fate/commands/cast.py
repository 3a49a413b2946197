"""The cast. A villain is in one place at a time, and a guest elsewhere. Mooks are copied from a template."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import same_name, unused_name
from royaltable.games.fate.cast import Actor, Box, Foe, Guest, Scene
from royaltable.games.fate.commands.struggles import join, withdraw
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.state import Campaign, Move, added, without
from royaltable.messages import msg

LARGEST_GROUP = 12


def check_group(mooks: int) -> None:
    require(
        1 <= mooks <= LARGEST_GROUP,
        msg("A group has 1 to {most} mooks. Split a larger one.", most=LARGEST_GROUP),
    )


def muster(foe: Foe, mooks: int, dials: Dials) -> None:
    foe.mooks = mooks
    set_boxes(foe, max(1, mooks // 2), dials)


def set_boxes(foe: Foe, count: int, dials: Dials) -> None:
    """Add boxes to the last track, or take them from the end."""
    foe.stress = foe.stress[:count]
    while len(foe.stress) < count:
        last = foe.stress[-1] if foe.stress else Box(worth=0)
        foe.stress.append(Box(worth=1 if dials.several_boxes else last.worth + 1, track=last.track))


def rest(actor: Actor, *, clear_mild: bool) -> None:
    actor.clear_stress()
    actor.zone, actor.out = None, False
    actor.consequences = [c for c in actor.consequences if not (clear_mild and c.severity == "mild")]
    for aspect in actor.aspects:
        aspect.set_free(0, 0)


def fresh_copy(foe: Foe, context: MoveContext) -> Foe:
    copy = foe.model_copy(deep=True, update={"id": context.new_id("f")})
    for aspect in (*copy.aspects, *copy.consequences):
        aspect.id = context.new_id("a")
    for stunt in copy.stunts:
        stunt.id, stunt.used = context.new_id("t"), False
    rest(copy, clear_mild=False)
    return copy


def named(state: Campaign, name: str) -> Foe | None:
    return next((foe for foe in state.cast if same_name(foe.name, name)), None)


def as_guest(foe: Foe) -> Guest:
    return Guest(character=foe.id, zone=foe.zone, hidden=foe.hidden)


def shelve(state: Campaign, foe: Foe, context: MoveContext) -> None:
    """Keep someone who leaves a scene. Mooks leave a template, unless there is one."""
    if not foe.is_mook:
        foe.zone = None
        state.shelf = added(state.shelf, foe)
    elif not any(other.is_mook and same_name(other.name, foe.name) for other in state.shelved):
        state.shelf = added(state.shelf, fresh_copy(foe, context))


def fetch(state: Campaign, scene: Scene, guest: Guest) -> Foe | None:
    """Move a villain into a scene, from the shelf or from another. None if they have left the cast."""
    foe = next((foe for foe in (*state.foes, *state.shelved) if foe.id == guest.character), None)
    if foe is None:
        return None
    if source := state.scene_of(foe.id):
        source.foes.remove(foe)
        source.guests.append(as_guest(foe))
    state.shelf = without(state.shelf, foe.id)
    zone = guest.zone if any(zone.id == guest.zone for zone in scene.zones) else None
    foe = foe.model_copy(deep=True, update={"zone": zone, "hidden": guest.hidden})
    scene.guests = [other for other in scene.guests if other.character != foe.id]
    scene.foes.append(foe)
    return foe


def enter(state: Campaign, foe: Foe, context: MoveContext) -> None:
    if state.is_present(foe):
        context.say(msg("Enter {name}.", name=foe))
        join(state, foe)


class BringIn(Move):
    label = msg("Bring in one of the cast")
    character: str
    scene: str
    hidden: bool = False
    mooks: int | None = None
    """How many, if not as many as the template has."""

    def check(self, state: Campaign) -> None:
        foe, scene = state.foe(self.character), state.live_scene(self.scene)
        if foe.is_mook:
            check_group(foe.mooks if self.mooks is None else self.mooks)
            return
        waiting = foe.hidden and not self.hidden
        there = state.scene_of(foe.id) is scene and not waiting
        due = scene is not state.scene and any(guest.character == foe.id for guest in scene.guests)
        require(not there and not due, msg("Already in this scene: {name}.", name=foe))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        member, scene = state.foe(self.character), state.live_scene(self.scene)
        guest, source = Guest(character=member.id, hidden=self.hidden), state.scene_of(member.id)
        foe: Foe | None = member
        if member.is_mook:
            foe = fresh_copy(member, context)
            foe.name, foe.hidden = unused_name(foe.name, (other.name for other in scene.foes)), self.hidden
            if self.mooks and self.mooks != foe.mooks:
                muster(foe, self.mooks, state.dials)
            scene.foes.append(foe)
        elif source is scene:
            member.hidden = False
        elif source and scene is not state.scene:
            scene.guests.append(guest)
            return
        else:
            foe = fetch(state, scene, guest)
        if foe:
            enter(state, foe, context)


class DropGuest(Move):
    label = msg("Take someone out of a coming scene")
    scene: str
    character: str

    def check(self, state: Campaign) -> None:
        guests = state.live_scene(self.scene).guests
        require(any(g.character == self.character for g in guests), msg("They are not due in that scene."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        scene = state.live_scene(self.scene)
        scene.guests = [guest for guest in scene.guests if guest.character != self.character]


class RemoveFromCast(Move):
    label = msg("Remove from the cast")
    character: str

    def check(self, state: Campaign) -> None:
        state.foe(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        withdraw(state, state.foe(self.character))
        state.shelf = without(state.shelf, self.character)
        for scene in state.scenes:
            scene.foes = [foe for foe in scene.foes if foe.id != self.character]
            scene.guests = [guest for guest in scene.guests if guest.character != self.character]
