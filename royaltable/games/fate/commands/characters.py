"""Making the world and the characters, and changing their sheets."""

from collections import Counter
from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.roster import distinct_name
from royaltable.core.text import NAME_LIMIT, clean_name, clean_text, listed, signed
from royaltable.games.fate.cast import Actor, Aspect, Character, Stunt
from royaltable.games.fate.commands.milestones import HIGHEST_APPROACH, spend_gain
from royaltable.games.fate.commands.struggles import join, withdraw
from royaltable.games.fate.prompts import SPREADS
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import (
    APPROACHES,
    ASPECT_SLOTS,
    FREE_STUNTS,
    NOTES_LENGTH,
    STARTING_SPREAD,
    Action,
    Approach,
    bounded,
)

MOST_CHARACTERS = 8


def blank_aspects(context: MoveContext, *, hidden: bool = False) -> list[Aspect]:
    return [Aspect(id=context.new_id("a"), hidden=hidden) for _ in range(ASPECT_SLOTS)]


def spread(name: str) -> dict[Approach, int]:
    require(name in SPREADS, "There is no such spread.")
    return dict(zip(APPROACHES, SPREADS[name], strict=True))


def spread_hint(actor: Actor) -> str:
    """How the approaches differ from a new character's, or nothing if they do not."""
    has, should = Counter(actor.approaches.values()), Counter(STARTING_SPREAD)
    if has == should:
        return ""
    extra, missing = (listed(map(signed, sorted(d.elements())[::-1])) for d in (has - should, should - has))
    return f"A new character would have {missing} in place of {extra}."


class DescribeWorld(Move):
    label = "Describe the world"
    part: Literal["title", "premise", "notes"]
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        what, limit = {
            "title": ("A title", 60),
            "premise": ("The premise", 400),
            "notes": ("Notes", NOTES_LENGTH),
        }[self.part]
        setattr(state.world, self.part, clean_text(self.text, what, limit, multiline=self.part != "title"))


class AddCharacters(Move):
    label = "Add characters"
    names: list[str]

    def apply(self, state: Campaign, context: MoveContext) -> None:
        room = len(state.players) + len(self.names) <= MOST_CHARACTERS
        require(room, f"The table seats up to {MOST_CHARACTERS} characters.")
        for name in self.names:
            character = Character(
                id=context.new_id("p"),
                name=distinct_name(name, state.players),
                aspects=blank_aspects(context),
                # Each starts on another spread, so that names alone make a varied group.
                approaches=spread(list(SPREADS)[len(state.players) % len(SPREADS)]),
                troubled=state.scenes_played,
            )
            state.players.append(character)
            join(state, character)
            if state.night:
                context.say(character, f" joins the story with {character.points} Fate Points.")


class RemoveCharacter(Move):
    label = "Remove a character"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.player(self.who)
        withdraw(state, character)
        state.players.remove(character)
        if state.night:
            context.say(character, " leaves the story.")


class DescribeCharacter(Move):
    label = "Describe a character"
    who: str
    part: Literal["character", "description"]
    text: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        what, limit = ("A name", NAME_LIMIT) if self.part == "character" else ("A description", 200)
        setattr(state.player(self.who), self.part, clean_text(self.text, what, limit))


class UseSpread(Move):
    label = "Choose a spread"
    who: str
    name: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.milestone is None, "Finish the milestone before choosing a whole new spread.")
        state.actor(self.who).approaches = spread(self.name)


class AdjustApproach(Move):
    label = "Change an approach"
    who: str
    approach: Approach
    by: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        rating = actor.approaches[self.approach] = bounded(actor.approaches[self.approach] + self.by)
        if not isinstance(actor, Character):
            return
        if state.milestone:
            require(self.by == 1, "A milestone raises an approach by 1, or swaps two.")
            require(rating <= HIGHEST_APPROACH, f"No approach rises above +{HIGHEST_APPROACH}.")
            spend_gain(state, actor, f"{self.approach} {rating}", "raise")
        if state.night:
            context.say(actor, f" is now {self.approach.title()} {signed(rating)}.")


class SwapApproaches(Move):
    label = "Swap two approaches"
    who: str
    one: Approach
    another: Approach

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        ratings, one, another = actor.approaches, self.one, self.another
        require(ratings[one] != ratings[another], "Those two are rated the same.")
        ratings[one], ratings[another] = ratings[another], ratings[one]
        if isinstance(actor, Character) and state.night:
            spend_gain(state, actor, f"{one} {another}", "change")
            context.say(actor, f" swaps {one.title()} and {another.title()}.")


class AdjustRefresh(Move):
    label = "Correct refresh"
    who: str
    by: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.player(self.who)
        bounded(character.refresh + self.by, 1)
        character.base_refresh += self.by


class WriteStunt(Move):
    label = "Write a stunt"
    who: str
    name: str
    text: str = ""
    bonus: tuple[Approach, Action] | None = None
    replaces: str | None = None

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        name = clean_name(self.name, "A stunt's name", 60)
        if self.replaces:
            stunt = find(actor.stunts, self.replaces, "stunt")
        else:
            actor.stunts.append(stunt := Stunt(id=context.new_id("t"), name=name))
        stunt.name, stunt.text, stunt.bonus = name, clean_text(self.text, "A stunt", 160), self.bonus
        require(self.bonus or stunt.text, "Say what the stunt does once a night.")
        if not isinstance(actor, Character):
            return
        require(actor.refresh >= 1, "Another stunt would take refresh below 1.")
        bought = not self.replaces and len(actor.stunts) > FREE_STUNTS
        spend_gain(state, actor, stunt.id, *(("stunt", "change") if bought else ("change",)))
        if state.night:
            context.say(actor, f" has the stunt “{name}”.")


class RemoveStunt(Move):
    label = "Remove a stunt"
    who: str
    stunt: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.who)
        actor.stunts.remove(find(actor.stunts, self.stunt, "stunt"))
