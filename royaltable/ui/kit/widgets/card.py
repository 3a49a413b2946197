"""Surfaces to put things on, and pictures to put on them."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import SMALL
from royaltable.ui.kit.theme import painting, px
from royaltable.ui.kit.widgets.label import Label, caption
from royaltable.ui.kit.widgets.layout import STRETCH, Item, Margin, column, group
from royaltable.ui.kit.widgets.speech import Described


class Painted(Described):
    """A widget that draws itself on a canvas. If that tells anything, say it in its accessible name."""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as canvas:
            self.paint(canvas, QRectF(self.rect()))


class Card(Painted):
    def __init__(self, fill: Tone = "card", edge: Tone | None = "line", radius: int = 10) -> None:
        super().__init__()
        self._fill, self._edge, self._radius = fill, edge, radius

    def tint(self, fill: Tone, edge: Tone | None = "line") -> None:
        if (fill, edge) != (self._fill, self._edge):
            self._fill, self._edge = fill, edge
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self._fill, self._edge, self._radius)


def card(*items: Item, gap: int = 8, margin: Margin = 14) -> Card:
    surface = Card()
    column(*items, gap=gap, margin=margin, on=surface)
    return surface


class Secret(Painted):
    """For the host's eyes. Covered, it shows nothing of what it holds, not even by its size."""

    def __init__(self, *items: Item, title: str = "", gap: int = 8, margin: Margin = 12) -> None:
        super().__init__()
        self.setAccessibleName(title or tr("Only you see this"))
        self.content = group(column(*items, gap=gap))
        note = Label(tr("Hidden. H shows secrets."), SMALL, "muted", "centre", lines=2)
        self._cover = group(column(STRETCH, note, STRETCH))
        heading = caption(self.accessibleName(), "secret_text")
        column(heading, (self.content, 1), (self._cover, 1), gap=min(gap, 6), margin=margin, on=self)
        self.cover(True)

    def cover(self, covered: bool) -> None:
        self.content.setHidden(covered)
        self._cover.setHidden(not covered)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "secret", "secret_text", 10, dashed=True)


class Picture(Painted):
    def __init__(self, name: str, side: int, tone: Tone = "text") -> None:
        super().__init__()
        self._name, self._side, self._tone = name, side, tone
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._side), px(self._side))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.picture(rect, self._name, self._tone)
