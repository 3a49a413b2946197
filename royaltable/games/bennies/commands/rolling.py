"""Trait, damage and Soak rolls, and their rerolls. `faces` are real dice, typed in."""

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import figure, tidy
from royaltable.errors import Refused
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.commands.offers import Offer
from royaltable.games.bennies.commands.wounds import harm, waiting_hit
from royaltable.games.bennies.damage_notation import read_damage, throw_acing
from royaltable.games.bennies.rolls import (
    MOST_DICE,
    USUAL_TARGET,
    WILD_DIE,
    Roll,
    Source,
    TraitDie,
    faces_of,
)
from royaltable.games.bennies.state import Campaign, Character, Hero, Hit

JOKER_BONUS = 2
UNSKILLED = -2
WORST_WOUND_PENALTY = 3
WIDEST_MODIFIER = 99
RAISE_DIE = 6


def trait_dice(character: Character, sides: int) -> list[int]:
    return [sides, WILD_DIE] if character.wild_card else [sides]


def trait_modifiers(character: Character, modifier: int = 0, *, unskilled: bool = False) -> dict[Source, int]:
    require(abs(modifier) <= WIDEST_MODIFIER, f"A modifier can be up to {WIDEST_MODIFIER} either way.")
    return _nonzero(
        {
            "modifier": modifier,
            "unskilled": UNSKILLED * unskilled,
            "wounds": -min(character.wounds, WORST_WOUND_PENALTY),
            "joker": JOKER_BONUS * character.has_joker,
        }
    )


def _nonzero(modifiers: dict[Source, int]) -> dict[Source, int]:
    return {source: by for source, by in modifiers.items() if by}


def _keep(state: Campaign, character: Character, roll: Roll, deed: str, context: MoveContext) -> None:
    """Store the roll, bring the hit that it deals or soaks up to date, and log it."""
    character.roll = roll
    if isinstance(character, Hero):
        state.roller = character.id
    if roll.victim:
        victim = state.character(roll.victim)
        if roll.kind == "damage":
            victim.hit = Hit(damage=roll.total)
        else:
            waiting_hit(victim).soaked = roll.successes
    dice = ", ".join("+".join(map(str, faces_of(*die))) for die in zip(roll.last, roll.dice, strict=True))
    result = f"{figure(roll.total_of(roll.last))} ({dice})" if dice else figure(roll.total)
    if roll.last != roll.best:
        result += f", keeping {figure(roll.total)}"
    # The victim is never named, in case it is hidden.
    verdict = "" if roll.kind == "damage" else f" {roll.outcome}."
    tell_numbers(context, character, f" {deed}: {result}.{verdict}")


class Rolling(Offer):
    faces: list[int] | None = None

    def dice(self, state: Campaign) -> list[int]:
        """The sides of each die that this throws."""
        raise NotImplementedError

    def throw(self, state: Campaign, context: MoveContext) -> list[int]:
        return throw_acing(self.dice(state), self.faces, context.rng)


class RollTrait(Rolling):
    label = "Trait roll"
    sides: TraitDie | None
    """None if unskilled."""
    modifier: int = 0
    target: int = USUAL_TARGET

    def dice(self, state: Campaign) -> list[int]:
        return trait_dice(state.character(self.who), self.sides or 4)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        require(1 <= self.target <= 99, "A target number runs from 1 to 99.")
        character, throw = state.character(self.who), self.throw(state, context)
        modifiers = trait_modifiers(character, self.modifier, unskilled=self.sides is None)
        dice = self.dice(state)
        roll = Roll(kind="trait", dice=dice, best=throw, last=throw, modifiers=modifiers, target=self.target)
        _keep(state, character, roll, f"rolls {roll.formula}", context)


class RollDamage(Rolling):
    """Against a `victim`, the damage waits to be rerolled, soaked and applied."""

    label = "Damage roll"
    damage: str
    victim: str | None = None
    raised: bool = False

    def dice(self, state: Campaign) -> list[int]:
        dice = read_damage(self.damage)[0]
        if dice and self.raised:
            dice.append(RAISE_DIE)
        require(len(dice) <= MOST_DICE, f"Damage can have up to {MOST_DICE} dice.")
        return dice

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character, dice = state.character(self.who), self.dice(state)
        if self.victim is not None:
            victim = state.character(self.victim)
            busy = victim.hit and harm(victim, victim.hit).lands
            require(not busy, f"Apply or dismiss the damage that is waiting for {victim.name} first.")
            state.settle_rolls(victim)
        modifiers: dict[Source, int] = {"modifier": read_damage(self.damage)[1]}
        # A bare number was added up at the table, Joker and all.
        if dice:
            character.weapon = tidy(self.damage)
            modifiers["joker"] = JOKER_BONUS * character.has_joker
        throw = self.throw(state, context)
        roll = Roll(
            kind="damage",
            dice=dice,
            best=throw,
            last=throw,
            modifiers=_nonzero(modifiers),
            victim=self.victim,
        )
        _keep(state, character, roll, f"rolls damage, {roll.formula}" if dice else "deals damage", context)


class Soak(Rolling):
    label = "Spend a Benny to Soak"
    vigor: TraitDie
    modifier: int = 0

    def dice(self, state: Campaign) -> list[int]:
        return trait_dice(state.character(self.who), self.vigor)

    def check(self, state: Campaign) -> None:
        victim = state.character(self.who)
        hit = waiting_hit(victim)
        require(hit.soaked is None, "A hit is soaked only once, though that roll can be rerolled.")
        require(harm(victim, hit).wounds, "This hit deals no Wounds to Soak.")
        check_can_pay(state, victim)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self.check(state)
        victim = state.character(self.who)
        pay(state, victim)
        state.settle_rolls(victim)
        victim.vigor, throw = self.vigor, self.throw(state, context)
        modifiers, dice = trait_modifiers(victim, self.modifier), self.dice(state)
        roll = Roll(kind="soak", dice=dice, best=throw, last=throw, modifiers=modifiers, victim=victim.id)
        _keep(state, victim, roll, f"spends a Benny to Soak, {roll.formula}", context)


class Reroll(Rolling):
    label = "Reroll"
    free: bool = False

    def dice(self, state: Campaign) -> list[int]:
        return self._roll(state).dice

    def check(self, state: Campaign) -> None:
        character, roll = state.character(self.who), self._roll(state)
        require(not roll.critical, "A critical failure cannot be rerolled.")
        require(not roll.settled, "That hit has been dealt with, so the roll stands.")
        if roll.kind == "soak":
            require(harm(character, waiting_hit(character)).wounds, "Every Wound is already soaked.")
        if not self.free:
            check_can_pay(state, character)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        self.check(state)
        character, roll = state.character(self.who), self._roll(state)
        if not self.free:
            pay(state, character)
        roll.try_again(self.throw(state, context))
        _keep(
            state, character, roll, "rerolls for free" if self.free else "spends a Benny to reroll", context
        )

    def _roll(self, state: Campaign) -> Roll:
        character = state.character(self.who)
        if character.roll is None or not character.roll.dice:
            raise Refused(f"{character.name} has no dice to reroll.")
        return character.roll
