"""The questions for someone who has to go."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.model import require
from royaltable.games.murder import prompts
from royaltable.games.murder.commands.seating import RemovePlayer
from royaltable.games.murder.terms import SLIPS, Role
from royaltable.messages import msg, tr
from royaltable.ui.games.murder.host import MurderHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import paragraph


class GoingDialog(Dialog):
    def __init__(self, parent: QWidget, host: MurderHost, player: str | None = None) -> None:
        view = host.view
        who = Select(tr("Who has to go?"), view.present, self._pick_player)
        slips = {role: str(prompts.role_name(role)) for role in SLIPS}
        slip = Select(tr("Which slip do they turn up?"), slips, self._pick_slip)
        playing = view.phase != "seat" and not view.ending
        words = prompts.going(view) if playing else prompts.KEEPS_PLACE
        super().__init__(parent, tr("Someone has to go"), paragraph(str(words), tone="text"), who, slip)
        self._host, self._who, self._slip = host, who, slip
        who.set(player)
        slip.setVisible(playing and view.on_paper)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(tr("Leave the table"), partial(self.attempt, self._go), "gold")

    def present(self, focus: QWidget | None = None) -> None:
        super().present(focus or self._who)

    def _pick_player(self, player: str) -> None:
        self._who.set(player)
        self.complain("")

    def _pick_slip(self, slip: Role) -> None:
        self._slip.set(slip)
        self.complain("")

    def _go(self) -> None:
        require(self._who.value, msg("Pick who has to go."))
        self._host.do_or_raise(RemovePlayer(player=self._who.value or "", slip=self._slip.value))
