"""The selected character's name and condition, and what a Benny can do about them."""

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.cards import card_name
from royaltable.games.bennies.characters import Character, is_hidden
from royaltable.games.bennies.commands.cast import SetHidden
from royaltable.games.bennies.commands.chips import Spend
from royaltable.games.bennies.commands.combat import ChooseCard, Redraw
from royaltable.games.bennies.commands.sheets import SetToughness
from royaltable.games.bennies.commands.wounds import SetShaken, SetWounds, Unshake
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.fighter_menu import fighter_menu
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.choices import Stepper, Switch
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.menus import pop_up
from royaltable.ui.kit.widgets.tile import steady


class ConditionForm(QWidget):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__()
        self._host = host
        self._who = ""
        self._name = steady(Label("", HEADING))
        self._reveal = Button(tr("Reveal"), icon="eye", small=True)
        self._choose = Button(tr("Card…"), self._offer_cards, tip=tr("Choose which to act on"), small=True)
        self._more = icon_button(tr("More"), "more", self._offer_more)
        self._shaken = Switch(tr("Shaken"), self._set_shaken)
        self._wounds = Stepper(tr("Wounds"), self._step_wounds)
        self._toughness = Stepper(tr("Toughness"), self._step_toughness)
        self._unshake = Button(tr("Recover"), tip=tr("Stop being Shaken (U)"), small=True)
        self._redraw = Button(tr("Redraw"), tip=tr("Another action card (W)"), small=True)
        self._spend = Button(tr("Other use"), tip=tr("Anything else you allow"), small=True)
        wounds, toughness, spend = (
            Label(words, SMALL, "muted") for words in (tr("Wounds"), tr("Toughness"), tr("Spend a Benny"))
        )
        column(
            row((self._name, 1), self._reveal, self._choose, self._shaken, self._more, gap=2),
            row(wounds, self._wounds, STRETCH, toughness, self._toughness, gap=6),
            row(spend, 2, (self._unshake, 1), (self._redraw, 1), (self._spend, 1), gap=4),
            gap=5,
            on=self,
        )

    def set(self, character: Character) -> None:
        host, self._who = self._host, character.id
        self._name.set(character.name, tip=character.notes or character.injury)
        self._reveal.setVisible(is_hidden(character))
        self._choose.setVisible(len(character.cards) > 1 and not character.acted)
        self._shaken.set(character.shaken)
        self._wounds.set(character.wounds)
        self._toughness.set(character.toughness)
        host.bind(self._reveal, SetHidden(foe=self._who, hidden=False))
        host.bind(self._unshake, Unshake(character=self._who))
        host.bind(self._redraw, Redraw(character=self._who))
        host.bind(self._spend, Spend(character=self._who))

    def unshake(self) -> None:
        self._host.do(Unshake(character=self._who))

    def redraw(self) -> None:
        self._host.do(Redraw(character=self._who))

    @property
    def _character(self) -> Character:
        return self._host.state.character(self._who)

    def _set_shaken(self, shaken: bool) -> None:
        self._host.do(SetShaken(character=self._who, shaken=shaken))

    def _step_wounds(self, by: int) -> None:
        self._host.do(SetWounds(character=self._who, wounds=self._character.wounds + by))

    def _step_toughness(self, by: int) -> None:
        self._host.do(SetToughness(character=self._who, toughness=self._character.toughness + by))

    def _offer_cards(self) -> None:
        choices = [ChooseCard(character=self._who, card=card) for card in self._character.cards]
        pop_up(self._choose, [self._host.action(str(card_name(each.card)), each) for each in choices])

    def _offer_more(self) -> None:
        pop_up(self._more, fighter_menu(self, self._host, self._character))
