"""All that a game's windows show of its phones. It is made when they are first turned on."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from royaltable.ui.frame.phones.dialog import PhonesDialog
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.frame.phones.knock import FloatingKnock
from royaltable.ui.frame.phones.qr import invitation_to
from royaltable.ui.frame.phones.tv_feed import TvFeed
from royaltable.ui.frame.table_control import TableControl


class PhonesDisplay(QObject):
    def __init__(self, window: QWidget, phones: GamePhones, table: TableControl) -> None:
        super().__init__(window)
        self._window, self._phones, self._table = window, phones, table
        FloatingKnock(window, phones)
        phones.changed.connect(self._invite)
        phones.published.connect(self._invite)
        # What the table shows may depend on the time.
        phones.published.connect(table.refresh)
        table.blackout_flipped.connect(phones.soon)
        table.changed.connect(phones.soon)
        TvFeed(self, phones, table)
        self._invite()

    def open_dialog(self) -> None:
        shown = [dialog for dialog in self._window.findChildren(PhonesDialog) if dialog.isVisible()]
        (shown[0] if shown else PhonesDialog(self._window, self._phones)).present()

    def _invite(self) -> None:
        room = self._phones.room
        self._table.invite(invitation_to(self._phones) if room and not room.admissions.closed else None)
