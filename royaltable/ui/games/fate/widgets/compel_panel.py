"""A compel that waits to be accepted or refused."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from royaltable.games.fate.commands.points import (
    AnswerCompel,
    SetProposer,
    WithdrawCompel,
)
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.kit.paint.type import HEADING, Type
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.tile import steady


class CompelPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._host = draft.host
        self._title = steady(Label("", HEADING))
        self._aspect = Label("", Type(24, serif=True, italic=True), "gold_text", "centre", lines=2)
        self._by: Select[str] = Select(tr("Proposed by"), {}, self._propose)
        self._complication = QLineEdit()
        self._complication.setAccessibleName(tr("The complication"))
        self._complication.setPlaceholderText(tr("What goes wrong? For the log, if you like"))
        self._complication.returnPressed.connect(partial(self._answer, True))
        self._refuse = Button(tr("Refuse: pay 1"), partial(self._answer, False))
        withdraw = icon_button(tr("Withdraw the compel"), "close", draft.doing(WithdrawCompel()))
        accept = Button(tr("Accept: gain 1"), partial(self._answer, True), "gold")
        column(
            row((self._title, 1), withdraw),
            STRETCH,
            self._aspect,
            STRETCH,
            self._by,
            self._complication,
            row(STRETCH, self._refuse, accept),
            gap=6,
            on=self,
        )

    def refresh(self) -> None:
        state, compel = self._host.state, self._host.state.compel
        assert compel
        self._title.set(tr("A compel for {name}", name=state.actor(compel.who).called))
        if self.isHidden():
            self._complication.clear()
        self._aspect.set(f"“{compel.aspect}”")
        own, paying = tr("{name} proposes it; the bank pays"), tr("{name} proposes it, and pays")
        players = {p.id: (own if p.id == compel.who else paying).format(name=p.called) for p in state.players}
        self._by.offer({"": own.format(name=tr("The GM")), **players})
        self._by.set(compel.by or "")
        self._refuse.block(self._host.obstacle(AnswerCompel(accept=False)))

    def _propose(self, by: str) -> None:
        self._host.do(SetProposer(by=by or None))

    def _answer(self, accept: bool) -> None:
        self._host.do(AnswerCompel(accept=accept, complication=self._complication.text()))
