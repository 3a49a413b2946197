"""A game for as long as it is open: its session, file, timer and phones. Windows subscribe to it."""

from PySide6.QtCore import QObject, Signal

from royaltable.messages import Message
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.frame.phones.game_phones import GamePhones
from royaltable.ui.frame.phones.service import PhoneService
from royaltable.ui.frame.saver import Saver
from royaltable.ui.tools.timer.control import TimerControl
from royaltable.ui.tools.timer.short_countdown import ShortCountdown


class OpenGame(QObject):
    moved = Signal()
    """The state or the log has changed, whoever changed it."""

    def __init__(
        self, file: SessionFile, preferences: Preferences, service: PhoneService, accent: str
    ) -> None:
        super().__init__()
        self.file, self.session, self.preferences = file, file.session, preferences
        self.saver = Saver(self, file)
        self.timer = TimerControl(self, self.session.timer, preferences)
        self.short_countdown = ShortCountdown(self, self.session.clock, preferences)
        self.phones = GamePhones(self, self.saver, service, accent)
        self._roster = self._names()
        self.session.listeners.append(self._moved)
        self.timer.noted.connect(self._note)
        self.timer.adjusted.connect(self.saver.soon)
        self.timer.adjusted.connect(self.phones.soon)

    def close(self) -> bool:
        """False if the last moves could not be saved, and then it stays open."""
        self.timer.pause()
        self.short_countdown.reset()
        if not self.saver.finish():
            return False
        self.phones.close()
        self.file.back_up()
        if self._moved in self.session.listeners:
            self.session.listeners.remove(self._moved)
        return True

    def _moved(self) -> None:
        # First, so that the move is kept even if drawing it fails.
        self.saver.soon()
        self.phones.moved()
        self.timer.keep_up()
        self.moved.emit()
        if (names := self._names()) != self._roster:
            self._roster = names
            if len(names) > 1:
                self.preferences.roster = names
                self.preferences.save()

    def _note(self, message: Message) -> None:
        self.session.note(message)

    def _names(self) -> list[str]:
        return [player.name for player in self.session.state.players]
