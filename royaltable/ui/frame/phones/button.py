"""The header's Phones button."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from royaltable.errors import PlainError
from royaltable.messages import tr
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.frame.table_control import TableControl
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.widgets.button import Button

if TYPE_CHECKING:
    from royaltable.ui.frame.phones.display import PhonesDisplay


class PhonesButton(Button):
    def __init__(self, phones: GamePhones, table: TableControl) -> None:
        super().__init__(tr("Phones"), icon="phone", tip=tr("Let players join from their phones"))
        self.on_click = self.open
        self._phones, self._table = phones, table
        self._display: PhonesDisplay | None = None
        phones.changed.connect(self._refresh)

    def open(self) -> None:
        if self._phones.service.book.port:
            try:
                self._turn_on()
            except PlainError as error:
                self._phones.notified.emit(str(error))
            return
        text = tr(
            "Players scan a code and play from their phones’ browsers. They need the same Wi-Fi as this "
            "computer, and no internet.\n\nYour firewall may now ask about Royal Table. Allow it, on public "
            "networks too, as Windows calls every new Wi-Fi public. If you cancel, it will not ask again."
        )
        choose(self, tr("Play with phones"), text, {tr("Turn phones on"): self._turn_on})

    def _turn_on(self) -> None:
        self._phones.turn_on()
        # Later, or the explanation would take the focus back as it closes.
        QTimer.singleShot(0, self, self._open_dialog)

    def _open_dialog(self) -> None:
        if self._display and self._phones.room:
            self._display.open_dialog()

    def _refresh(self) -> None:
        from royaltable.ui.frame.phones.display import PhonesDisplay

        self.select(self._phones.room is not None)
        self._display = self._display or PhonesDisplay(self.window(), self._phones, self._table)
