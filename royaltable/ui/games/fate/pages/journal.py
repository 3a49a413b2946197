"""The journal: for each game night, the GM's summary and who did what to whom."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.fate.commands.journal import ShowCard, WriteJournal
from royaltable.games.fate.journal import Night
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.view import TableView
from royaltable.messages import plural, tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.games.fate.widgets.tiles import ListRow, RowLook
from royaltable.ui.kit.paint.type import HEADING, TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.fields import Notes, commit_typing
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling


class NightSheet(Card):
    def __init__(self, host: FateHost, number: int) -> None:
        super().__init__()
        self._summary = Notes(
            tr("Summary of the night"),
            lambda text: host.do(WriteJournal(night=number, text=text)),
            tr("A few lines to open the next night with. The players will read them."),
            4,
        )
        self._deeds = Keyed[int, Label](column(gap=5), lambda _: paragraph(tone="text"))
        self._nothing = paragraph(tr("Scenes, hits, compels and milestones are noted here as they happen."))
        column(
            Label(tr("Night {number}", number=number), HEADING),
            self._summary,
            caption(tr("What happened")),
            (scrolling(column(self._deeds.layout, self._nothing, STRETCH, gap=0)), 1),
            margin=14,
            on=self,
        )

    def refresh(self, night: Night) -> None:
        self._summary.set(night.summary)
        for line, deed in zip(self._deeds.sync(range(len(night.deeds))), night.deeds, strict=True):
            line.set(str(deed))
        self._nothing.setHidden(bool(night.deeds))


class JournalPage(Page[Campaign, TableView]):
    def __init__(self, host: FateHost, go_on: Do) -> None:
        super().__init__(host)
        self._number: int | None = None
        self._list = Keyed[int, ListRow](column(gap=4), lambda number: ListRow(partial(self._open, number)))
        self._sheets = Keyed(column(), partial(NightSheet, host))
        self._show = Button(tr("Show “Last time…”"), icon="screen", tip=tr("On the table screen (J)"))
        self.gold = Button(tr("Back to the table"), go_on, "gold")
        nights = scrolling(column(self._list.layout, STRETCH))
        bound(nights, QWidget.setFixedWidth, 216)
        lead = Label(tr("Only what the whole table knows goes in it."), tone="muted")
        heading = row((column(Label(tr("The journal"), TITLE), lead, gap=0), 1), self._show, self.gold)
        column(heading, (row(nights, (self._sheets.layout, 1), gap=10), 1), on=self)

    def refresh(self) -> None:
        state = self.host.state
        nights = state.nights[::-1]
        shown = [night for night in nights if night.number == self._number] or nights[:1]
        for tile, night in zip(self._list.sync(night.number for night in nights), nights, strict=True):
            title = tr("Night {number}", number=night.number)
            note = night.summary or str(plural("{count} entry", "{count} entries", len(night.deeds)))
            tile.show_look(RowLook(title, note, night is shown[0]), tr("Journal: {night}", night=title))
        for sheet, night in zip(self._sheets.sync(night.number for night in shown), shown, strict=True):
            sheet.refresh(night)
        showing = state.card == "last_time"
        self._show.select(showing)
        self.host.bind(self._show, ShowCard(card=None if showing else "last_time"))

    def _open(self, number: int) -> None:
        commit_typing(self.window())
        self._number = number
        self.refresh()
