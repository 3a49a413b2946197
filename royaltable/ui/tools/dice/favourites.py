"""Rolls kept under a name, for every window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from royaltable.core.text import clean_name, same_name, tidy
from royaltable.errors import Refused
from royaltable.messages import msg, tr
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit.dialogs import Dialog, ask_text
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


class Favourites(QObject):
    changed = Signal()
    removed = Signal(str)
    """The text of the roll."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences

    @property
    def rolls(self) -> dict[str, str]:
        return self._preferences.favourite_rolls

    def ask_name(self, parent: QWidget, text: str) -> Dialog:
        prompt = tr("What do you call {roll}?", roll=tidy(text))
        return ask_text(parent, tr("Keep as a favourite"), prompt, tr("Keep"), partial(self._add, tidy(text)))

    def remove(self, name: str) -> None:
        text = self.rolls.pop(name, "")
        self._save()
        self.removed.emit(text)

    def menu(self, roll: Callable[[str], object], keep: Action) -> list[Item]:
        rolling = [Action(f"{name}: {text}", partial(roll, name)) for name, text in self.rolls.items()]
        removing = [Action(name, partial(self.remove, name)) for name in self.rolls]
        return [*rolling, SEPARATOR, keep, Submenu(tr("Remove"), removing)] if self.rolls else [keep]

    def _add(self, text: str, name: str) -> None:
        name = clean_name(name)
        for taken, roll in self.rolls.items():
            if same_name(name, taken):
                raise Refused(msg("{name} is already the name of {roll}.", name=taken, roll=roll))
        self.rolls[name] = text
        self._save()

    def _save(self) -> None:
        self._preferences.save()
        self.changed.emit()
