"""What Murder's pages are handed. Their host may be playing, so they get views and never the state."""

from typing import Any

from royaltable.games.murder.view import SeatView, TableView
from royaltable.ui.frame.host_controller import HostController

MurderHost = HostController[Any, TableView]


def behind_cover(host: MurderHost, player: str) -> SeatView:
    view = host.seat_view(player)
    assert isinstance(view, SeatView)
    return view


class SecondLook:
    """Who has asked for the laptop, to look at a slip again. It lapses when the game moves on."""

    def __init__(self, host: MurderHost) -> None:
        self._host = host
        self._asked_at: object = None
        self.player: str | None = None

    def begin(self, player: str) -> None:
        self.player, self._asked_at = player, self._moment()
        self._host.changed.emit()

    def end(self) -> None:
        self.player = None
        self._host.changed.emit()

    def keep_up(self) -> None:
        if self._asked_at != self._moment():
            self.player = None

    def _moment(self) -> object:
        view = self._host.view
        return view.game, view.round, view.phase, view.turn, view.shot
