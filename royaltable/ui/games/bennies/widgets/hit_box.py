"""Damage that is waiting: Soak it, apply it or wave it away."""

from royaltable.core.text import signed
from royaltable.dice.chances import percent
from royaltable.games.bennies.commands.rolling import Soak, trait_dice, trait_modifiers
from royaltable.games.bennies.commands.wounds import ApplyHit, DismissHit, harm
from royaltable.games.bennies.odds import trait_chance
from royaltable.games.bennies.rolls import TRAIT_DICE, USUAL_TARGET, TraitDie
from royaltable.games.bennies.state import Character
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.dials import Dial
from royaltable.ui.games.bennies.widgets.roll_forms import MODIFIERS, MakeRoll
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row


class HitBox(Card):
    def __init__(self, host: BenniesHost, throw: MakeRoll) -> None:
        super().__init__("wash", "bad", 8)
        self._host, self._throw = host, throw
        self.victim: Character | None = None
        self._verdict, self._sum = Label("", STRONG), Label("", SMALL, "muted")
        dice = {sides: tr("Vigor d{sides}", sides=sides) for sides in TRAIT_DICE}
        self._vigor = Select(tr("Vigor"), dice, self._pick_vigor)
        self._vigor.setMinimumContentsLength(6)
        self._modifier = Dial(tr("Soak modifier"), 0, MODIFIERS, signed, self._show_chance)
        self._soak = Button("", self.soak)
        dials = row(self._vigor, STRETCH, Label(tr("Modifier"), SMALL, "muted"), self._modifier, gap=6)
        self._offer = group(column(dials, self._soak, gap=4))
        dismiss = icon_button(tr("Dismiss the damage"), "close", self._dismiss)
        words = column(STRETCH, self._verdict, self._sum, STRETCH, gap=0)
        head = row((words, 1), dismiss, Button(tr("Apply"), self._apply, "gold"), gap=2)
        column(head, self._offer, gap=5, margin=(8, 6), on=self)

    def set(self, victim: Character | None) -> None:
        if victim and (self.victim is None or self.victim.id != victim.id):
            self._vigor.set(victim.vigor)
            self._modifier.reset()
        self.victim = victim
        self.setVisible(victim is not None)
        if victim is None or victim.hit is None:
            return
        hit = victim.hit
        self._verdict.set(f"{harm(victim, hit).words}: {victim.name}")
        text = tr("{damage} against Toughness {toughness}", damage=hit.damage, toughness=victim.toughness)
        if hit.soaked is not None:
            text += tr(", {number} soaked", number=hit.soaked)
        self._sum.set(text)
        self._offer.setVisible(self._command(victim).obstacle(self._host.state) is None)
        self._show_chance()

    def soak(self) -> None:
        if self.victim:
            self._throw(self._command(self.victim))
        else:
            self._host.notify(tr("There is no damage to Soak."))

    def _command(self, victim: Character) -> Soak:
        return Soak(who=victim.id, vigor=self._vigor.value or victim.vigor, modifier=self._modifier.value)

    def _pick_vigor(self, sides: TraitDie) -> None:
        self._vigor.set(sides)
        self._show_chance()

    def _show_chance(self) -> None:
        if victim := self.victim:
            soak = self._command(victim)
            bonus = sum(trait_modifiers(victim, soak.modifier).values())
            chance = percent(trait_chance(trait_dice(victim, soak.vigor), bonus, USUAL_TARGET))
            tip = tr("{chance} to cancel at least one Wound (S)", chance=chance)
            self._soak.set(tr("Spend a Benny to Soak: {chance}", chance=chance), tip=tip)

    def _apply(self) -> None:
        if self.victim:
            self._host.do(ApplyHit(who=self.victim.id))

    def _dismiss(self) -> None:
        if self.victim:
            self._host.do(DismissHit(who=self.victim.id))
