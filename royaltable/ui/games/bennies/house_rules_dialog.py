"""The starting numbers, and whether players may award Bennies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.characters import capped
from royaltable.games.bennies.commands.chips import SetRules
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Stepper, Switch
from royaltable.ui.kit.widgets.label import Label, paragraph
from royaltable.ui.kit.widgets.layout import column, row


def change_rule(host: BenniesHost, rule: str, value: int) -> None:
    host.do(SetRules(rules=host.state.rules.model_copy(update={rule: value})))


def awards_switch(on_flip: Callable[[bool], object]) -> Switch:
    tip = tr("Players may award each other Bennies from the bank.")
    return Switch(tr("Players' awards"), on_flip, tip)


class HouseRules(QWidget):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__()
        self._host = host
        names = {
            "per_player": tr("Each player starts a night with"),
            "gm_per_player": tr("The GM, for each player"),
            "per_wild_card": tr("Each enemy Wild Card"),
        }
        self._steppers = {rule: Stepper(name, partial(self._step, rule)) for rule, name in names.items()}
        self._awards = awards_switch(partial(self._change, "player_awards"))
        rows = (row((Label(names[rule]), 1), stepper) for rule, stepper in self._steppers.items())
        column(*rows, self._awards, gap=6, on=self)

    def refresh(self) -> None:
        rules = self._host.state.rules
        for rule, stepper in self._steppers.items():
            stepper.set(getattr(rules, rule))
        self._awards.set(rules.player_awards)

    def _step(self, rule: str, by: int) -> None:
        self._change(rule, capped(getattr(self._host.state.rules, rule) + by))

    def _change(self, rule: str, value: int) -> None:
        change_rule(self._host, rule, value)
        self.refresh()


def show_house_rules(parent: QWidget, host: BenniesHost) -> None:
    rules = HouseRules(host)
    rules.refresh()
    dialog = Dialog(parent, tr("House rules"), rules, paragraph(tr("New numbers apply from the next night.")))
    dialog.add_button(tr("Done"), dialog.accept, "gold")
    dialog.present()
