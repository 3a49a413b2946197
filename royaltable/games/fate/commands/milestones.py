"""Milestones. While one is open, changes to a character sheet draw on what it allows."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.errors import Refused
from royaltable.games.fate.cast import Character, Consequence
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import Gain, Size

HIGHEST_APPROACH = 5
GAINS: dict[Size, tuple[Gain, ...]] = {
    "minor": ("change",),
    "significant": ("change", "raise"),
    "major": ("change", "raise", "concept", "stunt"),
}
OFFERS: dict[Gain, str] = {
    "change": "One of: swap two approaches, rename an aspect but the high concept, swap or add a stunt",
    "raise": f"+1 to one approach, up to +{HIGHEST_APPROACH}",
    "concept": "A new high concept",
    "stunt": "+1 refresh, which may buy a stunt",
}
_NOT_ALLOWED: dict[Gain, str] = {
    "raise": "An approach rises only at a significant or major milestone.",
    "concept": "The high concept changes only at a major milestone.",
}


def spend_gain(state: Campaign, character: Character, on: str, *gains: Gain) -> None:
    """Use the first of these gains that is left. Rewording the same thing again costs nothing more."""
    if state.milestone is None or on in character.gains.values():
        return
    allowed = [gain for gain in gains if gain in GAINS[state.milestone]]
    if not allowed:
        raise Refused(_NOT_ALLOWED[gains[0]])
    left = [gain for gain in allowed if gain not in character.gains]
    require(left, f"{character.called} has had that from this milestone. Undo it to choose again.")
    character.gains[left[0]] = on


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
    label = "Reach a milestone"
    size: Size

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.night, "Begin play first.")
        require(state.milestone is None, "Finish the present milestone first.")
        state.milestone = self.size
        context.say(f"A {self.size} milestone.")
        if self.size == "major":
            for player in state.players:
                player.base_refresh += 1
            context.say("Everyone's refresh rises by 1.")


class FinishMilestone(Move):
    label = "Finish the milestone"

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(state.milestone, "No milestone is open.")
        state.milestone = None
        for player in state.players:
            player.gains = {}
