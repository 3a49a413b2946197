"""Correcting players' names, in any game and at any time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.roster import RenamePlayer
from royaltable.core.state import Player
from royaltable.core.text import NAME_LIMIT, tidy
from royaltable.errors import Refused
from royaltable.messages import tr
from royaltable.ui.frame.host_controller import AnyHost
from royaltable.ui.kit.dialogs import Dialog, ask_text
from royaltable.ui.kit.widgets.fields import Field, commit_typing
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import paragraph


def ask_name(parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
    ask_text(parent, tr("Rename"), tr("The log is corrected too."), tr("Rename"), rename, name, NAME_LIMIT)


class NamesDialog(Dialog):
    def __init__(self, parent: QWidget, host: AnyHost, players: Sequence[Player]) -> None:
        fields = Flow(cell=200)
        super().__init__(parent, tr("Correct a name"), paragraph(tr("The log is corrected too.")), fields)
        self._host = host
        self._fields: dict[str, Field] = {}
        for player in players:
            field = self._fields[player.id] = Field(
                player.name, partial(self._rename, player.id), limit=NAME_LIMIT
            )
            field.set(player.name)
            fields.addWidget(field)
        self.add_button(tr("Done"), self._finish, "gold")

    def _rename(self, player: str, name: str) -> bool:
        try:
            self._host.do_or_raise(RenamePlayer(player=player, name=name))
        except Refused as refusal:
            self.complain(str(refusal))
            return False
        self._fields[player].set(tidy(name))
        self.complain("")
        return True

    def _finish(self) -> None:
        commit_typing(self)
        if self.problem.isHidden():
            self.accept()
