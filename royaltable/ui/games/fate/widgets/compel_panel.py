"""The newest of the compels that wait to be accepted or refused."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PROSE_LIMIT
from royaltable.games.fate.commands.points import AnswerCompel, SetProposer, WithdrawCompel
from royaltable.games.fate.defaults import pressing_matter
from royaltable.games.fate.matters import Compel
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.games.fate.widgets.tiles import gold_button
from royaltable.ui.kit.paint.type import HEADING, Type
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.choices import Select
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row
from royaltable.ui.kit.widgets.tile import steady


class CompelPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._host, self._compel = draft.host, ""
        self._complications = Keyed(column(), self._make_box)
        """By compel, so that one's complication is neither lost nor told of another."""
        self._title = steady(Label("", HEADING))
        self._aspect = Label(
            "", Type(20, serif=True, italic=True), "gold_text", "centre", lines=2, smallest=12
        )
        self._proposal = Label("", tone="muted", align="centre", lines=3, smallest=11)
        self._by: Select[str] = Select(tr("Proposed by"), {}, self._propose)
        self._refuse = Button(tr("Refuse: pay 1"))
        self._withdraw = icon_button(tr("Withdraw the compel"), "close")
        self.gold = gold_button(tr("Accept: gain 1"))
        column(
            row((self._title, 1), self._withdraw),
            STRETCH,
            self._aspect,
            self._proposal,
            STRETCH,
            self._by,
            self._complications.layout,
            row(STRETCH, self._refuse, self.gold),
            gap=6,
            on=self,
        )

    def refresh(self) -> None:
        host, compel = self._host, pressing_matter(self._host.state)
        assert isinstance(compel, Compel)
        self._compel = compel.id
        self._complications.sync([compel.id])
        self._title.set(
            tr("A compel for {name}", name=host.state.short_name(host.state.actor(compel.character)))
        )
        self._aspect.set(tr("“{aspect}”", aspect=compel.aspect))
        self._proposal.set(compel.complication, tip=compel.complication)
        self._proposal.setVisible(bool(compel.complication))
        proposers = {
            player.id: tr("{name} proposes it; the bank pays", name=host.state.short_name(player))
            if player.id == compel.character
            else tr("{name} proposes it, and pays", name=host.state.short_name(player))
            for player in host.state.party
        }
        self._by.offer({"": tr("The GM proposes it; the bank pays"), **proposers})
        self._by.set(compel.by or "")
        host.bind(self._withdraw, WithdrawCompel(compel=compel.id))
        for button, accept in ((self._refuse, False), (self.gold, True)):
            host.bind(button, AnswerCompel(compel=compel.id, accept=accept), partial(self._answer, accept))

    def _propose(self, by: str) -> None:
        self._host.do(SetProposer(compel=self._compel, by=by or None))

    def _answer(self, accept: bool) -> None:
        box = self._complications.widgets[self._compel]
        if self._host.do(AnswerCompel(compel=self._compel, accept=accept, complication=box.text())):
            box.clear()

    def _make_box(self, _compel: str) -> Line:
        box = Line(tr("The complication"), tr("What goes wrong? For the log, if you like"), limit=PROSE_LIMIT)
        box.returnPressed.connect(partial(self._answer, True))
        return box
