"""Adding foes, a group at a time."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from royaltable.core.text import NAME_LIMIT
from royaltable.games.bennies.commands.cast import AddFoes, read_group
from royaltable.games.bennies.stats import MOST_TOUGHNESS, USUAL_TOUGHNESS
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.widgets.dials import Dial
from royaltable.ui.kit.widgets.button import Do, icon_button
from royaltable.ui.kit.widgets.card import Picture
from royaltable.ui.kit.widgets.choices import Toggle
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.words import tooltip


class FoeEntry(QWidget):
    def __init__(self, host: BenniesHost, open_kept: Do, paste: Callable[[str], object]) -> None:
        super().__init__()
        self._host, self._paste = host, paste
        self.entry = Entry(tr("Add foes"), self._add, tr("Add or paste foes: Bandit x4"), eager=True)
        self.entry.textEdited.connect(self._pass_on_stat_blocks)
        self._toughness = Dial(tr("New foes' Toughness"), USUAL_TOUGHNESS, range(1, MOST_TOUGHNESS + 1))
        self._toughness.setToolTip(tooltip(tr("Toughness")))
        self._wild_card = Toggle(tr("Wild Card"), tr("Has a Wild Die, Bennies and three Wounds to spare."))
        self.hidden = Toggle(tr("Hidden"), tr("The table sees no trace of it until you reveal it."))
        """It holds for every way of bringing foes in."""
        add = icon_button(tr("Add"), "plus", self.entry.submit, "plain", small=False)
        shield = Picture("bennies/shield", 16, "muted")
        self.kept = icon_button(tr("Foes and encounters…"), "folder", open_kept, "plain", small=False)
        name = row((self.entry, 1), add, self.kept, 4, shield, self._toughness, gap=4)
        self.halves = row((name, 1), row(self._wild_card, self.hidden, gap=4), gap=4, on=self)

    def _pass_on_stat_blocks(self, text: str) -> None:
        if "\n" in text.strip() or (len(text) > NAME_LIMIT and ":" in text):
            self.entry.clear()
            self._paste(text)

    def _add(self, text: str) -> bool:
        name, number = read_group(text)
        added = self._host.do(
            AddFoes(
                name=name,
                number=number,
                toughness=self._toughness.value,
                wild_card=self._wild_card.isChecked(),
                hidden=self.hidden.isChecked(),
            )
        )
        if added:
            self._toughness.reset()
            self._wild_card.set(False)
        return added
