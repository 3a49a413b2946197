"""The switches for the rulings that a table may want another way."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.commands.preparing import SetHouseRules
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Switch
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import column


class HouseRulesPanel(QWidget):
    def __init__(self, host: CourtHost, *, whole: bool = False) -> None:
        super().__init__()
        self._host = host
        wording = {
            "latest": (
                tr("Only the latest Scene counts"),
                tr("The literal reading. Otherwise results add up."),
            ),
            "floor": (tr("No result below 0"), tr("Kinder to a shy table.")),
            "open_scores": (tr("Open scores"), tr("The table sees Affection, and can work out her Virtues.")),
            "duels": (tr("Duels"), tr("Once a Scene, a Suitor may fight a rival for a die.")),
            "honour": (tr("On their honour"), tr("A claim from a phone is granted at once.")),
        }
        self._switches = {
            key: Switch(text, partial(self._flip, key), tip) for key, (text, tip) in wording.items()
        }
        column(*self._switches.values(), gap=0, on=self)
        self._whole = whole

    def refresh(self) -> None:
        rules = self._host.state.rules
        self._switches["honour"].setVisible(self._whole or rules.honour or bool(self._host.on_phones))
        for key, switch in self._switches.items():
            switch.set(rules.affection == "latest" if key == "latest" else getattr(rules, key))

    def _flip(self, key: str, on: bool) -> None:
        change = {"affection": "latest" if on else "running"} if key == "latest" else {key: on}
        self._host.do(SetHouseRules(rules=self._host.state.rules.model_copy(update=change)))
        self.refresh()


def edit_house_rules(parent: QWidget, host: CourtHost) -> None:
    panel = HouseRulesPanel(host, whole=True)
    panel.refresh()
    dialog = Dialog(
        parent, tr("House rules"), paragraph(tr("A change in scoring applies from the next roll on.")), panel
    )
    dialog.add_button(tr("Done"), dialog.accept, "gold")
    dialog.present()
