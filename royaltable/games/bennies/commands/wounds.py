"""Settling a hit, and changing Shaken and Wounds."""

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.games.bennies.audience import tell_gm, tell_numbers, tell_seen
from royaltable.games.bennies.commands.character_move import CharacterMove
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.commands.combat import deal_in
from royaltable.games.bennies.harm import Harm, waiting_harm
from royaltable.games.bennies.state import Campaign, Character, Hero
from royaltable.messages import Message, msg, plural


def _shaken_line(who: Character) -> Message:
    return msg("{who} is Shaken.", who=who) if who.shaken else msg("{who} is no longer Shaken.", who=who)


def _out_line(who: Character) -> Message:
    return msg("{who} is out of the fight.", who=who) if who.out else msg("{who} is back up.", who=who)


def _wounded_line(who: Hero, wounds: int) -> Message:
    if who.out:
        return plural(
            "{who} takes {count} Wound and is out of the fight.",
            "{who} takes {count} Wounds and is out of the fight.",
            wounds,
            who=who,
        )
    return plural(
        "{who} takes {count} Wound and is Shaken.",
        "{who} takes {count} Wounds and is Shaken.",
        wounds,
        who=who,
    )


def _tell_harm(context: MoveContext, who: Character, done: Harm) -> None:
    if not done.lands:
        tell_gm(context, who, msg("{who} is unharmed.", who=who))
    elif not done.wounds:
        tell_seen(
            context, who, _shaken_line(who) if who.shaken else msg("{who} shrugs off the hit.", who=who)
        )
    elif isinstance(who, Hero):
        context.say(_wounded_line(who, done.wounds))
    else:
        news = plural("{who} takes {count} Wound.", "{who} takes {count} Wounds.", done.wounds, who=who)
        tell_gm(context, who, news)
        tell_seen(context, who, _out_line(who) if who.out else _shaken_line(who))


class _SettleHit(Command[Campaign]):
    character: str
    hit: str

    def check(self, state: Campaign) -> None:
        hit = state.character(self.character).hit
        require(hit and hit.id == self.hit, msg("That damage is no longer waiting."))


class ApplyHit(_SettleHit):
    label = msg("Apply damage")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        victim = state.character(self.character)
        done = waiting_harm(victim)
        state.settle_rolls(victim)
        victim.hit, victim.shaken = None, done.shaken
        victim.wounds = min(victim.last_wound, victim.wounds + done.wounds)
        _tell_harm(context, victim, done)


class DismissHit(_SettleHit):
    label = msg("Dismiss damage")

    def apply(self, state: Campaign, context: MoveContext) -> None:
        victim = state.character(self.character)
        state.settle_rolls(victim)
        victim.hit = None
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
            tell_seen(context, character, _shaken_line(character))


class Unshake(CharacterMove):
    label = msg("Spend a Benny to stop being Shaken")

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        require(character.shaken, msg("{name} is not Shaken.", name=character.name))
        check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.character)
        pay(state, character)
        character.shaken = False
        tell_numbers(context, character, msg("{who} spends a Benny to recover.", who=character))
        tell_seen(context, character, _shaken_line(character))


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
        was_out, who.wounds = who.out, self.wounds
        news = plural("{who} now has {count} Wound.", "{who} now has {count} Wounds.", self.wounds, who=who)
        tell_numbers(context, who, news, story=False)
        if who.out != was_out:
            tell_seen(context, who, _out_line(who))
            if not who.cards and who in state.order(secrets=True):
                deal_in(state, [who], context)
