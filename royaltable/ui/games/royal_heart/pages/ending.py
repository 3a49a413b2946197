"""The proclamation, as the Princess sees it: her choice, and then the reckoning."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.royal_heart.commands.ending import PlayAgain, Proclaim
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import listed, tr
from royaltable.ui.frame.table_canvas import SCREEN, TableCanvas
from royaltable.ui.games.royal_heart.table.finale import paint_finale, seconds
from royaltable.ui.games.royal_heart.widgets.chart import AffectionChart
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
    CourtPage,
    Heading,
    HerVirtues,
    both_names,
)
from royaltable.ui.kit.animation_clock import AnimationClock
from royaltable.ui.kit.dialogs import Dialog, choose
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.type import HEADING
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Painted, Secret, card
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import column


class ProclaimPage(CourtPage):
    def __init__(self, host: CourtHost) -> None:
        super().__init__(host)
        heading = Heading(tr("Who has won her heart?"), tr("The table screen will count down to the winner."))
        self._virtues, self._chart = HerVirtues(), AffectionChart()
        self._verdict = paragraph("", HEADING, "text")
        self._heart = Secret(self._verdict, (self._chart, 1), margin=16)
        self.gold = Button(tr("Proclaim…"), self._confirm, "gold", "crown")
        column(heading.beside(self._virtues, self.gold), (self._heart, 1), on=self)

    def refresh(self) -> None:
        court = self.host.state
        self._virtues.refresh(self.host)
        self._heart.cover(self.host.secrets_hidden)
        self._chart.set(court)
        names = listed(both_names(seat) for seat in court.leaders)
        if court.leaders[1:]:
            self._verdict.set(tr("{names} are tied. The choice is yours.", names=names))
        else:
            self._verdict.set(tr("{name} has won.", name=names))

    def _confirm(self) -> None:
        # The same question whether or not there is a tie, which is a secret until she says yes.
        warning = tr("Everyone will see the winner, every Suitor's Affection and her Virtues.")
        choose(self, tr("Proclaim the winner?"), warning, {tr("Proclaim"): self._proclaim})

    def _proclaim(self) -> None:
        leaders = self.host.state.leaders
        if len(leaders) == 1:
            self.host.do_or_raise(Proclaim(player=leaders[0].id))
            return
        options = column(gap=6)
        dialog = Dialog(self, tr("Her heart is torn. Choose."), options)
        for seat in leaders:
            crown = partial(dialog.attempt, partial(self.host.do_or_raise, Proclaim(player=seat.id)))
            options.addWidget(Button(both_names(seat), crown, icon="crown"))
        dialog.add_button(tr("Not yet"), dialog.reject, "quiet")
        dialog.present()


class _Tableau(Painted):
    """The table screen's proclamation, for a table that has only this screen."""

    def __init__(self) -> None:
        super().__init__()
        self._view: TableView | None = None
        self.playing = AnimationClock(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, view: TableView) -> None:
        if view != self._view:
            self._view = view
            order = listed(f"{one.name} ({one.player})" for one in view.standings)
            self.setAccessibleName(tr("The Suitors, from the winner down: {names}", names=order))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(480), px(270))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        scale = min(rect.width() / SCREEN.width(), rect.height() / SCREEN.height())
        canvas.painter.translate(rect.center() - SCREEN.center() * scale)
        canvas.painter.scale(scale, scale)
        if self._view and self._view.ending:
            paint_finale(
                TableCanvas(canvas.painter, canvas.colours, self.playing.elapsed),
                self._view,
                self._view.ending,
            )


class OverPage(CourtPage):
    def __init__(self, host: CourtHost, print_proclamation: Do) -> None:
        super().__init__(host)
        heading = Heading(tr("Happily ever after"), tr("Or at least until the next game."))
        self.tableau, self._chart = _Tableau(), AffectionChart()
        self._tabs = Choice(
            tr("Show"), {False: tr("The winner"), True: tr("Scene by Scene")}, self._show_chart
        )
        keepsake = Button(tr("Print it…"), print_proclamation, icon="print", tip=tr("A proclamation to keep"))
        self.gold = Button(
            tr("Play again"), partial(host.do, PlayAgain()), "gold", tip=tr("With the same table")
        )
        result = card((self.tableau, 1), (self._chart, 1), margin=12)
        column(heading.beside(self._tabs, keepsake, self.gold), (result, 1), on=self)
        self._show_chart(False)

    def refresh(self) -> None:
        self.tableau.set(self.host.view)
        self._chart.set(self.host.state)

    def showEvent(self, event: QShowEvent) -> None:
        # Turned to in play, that is, and not found on opening a finished game or restoring its window.
        if self.window().testAttribute(Qt.WidgetAttribute.WA_Mapped) and not event.spontaneous():
            self._show_chart(False)
            self.tableau.playing.start(seconds(self.host.view))

    def _show_chart(self, chart: bool) -> None:
        self._tabs.set(chart)
        self.tableau.setHidden(chart)
        self._chart.setHidden(not chart)
