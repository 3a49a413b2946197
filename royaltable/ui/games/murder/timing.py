"""The speakers' timer, the gun's countdown, and the short waits that make every player's turn alike."""

from typing import Any

from PySide6.QtCore import QObject, QTimer

from royaltable.core.command import Command
from royaltable.games.murder.view import TableView
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.kit.widgets.button import Do

MurderHost = HostController[Any, TableView]

COVER_SECONDS = 0.7
"""A fresh cover ignores presses for longer than a double click."""
LOOK_SECONDS = 2.0
NOTE_SECONDS = 3.0


class Wait(QObject):
    def __init__(self, parent: QObject, host: MurderHost, on_over: Do) -> None:
        super().__init__(parent)
        self._host, self._on_over, self._until = host, on_over, 0.0
        self._polling = QTimer(self, interval=50)
        self._polling.timeout.connect(self._poll)

    @property
    def pending(self) -> bool:
        return self._host.monotonic < self._until

    def start(self, seconds: float) -> None:
        self._until = self._host.monotonic + seconds
        self._polling.start()

    def _poll(self) -> None:
        if not self.pending:
            self._polling.stop()
            self._on_over()


class PhaseTimer:
    """Makes moves, and keeps the frame's timer in step with them. The timer never makes a move."""

    def __init__(self, host: MurderHost) -> None:
        self._host = host
        self._timing: tuple[object, ...] | None = None

    @property
    def countdown(self) -> float | None:
        """The share of the gun's time that is left, or None if its countdown has yet to be started."""
        timer = self._host.timer.timer
        return timer.share_left if self._timing == self._moment() and timer.length else None

    def do(self, command: Command[Any]) -> bool:
        before = self._moment()
        done = self._host.do(command)
        if self._moment() != before:
            self.restart()
        return done

    def restart(self) -> None:
        view, timer = self._host.view, self._host.timer
        lengths = {"speak": view.setup.speech_seconds, "gun": view.setup.gun_seconds * view.loaded}
        if seconds := lengths.get(view.phase):
            self._timing = self._moment()
            timer.set(seconds, start=True)
        elif self._timing:
            self._timing = None
            timer.reset()

    def _moment(self) -> tuple[object, ...]:
        view = self._host.view
        return view.game, view.round, view.phase, view.turn, view.loaded
