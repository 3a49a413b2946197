"""Asking who has come late, in a game where a name is all that it takes."""

from PySide6.QtWidgets import QWidget

from royaltable.core.roster import AddPlayers
from royaltable.core.state import S, V
from royaltable.core.text import NAME_LIMIT
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.kit.dialogs import ask_text


def ask_for_latecomer(
    parent: QWidget, host: HostController[S, V], add: type[AddPlayers[S]], prompt: str
) -> None:
    def seat(name: str) -> None:
        host.do_or_raise(add(names=[name]))

    ask_text(parent, tr("Seat a latecomer"), prompt, tr("Seat"), seat, limit=NAME_LIMIT)
