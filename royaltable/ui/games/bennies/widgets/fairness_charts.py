"""Awards as bars: by player, and by reason."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from royaltable.games.bennies.characters import Reason
from royaltable.ui.games.bennies.reasons import COLOURS, reason_names
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.type import CAPTION, SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.words import tooltip


class Bar(NamedTuple):
    name: str
    awards: Counter[Reason]
    note: str = ""
    flagged: bool = False
    key: Reason | None = None
    """Drawn before the name, which makes the chart by reason a legend for both."""


class BarChart(Painted):
    def __init__(self, title: str, label_width: int) -> None:
        super().__init__()
        self._title, self._label_width = title, label_width
        self.bars: Sequence[Bar] = ()
        self.setAccessibleName(title)

    def set(self, bars: Sequence[Bar]) -> None:
        if bars == self.bars:
            return
        self.bars = bars
        text = "\n".join(map(_spoken, bars))
        self.setAccessibleDescription(text)
        self.setToolTip(tooltip(text))
        self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "card", "line", 10)
        rect = inset(rect, 14, 10)
        canvas.text(band(rect, 0, px(18)), self._title, CAPTION, "muted")
        rect.setTop(rect.top() + px(22))
        pitch = min(px(90), rect.height() / max(1, len(self.bars)))
        longest = max([4, *(bar.awards.total() for bar in self.bars)])
        for place, bar in enumerate(self.bars):
            line = band(rect, place * pitch, pitch)
            self._paint_label(canvas, QRectF(line.left(), line.top(), px(self._label_width), pitch), bar)
            line.setLeft(line.left() + px(self._label_width) + 8)
            track = inset(line, 0, (pitch - min(px(34), pitch * 0.66)) / 2)
            _paint_bar(canvas, track, bar.awards, (track.width() - px(36)) / longest)

    def _paint_label(self, canvas: Canvas, rect: QRectF, bar: Bar) -> None:
        if bar.key:
            swatch = square(QPointF(rect.left() + px(12), rect.center().y()), px(24))
            canvas.box(swatch, COLOURS[bar.key], radius=6)
            canvas.picture(inset(swatch, px(4)), f"bennies/{bar.key}", "ink")
            canvas.text(rect.adjusted(px(32), 0, 0, 0), bar.name, SMALL, smallest=9)
            return
        half = rect.height() / 2
        canvas.text(
            band(rect, half - px(18), px(19)), bar.name, Type(14, bold=True), smallest=12, narrowest=0.75
        )
        ink = canvas.colour("gold_text" if bar.flagged else "muted")
        note = band(rect, half, px(16))
        if bar.flagged:
            canvas.picture(square(QPointF(note.left() + px(6), note.center().y()), px(12)), "ui/warning", ink)
            note.setLeft(note.left() + px(16))
        canvas.text(note, bar.note, SMALL, ink, smallest=9)


def _paint_bar(canvas: Canvas, track: QRectF, awards: Counter[Reason], unit: float) -> None:
    canvas.box(track, "panel", radius=5)
    left = track.left()
    for reason, colour in COLOURS.items():
        if awards[reason]:
            part = QRectF(left, track.top(), max(1, awards[reason] * unit - 2), track.height())
            canvas.box(part, colour, radius=5)
            side = min(px(18), part.height() - 4)
            if part.width() >= side + 4:
                canvas.picture(square(part.center(), side), f"bennies/{reason}", "ink")
            left += awards[reason] * unit
    canvas.text(
        QRectF(left + 6, track.top(), px(30), track.height()), str(awards.total()), STRONG, smallest=8
    )


def _spoken(bar: Bar) -> str:
    parts = [f"{reason_names()[reason]} {number}" for reason, number in bar.awards.items() if not bar.key]
    return ", ".join(filter(None, [f"{bar.name}: {bar.awards.total()}", *parts, bar.note]))
