"""What the selected character can do with a turn. It shows only in a fight."""

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.characters import Character
from royaltable.games.bennies.commands.turns import ActNow, Hold, SetActions
from royaltable.messages import tr
from royaltable.ui.games.bennies.condition_menu import condition_menu
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.widgets.menus import pop_up


class TurnRow(QWidget):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__()
        self._host = host
        self._who = ""
        self._actions = Stepper(tr("Actions"), self._step_actions)
        self._hold = Button(tip=tr("Put the turn off, or cut in with it (O)"), small=True)
        self._conditions = Button(tr("Conditions"), self._offer_conditions, icon="drop-down", small=True)
        actions = Label(tr("Actions"), SMALL, "muted")
        row(actions, self._actions, 2, (self._hold, 1), (self._conditions, 1), gap=4, on=self)

    def set(self, character: Character) -> None:
        self._who, move = character.id, self._move(character.id)
        self.setVisible(self._host.view.round > 0)
        self._actions.set(character.actions)
        self._hold.set(str(move.label))
        self._host.bind(self._hold, move)

    def hold_or_act(self) -> None:
        self._host.do(self._move(self._who))

    def _move(self, who: str) -> Hold | ActNow:
        return Hold(character=who) if self._host.obstacle(ActNow(character=who)) else ActNow(character=who)

    def _step_actions(self, by: int) -> None:
        self._host.do(
            SetActions(character=self._who, actions=self._host.state.character(self._who).actions + by)
        )

    def _offer_conditions(self) -> None:
        pop_up(self._conditions, condition_menu(self, self._host, self._host.state.character(self._who)))
