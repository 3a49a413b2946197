"""Keeps a text box and the stored text that it edits in step."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from royaltable.ui.kit.widgets.gauge import Gauge
from royaltable.ui.kit.widgets.typed import Unsaved, report_change, typing_of

SAVE_WITHIN_MS = 600

Commit = Callable[[str], bool]
"""Given the text, says whether it was accepted. Text that was not stays in the box."""


class Autosave(QObject):
    """The game tidies what it stores, and the box shows that only once the typing is over."""

    refused = Signal(bool)
    """Whether the box now holds text that the game would not take."""

    def __init__(
        self, box: QWidget, gauge: Gauge, read: Callable[[], str], show: Callable[[str], None], save: Commit
    ) -> None:
        super().__init__(box)
        self._box, self._gauge, self._read, self._show, self._save = box, gauge, read, show, save
        self._stored = ""
        self._accepted = ""
        """What the box held when it last agreed with the game."""
        self.typing = self._saving = self._refused = False
        self._due = QTimer(self, singleShot=True, interval=SAVE_WITHIN_MS)
        self._due.timeout.connect(self._save_so_far)

    @property
    def behind(self) -> bool:
        return self._read() != self._accepted

    def unsaved(self) -> Unsaved | None:
        due = self._due.isActive() and not self._gauge.over
        # An emptied box that the game refuses holds no words to lose.
        if self.behind and (due or self._read().strip()):
            return Unsaved(self._box.accessibleName(), self._read(), due)
        return None

    def set(self, text: str) -> None:
        changed, self._stored = text != self._stored, text
        if changed and not (self._saving or self.behind):
            self._show_stored()

    def edited(self) -> None:
        if self.behind:
            self.typing = True
            if not self._due.isActive():
                self._due.start()
        else:
            self._mark(refused=False)
        report_change(self._box)

    def finish(self, *, again: bool = False) -> None:
        """The typing is over. With `again`, text that has been refused is offered once more."""
        if self._saving or not (self.typing or (again and self.behind)):
            return
        self.typing = False
        self._due.stop()
        self._offer()
        if not (self.behind or self._box.hasFocus()):
            self._show_stored()
        if typing := typing_of(self._box):
            typing.finished.emit()
            typing.changed.emit()

    def _save_so_far(self) -> None:
        if not self._gauge.over:
            self._offer()
        report_change(self._box)

    def _offer(self) -> None:
        if not self.behind:
            return
        text, self._saving = self._read(), True
        try:
            if self._save(text):
                self._accepted = text
        finally:
            self._saving = False
        self._mark(refused=self.behind)

    def _mark(self, *, refused: bool) -> None:
        if refused != self._refused:
            self._refused = refused
            self.refused.emit(refused)

    def _show_stored(self) -> None:
        self._accepted = self._stored
        if self._read() != self._stored:
            self._show(self._stored)
            # A box may change what it is given, such as a no-break space.
            self._accepted = self._read()
            self.typing = False
            self._due.stop()
            report_change(self._box)
