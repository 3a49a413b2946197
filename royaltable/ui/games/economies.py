"""The help page "Fate Points or Bennies?", reached from both games."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from royaltable.core.text import signed
from royaltable.dice.chances import percent
from royaltable.games import economies
from royaltable.games.economies import Worth
from royaltable.messages import tr
from royaltable.ui.kit.help import MarkdownPage
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset, square
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import HEADING, SMALL, Type
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.label import caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.tokens import Token, paint_token
from royaltable.ui.kit.words import tooltip

_FIGURE = Type(11)


class WorthChart(Painted):
    """A bar for each difficulty: the chance alone, and on top of it what the token adds."""

    def __init__(self, title: str, axis: str, token: Token) -> None:
        super().__init__()
        self._title, self._axis, self._token = title, axis, token
        self.bars: Mapping[str, Worth] = {}
        self.setAccessibleName(title)
        bound(self, QWidget.setMinimumHeight, 190)

    def set(self, bars: Mapping[str, Worth]) -> None:
        self.bars = bars
        lines = [
            tr("{at}: {alone}, or {aided} with it", at=at, alone=percent(alone), aided=percent(aided))
            for at, (alone, aided) in bars.items()
        ]
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "card", "line", 10)
        rect = inset(rect, 12, 8)
        head = band(rect, 0, px(26))
        paint_token(canvas, square(QPointF(head.left() + px(12), head.center().y()), px(24)), self._token)
        canvas.text(head.adjusted(px(32), 0, 0, 0), self._title, HEADING)
        canvas.text(head, self._axis, SMALL, "muted", "right")
        plot = rect.adjusted(0, px(46), 0, -px(18))
        for cell, (name, worth) in zip(cells(plot, len(self.bars), 99, 4), self.bars.items(), strict=True):
            self._paint_bar(canvas, cell, worth)
            canvas.text(band(cell, cell.height(), px(20)), name, SMALL, "text", "centre")
        canvas.line([plot.bottomLeft(), plot.bottomRight()], "muted")

    def _paint_bar(self, canvas: Canvas, cell: QRectF, worth: Worth) -> None:
        alone, aided = (cell.adjusted(0, cell.height() * float(1 - chance), 0, 0) for chance in worth)
        canvas.box(aided, "gold" if self._token == "coin" else "accent", radius=2)
        canvas.box(alone, mix(canvas.colour("raised"), canvas.colour("muted"), 0.2), radius=0)
        above = inset(band(aided, -px(16), px(16)), -2, 0)
        canvas.text(above, percent(worth.with_token), _FIGURE._replace(bold=True), align="centre", smallest=8)
        if alone.height() >= px(15):
            canvas.text(band(alone, 0, px(15)), percent(worth.alone), _FIGURE, align="centre", smallest=8)


class EconomiesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        text = MarkdownPage("economies")
        text.document().setDocumentMargin(8)
        self.setFocusProxy(text)
        self.fate = WorthChart(tr("One Fate Point"), tr("by difficulty"), "coin")
        self.bennies = WorthChart(tr("One Benny"), tr("by target number"), "chip")
        approaches = {rating: signed(rating) for rating in economies.APPROACHES}
        self._approach = Choice(tr("Approach"), approaches, self._show_approach, small=True)
        dice = {sides: f"d{sides}" for sides in economies.TRAIT_DICE}
        self._die = Choice(tr("Trait die"), dice, self._show_die, small=True)
        charts = row(
            (column((self.fate, 1), row(caption(tr("Approach")), self._approach, STRETCH), gap=6), 1),
            (column((self.bennies, 1), row(caption(tr("Trait die")), self._die, STRETCH), gap=6), 1),
        )
        key = tr("Grey is the exact chance to match the number unaided. Colour is what one token adds.")
        column((text, 1), charts, paragraph(key, SMALL), on=self)
        self._show_approach(2)
        self._show_die(8)

    def _show_approach(self, rating: int) -> None:
        self._approach.set(rating)
        self.fate.set({signed(at): economies.fate_point(rating, at) for at in economies.DIFFICULTIES})

    def _show_die(self, sides: int) -> None:
        self._die.set(sides)
        self.bennies.set({str(at): economies.benny(sides, at) for at in economies.TARGETS})
