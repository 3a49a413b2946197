"""The rolls that a tray remembers."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from royaltable.ui.tools.dice.tray_throw import TrayThrow

REMEMBERED = 20


class History:
    def __init__(self) -> None:
        self._throws: list[TrayThrow] = []

    def add(self, new: "TrayThrow") -> None:
        self._throws.insert(0, new)
        # Each kind makes its own room, or a missing public roll would betray a secret one.
        alike = [place for place, old in enumerate(self._throws) if old.secret == new.secret]
        if len(alike) > REMEMBERED:
            del self._throws[alike[-1]]

    def newest_first(self, *, secrets: bool) -> "list[TrayThrow]":
        return [old for old in self._throws if secrets or not old.secret]
