"""A roll's distribution, as bars to point at."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from royaltable.core.text import figure
from royaltable.dice.chances import percent
from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, band
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted

if TYPE_CHECKING:
    from royaltable.dice.odds import Bar

# The shape of two dice, which stands in for a roll that has not been typed.
_INVITATION = tuple(ways / 6 for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1))


class Chart(Painted):
    """Bars that reach the target are gold, and a pointer marks the total that was rolled."""

    pointed = Signal(object)
    """The bar under the pointer, or None."""
    picked = Signal(object)

    def __init__(self, *, roomy: bool) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._roomy = roomy
        self._figures = Type(12 if roomy else 10)
        self._heights: Sequence[float] = _INVITATION
        self._target = 0
        self._rolled: int | None = None
        self.setAccessibleName(tr("Chart of the odds"))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, bars: "Sequence[Bar]", target: int, rolled: int | None) -> None:
        if bars is not self.bars:
            chances = [float(bar.chance) for bar in bars]
            tallest = max(chances)
            self._heights = [chance / tallest for chance in chances]
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.bars, self._target, self._rolled = bars, target, rolled
        self.update()

    def fade(self) -> None:
        """Leave only a shadow of the last shape, so that typing does not flicker."""
        self.bars = ()
        self.unsetCursor()
        self.update()

    def clear(self) -> None:
        self._heights = _INVITATION
        self.fade()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self._bar_at(event.position().x()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if bar := self._bar_at(event.position().x()):
            self.picked.emit(bar)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        line = px(self._figures.line_height)
        plot = rect.adjusted(0, line + px(8) if self._roomy else px(7), 0, -line)
        pitch = plot.width() / len(self._heights)
        gap = min(6, max(0.6, pitch / 9))
        shapes = []
        for place, share in enumerate(self._heights):
            height = max(1, plot.height() * share) if share else 0
            shapes.append(QRectF(place * pitch + gap / 2, plot.bottom() - height, pitch - gap, height))
        if not self.bars:
            for shape in shapes:
                canvas.box(shape, "raised", radius=2)
            return
        short = mix(canvas.colour("raised"), canvas.colour("muted"), 0.35)
        for bar, shape in zip(self.bars, shapes, strict=True):
            canvas.box(shape, "gold" if bar.high >= self._target else short, radius=min(2, pitch / 4))
            self._paint_above(canvas, bar, shape)
        self._paint_axis(canvas, band(rect, rect.height() - line, line), pitch)

    def _paint_above(self, canvas: Canvas, bar: "Bar", shape: QRectF) -> None:
        top = shape.top()
        if self._roomy and shape.width() >= px(28) and bar.chance:
            line = px(self._figures.line_height)
            top -= line
            spot = band(shape, -line, line).adjusted(-3, 0, 3, 0)
            canvas.text(spot, percent(bar.chance), self._figures, "muted", "centre", smallest=9)
        if self._rolled is not None and bar.low <= self._rolled <= bar.high:
            tip = QPointF(shape.center().x(), top - 1)
            canvas.shape([tip, tip + QPointF(-px(4), -px(6)), tip + QPointF(px(4), -px(6))], "text")

    def _paint_axis(self, canvas: Canvas, strip: QRectF, pitch: float) -> None:
        ends = (self.bars[0].low, self.bars[-1].low)
        width = min(strip.width(), max(canvas.width_of(figure(end), self._figures) for end in ends) + 2)
        free = 0.0
        for place in range(0, len(self.bars), int((width + 3) // pitch) + 1):
            left = min(max(0, (place + 0.5) * pitch - width / 2), strip.width() - width)
            if left >= free:
                spot = QRectF(left, strip.top(), width, strip.height())
                canvas.text(spot, figure(self.bars[place].low), self._figures, "muted", "centre")
                free = spot.right() + 2

    def _bar_at(self, x: float) -> "Bar | None":
        if not self.bars or not 0 <= x < self.width():
            return None
        return self.bars[int(x * len(self.bars) / self.width())]
