"""Damage that is waiting: Soak it, apply it or wave it away."""

from collections.abc import Callable
from functools import partial

from royaltable.core.text import signed
from royaltable.dice.chances import percent
from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.commands.rolling import Soak
from royaltable.games.bennies.commands.wounds import ApplyHit, DismissHit
from royaltable.games.bennies.harm import waiting_harm
from royaltable.games.bennies.odds import chance_of
from royaltable.games.bennies.stats import TRAIT_DICE, VIGOR, TraitDie
from royaltable.games.bennies.traits import die_for
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost, MakeRoll
from royaltable.ui.games.bennies.widgets.dials import MODIFIERS, Dial
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row


class HitBox(Card):
    def __init__(self, host: BenniesHost, throw: MakeRoll, on_fall: Callable[[str], None]) -> None:
        super().__init__("wash", "bad", 8)
        self._host, self._throw, self._on_fall = host, throw, on_fall
        self.victim: Character | None = None
        self._verdict, self._sum = Label("", STRONG, lines=2), Label("", SMALL, "muted")
        dice = {sides: tr("Vigor d{sides}", sides=sides) for sides in TRAIT_DICE}
        self._vigor = Select(tr("Vigor"), dice, self._pick_vigor)
        self._vigor.setMinimumContentsLength(6)
        self._modifier = Dial(tr("Soak modifier"), 0, MODIFIERS, signed, self._show_chance)
        self._soak = Button()
        dials = row(self._vigor, STRETCH, Label(tr("Modifier"), SMALL, "muted"), self._modifier, gap=6)
        self._offer = group(column(dials, self._soak, gap=4))
        self._dismiss = icon_button(tr("Dismiss the damage"), "close")
        self.apply = Button(tr("Apply"), kind="gold")
        words = column(STRETCH, self._verdict, self._sum, STRETCH, gap=0)
        head = row((words, 1), self._dismiss, self.apply, gap=2)
        # At the foot, so that Apply stays where it is when the Soak has been rolled.
        column(self._offer, head, gap=5, margin=(8, 6), on=self)

    def set(self, victim: Character | None) -> None:
        if victim and (self.victim is None or self.victim.id != victim.id):
            self._vigor.set(die_for(victim, VIGOR).sides)
            self._modifier.reset()
        self.victim = victim
        self.setVisible(victim is not None)
        if victim is None or victim.hit is None:
            return
        hit = victim.hit
        self._verdict.set(f"{waiting_harm(victim).words}: {victim.name}")
        terms = {"damage": hit.damage, "toughness": victim.toughness_against(hit.piercing)}
        if hit.soaked is None:
            self._sum.set(tr("{damage} against Toughness {toughness}", **terms))
        else:
            self._sum.set(
                tr("{damage} against Toughness {toughness}, {soaked} soaked", soaked=hit.soaked, **terms)
            )
        move = ApplyHit(character=victim.id, hit=hit.id)
        self._host.bind(self.apply, move, partial(self._apply, move))
        self._host.bind(self._dismiss, DismissHit(character=victim.id, hit=hit.id))
        self._host.bind(self._soak, self._command(victim), self.soak)
        self._offer.setHidden(bool(self._soak.obstacle))
        self._show_chance()

    def soak(self) -> None:
        if self.victim:
            self._throw(self._command(self.victim))
        else:
            self._host.notify(tr("There is no damage to Soak."))

    def _apply(self, move: ApplyHit) -> None:
        if self._host.do(move) and self._host.state.character(move.character).suffers("out"):
            self._on_fall(move.character)

    def _command(self, victim: Character) -> Soak:
        hit, vigor = victim.hit.id if victim.hit else "", self._vigor.value or die_for(victim, VIGOR).sides
        return Soak(character=victim.id, hit=hit, vigor=vigor, modifier=self._modifier.value)

    def _pick_vigor(self, sides: TraitDie) -> None:
        self._vigor.set(sides)
        self._show_chance()

    def _show_chance(self) -> None:
        if victim := self.victim:
            soak = self._command(victim)
            chance = percent(chance_of(soak.attempt(self._host.state, victim)))
            tip = tr("{chance} to cancel at least one Wound (S)", chance=chance)
            self._soak.set(tr("Spend a Benny to Soak: {chance}", chance=chance), tip=tip)
