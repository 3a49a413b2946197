"""Writing, hiding and removing aspects."""

from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal

from royaltable.core.model import HasId, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_name, clean_text
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence, Scene, World
from royaltable.games.fate.commands.milestones import Claim, sheet_writers
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import HIGH_CONCEPT, check_bounds
from royaltable.messages import Message, msg, plural

AN_ASPECT = msg("An aspect")


def aspect_text(text: str, what: Message = AN_ASPECT) -> str:
    return clean_name(text, what, PHRASE_LIMIT)


def locate(state: Campaign, aspect_id: str) -> tuple[Actor | None, Aspect]:
    for owner, aspect in state.aspects():
        if aspect.id == aspect_id:
            return owner, aspect
    for foe in state.shelved:
        for aspect in (*foe.aspects, *foe.consequences):
            if aspect.id == aspect_id:
                return foe, aspect
    raise Refused(msg("That aspect is not in this game."))


@contextmanager
def editing_aspect(state: Campaign, aspect_id: str) -> Iterator[tuple[Actor | None, Aspect]]:
    owner, aspect = locate(state, aspect_id)
    if owner is None:
        yield None, aspect
        return
    with state.editing(owner.id) as actor:
        yield actor, next(a for a in (*actor.aspects, *actor.consequences) if a.id == aspect_id)


def check_place(state: Campaign, scene: Scene, on: str | None) -> None:
    """An aspect sits on the scene, or on one of its zones or people."""
    places: list[HasId] = [*scene.zones, *scene.foes, *state.players]
    require(
        on is None or any(place.id == on for place in places),
        msg("That zone or person is not in this scene."),
    )


def announce(aspect: Aspect, context: MoveContext) -> None:
    if aspect.boost:
        context.say(msg("New boost: “{aspect}”.", aspect=aspect.words))
    else:
        context.say(msg("New aspect: “{aspect}”.", aspect=aspect.words))


def reveal(state: Campaign, aspect: Aspect, context: MoveContext) -> None:
    if aspect.hidden:
        aspect.hidden = False
        if state.is_public(aspect.id):
            context.say(msg("Revealed: “{aspect}”.", aspect=aspect.words))


def _strike(actor: Actor, aspect_id: str) -> None:
    actor.consequences = [aspect for aspect in actor.consequences if aspect.id != aspect_id]
    for aspect in actor.aspects:
        if aspect.id == aspect_id:
            aspect.text = ""
            aspect.set_free(0, 0)


def discard(state: Campaign, aspect_id: str) -> None:
    """Take an aspect off the table. One on a character sheet leaves a blank."""
    for aspects in (state.world.aspects, *(scene.aspects for scene in state.scenes)):
        aspects[:] = [aspect for aspect in aspects if aspect.id != aspect_id]
    for actor in state.everyone:
        _strike(actor, aspect_id)
    if state.roll and state.roll.aspect == aspect_id:
        state.roll.aspect = None


class AddAspect(Move):
    label = msg("Add an aspect")
    text: str
    scene: str | None
    """None for an aspect of the world, which outlasts every scene."""
    kind: Literal["plain", "hidden", "boost"] = "plain"
    on: str | None = None

    def check(self, state: Campaign) -> None:
        if isinstance(holder := self._holder(state), Scene):
            check_place(state, holder, self.on)
        aspect_text(self.text)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        boost = self.kind == "boost"
        aspect = Aspect(
            id=context.new_id("a"),
            text=aspect_text(self.text),
            hidden=self.kind == "hidden",
            boost=boost,
            free=int(boost),
            on=self.on if self.scene else None,
        )
        self._holder(state).aspects.append(aspect)
        if state.is_public(aspect.id):
            announce(aspect, context)

    def _holder(self, state: Campaign) -> World | Scene:
        return state.world if self.scene is None else state.live_scene(self.scene)


class WriteAspect(Move):
    label = msg("Write an aspect")
    aspect: str
    text: str

    def rewrites(self) -> Hashable:
        return self.aspect

    def actors(self, state: Campaign) -> Collection[str]:
        """A blank on one's own sheet may be filled in at any time."""
        for player in state.players:
            for aspect in player.aspects:
                if aspect.id == self.aspect:
                    return sheet_writers(state, player.id) if aspect.text else (player.id,)
        return ()

    def check(self, state: Campaign) -> None:
        owner, aspect = locate(state, self.aspect)
        self._text(owner, aspect)
        if claim := self._claim(owner, aspect):
            claim.check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with editing_aspect(state, self.aspect) as (owner, aspect):
            text = self._text(owner, aspect)
            if claim := self._claim(owner, aspect):
                claim.spend(state)
            if state.night and text and text != aspect.text and state.is_public(aspect.id):
                context.say(msg("“{old}” is now “{new}”.", old=aspect.words, new=text))
            aspect.text, aspect.stand_in = text, None
        if not text:
            discard(state, aspect.id)

    def _text(self, owner: Actor | None, aspect: Aspect) -> str:
        on_sheet = owner is not None and not isinstance(aspect, Consequence)
        return clean_text(self.text, AN_ASPECT, PHRASE_LIMIT) if on_sheet else aspect_text(self.text)

    def _claim(self, owner: Actor | None, aspect: Aspect) -> Claim | None:
        if not aspect.text or not isinstance(owner, Character) or isinstance(aspect, Consequence):
            return None
        return Claim(owner, aspect.id, ["concept" if aspect is owner.aspects[HIGH_CONCEPT] else "change"])


class RemoveAspect(Move):
    label = msg("Remove an aspect")
    aspect: str

    def check(self, state: Campaign) -> None:
        locate(state, self.aspect)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        owner, aspect = locate(state, self.aspect)
        if state.is_public(aspect.id):
            if owner and isinstance(aspect, Consequence):
                context.say(msg("{name} recovered from “{aspect}”.", name=owner, aspect=aspect.words))
            else:
                context.say(msg("“{aspect}” is gone.", aspect=aspect.words))
        if owner:
            with state.editing(owner.id) as actor:
                _strike(actor, aspect.id)
        discard(state, aspect.id)


class HideAspect(Move):
    label = msg("Hide or reveal an aspect")
    aspect: str
    hidden: bool

    def check(self, state: Campaign) -> None:
        owner, _ = locate(state, self.aspect)
        require(not isinstance(owner, Character), msg("A player character's aspects are always in the open."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with editing_aspect(state, self.aspect) as (_, aspect):
            if self.hidden:
                aspect.hidden = True
            else:
                reveal(state, aspect, context)


class SetFreeInvokes(Move):
    label = msg("Correct free invokes")
    aspect: str
    free: int
    gm_free: int

    def check(self, state: Campaign) -> None:
        _, aspect = locate(state, self.aspect)
        check_bounds(self.free, 0)
        check_bounds(self.gm_free, 0)
        require(
            not aspect.boost or self.free + self.gm_free == 1, msg("A boost has exactly one free invoke.")
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with editing_aspect(state, self.aspect) as (_, aspect):
            aspect.set_free(self.free, self.gm_free)
        if state.is_public(aspect.id):
            line = plural(
                "“{aspect}” has {count} free invoke for the players and {gm} for the GM.",
                "“{aspect}” has {count} free invokes for the players and {gm} for the GM.",
                self.free,
                aspect=aspect.words,
                gm=self.gm_free,
            )
            context.say(line, story=False)
