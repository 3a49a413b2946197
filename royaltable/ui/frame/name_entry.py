"""Seating players: typed, pasted as a list, or remembered from last time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.name_lists import readings
from royaltable.core.text import same_name, unused_name
from royaltable.errors import Refused
from royaltable.messages import listed, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.dialogs import Dialog, choose, inform
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import column, row


class NameEntry(QWidget):
    def __init__(self, preferences: Preferences, on_add: Callable[[list[str]], bool], hint: str = "") -> None:
        super().__init__()
        self._preferences, self._on_add = preferences, on_add
        self._seated: list[str] = []
        self.entry = Entry(tr("Add players"), self._add, hint or tr("A name, or a pasted list"), eager=True)
        self.last_time = Button("", self._add_roster, icon="person")
        add = Button(tr("Add"), self.entry.submit)
        column(row((self.entry, 1), add, gap=6), self.last_time, gap=6, on=self)
        self.set([])

    def set(self, seated: Sequence[str]) -> None:
        self._seated = list(seated)
        roster = self._preferences.roster
        self.last_time.set(tr("As last time: {names}", names=", ".join(roster)))
        self.last_time.setHidden(bool(seated) or not roster)

    def showEvent(self, event: QShowEvent) -> None:
        # Or the first name to be typed would set off the single-key shortcuts.
        if not self._seated:
            self.entry.setFocus()

    def _add_roster(self) -> None:
        self._on_add(self._preferences.roster)

    def _add(self, text: str) -> bool:
        try:
            found = readings(text)
        except Refused as refusal:
            inform(self, tr("Too many names"), str(refusal))
            return False
        if len(found) > 1:
            self._ask_which(found)
        return len(found) == 1 and self._seat(found[0])

    def _ask_which(self, found: list[list[str]]) -> None:
        def take(names: list[str]) -> None:
            dialog.accept()
            if self._seat(names):
                self.entry.clear()

        ways = [Button(" · ".join(names), partial(take, names), icon="person") for names in found]
        prompt = paragraph(tr("That list can be read in more than one way. Pick the players."))
        dialog = Dialog(self, tr("Who is playing?"), prompt, *ways, width=560)
        dialog.add_button(tr("Cancel"), dialog.reject, "quiet")
        dialog.present(ways[0])

    def _seat(self, names: list[str]) -> bool:
        everyone: list[str] = []
        new: list[str] = []
        repeated: list[str] = []
        for name in names:
            taken = self._seated + everyone
            (repeated if any(same_name(name, other) for other in taken) else new).append(name)
            everyone.append(unused_name(name, taken) if name in repeated else name)
        if not repeated:
            return bool(new) and self._on_add(new)
        choose(
            self,
            tr("The same name twice"),
            tr("{names} would be at the table twice. Is that another person?", names=listed(repeated)),
            {
                tr("No, leave out the repeat"): partial(self._settle, new),
                tr("Yes, number them"): partial(self._settle, everyone),
            },
        )
        return False

    def _settle(self, names: list[str]) -> None:
        if not names or self._on_add(names):
            self.entry.clear()
