"""Distracted, Vulnerable and Stunned; Conviction; and what becomes of a fallen Wild Card."""

from typing import Literal

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_text, tidy
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.characters import MOST_CONVICTION, Fate
from royaltable.games.bennies.commands.character_move import CharacterMove, check_here
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.ordeals import overrule, set_fate, stunned_line
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.traits import conviction_lapsing, is_convinced
from royaltable.games.bennies.turns import break_hold, until_next_turn_ends
from royaltable.messages import msg

Condition = Literal["distracted", "vulnerable", "stunned", "convinced"]


class SetCondition(Command[Campaign]):
    label = msg("Change a condition")
    character: str
    condition: Condition
    on: bool = True

    def check(self, state: Campaign) -> None:
        state.character(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        turns = until_next_turn_ends(state, who) * self.on
        if self.condition == "convinced":
            who.convinced = turns
            return
        if self.condition == "stunned":
            who.stunned = self.on
            overrule(who, "stunned")
            news = stunned_line(who)
        elif self.condition == "distracted":
            who.distracted = turns
            news = (
                msg("{who} is Distracted.", who=who)
                if turns
                else msg("{who} is no longer Distracted.", who=who)
            )
        else:
            who.vulnerable = turns
            news = (
                msg("{who} is Vulnerable.", who=who)
                if turns
                else msg("{who} is no longer Vulnerable.", who=who)
            )
        tell_seen(context, who, news, story=False)
        break_hold(who, context)


class SetConviction(Command[Campaign]):
    label = msg("Change Conviction")
    character: str
    conviction: int

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        sound = 0 <= self.conviction <= MOST_CONVICTION
        require(sound, msg("Conviction runs from 0 to {most}.", most=MOST_CONVICTION))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        who.conviction = self.conviction
        tell_numbers(context, who, msg("{who} now has {tokens} Conviction.", who=who, tokens=self.conviction))


class SpendConviction(CharacterMove):
    label = msg("Spend Conviction")

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        check_here(who)
        require(who.conviction, msg("{name} has no Conviction.", name=who.name))
        require(not is_convinced(state, who), msg("Conviction is already adding its die."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        who.conviction, who.convinced = who.conviction - 1, until_next_turn_ends(state, who)
        tell_numbers(context, who, msg("{who} spends Conviction.", who=who))


class KeepConviction(CharacterMove):
    label = msg("Spend a Benny to keep Conviction")

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        require(conviction_lapsing(state, who), msg("Conviction is kept in the turn that it would lapse in."))
        check_can_pay(state, who)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        pay(state, who)
        who.convinced = until_next_turn_ends(state, who)
        tell_numbers(context, who, msg("{who} spends a Benny to keep Conviction for a round.", who=who))


class SetFate(Command[Campaign]):
    """The GM's word in place of a Vigor roll, as when a friend stops the bleeding."""

    label = msg("Decide a fate")
    character: str
    fate: Fate

    def check(self, state: Campaign) -> None:
        who = state.character(self.character)
        require(who.wild_card and who.felled, msg("Only a Wild Card with four Wounds is in that danger."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        overrule(who, "out", "bleeding")
        set_fate(state, who, self.fate, context)


class NoteInjury(Command[Campaign]):
    label = msg("Note an injury")
    character: str
    injury: str

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        clean_text(self.injury, msg("An injury"), PHRASE_LIMIT)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        who.injury = tidy(self.injury)
        if who.injury:
            tell_numbers(context, who, msg("{who} is injured: “{injury}”", who=who, injury=who.injury))
