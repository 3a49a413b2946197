"""Milestones. While one is open, changes to a character sheet draw on what it allows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.fate.cast import Before, Character, Consequence
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import Gain, Size
from royaltable.messages import Message, msg

HIGHEST_APPROACH = 5
GAINS: dict[Size, tuple[Gain, ...]] = {
    "minor": ("change",),
    "significant": ("change", "raise"),
    "major": ("change", "raise", "concept", "stunt"),
}
OFFERS: dict[Gain, Message] = {
    "change": msg("One of: swap two approaches, rename an aspect but the high concept, swap or add a stunt"),
    "raise": msg("+1 to one approach, up to +{most}", most=HIGHEST_APPROACH),
    "concept": msg("A new high concept"),
    "stunt": msg("+1 refresh, which may buy a stunt"),
}
_NOT_ALLOWED: dict[Gain, Message] = {
    "raise": msg("An approach rises only at a significant or major milestone."),
    "concept": msg("The high concept changes only at a major milestone."),
}
_REACHED: dict[Size, Message] = {
    "minor": msg("A minor milestone."),
    "significant": msg("A significant milestone."),
    "major": msg("A major milestone."),
}


class Claim(NamedTuple):
    """What a change to a sheet takes from an open milestone: the first of `gains` that is left."""

    character: Character
    on: str
    """What it changes. Rewording the same thing again costs nothing more."""
    gains: Sequence[Gain]

    def check(self, state: Campaign) -> None:
        self._gain(state)

    def spend(self, state: Campaign) -> None:
        if gain := self._gain(state):
            self.character.gains[gain] = self.on

    def _gain(self, state: Campaign) -> Gain | None:
        character = self.character
        if state.milestone is None or self.on in character.gains.values():
            return None
        allowed = [gain for gain in self.gains if gain in GAINS[state.milestone]]
        if not allowed:
            raise Refused(_NOT_ALLOWED[self.gains[0]])
        left = [gain for gain in allowed if gain not in character.gains]
        require(
            left,
            msg("{name} has had that from this milestone. Take it back to choose again.", name=character),
        )
        return left[0]


def sheet_writers(state: Campaign, character: str) -> list[str]:
    """A player changes their own sheet while making it, and at a milestone. Otherwise it takes the GM."""
    return [
        player.id
        for player in state.players
        if player.id == character and (state.milestone or not state.night or not player.ready)
    ]


def healing(state: Campaign, size: Size) -> list[tuple[Character, Consequence]]:
    """The consequences old enough for the GM to clear at a milestone of this size."""
    severities = ("moderate",) if size == "minor" else ("moderate", "severe")
    return [
        (player, consequence)
        for player in state.players
        for consequence in player.consequences
        if consequence.severity in severities and consequence.night < state.night
    ]


class ReachMilestone(Move):
    label = msg("Reach a milestone")
    size: Size

    def check(self, state: Campaign) -> None:
        state.require_playing()
        require(state.milestone is None, msg("Finish the present milestone first."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.milestone = self.size
        state.tell(context, _REACHED[self.size])
        for player in state.players:
            player.before = Before(
                aspects={aspect.id: aspect.text for aspect in player.aspects},
                approaches=player.approaches,
                stunts=player.stunts,
            )
        if self.size == "major":
            for player in state.players:
                player.base_refresh += 1
            context.say(msg("Everyone's refresh rises by 1."), story=False)


class TakeBackGains(Move):
    """One character's picks, leaving everyone else's alone."""

    label = msg("Take back a milestone's picks")
    player: str

    def actors(self, state: Campaign) -> Collection[str]:
        return [player.id for player in state.players if player.id == self.player and player.before]

    def check(self, state: Campaign) -> None:
        player = state.player(self.player)
        require(player.gains, msg("{name} has picked nothing from a milestone.", name=player))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        player = state.player(self.player)
        if before := player.before:
            for aspect in player.aspects:
                if aspect.id in player.gains.values():
                    aspect.text = before.aspects.get(aspect.id) or aspect.text
            player.rate({a: n for a, n in before.approaches.items() if a in player.approaches}, state.dials)
            player.stunts = before.stunts
        player.gains = {}
        context.say(msg("{name} took back their picks from this milestone.", name=player))


class FinishMilestone(Move):
    label = msg("Finish the milestone")

    def check(self, state: Campaign) -> None:
        require(state.milestone, msg("No milestone is open."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.milestone = None
        for player in state.players:
            player.gains, player.before = {}, None
