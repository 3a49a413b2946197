"""The first screen: a list of names is all that it takes."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.commands.cast import AddPlayers
from royaltable.messages import tr
from royaltable.ui.frame.name_entry import NameEntry
from royaltable.ui.games.bennies.host import BenniesHost, BenniesPage
from royaltable.ui.games.bennies.house_rules_dialog import HouseRules
from royaltable.ui.games.bennies.paint.cards import paint_card
from royaltable.ui.kit.paint.canvas import Canvas, square
from royaltable.ui.kit.paint.dice import Face, paint_die
from royaltable.ui.kit.paint.type import SMALL, TITLE
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.card import Painted, card
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row
from royaltable.ui.kit.widgets.tokens import paint_tokens


class StillLife(Painted):
    """A fan of cards, some chips and two dice."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.painter.translate(rect.center())
        scale = min(rect.width() / 400, rect.height() / 380, 1.6)
        canvas.painter.scale(scale, scale)
        for place, name in enumerate(("TC", "QD", "KS", "AH", "XR")):
            with canvas.layer() as painter:
                painter.translate(0, 170)
                painter.rotate((place - 2) * 13)
                paint_card(canvas, QRectF(-55, -330, 110, 154), name)
        paint_tokens(canvas, QRectF(-170, 60, 180, 84), 3, 84)
        paint_die(canvas, square(QPointF(72, 98), 72), Face(8, 8, "success", exploded=True))
        paint_die(canvas, square(QPointF(148, 110), 56), Face(6, 5))


class SetupPage(BenniesPage):
    def __init__(self, host: BenniesHost, type_next_name: Do) -> None:
        super().__init__(host)
        self._type_next_name = type_next_name
        self.names = NameEntry(host.preferences, self._seat, tr("Ann, Bo, Cyrus"))
        self._rules = HouseRules(host)
        self.gold = Button(tr("Hand out the chips"), self.names.entry.submit, "gold")
        unofficial = tr("An unofficial companion for Savage Worlds. You will need its rulebook.")
        form = group(
            column(
                STRETCH,
                Label(tr("Who is playing?"), TITLE),
                paragraph(tr("Type or paste their names. Nobody needs a character sheet.")),
                self.names,
                card(caption(tr("House rules")), self._rules),
                self.gold,
                paragraph(unofficial, SMALL),
                STRETCH,
                gap=12,
            )
        )
        bound(form, QWidget.setMaximumWidth, 460)
        row((StillLife(), 1), (form, 1), 30, gap=24, on=self)

    def refresh(self) -> None:
        self.names.set([])
        self._rules.refresh()

    def _seat(self, names: list[str]) -> bool:
        one_by_one = self.names.entry.hasFocus() and len(names) == 1
        seated = self.host.do(AddPlayers(names=names))
        # The next name must land in a box, not on the single-key shortcuts.
        if seated and one_by_one:
            self._type_next_name()
        return seated
