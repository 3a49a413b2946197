"""What a game's pages are handed: the one way to make and offer moves, and how the host has set things."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from royaltable.core.command import AnyCommand
from royaltable.core.log import HOST, TABLE
from royaltable.core.session import Session
from royaltable.core.state import S, V, View
from royaltable.errors import Refused
from royaltable.messages import Message
from royaltable.ui.frame.open_game import OpenGame
from royaltable.ui.kit.widgets.button import Do, Pressable
from royaltable.ui.kit.widgets.menus import Action


class HostController(QObject, Generic[S, V]):
    changed = Signal()
    moved = Signal()
    """For a dialog that stays open while the game changes. Pages are refreshed by the window."""
    notified = Signal(str)

    def __init__(self, parent: QObject, game: OpenGame, hidden: bool) -> None:
        super().__init__(parent)
        self._session: Session[S, V] = game.session
        self.preferences, self.timer = game.preferences, game.timer
        self.secrets_hidden = hidden
        self.real_dice = game.preferences.real_dice
        self._file, self._phones = game.file, game.phones
        game.moved.connect(self.moved)
        game.phones.reseated.connect(self.changed)
        game.phones.notified.connect(self.notified)

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def on_phones(self) -> frozenset[str]:
        """The players who have a phone."""
        return self._phones.on_phones

    @property
    def connected(self) -> dict[str, bool]:
        """For each player who has a phone, whether it has been heard from lately."""
        return {player: player not in self._phones.unheard for player in self.on_phones}

    @property
    def moved_by_phone(self) -> bool:
        """Whether the last move was a player's, which must take neither the host's page nor her focus."""
        return self._session.mover != HOST

    @property
    def view(self) -> V:
        return self._session.view

    @property
    def state(self) -> S:
        if not self._session.game.host_sees_secrets:
            raise PermissionError("This game's host may be playing, so its window gets only views.")
        return self._session.state

    @property
    def latest_story(self) -> str:
        """The newest line of the tale that the table has seen, if there is one."""
        log = self._session.log
        told = (line for line in log.newest_first(TABLE) if line.story and not line.struck)
        return next(map(log.text, told), "")

    def seat_view(self, player: str) -> View:
        return self._session.game.seat_view(self._session.state, player)

    @property
    def now(self) -> float:
        return self._session.clock.wall()

    @property
    def monotonic(self) -> float:
        return self._session.clock.monotonic()

    @property
    def countdown_left(self) -> float | None:
        return self._session.countdown_left

    def begin_countdown(self) -> None:
        self._session.begin_countdown()
        self.timer.keep_up()

    def hold_countdown(self, reason: Message | None) -> None:
        """Keep back the moves that wait for the countdown, until this is called with None."""
        self._session.countdown_hold = reason

    def do(self, command: AnyCommand) -> bool:
        """Make a move. If it is refused, tell the host why and return False."""
        try:
            self._session.do(command)
        except Refused as refusal:
            self.notify(str(refusal))
            return False
        return True

    def do_or_raise(self, command: AnyCommand) -> None:
        """For a dialog, which shows the refusal itself."""
        self._session.do(command)

    def obstacle(self, command: AnyCommand) -> str | None:
        obstacle = self._session.obstacle(command)
        return None if obstacle is None else str(obstacle)

    def bind(self, control: Pressable, command: AnyCommand, run: Do | None = None) -> None:
        """Make a control stand for a move: disabled, and saying why, unless the rules allow it.

        Call it on each refresh. With `run`, a click does that instead, such as to ask for more first.
        """
        control.on_click = run or partial(self.do, command)
        control.block(self.obstacle(command))

    def action(
        self, text: str, command: AnyCommand | Callable[[], AnyCommand], keys: str = "", run: Do | None = None
    ) -> Action:
        """`bind`, for a menu. One that lasts is given a way to make the command, such as its class."""

        def now() -> AnyCommand:
            return command() if callable(command) else command

        return Action(text, run or (lambda: self.do(now())), keys, lambda: self.obstacle(now()))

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
