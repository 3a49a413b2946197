"""Trait, attack, damage, Soak and recovery rolls, and their rerolls."""

from abc import abstractmethod
from collections.abc import Collection

from royaltable.core.dice_request import Dice
from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PHRASE_LIMIT, clean_name, clean_text, tidy
from royaltable.errors import Refused
from royaltable.games.bennies.audience import tell_numbers
from royaltable.games.bennies.characters import Character, Strike, is_enemy, is_hidden
from royaltable.games.bennies.commands.character_move import CharacterMove, check_here
from royaltable.games.bennies.commands.chips import check_can_pay, pay
from royaltable.games.bennies.damage_notation import Damage, read_damage
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.hits import apply_hit, land, new_id, open_strike
from royaltable.games.bennies.ordeals import come_through
from royaltable.games.bennies.roll_terms import (
    AttackTerms,
    DamageTerms,
    DieTerms,
    RecoveryTerms,
    RerollTerms,
    SoakTerms,
    TraitTerms,
)
from royaltable.games.bennies.rolls import CONVICTION_DIE, MOST_DICE, Results, Roll, RollKind, Source
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import A_TRAIT, STRENGTH, VIGOR, Die, check_trait_count
from royaltable.games.bennies.traits import (
    JOKER_BONUS,
    ORDEAL_TRAITS,
    Attempt,
    aimed,
    attempt,
    die_for,
    is_convinced,
    nonzero,
)
from royaltable.games.bennies.turns import owed
from royaltable.messages import Message, msg

WIDEST_MODIFIER = 99
HIGHEST_TARGET = 99
RAISE_DIE = 6
NOT_AWAITED = msg("That roll is no longer waiting for dice.")


class Rolling(CharacterMove):
    faces: list[int] | None = None
    """Real dice, as they were typed in. With None, the app rolls."""
    request: str | None = None
    """The request that the faces answer, if they were asked for."""

    def actors(self, state: Campaign) -> Collection[str]:
        """A player may bring the faces for a roll that only the GM could ask for."""
        return super().actors(state) if self.request is not None or self.is_players(state) else ()

    def check(self, state: Campaign) -> None:
        character = state.character(self.character)
        check_here(character)
        if self.request is not None:
            asked = state.request_of(character.id)
            require(asked and (asked.id, dict(asked.terms)) == (self.request, self.terms), NOT_AWAITED)
        self.check_terms(state, character)
        if self.faces is not None:
            self.dice(state, character).check(self.faces)

    def apply(self, state: Campaign, context: MoveContext) -> None:
        who = state.character(self.character)
        state.drop_request(who.id)
        throw = self.dice(state, who).throw(self.faces, context.rng)
        who.roll = roll = self.make(state, who, throw, context)
        if not is_enemy(who):
            state.roller = who.id
        tell_numbers(context, who, self.line(state, who, roll))
        _take_effect(state, who, roll, context)

    @property
    def terms(self) -> dict[str, object]:
        return {field: value for field, value in self if field not in Rolling.model_fields}

    def dice(self, state: Campaign, character: Character) -> Dice:
        return Dice(kind="acing", sides=self.sides_for(state, character))

    def is_players(self, state: Campaign) -> bool:
        return True

    def line(self, state: Campaign, who: Character, roll: Roll) -> Message:
        dice = roll.formula(secrets=is_enemy(who))
        return msg("{who} rolls {dice}: {result}.", who=who, dice=dice, result=roll.result)

    @abstractmethod
    def check_terms(self, state: Campaign, character: Character) -> None: ...

    @abstractmethod
    def sides_for(self, state: Campaign, character: Character) -> list[int]: ...

    @abstractmethod
    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        """Pay for the roll, and return it as it stands after this throw."""


def _take_effect(state: Campaign, who: Character, roll: Roll, context: MoveContext) -> None:
    if roll.kind == "attack":
        who.strikes = [
            Strike(victim=victim, raised=hit, ranged=roll.ranged)
            for victim in roll.victims
            for hit in roll.hits
        ]
    elif roll.kind == "damage":
        land(state, roll, context)
    elif roll.kind == "soak" and who.hit:
        who.hit.soaked = roll.successes
        if not waiting_harm(who).shaken:
            apply_hit(state, who, context)
    else:
        come_through(state, who, roll, context)


class _TraitRolling(Rolling):
    modifier: int = 0

    def check_terms(self, state: Campaign, character: Character) -> None:
        sound = abs(self.modifier) <= WIDEST_MODIFIER
        require(sound, msg("A modifier can be up to {most} either way.", most=WIDEST_MODIFIER))

    def sides_for(self, state: Campaign, character: Character) -> list[int]:
        return self.attempt(state, character).dice

    @abstractmethod
    def attempt(self, state: Campaign, character: Character) -> Attempt: ...

    def thrown(
        self, state: Campaign, who: Character, kind: RollKind, throw: Results, context: MoveContext
    ) -> Roll:
        tried = self.attempt(state, who)
        return Roll(
            id=new_id(context, who, "r"),
            kind=kind,
            dice=tried.dice,
            shots=tried.shots,
            conviction=tried.conviction,
            best=throw,
            last=throw,
            modifiers=tried.modifiers,
            target=tried.target,
        )


class _Action(_TraitRolling, DieTerms):
    """A roll of any die, which may be given a name."""

    def check_terms(self, state: Campaign, character: Character) -> None:
        super().check_terms(state, character)
        if tidy(self.trait) and not character.die(clean_name(self.trait, A_TRAIT)):
            check_trait_count(len(character.traits) + 1)

    @property
    def die(self) -> Die | None:
        return Die(sides=self.sides, plus=self.plus) if self.sides else None

    def named(self, who: Character, roll: Roll) -> Roll:
        roll.trait = who.spelling(self.trait)
        if roll.trait and self.die:
            who.remember(roll.trait, self.die)
        return roll


class RollTrait(_Action, TraitTerms):
    label = msg("Trait roll")

    def check_terms(self, state: Campaign, character: Character) -> None:
        sound = 1 <= self.target <= HIGHEST_TARGET
        require(sound, msg("A target number runs from 1 to {most}.", most=HIGHEST_TARGET))
        super().check_terms(state, character)

    def attempt(self, state: Campaign, character: Character) -> Attempt:
        return attempt(state, character, self.die, self.modifier)._replace(target=self.target)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        roll = self.thrown(state, character, "trait", throw, context)
        roll.secret = self.secret
        return self.named(character, roll)


class Attack(_Action, AttackTerms):
    """Each die that hits leaves a strike, which `RollDamage` takes up."""

    label = msg("Attack")

    def is_players(self, state: Campaign) -> bool:
        """A hidden foe is refused just as one that does not exist."""
        return any(foe.id == self.victim for foe in state.enemies_in_sight)

    def check_terms(self, state: Campaign, character: Character) -> None:
        check_here(state.character(self.victim))
        super().check_terms(state, character)

    def attempt(self, state: Campaign, character: Character) -> Attempt:
        plain = attempt(state, character, self.die, self.modifier)
        return aimed(plain, state.character(self.victim), melee=self.melee, shots=self.shots)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        roll = self.thrown(state, character, "attack", throw, context)
        roll.victims, roll.secret = [self.victim], self.melee and is_enemy(state.character(self.victim))
        roll.ranged = not self.melee
        return self.named(character, roll)

    def line(self, state: Campaign, who: Character, roll: Roll) -> Message:
        victim = state.character(self.victim)
        if is_hidden(victim):
            return super().line(state, who, roll)
        dice = roll.formula(secrets=is_enemy(who))
        return msg(
            "{who} attacks {victim}, {dice}: {result}.", who=who, victim=victim, dice=dice, result=roll.result
        )


class RollDamage(Rolling, DamageTerms):
    """Where it does harm, the damage waits to be rerolled, soaked and applied."""

    label = msg("Damage roll")

    def actors(self, state: Campaign) -> Collection[str]:
        """A player rolls only for his own hit, or a refusal would tell him of foes that he has not struck."""
        return [
            player.id
            for player in state.present
            if player.id == self.character
            and (strike := open_strike(state, player))
            and ([strike.victim], strike.raised) == (self.victims, self.raised)
        ]

    def check_terms(self, state: Campaign, character: Character) -> None:
        clean_text(self.damage, msg("Damage"), PHRASE_LIMIT)
        few_enough = len(self.sides_for(state, character)) <= MOST_DICE
        require(few_enough, msg("Damage can have up to {most} dice.", most=MOST_DICE))
        for victim in map(state.character, self.victims):
            require(
                victim.hit is None,
                msg("Apply or dismiss the damage that is waiting for {name} first.", name=victim.name),
            )

    def sides_for(self, state: Campaign, character: Character) -> list[int]:
        dice = self._read(character).dice
        return dice and dice + [RAISE_DIE] * self.raised + [CONVICTION_DIE] * is_convinced(state, character)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        damage = self._read(character)
        modifiers: dict[Source, int] = {"modifier": damage.bonus}
        # A bare number was added up at the table, Joker and all.
        if throw:
            for each in state.group(character):
                if self.ranged and (each is character or not each.ranged_weapon):
                    each.ranged_weapon = tidy(self.damage)
                elif not self.ranged and (each is character or not each.weapon):
                    each.weapon = tidy(self.damage)
            modifiers["joker"] = JOKER_BONUS * character.has_joker
        del character.strikes[:1]
        return Roll(
            id=new_id(context, character, "r"),
            kind="damage",
            dice=self.sides_for(state, character),
            conviction=bool(throw) and is_convinced(state, character),
            best=throw,
            last=throw,
            modifiers=nonzero(modifiers),
            piercing=damage.piercing,
            victims=list(dict.fromkeys(self.victims)),
        )

    def line(self, state: Campaign, who: Character, roll: Roll) -> Message:
        if not roll.dice:
            return msg("{who} deals damage: {result}.", who=who, result=roll.result)
        dice = roll.formula(secrets=False)
        return msg("{who} rolls damage, {dice}: {result}.", who=who, dice=dice, result=roll.result)

    def _read(self, character: Character) -> Damage:
        return read_damage(self.damage, character.die(STRENGTH))


class Soak(_TraitRolling, SoakTerms):
    label = msg("Spend a Benny to Soak")

    def check_terms(self, state: Campaign, character: Character) -> None:
        if (hit := character.hit) is None:
            raise Refused(msg("There is no damage to Soak."))
        require(hit.id == self.hit, msg("That damage is no longer waiting."))
        require(hit.soaked is None, msg("A hit is soaked only once, though that roll can be rerolled."))
        require(waiting_harm(character).wounds, msg("This hit deals no Wounds to Soak."))
        check_can_pay(state, character)
        super().check_terms(state, character)

    def attempt(self, state: Campaign, character: Character) -> Attempt:
        return attempt(state, character, die_for(character, VIGOR, self.vigor), self.modifier, action=False)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        pay(state, character)
        state.settle_rolls(character)
        if self.vigor:
            character.remember(VIGOR, die_for(character, VIGOR, self.vigor))
        roll = self.thrown(state, character, "soak", throw, context)
        roll.victims = [character.id]
        return roll

    def line(self, state: Campaign, who: Character, roll: Roll) -> Message:
        dice = roll.formula(secrets=False)
        return msg("{who} spends a Benny to Soak, {dice}: {result}.", who=who, dice=dice, result=roll.result)


class RollToRecover(_TraitRolling, RecoveryTerms):
    """A player rolls when it is owed. The GM may call for it at any time."""

    label = msg("Roll to recover")

    def is_players(self, state: Campaign) -> bool:
        return any(self.ordeal in owed(state, each) for each in state.players if each.id == self.character)

    def check_terms(self, state: Campaign, character: Character) -> None:
        require(character.suffers(self.ordeal), msg("{name} has no need of that roll.", name=character.name))
        super().check_terms(state, character)

    def attempt(self, state: Campaign, character: Character) -> Attempt:
        die = die_for(character, ORDEAL_TRAITS[self.ordeal], self.sides)
        return attempt(state, character, die, self.modifier, action=False)

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        roll = self.thrown(state, character, self.ordeal, throw, context)
        roll.trait = ORDEAL_TRAITS[self.ordeal]
        if self.sides:
            character.remember(roll.trait, die_for(character, roll.trait, self.sides))
        if self.ordeal not in character.tried:
            character.tried.append(self.ordeal)
        return roll


class Reroll(Rolling, RerollTerms):
    label = msg("Reroll")

    def is_players(self, state: Campaign) -> bool:
        return not self.free

    def check_terms(self, state: Campaign, character: Character) -> None:
        roll = self._roll(character)
        require(roll.id == self.roll, msg("A newer roll has taken the place of that one."))
        require(not roll.critical, msg("A critical failure cannot be rerolled."))
        if roll.kind in ORDEAL_TRAITS:
            require(not roll.settled, msg("There is nothing more to gain from that roll."))
        require(not roll.settled, msg("That hit has been dealt with, so the roll stands."))
        if not self.free:
            check_can_pay(state, character)

    def sides_for(self, state: Campaign, character: Character) -> list[int]:
        return self._roll(character).dice

    def make(self, state: Campaign, character: Character, throw: Results, context: MoveContext) -> Roll:
        if not self.free:
            pay(state, character)
        roll = self._roll(character)
        roll.try_again(throw)
        return roll

    def line(self, state: Campaign, who: Character, roll: Roll) -> Message:
        if self.free:
            return msg("{who} rerolls for free: {result}.", who=who, result=roll.result)
        return msg("{who} spends a Benny to reroll: {result}.", who=who, result=roll.result)

    def _roll(self, character: Character) -> Roll:
        if character.roll is None or not character.roll.dice:
            raise Refused(msg("{name} has no dice to reroll.", name=character.name))
        return character.roll


AnyRoll = RollTrait | Attack | RollDamage | Soak | RollToRecover | Reroll
