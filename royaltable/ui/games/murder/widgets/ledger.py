"""A titled list on the Afterwards page."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QSizePolicy

from royaltable.ui.games.murder.table.results import LedgerLine, paint_badge
from royaltable.ui.kit.paint.canvas import Canvas, band, square
from royaltable.ui.kit.paint.type import Type, fit
from royaltable.ui.kit.theme import look
from royaltable.ui.kit.widgets.card import Card, Painted
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column, scrolling

_LEAD, _TAIL, _TEXT = Type(16, bold=True, serif=True), Type(14, bold=True), Type(14)
_BADGE, _PADDING = 34, 5


class _Entries(Painted):
    """One widget for a whole list, since a long game has too many rows to lay out in a frame."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[LedgerLine] = []
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return sum(self._height(entry, width) for entry in self.entries)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text_scale = self._scale
        top, seen = 0, QRectF(self.visibleRegion().boundingRect())
        for entry in self.entries:
            height = self._height(entry, self.width())
            cell = band(rect.adjusted(0, 0, -6, 0), top, height)
            top += height
            if cell.intersects(seen):
                self._paint_entry(canvas, cell, entry)

    def _paint_entry(self, canvas: Canvas, cell: QRectF, entry: LedgerLine) -> None:
        scale, indent = self._scale, self._indent(self.width())
        canvas.line([cell.topLeft() + QPointF(0, 0.5), cell.topRight() + QPointF(0, 0.5)], "line")
        if indent:
            centre = cell.topLeft() + QPointF(_BADGE / 2 + 1, _PADDING + 21) * scale
            paint_badge(canvas, square(centre, _BADGE * scale), entry)
        words = cell.adjusted(indent, _PADDING * scale, 0, 0)
        lead = band(words, 0, _LEAD.scaled(scale).line_height)
        canvas.text(lead, entry.tail, _TAIL, "gold_text", "right")
        lead.setRight(lead.right() - canvas.width_of(entry.tail, _TAIL) - 6)
        canvas.text(lead, entry.lead, _LEAD, smallest=15)
        canvas.text(words.adjusted(0, lead.height(), 0, 0), entry.text, _TEXT, "muted", lines=0, top=True)

    @property
    def _scale(self) -> float:
        """The whole table leans in to read this, so it grows with the window."""
        return max(look.text_scale, min(1.5, self.window().width() / 1280))

    def _indent(self, width: int) -> int:
        """Room for the badges, which a narrow list does without."""
        return round((_BADGE + 11) * self._scale) if width > 230 * self._scale else 0

    def _height(self, entry: LedgerLine, width: int) -> int:
        lead, text = _LEAD.scaled(self._scale), _TEXT.scaled(self._scale)
        lines = fit(entry.text, text, width - 6 - self._indent(width), 0).lines
        return lead.line_height + len(lines) * text.line_height + round(2 * _PADDING * self._scale)


class Ledger(Card):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._list = _Entries()
        area = scrolling(self._list)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setAccessibleName(title)
        column(caption(title), (area, 1), gap=6, margin=(14, 10, 8, 10), on=self)

    def set(self, entries: list[LedgerLine]) -> None:
        self.setHidden(not entries)
        if entries != self._list.entries:
            self._list.entries = entries
            self._list.setAccessibleName("\n".join(f"{e.lead}: {e.text} {e.tail}".strip() for e in entries))
            self._list.updateGeometry()
            self._list.update()
