"""Everything that the selected character can do, with the app's dice or real ones."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from royaltable.games.bennies.commands.real_dice import AskForDice, CancelDice, answer
from royaltable.games.bennies.commands.rolling import AnyRoll
from royaltable.games.bennies.gm_view import Sheet
from royaltable.messages import tr
from royaltable.ui.frame.dice_entry import DiceEntry
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.condition_form import ConditionForm
from royaltable.ui.games.bennies.widgets.hit_box import HitBox
from royaltable.ui.games.bennies.widgets.result import Result
from royaltable.ui.games.bennies.widgets.roll_forms import DamageForm, TraitForm
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.menus import Action, pop_up

Mode = Literal["trait", "damage"]


class CharacterPanel(Card):
    def __init__(self, host: BenniesHost, select: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._select = host, select
        self._who = ""
        self.condition = ConditionForm(host)
        modes: dict[Mode, str] = {"trait": tr("Trait"), "damage": tr("Damage")}
        self._mode = Choice(tr("Roll"), modes, self.switch_to, small=True)
        self._real = Switch(tr("Real dice"), self._use_real_dice)
        self.trait, self.damage = TraitForm(self._throw), DamageForm(self._throw)
        self.result, self.hit = Result(host, self._throw), HitBox(host, self._throw)
        cancel = icon_button(tr("Cancel the roll"), "close", self._cancel)
        self._faces = DiceEntry(host, lambda request, faces: answer(host.state, request, faces), cancel)
        self._covered_hit = Label(tr("H shows secrets, to apply this damage."), SMALL, "accent_text")
        column(
            self.condition,
            4,
            row(self._mode, STRETCH, self._real),
            self.trait,
            self.damage,
            (self.result, 1),
            self._faces,
            self._covered_hit,
            self.hit,
            gap=6,
            margin=10,
            on=self,
        )

    def set(self, sheet: Sheet) -> None:
        character = sheet.character
        if character.id != self._who:
            self._who = character.id
            self._mode.set("trait")
        self.condition.set(character)
        self._real.set(self._host.real_dice)
        self.trait.set(self._host.state, character)
        self.damage.set(sheet)
        self.trait.setVisible(self._mode.value == "trait")
        self.damage.setVisible(self._mode.value == "damage")
        request = self._host.state.request_of(character.id)
        dice = ", ".join(f"d{sides}" for sides in request.sides) if request else ""
        self._faces.set(request, tr("Type the faces, in order: {dice}", dice=dice))
        self.result.set(sheet, waiting=request is not None)
        self.hit.set(None if request else sheet.struck)
        self._covered_hit.setVisible(sheet.hit_covered)

    @property
    def awaits_answer(self) -> bool:
        return self._faces.request is not None or self.hit.victim is not None

    def switch_to(self, mode: Mode) -> None:
        self._mode.set(mode)
        self._select(self._who)

    def show_traits(self) -> TraitForm:
        self.switch_to("trait")
        return self.trait

    def offer_victims(self) -> None:
        victims = self.damage.victims.items()
        pop_up(self.condition, [Action(name, partial(self._aim_at, who)) for who, name in victims])

    def _cancel(self) -> None:
        if request := self._faces.request:
            self._host.do(CancelDice(character=request.character, request=request.id))

    def _aim_at(self, victim: str) -> None:
        self.switch_to("damage")
        self.damage.aim_at(victim)

    def _use_real_dice(self, real: bool) -> None:
        self._cancel()
        self._host.use_real_dice(real)

    def _throw(self, roll: AnyRoll) -> None:
        host, ask = self._host, AskForDice(move=roll)
        if not host.do(ask if host.real_dice and not host.obstacle(ask) else roll):
            return
        # Out of the text box, so that single keys work again.
        if self.damage.damage.hasFocus():
            self.setFocus()
        if roll.character != self._who:
            self._select(roll.character)
