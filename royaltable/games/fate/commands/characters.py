"""Making the world and the characters, and changing their sheets."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from typing import Literal

from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.roster import AddPlayers, RemovePlayer
from royaltable.core.text import (
    A_NAME,
    NAME_LIMIT,
    NOTES_LIMIT,
    PHRASE_LIMIT,
    PROSE_LIMIT,
    clean_name,
    clean_text,
    signed,
)
from royaltable.games.fate.cast import Actor, Aspect, Character, Stunt
from royaltable.games.fate.commands.milestones import HIGHEST_APPROACH, Claim, sheet_writers
from royaltable.games.fate.commands.struggles import join, withdraw
from royaltable.games.fate.prompts import SPREADS
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import (
    APPROACHES,
    ASPECT_SLOTS,
    FREE_STUNTS,
    METHOD_NAMES,
    STARTING_SPREAD,
    Action,
    Approach,
    check_bounds,
    fate_points,
    rated,
)
from royaltable.messages import Message, listed, msg

MOST_CHARACTERS = 8

_WORLD_PARTS = {
    "title": (msg("A title"), PHRASE_LIMIT),
    "premise": (msg("The premise"), PROSE_LIMIT),
    "notes": (msg("Notes"), NOTES_LIMIT),
}
_CHARACTER_PARTS = {"character": (A_NAME, NAME_LIMIT), "description": (msg("A description"), PROSE_LIMIT)}


def blank_aspects(context: MoveContext, *, hidden: bool = False) -> list[Aspect]:
    return [Aspect(id=context.new_id("a"), hidden=hidden) for _ in range(ASPECT_SLOTS)]


def spread(key: str) -> dict[Approach, int]:
    return dict(zip(APPROACHES, SPREADS[key], strict=True))


def spread_hint(actor: Actor) -> Message | None:
    """How the approaches differ from a new character's, if they do."""
    has, should = Counter(actor.approaches.values()), Counter(STARTING_SPREAD)
    if has == should:
        return None
    extra, missing = (listed(map(signed, sorted(d.elements())[::-1])) for d in (has - should, should - has))
    return msg("A new character would have {missing} in place of {extra}.", missing=missing, extra=extra)


def stunt_of(actor: Actor, stunt: str) -> Stunt:
    return find(actor.stunts, stunt, msg("That stunt is not in this game."))


class DescribeWorld(Move):
    label = msg("Describe the world")
    part: Literal["title", "premise", "notes"]
    text: str

    def rewrites(self) -> Hashable:
        return self.part

    def check(self, state: Campaign) -> None:
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        setattr(state.world, self.part, self._text())

    def _text(self) -> str:
        return clean_text(self.text, *_WORLD_PARTS[self.part], multiline=self.part != "title")


class AddCharacters(AddPlayers[Campaign]):
    label = msg("Add characters")
    most = MOST_CHARACTERS

    def seat(self, state: Campaign, names: Sequence[str], context: MoveContext) -> None:
        for name in names:
            character = Character(
                id=context.new_id("p"),
                name=name,
                aspects=blank_aspects(context),
                # Each starts on another spread, so that names alone make a varied group.
                approaches=spread(list(SPREADS)[len(state.players) % len(SPREADS)]),
                troubled=state.scenes_played,
            )
            state.players.append(character)
            join(state, character)
            if state.night:
                points = fate_points(character.points)
                context.say(msg("{name} joins the story with {points}.", name=character, points=points))


class RemoveCharacter(RemovePlayer[Campaign]):
    label = msg("Remove a character")

    def unseat(self, state: Campaign, context: MoveContext) -> None:
        character = state.player(self.player)
        withdraw(state, character)
        state.players.remove(character)
        if state.night:
            context.say(msg("{name} leaves the story.", name=character))


class DescribeCharacter(Move):
    label = msg("Describe a character")
    player: str
    part: Literal["character", "description"]
    text: str

    def rewrites(self) -> Hashable:
        return self.player, self.part

    def actors(self, state: Campaign) -> Collection[str]:
        return state.played_by(self.player)

    def check(self, state: Campaign) -> None:
        state.player(self.player)
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        setattr(state.player(self.player), self.part, self._text())

    def _text(self) -> str:
        return clean_text(self.text, *_CHARACTER_PARTS[self.part])


class _SheetMove(Move):
    character: str

    def actors(self, state: Campaign) -> Collection[str]:
        return sheet_writers(state, self.character)


class UseSpread(_SheetMove):
    label = msg("Choose a spread")
    spread: str

    def check(self, state: Campaign) -> None:
        require(state.milestone is None, msg("Finish the milestone before choosing a whole new spread."))
        require(self.spread in SPREADS, msg("There is no such spread."))
        state.actor(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.actor(self.character).approaches = spread(self.spread)


class AdjustApproach(_SheetMove):
    label = msg("Change an approach")
    approach: Approach
    by: int

    def check(self, state: Campaign) -> None:
        actor = state.actor(self.character)
        rating = actor.approaches[self.approach] + self.by
        check_bounds(rating)
        if isinstance(actor, Character) and state.milestone:
            require(self.by == 1, msg("A milestone raises an approach by 1, or swaps two."))
            require(
                rating <= HIGHEST_APPROACH, msg("No approach rises above +{most}.", most=HIGHEST_APPROACH)
            )
            self._claim(actor, rating).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        rating = actor.approaches[self.approach] = actor.approaches[self.approach] + self.by
        if isinstance(actor, Character) and state.night:
            self._claim(actor, rating).spend(state)
            context.say(msg("{name} is now {rated}.", name=actor, rated=rated(self.approach, rating)))

    def _claim(self, character: Character, rating: int) -> Claim:
        return Claim(character, f"{self.approach} {rating}", ["raise"])


class SwapApproaches(_SheetMove):
    label = msg("Swap two approaches")
    one: Approach
    another: Approach

    def check(self, state: Campaign) -> None:
        actor = state.actor(self.character)
        require(
            actor.approaches[self.one] != actor.approaches[self.another], msg("Those two are rated the same.")
        )
        if isinstance(actor, Character):
            self._claim(actor).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        ratings, one, another = actor.approaches, self.one, self.another
        ratings[one], ratings[another] = ratings[another], ratings[one]
        if isinstance(actor, Character) and state.night:
            self._claim(actor).spend(state)
            first, second = METHOD_NAMES[one], METHOD_NAMES[another]
            context.say(msg("{name} swaps {one} and {another}.", name=actor, one=first, another=second))

    def _claim(self, character: Character) -> Claim:
        return Claim(character, f"{self.one} {self.another}", ["change"])


class AdjustRefresh(Move):
    label = msg("Correct refresh")
    player: str
    by: int

    def check(self, state: Campaign) -> None:
        check_bounds(state.player(self.player).refresh + self.by, 1)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.player(self.player).base_refresh += self.by


class WriteStunt(_SheetMove):
    label = msg("Write a stunt")
    name: str
    text: str = ""
    bonus: tuple[Approach, Action] | None = None
    replaces: str | None = None

    def check(self, state: Campaign) -> None:
        actor, (_, text) = state.actor(self.character), self._words()
        if self.replaces:
            stunt_of(actor, self.replaces)
        require(self.bonus or text, msg("Say what the stunt does once a night."))
        if isinstance(actor, Character):
            require(
                actor.refresh - self._is_bought(actor) >= 1, msg("Another stunt would take refresh below 1.")
            )
            self._claim(actor, self.replaces or "").check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor, (name, text) = state.actor(self.character), self._words()
        stunt = stunt_of(actor, self.replaces) if self.replaces else Stunt(id=context.new_id("t"), name=name)
        stunt.name, stunt.text, stunt.bonus = name, text, self.bonus
        if isinstance(actor, Character) and state.night:
            self._claim(actor, stunt.id).spend(state)
            context.say(msg("{name} has the stunt “{stunt}”.", name=actor, stunt=name))
        if not self.replaces:
            actor.stunts.append(stunt)

    def _words(self) -> tuple[str, str]:
        return clean_name(self.name, msg("A stunt's name"), PHRASE_LIMIT), clean_text(
            self.text, msg("A stunt"), PROSE_LIMIT
        )

    def _is_bought(self, character: Character) -> bool:
        return not self.replaces and len(character.stunts) >= FREE_STUNTS

    def _claim(self, character: Character, stunt: str) -> Claim:
        return Claim(character, stunt, ["stunt", "change"] if self._is_bought(character) else ["change"])


class RemoveStunt(_SheetMove):
    label = msg("Remove a stunt")
    stunt: str

    def check(self, state: Campaign) -> None:
        stunt_of(state.actor(self.character), self.stunt)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        actor = state.actor(self.character)
        actor.stunts.remove(stunt_of(actor, self.stunt))
