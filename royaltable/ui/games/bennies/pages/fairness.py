"""Where the Bennies have been going. All of it is secret."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QTimer

from royaltable.games.bennies import fairness
from royaltable.games.bennies.characters import Hero
from royaltable.games.bennies.commands.chips import Award
from royaltable.games.bennies.fairness import Span
from royaltable.messages import joined, plural, tr
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.reasons import reason_names
from royaltable.ui.games.bennies.widgets.fairness_charts import Bar, BarChart
from royaltable.ui.kit.paint.type import BODY, TITLE
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Secret
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row


class FairnessPage(BenniesPage):
    def __init__(self, host: BenniesHost, leave: Do) -> None:
        super().__init__(host)
        self._leave = leave
        spans: dict[Span, str] = {"tonight": tr("Tonight"), "campaign": tr("Whole campaign")}
        self._span = Choice(tr("Awards"), spans, self._show)
        self._span.set("tonight")
        self.gold = self._next = Button(kind="gold")
        self.by_player = BarChart(tr("By player, with the last award"), 200)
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
            self._offer(tr("Show the charts"), partial(self.host.hide_secrets, False))
            return
        hints = fairness.hints(state, self.host.now)
        calm = tr("Nothing stands out. Hints weigh only the awards that you chose to give to one player.")
        self._hints.set(
            "\n".join(str(hint.text) for hint in hints) or calm, "secret_text" if hints else "muted"
        )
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
        if due := fairness.most_due(state, self.host.now):
            self._next.set(tr("Give {name} a Benny", name=due.name), tip=tr("Nobody has waited longer."))
            self.host.bind(self._next, Award(player=due.id))
        else:
            self._offer(tr("Back to the chips"), self._leave)

    def _offer(self, words: str, run: Do) -> None:
        self._next.set(words, tip="")
        self._next.on_click = run
        self._next.block(None)

    def escape(self) -> None:
        self._leave()

    def _note(self, player: Hero, span: Span) -> str:
        last = tr("away") if player.away else fairness.since_last(player, self.host.now, span)
        nights = plural("{count} night", "{count} nights", fairness.nights(player))
        return str(last if span == "tonight" else joined([nights, last], " · "))

    def _show(self, span: Span) -> None:
        self._span.set(span)
        self.refresh()
