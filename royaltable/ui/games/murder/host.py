"""What Murder's pages are handed. Their host may be playing, so they get views and never the state."""

from typing import Any

from royaltable.games.murder.view import SeatView, TableView
from royaltable.ui.frame.host_controller import HostController

MurderHost = HostController[Any, TableView]


def behind_cover(host: MurderHost, player: str) -> SeatView:
    view = host.seat_view(player)
    assert isinstance(view, SeatView)
    return view


def shown(host: MurderHost) -> TableView:
    return host.view.among(host.on_phones, host.now)


def connected(host: MurderHost, view: TableView) -> dict[str, bool]:
    """A silent phone shows only while the table openly waits for it. Its waking would tell who is writing."""
    if view.phase == "seat":
        return host.connected
    awaited = view.awaited if view.at_once else [view.turn]
    return {player: heard or player not in awaited for player, heard in host.connected.items()}


class Laptop:
    """Whom the laptop goes to. What has been asked of it lapses when the game moves on."""

    def __init__(self, host: MurderHost) -> None:
        self._host = host
        self._asked_at: object = None
        self._lent_to: set[str] = set()
        self.looking: str | None = None
        """Who has asked for it, to look at a slip again."""

    @property
    def queue(self) -> list[str]:
        """Those who are yet to draw or write on it."""
        view, elsewhere = self._host.view, self._host.on_phones - self._lent_to
        return [p for p in view.waiting if p not in elsewhere] if view.phase in ("draw", "write") else []

    def lend(self, player: str) -> None:
        """To someone whose phone has let them down."""
        self._lent_to.add(player)
        self._host.changed.emit()

    def begin_look(self, player: str) -> None:
        self.looking = player
        self._host.changed.emit()

    def end_look(self) -> None:
        self.looking = None
        self._host.changed.emit()

    def keep_up(self) -> None:
        view = self._host.view
        moment = view.deal, view.round, view.phase, view.living, view.corrections
        if moment != self._asked_at:
            self._asked_at, self.looking, self._lent_to = moment, None, set()
