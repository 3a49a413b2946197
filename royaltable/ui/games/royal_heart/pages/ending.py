"""The proclamation, at her pace: a place at each click, and then the winner."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.royal_heart.commands.ending import PlayAgain, Proclaim, RevealPlace, ShowChart
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import ordinal
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import listed, tr
from royaltable.ui.frame.table_canvas import SCREEN, TableCanvas
from royaltable.ui.games.royal_heart.table.painter import RoyalHeartTablePainter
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
from royaltable.ui.kit.paint.type import HEADING, LEAD
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Painted, Secret, card
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.kit.widgets.speech import announce


class _Tableau(Painted):
    """The table screen, for a table that has only this one."""

    def __init__(self) -> None:
        super().__init__()
        self._view: TableView | None = None
        self._painter = RoyalHeartTablePainter()
        self.playing = AnimationClock(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, view: TableView) -> None:
        if view == self._view:
            return
        before, self._view = self._view, view
        moment = self._painter.moment(view)
        # Not on opening a finished game.
        if before and moment and moment != self._painter.moment(before):
            self.playing.start(moment[1])
        order = listed(f"{place.suitor.name} ({place.suitor.player})" for place in view.places)
        self.setAccessibleName(
            tr("The places so far, best first: {names}", names=order)
            if view.places
            else tr("No place has been revealed.")
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(320), px(180))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        scale = min(rect.width() / SCREEN.width(), rect.height() / SCREEN.height())
        canvas.painter.translate(rect.center() - SCREEN.center() * scale)
        canvas.painter.scale(scale, scale)
        if self._view:
            self._painter.paint(TableCanvas(canvas.painter, canvas.colours, self.playing.elapsed), self._view)


class EndingPage(CourtPage):
    def __init__(self, host: CourtHost, print_proclamation: Do) -> None:
        super().__init__(host)
        self._heading, self._virtues, self.tableau = Heading(), HerVirtues(), _Tableau()
        self._verdict, self._chart = paragraph("", HEADING, "text"), AffectionChart()
        self._heart = Secret(self._verdict, (self._chart, 1), margin=16)
        self._story = paragraph("", LEAD, "text")
        self._tabs = Choice(
            tr("Show"),
            {False: tr("The places"), True: tr("Scene by Scene")},
            lambda chart: host.do(ShowChart(shown=chart)),
        )
        self._keepsake = Button(
            tr("Print it…"), print_proclamation, icon="print", tip=tr("A proclamation to keep")
        )
        self.gold = self._next = Button(kind="gold", icon="crown")
        shown = card((self.tableau, 1), self._story, margin=12)
        column(
            self._heading.beside(self._virtues, self._tabs, self._keepsake, self._next),
            (row((shown, 62), (self._heart, 38), gap=10), 1),
            on=self,
        )

    def refresh(self) -> None:
        court, view = self.host.state, self.host.view
        over = view.ending is not None
        self._heading.title.set(tr("Happily ever after") if over else tr("Who has won her heart?"))
        self._heading.hint.set(
            tr("Or until the next game. The File menu has the recap.")
            if over
            else tr("Each click shows the table one more place.")
        )
        self.tableau.set(view)
        self._tell_story()
        self._tabs.set(view.chart_shown)
        self._tabs.setVisible(bool(view.places))
        self._keepsake.setVisible(over)
        self._virtues.refresh(self.host)
        self._virtues.setVisible(not view.places)
        self._heart.cover(self.host.secrets_hidden)
        self._heart.setVisible(not over)
        self._chart.set(court)
        leaders = [seat for seat in court.leaders if seat in court.unrevealed]
        names = listed(map(both_names, leaders))
        self._verdict.set(
            tr("{names} are tied. The choice is yours.", names=names)
            if leaders[1:]
            else tr("{name} has won.", name=names)
        )
        self._offer_next()

    def _tell_story(self) -> None:
        """What to read aloud for the places that the last click revealed."""
        view = self.host.view
        newest = view.places[: 2 if view.ending else 1]
        story = "\n".join(
            tr(
                "{place}: {suitor}, {title}. {deed} {epilogue}",
                place=ordinal(one.place),
                suitor=one.suitor.name,
                title=one.title,
                deed=one.deed,
                epilogue=one.epilogue,
            ).strip()
            for one in reversed(newest)
        )
        if story != self._story.text():
            self._story.set(story)
            announce(story, self)
        self._story.setVisible(bool(story))

    def _offer_next(self) -> None:
        left = len(self.host.state.unrevealed)
        if left > 2:
            self._next.set(tr("Reveal place {n}", n=left))
            self._next.on_click = self._reveal
        elif left:
            self._next.set(tr("Proclaim…"))
            self._next.on_click = self._confirm
        else:
            self._next.set(tr("Play again"))
            self._next.on_click = partial(self.host.do, PlayAgain())

    def _reveal(self) -> None:
        court = self.host.state
        lowest = court.next_out
        if lowest[-1] in court.leaders:
            self._ask(tr("Her heart is torn. Who is out?"), lowest, RevealPlace)
        else:
            self.host.do(RevealPlace(player=lowest[-1].id))

    def _confirm(self) -> None:
        # The same question whether or not there is a tie, which is a secret until she says yes.
        warning = tr("Everyone will see the winner, every Suitor's Affection and her Virtues.")
        choose(self, tr("Proclaim the winner?"), warning, {tr("Proclaim"): self._proclaim})

    def _proclaim(self) -> None:
        court = self.host.state
        leaders = [seat for seat in court.leaders if seat in court.unrevealed]
        if leaders[1:]:
            self._ask(tr("Her heart is torn. Choose."), leaders, Proclaim)
        else:
            self.host.do_or_raise(Proclaim(player=leaders[0].id))

    def _ask(self, title: str, seats: list[Seat], move: type[RevealPlace | Proclaim]) -> None:
        options = column(gap=6)
        dialog = Dialog(self, title, options)
        for seat in seats:
            options.addWidget(
                Button(
                    both_names(seat),
                    partial(dialog.attempt, partial(self.host.do_or_raise, move(player=seat.id))),
                )
            )
        dialog.add_button(tr("Not yet"), dialog.reject, "quiet")
        dialog.present()
