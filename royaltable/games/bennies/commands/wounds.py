"""Settling a hit, and changing Shaken, Wounds and Fatigue."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_gm, tell_numbers, tell_seen
from royaltable.games.bennies.characters import LAST_FATIGUE, Character
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.hits import apply_hit, drop_hit, out_line, shaken_line
from royaltable.games.bennies.ordeals import overrule
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.turns import break_hold, deal_in, set_wounds
from royaltable.messages import msg, plural


def _check_hit(victim: Character, hit: str) -> None:
    require(victim.hit and victim.hit.id == hit, msg("That damage is no longer waiting."))


def _fall_or_rise(state: Campaign, who: Character, context: MoveContext) -> None:
    tell_seen(context, who, out_line(who))
    break_hold(who, context)
    if not who.out and who in state.order(secrets=True):
        deal_in(state, [who], context)


class ApplyHit(CharacterMove):
    label = msg("Apply damage")
    hit: str

    def check(self, state: Campaign) -> None:
        _check_hit(state.character(self.character), self.hit)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        apply_hit(state, state.character(self.character), context)


class DismissHit(Command[Campaign]):
    label = msg("Dismiss damage")
    character: str
    hit: str

    def check(self, state: Campaign) -> None:
        _check_hit(state.character(self.character), self.hit)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        victim = state.character(self.character)
        drop_hit(state, victim)
        tell_gm(context, victim, msg("The damage to {who} is dismissed.", who=victim))


class SetShaken(Command[Campaign]):
    label = msg("Change Shaken")
    character: str
    shaken: bool

    def check(self, state: Campaign) -> None:
        state.character(self.character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.character)
        if character.shaken != self.shaken:
            character.shaken = self.shaken
            overrule(character, "shaken")
            tell_seen(context, character, shaken_line(character))
            break_hold(character, context)


class Unshake(CharacterMove):
    label = msg("Spend a Benny to stop being Shaken")

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        require(character.suffers("shaken"), msg("{name} is not Shaken.", name=character.name))
        check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.character)
        pay(state, character)
        character.shaken = False
        overrule(character, "shaken")
        tell_numbers(context, character, msg("{who} spends a Benny to recover.", who=character))
        tell_seen(context, character, shaken_line(character))


class SetWounds(Command[Campaign]):
    label = msg("Change Wounds")
    character: str
    wounds: int

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        name, most = character.name, character.last_wound
        require(
            0 <= self.wounds <= most,
            plural(
                "{name} can have 0 to {count} Wound.", "{name} can have 0 to {count} Wounds.", most, name=name
            ),
        )

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        was_out, had_turn = who.out, who.waiting
        set_wounds(state, who, self.wounds)
        if not who.felled:
            who.fate = None
            overrule(who, "out", "bleeding")
        news = plural("{who} now has {count} Wound.", "{who} now has {count} Wounds.", self.wounds, who=who)
        tell_numbers(context, who, news, story=False)
        if was_out and had_turn and not who.out:
            # He was Bleeding Out or fell in his own turn, and keeps his place in the round.
            tell_seen(context, who, out_line(who))
        elif who.out != was_out:
            _fall_or_rise(state, who, context)


class SetFatigue(Command[Campaign]):
    label = msg("Change Fatigue")
    character: str
    fatigue: int

    def check(self, state: Campaign) -> None:
        state.character(self.character)
        require(0 <= self.fatigue <= LAST_FATIGUE, msg("Fatigue runs from 0 to {most}.", most=LAST_FATIGUE))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        was_out, who.fatigue = who.out, self.fatigue
        tell_numbers(
            context, who, msg("{who} now has Fatigue {level}.", who=who, level=self.fatigue), story=False
        )
        if who.out != was_out:
            _fall_or_rise(state, who, context)
