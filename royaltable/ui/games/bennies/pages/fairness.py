"""Where the Bennies have been going. All of it is secret."""

from collections import Counter

from PySide6.QtCore import QTimer

from royaltable.core.text import count
from royaltable.games.bennies import fairness
from royaltable.games.bennies.commands.chips import Award
from royaltable.games.bennies.fairness import Span
from royaltable.games.bennies.state import Hero
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.reasons import reason_names
from royaltable.ui.games.bennies.widgets.fairness_charts import Bar, BarChart
from royaltable.ui.kit.paint.type import BODY, TITLE
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row


class FairnessPage(BenniesPage):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__(host)
        spans: dict[Span, str] = {"tonight": tr("Tonight"), "campaign": tr("Whole campaign")}
        self._span = Choice(tr("Awards"), spans, self._show)
        self._span.set("tonight")
        self._next = Button("", self._take_next_step, "gold")
        self.by_player = BarChart(tr("By player, with the last award"), 170)
        self.by_reason = BarChart(tr("By reason"), 136)
        self._hints = Label("", BODY, "secret_text", lines=3)
        self._secret = Secret(self._hints, (row((self.by_player, 3), (self.by_reason, 2), gap=10), 1))
        bar = row(Label(tr("Is it fair?"), TITLE), 8, self._span, STRETCH, self._next)
        column(bar, (self._secret, 1), gap=10, on=self)
        minutes = QTimer(self, interval=30_000)
        minutes.timeout.connect(self.refresh)
        minutes.start()

    def refresh(self) -> None:
        state, span = self.host.state, self._span.value or "tonight"
        self._secret.cover(self.host.secrets_hidden)
        if self.host.secrets_hidden:
            self._next.set(tr("Show the charts"), tip="")
            self._next.block(None)
            return
        hints = fairness.hints(state, self.host.now)
        calm = tr("Nothing stands out. Hints weigh only the awards that you chose to give to one player.")
        self._hints.set("\n".join(hint.text for hint in hints) or calm, "secret_text" if hints else "muted")
        named = {player for hint in hints for player in hint.players}
        bars = [
            Bar(player.name, fairness.awards(player, span), self._note(player, span), player.id in named)
            for player in state.players
        ]
        self.by_player.set(bars)
        self.by_reason.set(
            [
                Bar(name, Counter({reason: sum(bar.awards[reason] for bar in bars)}), key=reason)
                for reason, name in reason_names().items()
            ]
        )
        due = fairness.most_due(state)
        words = tr("Give {name} a Benny", name=due.name) if due else tr("Give a Benny")
        self._next.set(words, tip=tr("Nobody has waited longer."))
        self._next.block(None if due else tr("Nobody is at the table."))

    def _note(self, player: Hero, span: Span) -> str:
        last = tr("away") if player.away else fairness.since_last(player, self.host.now)
        return last if span == "tonight" else f"{count(fairness.nights(player), 'night')} · {last}"

    def _show(self, span: Span) -> None:
        self._span.set(span)
        self.refresh()

    def _take_next_step(self) -> None:
        if self.host.secrets_hidden:
            self.host.hide_secrets(False)
        elif due := fairness.most_due(self.host.state):
            self.host.do(Award(player=due.id))
