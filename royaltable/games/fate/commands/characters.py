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
from royaltable.games.fate.dials import Dials
from royaltable.games.fate.prompts import SPREADS
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import (
    APPROACHES,
    ASPECT_SLOTS,
    FREE_STUNTS,
    Action,
    Approach,
    Presence,
    StuntKind,
    check_bounds,
    fate_points,
    method_name,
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


def starting_ratings(dials: Dials, seat: int) -> dict[Approach, int]:
    """Each seat starts on another spread, so that names alone make a varied group."""
    if dials.has_spreads:
        ratings = spread(list(SPREADS)[seat % len(SPREADS)])
    else:
        turn = seat * max(1, len(dials.approaches) // 4) % len(dials.approaches)
        turned = [*dials.approaches[turn:], *dials.approaches[:turn]]
        ratings = dict(zip(turned, dials.full_spread, strict=False))
    return {approach: ratings[approach] for approach in dials.approaches}


def new_character(state: Campaign, name: str, context: MoveContext) -> Character:
    character = Character(
        id=context.new_id("p"),
        name=name,
        aspects=blank_aspects(context),
        approaches=starting_ratings(state.dials, len(state.players)),
        troubled=state.scenes_played,
    )
    character.stress = character.boxes_by(state.dials)
    return character


def welcome(state: Campaign, character: Character, context: MoveContext) -> None:
    state.players.append(character)
    join(state, character)
    if state.night:
        points = fate_points(character.points)
        state.tell(context, msg("{name} joined the story with {points}.", name=character, points=points))


def check_approach(actor: Actor, approach: Approach) -> None:
    require(approach in actor.approaches, msg("“{approach}” is not rated in this game.", approach=approach))


def spread_hint(actor: Actor, dials: Dials) -> Message | None:
    """How the approaches differ from a new character's, if they do."""
    has, should = Counter(actor.approaches.values()), Counter(dials.full_spread)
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
            welcome(state, new_character(state, name, context), context)


class RemoveCharacter(RemovePlayer[Campaign]):
    label = msg("Remove a character")

    def unseat(self, state: Campaign, context: MoveContext) -> None:
        character = state.player(self.player)
        withdraw(state, character)
        state.players.remove(character)
        state.details = [detail for detail in state.details if detail.player != character.id]
        if state.night:
            context.say(msg("{name} left the story.", name=character))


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


class SetReady(Move):
    label = msg("Finish a character")
    player: str
    ready: bool = True

    def actors(self, state: Campaign) -> Collection[str]:
        """In play, only the GM opens a sheet again."""
        return state.played_by(self.player) if self.ready or not state.night else ()

    def check(self, state: Campaign) -> None:
        state.player(self.player)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.player(self.player).ready = self.ready


class SetPresence(Move):
    """The GM's pool counts only those who are in the scene."""

    label = msg("Say who is in the scene")
    player: str
    presence: Presence

    def check(self, state: Campaign) -> None:
        state.player(self.player)
        if state.hit and state.hit.character == self.player:
            state.require_no_hit()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player, before = state.player(self.player), len(state.party)
        if player.presence == self.presence:
            return
        if self.presence == "here":
            join(state, player)
        else:
            withdraw(state, player)
            player.zone = None
        player.presence = self.presence
        if state.night:
            state.pool = max(0, state.pool + len(state.party) - before)
            lines = {
                "here": msg("{name} came into the scene.", name=player),
                "elsewhere": msg("{name} left the scene.", name=player),
                "away": msg("{name} is away.", name=player),
            }
            context.say(lines[self.presence])


class SheetMove(Move):
    character: str

    def actors(self, state: Campaign) -> Collection[str]:
        return sheet_writers(state, self.character)


class UseSpread(SheetMove):
    label = msg("Choose a spread")
    spread: str

    def check(self, state: Campaign) -> None:
        require(state.milestone is None, msg("Finish the milestone before choosing a whole new spread."))
        require(self.spread in SPREADS, msg("There is no such spread."))
        require(state.dials.has_spreads, msg("Those spreads are for Fate Accelerated's approaches."))
        state.actor(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing(self.character) as actor:
            actor.rate(spread(self.spread), state.dials)
        if isinstance(actor, Character) and state.night:
            ratings = listed(rated(approach, rating) for approach, rating in actor.approaches.items())
            context.say(msg("{name} is now {rated}.", name=actor, rated=ratings))


class AdjustApproach(SheetMove):
    label = msg("Change an approach")
    approach: Approach
    by: int

    def check(self, state: Campaign) -> None:
        actor = state.actor(self.character)
        check_approach(actor, self.approach)
        rating = actor.approaches[self.approach] + self.by
        check_bounds(rating)
        if isinstance(actor, Character) and state.milestone:
            require(self.by == 1, msg("A milestone raises an approach by 1, or swaps two."))
            require(
                rating <= HIGHEST_APPROACH, msg("No approach rises above +{most}.", most=HIGHEST_APPROACH)
            )
            self._claim(actor, rating).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing(self.character) as actor:
            rating = actor.approaches[self.approach] + self.by
            actor.rate({self.approach: rating}, state.dials)
        if isinstance(actor, Character) and state.night:
            self._claim(actor, rating).spend(state)
            context.say(msg("{name} is now {rated}.", name=actor, rated=rated(self.approach, rating)))

    def _claim(self, character: Character, rating: int) -> Claim:
        return Claim(character, f"{self.approach} {rating}", ["raise"])


class SwapApproaches(SheetMove):
    label = msg("Swap two approaches")
    one: Approach
    another: Approach

    def check(self, state: Campaign) -> None:
        actor = state.actor(self.character)
        check_approach(actor, self.one)
        check_approach(actor, self.another)
        require(
            actor.approaches[self.one] != actor.approaches[self.another], msg("Those two are rated the same.")
        )
        if isinstance(actor, Character):
            self._claim(actor).check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        one, another = self.one, self.another
        with state.editing(self.character) as actor:
            actor.rate({one: actor.approaches[another], another: actor.approaches[one]}, state.dials)
        if isinstance(actor, Character) and state.night:
            self._claim(actor).spend(state)
            first, second = method_name(one), method_name(another)
            context.say(msg("{name} swapped {one} and {another}.", name=actor, one=first, another=second))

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


class WriteStunt(SheetMove):
    label = msg("Write a stunt")
    name: str
    text: str = ""
    kind: StuntKind = "free"
    approaches: list[Approach] = []
    actions: list[Action] = []
    replaces: str | None = None

    def actors(self, state: Campaign) -> Collection[str]:
        """Like a blank aspect, a free stunt may be filled in during play."""
        has_room = [p.id for p in state.players if p.id == self.character and len(p.stunts) < FREE_STUNTS]
        return has_room if has_room and not self.replaces else super().actors(state)

    def check(self, state: Campaign) -> None:
        actor, (_, text) = state.actor(self.character), self._words()
        if self.replaces:
            stunt_of(actor, self.replaces)
        require(text or self.kind != "nightly", msg("Say what the stunt does once a night."))
        require(text or self.kind != "free", msg("Say what the stunt does."))
        for approach in self.approaches if self.kind == "bonus" else ():
            check_approach(actor, approach)
        if isinstance(actor, Character):
            require(
                actor.refresh - self._is_bought(actor) >= 1, msg("Another stunt would take refresh below 1.")
            )
            self._claim(actor, self.replaces or "").check(state)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        (name, text), bonus = self._words(), self.kind == "bonus"
        with state.editing(self.character) as actor:
            stunt = (
                stunt_of(actor, self.replaces) if self.replaces else Stunt(id=context.new_id("t"), name=name)
            )
            stunt.name, stunt.text, stunt.kind = name, text, self.kind
            stunt.approaches = list(dict.fromkeys(self.approaches)) if bonus else []
            stunt.actions = list(dict.fromkeys(self.actions)) if bonus else []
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
        return Claim(character, stunt, ["change"] if self.replaces else ["stunt", "change"])


class RemoveStunt(SheetMove):
    label = msg("Remove a stunt")
    stunt: str

    def check(self, state: Campaign) -> None:
        stunt_of(state.actor(self.character), self.stunt)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        with state.editing(self.character) as actor:
            actor.stunts.remove(stunt_of(actor, self.stunt))
