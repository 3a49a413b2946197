"""Damage against Toughness: Shaken and Wounds."""

from typing import NamedTuple

from royaltable.core.command import Command
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import count
from royaltable.errors import Refused
from royaltable.games.bennies.audience import tell_numbers, tell_seen
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.commands.combat import deal_in
from royaltable.games.bennies.commands.offers import Offer
from royaltable.games.bennies.rolls import RAISE
from royaltable.games.bennies.state import Campaign, Character, Foe, Hit


class Harm(NamedTuple):
    lands: bool
    wounds: int
    shaken: bool
    """Whether the victim is Shaken afterwards."""
    out: bool

    @property
    def words(self) -> str:
        if not self.lands:
            return "No effect"
        if not self.wounds:
            return "Shaken" if self.shaken else "All soaked"
        return f"{count(self.wounds, 'Wound')} and {'out' if self.out else 'Shaken'}"


def harm(victim: Character, hit: Hit) -> Harm:
    """What the hit would do if it were applied now."""
    if hit.damage < victim.toughness:
        return Harm(False, 0, victim.shaken, victim.out)
    dealt = max((hit.damage - victim.toughness) // RAISE, int(victim.shaken))
    wounds = max(0, dealt - (hit.soaked or 0))
    all_soaked = dealt > 0 and wounds == 0
    return Harm(True, wounds, not all_soaked, victim.wounds + wounds >= victim.last_wound)


def waiting_hit(victim: Character) -> Hit:
    if victim.hit is None:
        raise Refused(f"No damage is waiting for {victim.name}.")
    return victim.hit


class ApplyHit(Command[Campaign]):
    label = "Apply damage"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        victim = state.character(self.who)
        done = harm(victim, waiting_hit(victim))
        state.settle_rolls(victim)
        victim.hit, victim.shaken = None, done.shaken
        victim.wounds = min(victim.last_wound, victim.wounds + done.wounds)
        if not done.lands:
            context.whisper(victim.name, " is unharmed.")
        elif done.wounds:
            wounds = count(done.wounds, "Wound")
            ending = "out of the fight" if done.out else "Shaken"
            if isinstance(victim, Foe):
                tell_numbers(context, victim, f" takes {wounds}.")
                tell_seen(context, victim, f" is {ending}.")
            else:
                context.say(victim, f" takes {wounds} and is {ending}.")
        else:
            tell_seen(context, victim, " is Shaken." if done.shaken else " shrugs off the hit.")


class DismissHit(Command[Campaign]):
    label = "Dismiss damage"
    who: str

    def apply(self, state: Campaign, context: MoveContext) -> None:
        victim = state.character(self.who)
        waiting_hit(victim)
        state.settle_rolls(victim)
        victim.hit = None
        context.whisper("The damage to ", victim.name, " is dismissed.")


class SetShaken(Command[Campaign]):
    label = "Change Shaken"
    who: str
    shaken: bool

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.who)
        if character.shaken != self.shaken:
            character.shaken = self.shaken
            tell_seen(context, character, " is Shaken." if self.shaken else " is no longer Shaken.")


class Unshake(Offer):
    label = "Spend a Benny to stop being Shaken"

    def check(self, state: Campaign) -> None:
        character = state.character(self.who)
        require(character.shaken, f"{character.name} is not Shaken.")
        check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self.check(state)
        character = state.character(self.who)
        pay(state, character)
        tell_numbers(context, character, " spends a Benny to recover.")
        SetShaken(who=self.who, shaken=False).apply(state, context)


class SetWounds(Command[Campaign]):
    label = "Change Wounds"
    who: str
    wounds: int

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.who)
        most = character.last_wound
        require(0 <= self.wounds <= most, f"{character.name} can have 0 to {count(most, 'Wound')}.")
        was_out, character.wounds = character.out, self.wounds
        tell_numbers(context, character, f" now has {count(self.wounds, 'Wound')}.")
        if character.out != was_out:
            tell_seen(context, character, " is back up." if was_out else " is out of the fight.")
            if not character.cards and character in state.order(secrets=True):
                deal_in(state, [character], context)
