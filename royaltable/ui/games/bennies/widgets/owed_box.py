"""What the selected character owes: a free roll, a Benny for Conviction, or the note of an injury."""

from functools import partial

from royaltable.dice.chances import percent
from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.commands.conditions import KeepConviction
from royaltable.games.bennies.commands.rolling import RollToRecover
from royaltable.games.bennies.odds import chance_of
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import TRAIT_DICE, TraitDie, trait_name
from royaltable.games.bennies.traits import ORDEAL_TRAITS, conviction_lapsing, die_for
from royaltable.games.bennies.turns import ORDEAL_WORDS, owed
from royaltable.messages import tr
from royaltable.ui.games.bennies.condition_menu import ask_injury
from royaltable.ui.games.bennies.host import BenniesHost, MakeRoll
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import column, group, row


def owes_anything(state: Campaign, character: Character) -> bool:
    return bool(owed(state, character)) or conviction_lapsing(state, character) or _injured(character)


def _injured(character: Character) -> bool:
    return character.fate == "injured" and not character.injury


class OwedBox(Card):
    def __init__(self, host: BenniesHost, throw: MakeRoll) -> None:
        super().__init__("wash", "gold", 8)
        self._host, self._throw = host, throw
        self._move: RollToRecover | None = None
        self._words = Label("", STRONG)
        self._die: Select[TraitDie] = Select(tr("The die to recover with"), {}, self._pick_die)
        # The placeholder is never shown, but would set the width.
        self._die.setPlaceholderText("")
        self._die.setMinimumContentsLength(8)
        self.go = Button("", self.roll, kind="gold", tip="V")
        self._rolling = group(column(self._words, row(self._die, (self.go, 1), gap=6), gap=4))
        self._keep = Button(tr("Spend a Benny to keep Conviction"))
        self._injury = Button(tr("Note the injury…"))
        column(self._rolling, self._keep, self._injury, gap=4, margin=(8, 6), on=self)

    def set(self, character: Character, modifier: int, *, waiting: bool) -> None:
        """While `waiting` for real dice or for a hit to be settled, it asks for nothing."""
        state, who, before = self._host.state, character.id, self._move
        due = owed(state, character)
        lapsing, injured = conviction_lapsing(state, character), _injured(character)
        self.setVisible(bool(due or lapsing or injured) and not waiting)
        self._rolling.setVisible(bool(due))
        self._keep.setVisible(lapsing)
        self._injury.setVisible(injured)
        self._host.bind(self._keep, KeepConviction(character=who))
        self._injury.on_click = partial(ask_injury, self, self._host, character)
        if not due:
            self._move = None
        elif before is None or (before.character, before.ordeal) != (who, due[0]):
            self._move = RollToRecover(character=who, ordeal=due[0])
        self._move = self._move and self._move.model_copy(update={"modifier": modifier})
        self._show()

    @property
    def asks_for_roll(self) -> bool:
        return self._move is not None and not self.isHidden()

    def roll(self) -> None:
        if self._move:
            self._throw(self._move)
        else:
            self._host.notify(tr("No roll is owed."))

    def _pick_die(self, sides: TraitDie) -> None:
        self._move = self._move and self._move.model_copy(update={"sides": sides})
        self._show()

    def _show(self) -> None:
        if not (move := self._move):
            return
        state, trait = self._host.state, ORDEAL_TRAITS[move.ordeal]
        character = state.character(move.character)
        self._words.set(str(ORDEAL_WORDS[move.ordeal]))
        self._die.offer(
            {sides: f"{trait_name(trait)} {die_for(character, trait, sides)}" for sides in TRAIT_DICE}
        )
        self._die.set(die_for(character, trait, move.sides).sides)
        chance = percent(chance_of(move.attempt(state, character)))
        self.go.set(tr("Roll for free: {chance}", chance=chance))
