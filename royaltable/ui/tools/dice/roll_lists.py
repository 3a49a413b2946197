"""The dice window's lists: favourites and earlier rolls, each one click from being rolled."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, inset
from royaltable.ui.kit.paint.type import BODY, SMALL, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do, Pressable, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.label import caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling
from royaltable.ui.tools.dice.landing import paint_heap
from royaltable.ui.tools.dice.tray import DiceTray
from royaltable.ui.tools.dice.tray_throw import TrayThrow

_DRAWN = 6


class _Earlier(Pressable):
    def __init__(self, throw: TrayThrow, on_click: Do) -> None:
        super().__init__(on_click)
        self._throw = throw
        self.describe(
            tr("Roll again, {line}", line=throw.line), tr("{line}\nClick to roll again", line=throw.line)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(34))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        throw = self._throw
        canvas.box(rect, self.lit(canvas, "panel"), radius=7)
        rect = inset(rect, 8, 4)
        width = rect.width()
        drawn = len(throw.faces) <= _DRAWN
        canvas.text(rect.adjusted(0, 0, -width * (0.66 if drawn else 0.3), 0), throw.name or throw.text, BODY)
        if drawn:
            paint_heap(canvas, rect.adjusted(width * 0.36, 0, -width * 0.2, 0), throw.faces, px(24))
        total = rect.adjusted(width * (0.81 if drawn else 0.71), 0, 0, 0)
        canvas.text(total, str(throw.reading[0]), Type(16, bold=True), align="right", smallest=9)


class HistoryList(Card):
    def __init__(self, tray: DiceTray) -> None:
        super().__init__()
        self._tray = tray
        self._empty = paragraph(tr("Your rolls gather here. Click one to roll it again."), SMALL)
        # By identity, since two rolls may come out alike. A row keeps its roll alive, so no id is reused.
        self._throws: dict[int, TrayThrow] = {}
        self._rows: Keyed[int, _Earlier] = Keyed(column(gap=4), self._make)
        rows = scrolling(column(self._empty, self._rows.layout, STRETCH, gap=0))
        column(caption(tr("History")), (rows, 1), margin=14, on=self)
        tray.rolled.connect(self.refresh)

    def refresh(self) -> None:
        self._throws = {id(throw): throw for throw in self._tray.throws}
        self._empty.setHidden(bool(self._rows.sync(self._throws)))

    def _make(self, key: int) -> _Earlier:
        return _Earlier(self._throws[key], partial(self._tray.repeat, self._throws[key]))


class FavouriteList(Card):
    def __init__(self, tray: DiceTray, keep: Do) -> None:
        super().__init__()
        self._tray = tray
        self._empty = paragraph(tr("Type a roll that you make often, and keep it under a name."), SMALL)
        self._rows: Keyed[tuple[str, str], QWidget] = Keyed(column(gap=4), self._make)
        heading = row(
            (caption(tr("Favourites")), 1), Button(tr("Keep this roll"), keep, "quiet", "plus", small=True)
        )
        rows = scrolling(column(self._empty, self._rows.layout, STRETCH, gap=0))
        column(heading, (rows, 1), gap=4, margin=(14, 8, 14, 14), on=self)
        tray.favourites.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._empty.setHidden(bool(self._rows.sync(self._tray.favourites.rolls.items())))

    def _make(self, favourite: tuple[str, str]) -> QWidget:
        name, text = favourite
        roll = Button(f"{name}: {text}", partial(self._tray.roll_favourite, name))
        remove = icon_button(
            tr("Remove {name}", name=name), "bin", partial(self._tray.favourites.remove, name)
        )
        return group(row((roll, 1), remove, gap=4))
