"""Between games: the seats, and how the next game will be played."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.roster import RenamePlayer
from royaltable.games.murder.commands.draw import FillHat
from royaltable.games.murder.commands.seating import AddPlayers, MoveSeat, RemovePlayer
from royaltable.games.murder.prompts import prompt
from royaltable.games.murder.terms import FEWEST
from royaltable.messages import msg, tr
from royaltable.ui.frame.name_entry import NameEntry
from royaltable.ui.frame.names_dialog import ask_name
from royaltable.ui.games.murder.host import MurderHost, connected
from royaltable.ui.games.murder.pages.base import MurderPage, Offer, Slot
from royaltable.ui.games.murder.table.seats import seats_of
from royaltable.ui.games.murder.table.table_centre import TableCentre
from royaltable.ui.games.murder.widgets.round_table import SeatingTable
from royaltable.ui.games.murder.widgets.setup_panel import SetupPanel
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.card import card
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, column, row, scrolling
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, pop_up


class SeatPage(MurderPage):
    def __init__(self, host: MurderHost, print_slips: Do) -> None:
        super().__init__(host)
        self._print_slips = print_slips
        self.table = SeatingTable(self._offer_seat_moves, self._move, self._remove)
        self._names = NameEntry(host.preferences, self._add)
        self._setup = SetupPanel(host)
        choices = column(caption(tr("Players")), self._names, 4, self._setup, STRETCH, gap=6, margin=8)
        panel = card(scrolling(choices), margin=4)
        bound(panel, QWidget.setFixedWidth, lambda: 130 + px(170))
        column((row(panel, (self.table, 1), gap=14), 1), self.foot, gap=10, on=self)

    def refresh(self) -> None:
        view = self.host.view
        words = prompt(view)
        if len(view.chairs) >= FEWEST and not view.mishap:
            words = words._replace(line=msg("Drag a seat to move it, or click it for more."))
        self.table.set(seats_of(view, connected(self.host, view)), TableCentre(words))
        self._names.set([chair.name for chair in view.chairs])
        self._setup.refresh()
        offers: dict[Slot, Offer] = {}
        if view.on_paper:
            offers["print"] = Offer(tr("Print slips…"), run=self._print_slips)
        roster = AddPlayers(names=self.host.preferences.roster)
        if not view.chairs and len(roster.names) >= FEWEST and not self.host.obstacle(roster):
            offers["gold"] = Offer(tr("Deal to last time’s players"), roster, self._deal_to_roster)
        else:
            offers["gold"] = Offer(tr("Deal"), FillHat())
        self.offer(offers)

    def space(self) -> None:
        """Dealing takes a deliberate press, since Space may be a stray one from typing a name."""

    def _deal_to_roster(self) -> None:
        if self._add(self.host.preferences.roster):
            self.host.do(FillHat())

    def _add(self, names: list[str]) -> bool:
        return self.host.do(AddPlayers(names=names))

    def _move(self, player: str, to: int) -> None:
        self.host.do(MoveSeat(player=player, to=to))

    def _remove(self, player: str) -> None:
        self.setFocus()
        self.host.do(RemovePlayer(player=player))

    def _rename(self, player: str) -> None:
        def rename(name: str) -> None:
            self.host.do_or_raise(RenamePlayer(player=player, name=name))

        ask_name(self, self.host.view.name(player), rename)

    def _offer_seat_moves(self, player: str) -> None:
        items = [
            Action(tr("Move clockwise"), partial(self.table.shift, player, 1)),
            Action(tr("Move anticlockwise"), partial(self.table.shift, player, -1)),
            SEPARATOR,
            Action(tr("Rename…"), partial(self._rename, player)),
            Action(tr("Leave the table"), partial(self._remove, player)),
        ]
        pop_up(self.table.tiles[player], items)
