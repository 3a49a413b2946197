"""Setting up a trait roll or an attack."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT, clean_name, signed
from royaltable.dice.chances import percent
from royaltable.games.bennies.characters import Character, is_enemy
from royaltable.games.bennies.commands.rolling import Attack, RollTrait
from royaltable.games.bennies.commands.sheets import SetStats
from royaltable.games.bennies.gm_view import Sheet
from royaltable.games.bennies.odds import chance_of
from royaltable.games.bennies.rolls import MOST_SHOTS, USUAL_TARGET, modifier_words
from royaltable.games.bennies.stats import (
    A_TRAIT,
    COMMON_TRAITS,
    FIGHTING,
    MOST_PARRY,
    SHOOTING,
    TRAIT_DICE,
    USUAL_DIE,
    Die,
    TraitDie,
    trait_name,
)
from royaltable.messages import joined, plural, tr
from royaltable.ui.games.bennies.host import BenniesHost, MakeRoll
from royaltable.ui.games.bennies.widgets.dials import MODIFIERS, Dial
from royaltable.ui.games.bennies.widgets.die_button import DieButton
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.choices import Select, Stepper
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up

Purpose = Literal["trait", "melee", "ranged"]
_USUAL_TRAITS: dict[Purpose, str] = {"trait": "", "melee": FIGHTING, "ranged": SHOOTING}


class TraitForm(QWidget):
    def __init__(self, host: BenniesHost, throw: MakeRoll, on_modifier: Do, on_aim: Do) -> None:
        super().__init__()
        self._host, self._throw, self._on_aim = host, throw, on_aim
        self._who = self._trait = ""
        self._purpose: Purpose = "trait"
        self.victim: Select[str] = Select(tr("Attack whom"), {}, self.aim_at)
        counts = {n: str(plural("{count} die", "{count} dice", n)) for n in range(1, MOST_SHOTS + 1)}
        self._shots = Select(tr("Trait dice"), counts, self._set_shots)
        self.modifier = Dial(tr("Modifier"), 0, MODIFIERS, signed, on_modifier)
        self.target = Dial(tr("Target"), USUAL_TARGET, range(1, 41), on_turn=self._show)
        self._secret = icon_button(tr("Keep the target from the table"), "eye-shut", self._flip_secret)
        self._parry = Stepper(tr("The target's Parry"), self._step_parry)
        self._name = Button("", self._offer_traits, icon="drop-down", tip=tr("Which trait"), small=True)
        self._automatic = Label("", SMALL, "muted", lines=2)
        choices: list[TraitDie | None] = [None, *TRAIT_DICE]
        self._dice = {sides: DieButton(sides, partial(self.roll, sides)) for sides in choices}
        modifier, target, parry = (
            Label(words, SMALL, "muted") for words in (tr("Modifier"), tr("Target"), tr("Parry"))
        )
        self._aiming = group(row((self.victim, 1), self._shots, gap=4))
        self._targeting = group(row(self._secret, target, self.target, gap=4))
        self._parrying = group(row(parry, self._parry, gap=6))
        dials = row(modifier, self.modifier, STRETCH, self._targeting, self._parrying, gap=6)
        dice = row(*((button, 1) for button in self._dice.values()), gap=4)
        column(self._aiming, dials, dice, row((self._automatic, 1), self._name, gap=4), gap=4, on=self)

    def set(self, sheet: Sheet, purpose: Purpose) -> None:
        if (sheet.character.id, purpose) != (self._who, self._purpose):
            self._who, self._purpose, self._trait = sheet.character.id, purpose, _USUAL_TRAITS[purpose]
            self.modifier.reset()
            self.target.reset()
            self._secret.select(False)
            self._shots.set(1)
            self.victim.set(None)
        victims = {who: str(name) for who, name in sheet.victims.items() if who != self._who}
        self.victim.offer(victims)
        if self.victim.value not in victims:
            self.victim.set(None)
        self._show()

    @property
    def wants_victim(self) -> bool:
        return self._purpose != "trait" and self.victim.value is None

    @property
    def aimed(self) -> list[str]:
        return [self.victim.value] if self.victim.value else []

    def aim_at(self, victim: str) -> None:
        self.victim.set(victim)
        self._on_aim()

    def roll(self, sides: TraitDie | None) -> None:
        if self.wants_victim:
            self._host.notify(tr("Click the tile of whoever is attacked."))
            return
        move = self._move(sides)
        if self._purpose == "trait":
            # Or the next die would be remembered under this name too.
            self._trait = ""
        self._throw(move)

    @property
    def _character(self) -> Character:
        return self._host.state.character(self._who)

    def _own(self, sides: TraitDie | None) -> Die | None:
        known = self._character.die(self._trait)
        return known if known and known.sides == sides else None

    def _move(self, sides: TraitDie | None) -> RollTrait | Attack:
        own = self._own(sides)
        terms = {"character": self._who, "trait": self._trait, "sides": sides, "plus": own.plus if own else 0}
        terms["modifier"] = self.modifier.value
        if self._purpose != "trait" and self.victim.value:
            aim = {"victim": self.victim.value, "melee": self._purpose == "melee", "shots": self._shots.value}
            return Attack.model_validate(terms | aim)
        return RollTrait.model_validate(
            terms | {"target": self.target.value, "secret": self._secret.isChecked()}
        )

    def _show(self) -> None:
        state, character, attack = self._host.state, self._character, self._purpose != "trait"
        victim = (
            state.character(self.victim.value) if self._purpose == "melee" and self.victim.value else None
        )
        covered = victim is not None and is_enemy(victim) and self._host.secrets_hidden
        self._aiming.setVisible(attack)
        self._targeting.setVisible(not attack)
        self._secret.setVisible(self.target.value != USUAL_TARGET or self._secret.isChecked())
        self._parrying.setVisible(victim is not None and not covered)
        self._parry.set(victim.parry if victim and not covered else "")
        self._name.set(str(trait_name(self._trait)) or tr("By name"))
        for sides, button in self._dice.items():
            unknown = covered or self.wants_victim
            chance = "" if unknown else percent(chance_of(self._move(sides).attempt(state, character)))
            button.set(chance, self._own(sides))
        tried = self._move(USUAL_DIE).attempt(state, character)
        if self.wants_victim:
            self._automatic.set(tr("Click the tile of whoever is attacked."), "gold_text")
        elif added := modifier_words(tried.modifiers | {"modifier": 0}, conviction=tried.conviction):
            self._automatic.set(tr("Added for you: {modifiers}", modifiers=joined(added, " ")), "accent_text")
        elif self._trait and not character.die(self._trait):
            self._automatic.set(tr("Click a die to roll it. It is remembered."), "muted")
        elif character.wild_card:
            self._automatic.set(tr("Click a die to roll it. With the Wild Die."), "muted")
        else:
            self._automatic.set(tr("Click a die to roll it. No Wild Die."), "muted")

    def _offer_traits(self) -> None:
        character = self._character
        known: list[Item] = [
            Action(f"{trait_name(name)} {die}", partial(self._roll_known, name, die))
            for name, die in character.traits.items()
        ]
        fresh: list[Item] = [
            Action(str(words), partial(self._name_next, name))
            for name, words in COMMON_TRAITS.items()
            if not character.die(name)
        ]
        fresh += [SEPARATOR, Action(tr("Another name…"), self._ask_name)]
        pop_up(self._name, [*known, SEPARATOR, Submenu(tr("A new trait"), fresh)] if known else fresh)

    def _roll_known(self, name: str, die: Die) -> None:
        self._name_next(name)
        if not self.wants_victim:
            self.roll(die.sides)

    def _name_next(self, name: str) -> None:
        self._trait = name
        self._show()

    def _ask_name(self) -> None:
        def named(text: str) -> None:
            self._name_next(clean_name(text, A_TRAIT))

        prompt = tr("The die that you click next is remembered under this name.")
        ask_text(self, tr("Name the trait"), prompt, tr("Name it"), named, limit=NAME_LIMIT)

    def _set_shots(self, shots: int) -> None:
        self._shots.set(shots)
        self._show()

    def _flip_secret(self) -> None:
        self._secret.select(not self._secret.isChecked())

    def _step_parry(self, by: int) -> None:
        victim = self._host.state.character(self.victim.value or self._who)
        stats = victim.stats()
        stats.parry = max(0, min(MOST_PARRY, stats.parry + by))
        self._host.do(SetStats(character=victim.id, stats=stats))
