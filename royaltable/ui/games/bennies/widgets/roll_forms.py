"""Setting up a trait roll or a damage roll."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from royaltable.core.text import signed
from royaltable.dice.chances import percent
from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.commands.rolling import AnyRoll, RollDamage, RollTrait
from royaltable.games.bennies.gm_view import Sheet
from royaltable.games.bennies.odds import chance_of
from royaltable.games.bennies.rolls import USUAL_TARGET, modifier_words
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import TRAIT_DICE, Die, TraitDie
from royaltable.games.bennies.traits import attempt
from royaltable.messages import joined, tr
from royaltable.ui.games.bennies.widgets.dials import Dial
from royaltable.ui.kit.paint.canvas import Canvas, Ink, band, square
from royaltable.ui.kit.paint.dice import Face, paint_die
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.paint.type import SMALL, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.choices import Select, Toggle
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.tile import Tile, steady

MakeRoll = Callable[[AnyRoll], None]
MODIFIERS = range(-20, 21)


class DieLook(NamedTuple):
    sides: TraitDie | None
    chance: str
    fill: Ink = "raised"


class DieButton(Tile[DieLook]):
    """A trait die over its chance of success. None is the unskilled roll."""

    size_wanted = (40, 58)
    policy = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def __init__(self, sides: TraitDie | None, on_click: Do) -> None:
        super().__init__(on_click)
        self._sides = sides
        self._name = tr("Trait roll: d{sides}", sides=sides) if sides else tr("Trait roll: unskilled")

    def set(self, chance: str) -> None:
        tip = tr("{name}, {chance} to succeed", name=self._name, chance=chance)
        self.show_look(DieLook(self._sides, chance), self._name, tip)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, _paint_die_button, self.look._replace(fill=self.lit(canvas, self.look.fill)))


def _paint_die_button(canvas: Canvas, rect: QRectF, look: DieLook) -> None:
    sides, chance, fill = look
    canvas.box(rect, fill, "line", 7)
    die = square(QPointF(rect.center().x(), rect.top() + px(22)), px(36))
    paint_die(canvas, die, Face(sides or 4, None, "plain" if sides else "miss"))
    words = die.translated(0, px(7) if sides in (4, None) else 0)
    canvas.text(
        words, f"d{sides}" if sides else "−2", Type(11, bold=True), "ink" if sides else "text", "centre"
    )
    canvas.text(band(rect, px(41), px(15)), chance, Type(11), "muted", "centre")


class TraitForm(QWidget):
    def __init__(self, throw: MakeRoll) -> None:
        super().__init__()
        self._throw = throw
        self._character: Character | None = None
        self._shown_for: object = None
        self._modifier = Dial(tr("Modifier"), 0, MODIFIERS, signed, self._show_chances)
        self.target = Dial(tr("Target"), USUAL_TARGET, range(1, 41), on_turn=self._show_chances)
        self._automatic = steady(Label("", SMALL, "muted"))
        choices: list[TraitDie | None] = [None, *TRAIT_DICE]
        self._dice = {sides: DieButton(sides, partial(self.roll, sides)) for sides in choices}
        modifier, target = (Label(words, SMALL, "muted") for words in (tr("Modifier"), tr("Target")))
        dials = row(modifier, self._modifier, STRETCH, target, self.target, gap=6)
        dice = row(*((button, 1) for button in self._dice.values()), gap=4)
        column(dials, dice, self._automatic, gap=4, on=self)

    def set(self, state: Campaign, character: Character) -> None:
        self._state = state
        if self._character is None or self._character.id != character.id:
            self._modifier.reset()
            self.target.reset()
        self._character = character
        if automatic := modifier_words(attempt(state, character, Die(sides=6)).modifiers):
            self._automatic.set(
                tr("Added for you: {modifiers}", modifiers=joined(automatic, " ")), "accent_text"
            )
        elif character.wild_card:
            self._automatic.set(tr("Click a die to roll it. With the Wild Die."), "muted")
        else:
            self._automatic.set(tr("Click a die to roll it. An Extra has no Wild Die."), "muted")
        self._show_chances()

    def roll(self, sides: TraitDie | None) -> None:
        if self._character:
            modifier, target = self._modifier.value, self.target.value
            self._throw(
                RollTrait(character=self._character.id, sides=sides, modifier=modifier, target=target)
            )

    def _show_chances(self) -> None:
        if not (character := self._character):
            return
        modifier, target = self._modifier.value, self.target.value
        givens = (character.wild_card, attempt(self._state, character, None, modifier), target)
        if givens != self._shown_for:
            self._shown_for = givens
            for sides, button in self._dice.items():
                button.set(
                    percent(
                        chance_of(
                            RollTrait(
                                character=character.id, sides=sides, modifier=modifier, target=target
                            ).attempt(self._state, character)
                        )
                    )
                )


class DamageForm(QWidget):
    def __init__(self, throw: MakeRoll) -> None:
        super().__init__()
        self._throw = throw
        self._who = ""
        self.victims: dict[str, str] = {}
        """Names by id. The empty id is nobody."""
        self.damage = QLineEdit(placeholderText=tr("2d6+1, or a total"))
        self.damage.setAccessibleName(tr("Damage dice"))
        self.damage.returnPressed.connect(self.roll)
        self._raised = Toggle(tr("Raise: +d6"), tr("The attack hit with a raise."))
        self._victim: Select[str] = Select(tr("Against"), {}, self._aim)
        self._automatic = steady(Label("", SMALL, "muted"))
        against = row(Label(tr("Against"), SMALL, "muted"), (self._victim, 1), gap=6)
        go = Button(tr("Roll damage"), self.roll)
        dice = row((self.damage, 1), self._raised, go, gap=4)
        column(against, dice, self._automatic, STRETCH, gap=6, on=self)

    def set(self, sheet: Sheet) -> None:
        character = sheet.character
        self.victims = {"": tr("Nobody: just roll")} | {who: str(name) for who, name in sheet.victims.items()}
        self._victim.offer(self.victims)
        if character.id != self._who or self._victim.value not in self.victims:
            self._victim.set("")
        if character.id != self._who:
            self._who = character.id
            self.damage.setText(character.weapon)
            self._raised.set(False)
        if character.has_joker:
            self._automatic.set(tr("Added to the dice for you: +2 Joker"), "accent_text")
        else:
            self._automatic.set(tr("Damage dice ace by themselves."), "muted")

    def roll(self) -> None:
        victim, raised = self._victim.value or None, self._raised.isChecked()
        self._throw(
            RollDamage(
                character=self._who,
                damage=self.damage.text(),
                victims=[victim] if victim else [],
                raised=raised,
            )
        )

    def aim_at(self, victim: str) -> None:
        self._victim.set(victim)
        self.damage.setFocus()
        self.damage.selectAll()

    def _aim(self, victim: str) -> None:
        self._victim.set(victim)
