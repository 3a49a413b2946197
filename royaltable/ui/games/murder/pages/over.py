"""Afterwards: who had what, what happened in each round, and how the evening stands."""

from PySide6.QtCore import QRectF, QSize

from royaltable.games.murder import story
from royaltable.games.murder.commands.draw import FillHat
from royaltable.games.murder.commands.seating import Reseat
from royaltable.games.murder.view import TableView
from royaltable.messages import tr
from royaltable.ui.games.murder.host import MurderHost
from royaltable.ui.games.murder.pages.base import MurderPage, Offer
from royaltable.ui.games.murder.table import art, results
from royaltable.ui.games.murder.widgets.ledger import Ledger
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.scaling import scaled
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.layout import column, row

SMALL_TABLE = 6
"""Up to this many, every slip is laid out. A larger table needs the room for its lists."""


class _Banner(Painted):
    _view: TableView | None = None

    def set(self, view: TableView) -> None:
        if view != self._view and (told := view.story):
            self._view = view
            roles = tr("Knife: {knife}. Gun: {gun}.", knife=told.murderer, gun=told.gun_holder)
            self.setAccessibleName(f"{story.verdict(view)}. {roles} {story.summary(view, told)}")
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 150)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        art.paint_table(canvas, rect, oval=False)
        if not (view := self._view) or not (told := view.story):
            return
        small = len(view.chairs) <= SMALL_TABLE
        with scaled(canvas, rect, 960, 270 if small else 190) as (cloth, room):
            centre = room.center().y()
            if small:
                words = band(inset(room, 40, 0), centre - 120, 86)
                slips = len(results.slips(view, told))
                places = cells(band(words, 96, 114), slips, SMALL_TABLE, 12, widest=170)
            else:
                words = band(inset(room, 256, 0), centre - 62, 120)
                slip = QRectF(44, centre - 70, 190, 133)
                places = [slip, slip.translated(room.width() - 278, 0)]
            results.paint_slips(cloth, places, view, told)
            title, summary = band(words, 0, 56), words.adjusted(0, 56, 0, 0)
            cloth.text(title, str(story.verdict(view)), Type(38, True, True), "paper", "centre", smallest=24)
            how = str(story.summary(view, told))
            cloth.text(summary, how, Type(18), "gold", "centre", lines=0, top=True, smallest=12)


class OverPage(MurderPage):
    def __init__(self, host: MurderHost) -> None:
        super().__init__(host)
        self._banner = _Banner()
        self._rounds = Ledger(tr("Round by round"))
        self._suspicions = Ledger(tr("Whom they suspected"))
        self._standings = Ledger(tr("The evening"))
        ledgers = row((self._rounds, 4), (self._suspicions, 3), (self._standings, 3), gap=10)
        self._column = column(self._banner, (ledgers, 9), self.foot, gap=10, on=self)

    def refresh(self) -> None:
        view = self.host.view
        assert view.story
        self._column.setStretchFactor(self._banner, 8 if len(view.chairs) <= SMALL_TABLE else 4)
        self._banner.set(view)
        self._rounds.set(results.rounds(view.story))
        self._suspicions.set(results.suspicions(view.story))
        self._standings.set(results.standings(view))
        self.offer(
            {
                "reseat": Offer(tr("Change seats or rules"), Reseat()),
                "gold": Offer(tr("Deal again"), FillHat()),
            }
        )

    def space(self) -> None:
        """One Space too many must not sweep the story away."""
