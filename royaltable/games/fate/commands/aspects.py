"""Writing, hiding and removing aspects."""

from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import clean_name, clean_text, count
from royaltable.errors import Refused
from royaltable.games.fate.cast import Actor, Aspect, Character, Consequence
from royaltable.games.fate.commands.milestones import spend_gain
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import ASPECT_LENGTH, HIGH_CONCEPT, bounded


def aspect_text(text: str, what: str = "An aspect") -> str:
    return clean_name(text, what, ASPECT_LENGTH)


def locate(state: Campaign, aspect_id: str) -> tuple[Actor | None, Aspect]:
    for owner, aspect in state.aspects():
        if aspect.id == aspect_id:
            return owner, aspect
    raise Refused("That aspect is not in this game.")


def is_public(state: Campaign, aspect: Aspect) -> bool:
    return not aspect.hidden and any(aspect is other for _, other in state.in_play())


def reveal(aspect: Aspect, context: MoveContext) -> None:
    if aspect.hidden:
        aspect.hidden = False
        context.say(f"Revealed: “{aspect.text}”.")


def discard(state: Campaign, aspect_id: str) -> None:
    """Take an aspect off the table. One on a character sheet leaves a blank."""
    for aspects in (state.world.aspects, *(scene.aspects for scene in state.scenes)):
        aspects[:] = [aspect for aspect in aspects if aspect.id != aspect_id]
    for actor in state.everyone:
        actor.consequences = [aspect for aspect in actor.consequences if aspect.id != aspect_id]
        for aspect in actor.aspects:
            if aspect.id == aspect_id:
                aspect.text, aspect.free, aspect.gm_free = "", 0, 0
    if state.roll and state.roll.aspect == aspect_id:
        state.roll.aspect = None


class AddAspect(Move):
    label = "Add an aspect"
    text: str
    scene: str | None
    """None for an aspect of the world, which outlasts every scene."""
    kind: Literal["plain", "hidden", "boost"] = "plain"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        holder = state.world if self.scene is None else find(state.scenes, self.scene, "scene")
        boost = self.kind == "boost"
        aspect = Aspect(
            id=context.new_id("a"),
            text=aspect_text(self.text),
            hidden=self.kind == "hidden",
            boost=boost,
            free=int(boost),
        )
        holder.aspects.append(aspect)
        if is_public(state, aspect):
            context.say(f"New {'boost' if boost else 'aspect'}: “{aspect.text}”.")


class WriteAspect(Move):
    label = "Write an aspect"
    aspect: str
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        owner, aspect = locate(state, self.aspect)
        on_sheet = owner is not None and not isinstance(aspect, Consequence)
        text = clean_text(self.text, "An aspect", ASPECT_LENGTH) if on_sheet else aspect_text(self.text)
        if aspect.text and on_sheet and isinstance(owner, Character):
            is_concept = aspect is owner.aspects[HIGH_CONCEPT]
            spend_gain(state, owner, aspect.id, "concept" if is_concept else "change")
        if state.night and text and text != aspect.text and is_public(state, aspect):
            context.say(f"“{aspect.text}” is now “{text}”.")
        aspect.text = text
        if not text:
            discard(state, aspect.id)


class RemoveAspect(Move):
    label = "Remove an aspect"
    aspect: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        owner, aspect = locate(state, self.aspect)
        if is_public(state, aspect):
            if owner and isinstance(aspect, Consequence):
                context.say(owner, f" recovers from “{aspect.text}”.")
            else:
                context.say(f"“{aspect.text}” is gone.")
        discard(state, aspect.id)


class HideAspect(Move):
    label = "Hide or reveal an aspect"
    aspect: str
    hidden: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        owner, aspect = locate(state, self.aspect)
        require(not isinstance(owner, Character), "A player character's aspects are always in the open.")
        was_hidden, aspect.hidden = aspect.hidden, self.hidden
        if was_hidden and is_public(state, aspect):
            context.say(f"Revealed: “{aspect.text}”.")


class SetFreeInvokes(Move):
    label = "Correct free invokes"
    aspect: str
    free: int
    gm_free: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        _, aspect = locate(state, self.aspect)
        aspect.free, aspect.gm_free = bounded(self.free, 0), bounded(self.gm_free, 0)
        require(not aspect.boost or self.free + self.gm_free == 1, "A boost has exactly one free invoke.")
        if is_public(state, aspect):
            theirs = count(self.free, "free invoke")
            context.say(f"“{aspect.text}” has {theirs} for the players and {self.gm_free} for the GM.")
