"""Correcting the numbers that a character remembers."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PROSE_LIMIT, clean_text, tidy, tidy_lines
from royaltable.games.bennies.characters import MOST_LUCK
from royaltable.games.bennies.damage_notation import check_damage
from royaltable.games.bennies.hits import drop_if_harmless
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import Stats, check_stats, check_toughness
from royaltable.messages import msg


class SetStats(Command[Campaign]):
    """For a whole group. Who is a Wild Card is left to `EditFoe`."""

    label = msg("Change a character's numbers")
    character: str
    stats: Stats

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        check_stats(self.stats)
        # What a stat block or an older file brought must not stand in the way of other corrections.
        for weapon in map(tidy, (self.stats.weapon, self.stats.ranged_weapon)):
            if weapon and weapon not in (who.weapon, who.ranged_weapon):
                check_damage(weapon)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for each in state.group(state.character(self.character)):
            for field, value in self.stats.stats():
                if field != "wild_card":
                    setattr(each, field, value)
            drop_if_harmless(state, each)


class SetNotes(Command[Campaign]):
    label = msg("Change a character's notes")
    character: str
    notes: str

    def rewrites(self) -> str:
        return self.character

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        clean_text(self.notes, msg("A note"), PROSE_LIMIT, multiline=True)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        for each in state.group(state.character(self.character)):
            each.notes = tidy_lines(self.notes)


class SetToughness(Command[Campaign]):
    label = msg("Change Toughness")
    character: str
    toughness: int

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        check_toughness(self.toughness)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        who.toughness, who.armour = self.toughness, min(who.armour, self.toughness - 1)
        drop_if_harmless(state, who)


class SetLuck(Command[Campaign]):
    """It counts from the next night."""

    label = msg("Change a player's nightly Bennies")
    player: str
    luck: int

    def check(self, state: Campaign) -> None:
        state.player(self.player)
        sound = abs(self.luck) <= MOST_LUCK
        require(sound, msg("A player can start with up to {most} more or fewer Bennies.", most=MOST_LUCK))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.player(self.player).luck = self.luck
