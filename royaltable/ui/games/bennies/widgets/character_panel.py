"""Everything that the selected character can do, with the app's dice or real ones."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from royaltable.games.bennies.commands.real_dice import AskForDice, CancelDice, answer
from royaltable.games.bennies.commands.rolling import AnyRoll, RollToRecover
from royaltable.games.bennies.gm_view import Sheet
from royaltable.games.bennies.roll_terms import RollRequest
from royaltable.messages import tr
from royaltable.ui.frame.dice_entry import DiceEntry
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.condition_form import ConditionForm
from royaltable.ui.games.bennies.widgets.damage_form import DamageForm
from royaltable.ui.games.bennies.widgets.hit_box import HitBox
from royaltable.ui.games.bennies.widgets.owed_box import OwedBox, owes_anything
from royaltable.ui.games.bennies.widgets.result import Result
from royaltable.ui.games.bennies.widgets.trait_form import TraitForm
from royaltable.ui.games.bennies.widgets.turn_row import TurnRow
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Choice, Switch
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, OnDemand, column, row
from royaltable.ui.kit.widgets.menus import Action, pop_up

Mode = Literal["trait", "melee", "ranged", "damage"]
_ATTACKS: tuple[Mode, ...] = ("melee", "ranged")


def _prompt(request: RollRequest) -> str:
    dice = ", ".join(f"d{sides}" for sides in request.sides)
    return tr("{purpose}. Type, in order: {dice}", purpose=request.purpose, dice=dice)


class CharacterPanel(Card):
    def __init__(self, host: BenniesHost, select: Callable[[str], None], on_aim: Do) -> None:
        super().__init__()
        self._host, self._select = host, select
        self._who = ""
        self.gold: Button | None = None
        """What is to be done before the turn passes."""
        self.condition = ConditionForm(host)
        self._due: object = None
        self.turn = TurnRow(host)
        modes: dict[Mode, str] = {
            "trait": tr("Trait"),
            "melee": tr("Melee"),
            "ranged": tr("Ranged"),
            "damage": tr("Damage"),
        }
        self._mode = Choice(tr("Roll"), modes, self.switch_to, small=True)
        self._real = Switch(tr("Real dice"), self._use_real_dice)
        self.trait = TraitForm(host, self._throw, lambda: select(self._who), on_aim)
        self.damage = DamageForm(host, self._throw, on_aim)
        self.result = Result(host, self._throw)
        self._hit = OnDemand(partial(HitBox, host, self._throw, select))
        self._owed = OnDemand(partial(OwedBox, host, self._throw))
        self._faces = OnDemand(self._make_faces)
        self._covered_hit = Label(tr("H shows secrets, to apply this damage."), SMALL, "accent_text")
        column(
            self.condition,
            self.turn,
            row(self._mode, STRETCH, self._real, gap=0),
            self.trait,
            self.damage,
            (self.result, 1),
            self._faces.place,
            self._covered_hit,
            self._hit.place,
            self._owed.place,
            gap=5,
            margin=10,
            on=self,
        )

    def set(self, sheet: Sheet) -> None:
        character = sheet.character
        self.condition.set(character)
        self.turn.set(character)
        self._real.set(self._host.real_dice)
        self.damage.set(sheet)
        self._follow(sheet)
        for attack in _ATTACKS:
            self._mode.buttons[attack].setVisible(self._host.view.round > 0)
        if self._mode.value in _ATTACKS and not self._host.view.round:
            self._mode.set("trait")
        mode = self._mode.value
        self.trait.set(sheet, "trait" if mode is None or mode == "damage" else mode)
        self.trait.setVisible(mode not in (None, "damage"))
        self.damage.setVisible(mode == "damage")
        request = self._host.state.request_of(character.id)
        if faces := self._faces.when(request):
            faces.set(request, _prompt(request) if request else "")
        self.result.set(sheet, waiting=request is not None)
        if hit := self._hit.when(sheet.struck):
            hit.set(None if request else sheet.struck)
        if owed := self._owed.when(owes_anything(self._host.state, character)):
            modifier = 0 if self.trait.isHidden() else self.trait.modifier.value
            owed.set(character, modifier, waiting=bool(request or sheet.struck))
        striking = mode == "damage" and character.strikes and not (request or sheet.struck)
        self.gold = (
            hit.apply
            if hit and hit.victim
            else owed.go
            if owed and owed.asks_for_roll
            else self.damage.go
            if striking
            else None
        )
        self.damage.go.set(tr("Roll damage"), kind="gold" if self.gold is self.damage.go else "plain")
        self._covered_hit.setVisible(sheet.hit_covered)

    @property
    def hit(self) -> HitBox:
        return self._hit.widget

    @property
    def owed(self) -> OwedBox:
        return self._owed.widget

    @property
    def awaits_answer(self) -> bool:
        return any(box.shown for box in (self._faces, self._hit, self._owed))

    @property
    def awaits_faces(self) -> bool:
        return self._faces.shown is not None

    @property
    def aimed(self) -> list[str]:
        """Whom the attack or damage that is being set up would fall on."""
        return [who for form in (self.trait, self.damage) if not form.isHidden() for who in form.aimed]

    def switch_to(self, mode: Mode) -> None:
        self._mode.set(mode)
        self.trait.victim.set(None)
        self._select(self._who)

    def aim_at(self, victim: str) -> bool:
        """Take a click on a tile as the target of an attack or of damage, if one is being set up."""
        for form in (self.trait, self.damage):
            if (
                form.isVisible()
                and form.wants_victim
                and victim in self.damage.victims
                and victim != self._who
            ):
                form.aim_at(victim)
                return True
        return False

    def show_traits(self) -> TraitForm:
        if self.trait.isHidden():
            self.switch_to("trait")
        return self.trait

    def offer_targets(self, mode: Mode) -> None:
        if not self._host.view.round:
            self._host.notify(tr("Start a fight first."))
            return
        self.switch_to(mode)
        victims = ((who, name) for who, name in self.damage.victims.items() if who not in ("", self._who))
        pop_up(self.condition, [Action(name, partial(self.trait.aim_at, who)) for who, name in victims])

    def offer_victims(self) -> None:
        victims = self.damage.victims.items()
        pop_up(self.condition, [Action(name, partial(self._aim_at, who)) for who, name in victims])

    def _follow(self, sheet: Sheet) -> None:
        """An attack that hits turns to its damage, and a waiting hit puts the forms away."""
        character = sheet.character
        strike = next(iter(character.strikes), None)
        due = (character.id, sheet.struck is not None, strike, len(character.strikes))
        if due == self._due:
            return
        if sheet.struck:
            self._mode.set(None)
        elif strike:
            self._mode.set("damage")
            self.damage.carry(strike)
        elif character.id != self._who or self._mode.value is None:
            self._mode.set("trait")
        self._who, self._due = character.id, due

    def _make_faces(self) -> DiceEntry:
        host, cancel = self._host, icon_button(tr("Cancel the roll"), "close", self._cancel)
        entry = DiceEntry(host, lambda request, faces: answer(host.state, request, faces), cancel)
        entry.entered.connect(self._ask_for_damage)
        return entry

    def _cancel(self) -> None:
        if self._faces.made and (request := self._faces.made.request):
            self._host.do(CancelDice(character=request.character, request=request.id))

    def _aim_at(self, victim: str) -> None:
        self.switch_to("damage")
        self.damage.aim_at(victim)

    def _use_real_dice(self, real: bool) -> None:
        self._cancel()
        self._host.use_real_dice(real)

    def _ask_for_damage(self) -> None:
        """With real dice, a total may be typed over the weapon."""
        box, real = self.damage.damage, self._host.real_dice and self.gold is self.damage.go
        if self._mode.value == "damage" and not self._faces.shown and (real or not box.text()):
            box.setFocus()
            box.selectAll()

    def _throw(self, roll: AnyRoll) -> None:
        host, ask, typing = self._host, AskForDice(move=roll), self.damage.damage.hasFocus()
        if not host.do(ask if host.real_dice and not host.obstacle(ask) else roll):
            return
        # Out of the text box, so that single keys work again.
        if typing and not self._faces.shown:
            self.setFocus()
        self._ask_for_damage()
        recovering = isinstance(roll, RollToRecover)
        if recovering:
            # A bonus to recover must not slip into the turn's own rolls.
            self.trait.modifier.reset()
        if recovering or roll.character != self._who:
            self._select(roll.character)
