"""Trait, damage and Soak rolls, and their rerolls."""

from abc import abstractmethod
from collections.abc import Collection

from royaltable.core.dice_request import Dice
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import tidy
from royaltable.errors import Refused
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.commands.character_move import CharacterMove, check_here
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.damage_notation import read_damage
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.roll_terms import DamageTerms, RerollTerms, SoakTerms, TraitTerms
from royaltable.games.bennies.rolls import MOST_DICE, Results, Roll, Source
from royaltable.games.bennies.state import Campaign, Character, Hero, Hit
from royaltable.games.bennies.traits import JOKER_BONUS, nonzero, trait_dice, trait_modifiers
from royaltable.messages import Message, msg

WIDEST_MODIFIER = 99
HIGHEST_TARGET = 99
RAISE_DIE = 6
NOT_AWAITED = msg("That roll is no longer waiting for dice.")


def _check_modifier(modifier: int) -> None:
    require(
        abs(modifier) <= WIDEST_MODIFIER,
        msg("A modifier can be up to {most} either way.", most=WIDEST_MODIFIER),
    )


class Rolling(CharacterMove):
    faces: list[int] | None = None
    """Real dice, as they were typed in. With None, the app rolls."""
    request: str | None = None
    """The request that the faces answer, if they were asked for."""

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        check_here(character)
        if self.request is not None:
            asked = state.request_of(character.id)
            require(asked and (asked.id, dict(asked.terms)) == (self.request, self.terms), NOT_AWAITED)
        self.check_terms(state, character)
        if self.faces is not None:
            self.dice(character).check(self.faces)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        character = state.character(self.character)
        state.drop_request(character.id)
        throw = self.dice(character).throw(self.faces, context.rng)
        character.roll = roll = self.make(state, character, throw, context)
        if isinstance(character, Hero):
            state.roller = character.id
        if roll.victim and (hit := state.character(roll.victim).hit):
            if roll.kind == "damage":
                hit.damage = roll.total
            else:
                hit.soaked = roll.successes
        tell_numbers(context, character, self.line(character, roll))

    @property
    def terms(self) -> dict[str, object]:
        return {field: value for field, value in self if field not in Rolling.model_fields}

    def dice(self, character: Character) -> Dice:
        return Dice(kind="acing", sides=self.sides_for(character))

    @abstractmethod
    def check_terms(self, state: Campaign, character: Character) -> None: ...

    @abstractmethod
    def sides_for(self, character: Character) -> list[int]: ...

    @abstractmethod
    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        """Pay for the roll, and return it as it stands after this throw."""

    @abstractmethod
    def line(self, who: Character, roll: Roll) -> Message:
        """For the log. It never names a victim, who may be hidden."""


class RollTrait(Rolling, TraitTerms):
    label = msg("Trait roll")

    def check_terms(self, state: Campaign, character: Character) -> None:
        sound = 1 <= self.target <= HIGHEST_TARGET
        require(sound, msg("A target number runs from 1 to {most}.", most=HIGHEST_TARGET))
        _check_modifier(self.modifier)

    def sides_for(self, character: Character) -> list[int]:
        return trait_dice(character, self.sides)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        return Roll(
            id=context.new_id("r"),
            kind="trait",
            dice=self.sides_for(character),
            best=throw,
            last=throw,
            modifiers=trait_modifiers(character, self.modifier, unskilled=self.sides is None),
            target=self.target,
        )

    def line(self, who: Character, roll: Roll) -> Message:
        return msg("{who} rolls {dice}: {result}.", who=who, dice=roll.formula, result=roll.result)


class RollDamage(Rolling, DamageTerms):
    """Against a `victim`, the damage waits to be rerolled, soaked and applied."""

    label = msg("Damage roll")

    def actors(self, state: Campaign) -> Collection[str]:
        """Whether it is refused can turn on a foe's Toughness."""
        return ()

    def check_terms(self, state: Campaign, character: Character) -> None:
        few_enough = len(self.sides_for(character)) <= MOST_DICE
        require(few_enough, msg("Damage can have up to {most} dice.", most=MOST_DICE))
        if self.victim is not None:
            victim = state.character(self.victim)
            require(
                not waiting_harm(victim).lands,
                msg("Apply or dismiss the damage that is waiting for {name} first.", name=victim.name),
            )

    def sides_for(self, character: Character) -> list[int]:
        dice = read_damage(self.damage)[0]
        return [*dice, RAISE_DIE] if dice and self.raised else dice

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        if self.victim is not None:
            victim = state.character(self.victim)
            state.settle_rolls(victim)
            victim.hit = Hit(id=context.new_id("h"), damage=0)
        modifiers: dict[Source, int] = {"modifier": read_damage(self.damage)[1]}
        # A bare number was added up at the table, Joker and all.
        if throw:
            character.weapon = tidy(self.damage)
            modifiers["joker"] = JOKER_BONUS * character.has_joker
        return Roll(
            id=context.new_id("r"),
            kind="damage",
            dice=self.sides_for(character),
            best=throw,
            last=throw,
            modifiers=nonzero(modifiers),
            victim=self.victim,
        )

    def line(self, who: Character, roll: Roll) -> Message:
        if not roll.dice:
            return msg("{who} deals damage: {result}.", who=who, result=roll.result)
        return msg("{who} rolls damage, {dice}: {result}.", who=who, dice=roll.formula, result=roll.result)


class Soak(Rolling, SoakTerms):
    label = msg("Spend a Benny to Soak")

    def check_terms(self, state: Campaign, character: Character) -> None:
        hit, done = character.hit, waiting_harm(character)
        # A hit that does nothing is refused as if it were not there: it may be a hidden foe's.
        if hit is None or not done.lands:
            raise Refused(msg("There is no damage to Soak."))
        require(hit.id == self.hit, msg("That damage is no longer waiting."))
        require(hit.soaked is None, msg("A hit is soaked only once, though that roll can be rerolled."))
        require(done.wounds, msg("This hit deals no Wounds to Soak."))
        check_can_pay(state, character)
        _check_modifier(self.modifier)

    def sides_for(self, character: Character) -> list[int]:
        return trait_dice(character, self.vigor)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        pay(state, character)
        state.settle_rolls(character)
        character.vigor = self.vigor
        return Roll(
            id=context.new_id("r"),
            kind="soak",
            dice=self.sides_for(character),
            best=throw,
            last=throw,
            modifiers=trait_modifiers(character, self.modifier),
            victim=character.id,
        )

    def line(self, who: Character, roll: Roll) -> Message:
        return msg(
            "{who} spends a Benny to Soak, {dice}: {result}.", who=who, dice=roll.formula, result=roll.result
        )


class Reroll(Rolling, RerollTerms):
    """Only the GM gives one for free, though the player may bring its faces."""

    label = msg("Reroll")

    def actors(self, state: Campaign) -> Collection[str]:
        return () if self.free and self.request is None else super().actors(state)

    def check_terms(self, state: Campaign, character: Character) -> None:
        roll = self._roll(character)
        require(roll.id == self.roll, msg("A newer roll has taken the place of that one."))
        require(not roll.critical, msg("A critical failure cannot be rerolled."))
        require(not roll.settled, msg("That hit has been dealt with, so the roll stands."))
        if roll.kind == "soak":
            require(waiting_harm(character).wounds, msg("Every Wound is already soaked."))
        if not self.free:
            check_can_pay(state, character)

    def sides_for(self, character: Character) -> list[int]:
        return self._roll(character).dice

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        if not self.free:
            pay(state, character)
        roll = self._roll(character)
        roll.try_again(throw)
        return roll

    def line(self, who: Character, roll: Roll) -> Message:
        if self.free:
            return msg("{who} rerolls for free: {result}.", who=who, result=roll.result)
        return msg("{who} spends a Benny to reroll: {result}.", who=who, result=roll.result)

    def _roll(self, character: Character) -> Roll:
        if character.roll is None or not character.roll.dice:
            raise Refused(msg("{name} has no dice to reroll.", name=character.name))
        return character.roll


AnyRoll = RollTrait | RollDamage | Soak | Reroll
