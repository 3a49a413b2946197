"""What the frame needs to know of a game. The launcher reads it too, so it imports nothing heavy."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from royaltable.messages import Message

if TYPE_CHECKING:
    from royaltable.ui.frame.game_panel import AnyGamePanel
    from royaltable.ui.frame.host_controller import AnyHost
    from royaltable.ui.frame.table_painter import AnyTablePainter


class GameScreens(NamedTuple):
    accent: str
    players: Message
    blurb: Message
    panel: Callable[["AnyHost"], "AnyGamePanel"]
    painter: Callable[[], "AnyTablePainter"]
