"""What a game's window is handed: the session, behind one door, and how the host has set things."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from royaltable.core.game import Command, S, V
from royaltable.core.session import Session
from royaltable.errors import Refused
from royaltable.storage.preferences import Preferences
from royaltable.ui.tools.timer.control import TimerControl

T = TypeVar("T")


class HostController(QObject, Generic[S, V]):
    changed = Signal()
    notified = Signal(str)

    def __init__(
        self, parent: QObject, session: Session[S, V], preferences: Preferences, hidden: bool
    ) -> None:
        super().__init__(parent)
        self._session = session
        self.preferences = preferences
        self.timer = TimerControl(self, session.timer, preferences)
        self.secrets_hidden = hidden
        self.real_dice = preferences.real_dice

    @property
    def view(self) -> V:
        return self._session.view

    @property
    def state(self) -> S:
        assert self._session.game.host_sees_secrets, "This game's host may be playing"
        return self._session.state

    @property
    def now(self) -> float:
        return self._session.clock.wall()

    @property
    def monotonic(self) -> float:
        return self._session.clock.monotonic()

    @property
    def rng(self) -> Random:
        return self._session.rng

    def ask(self, question: Callable[[S], T]) -> T:
        """Put the state to one of the game's own functions, such as that for a seat's view."""
        return question(self._session.state)

    def do(self, command: "Command[Any]") -> bool:
        """Make a move. If it is refused, tell the host why and return False."""
        try:
            self._session.do(command)
        except Refused as refusal:
            self.notify(str(refusal))
            return False
        return True

    def do_or_raise(self, command: "Command[Any]") -> None:
        """Make a move or raise `Refused`, for a dialog that shows the refusal itself."""
        self._session.do(command)

    def obstacle(self, command: "Command[Any]") -> str | None:
        """Why the move is not on offer. It tries the move on a copy, so ask it of a few buttons only."""
        return self._session.obstacle(command)

    def notify(self, text: str) -> None:
        self.notified.emit(text)

    def hide_secrets(self, hidden: bool) -> None:
        self.secrets_hidden = hidden
        self.changed.emit()

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = self.preferences.real_dice = real
        self.preferences.save()
        self.changed.emit()


AnyHost = HostController[Any, Any]
