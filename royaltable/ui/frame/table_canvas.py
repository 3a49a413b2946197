"""The table screen's drawing surface: always 1280 by 720, however large the screen."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from royaltable.ui.kit.paint.canvas import Canvas
from royaltable.ui.kit.paint.colours import Colours
from royaltable.ui.kit.paint.type import Type

SCREEN = QRectF(0, 0, 1280, 720)
TIMER = QRectF(1000, 30, 232, 120)
"""The frame draws the timer here, and the news along the foot. A painter keeps clear of both."""
NEWS = QRectF(48, 668, 1184, 40)
BODY = QRectF(48, 172, 1184, 486)

T = TypeVar("T")


class TableCanvas(Canvas):
    def __init__(self, painter: QPainter, colours: Colours, elapsed: float, turn: int = 0) -> None:
        super().__init__(painter, colours)
        self.elapsed = elapsed
        """Seconds into the painter's moment; infinite once it is over, or if animations are off."""
        self._turn = turn
        self.most_pages = 1

    def page(self, pages: Sequence[T]) -> T:
        """The one whose turn it is, of things that share a place. The screen turns them by itself."""
        self.most_pages = max(self.most_pages, len(pages))
        return pages[self._turn % len(pages)]

    def heading(self, kicker: str, title: str, subtitle: str = "", *, kicker_width: float = 930) -> QRectF:
        """Draw the usual heading, and return the room that is left below it."""
        self.text(QRectF(48, 26, kicker_width, 28), kicker, Type(20, caps=True), "accent_text")
        self.text(QRectF(48, 52, 930, 74), title, Type(54, serif=True), smallest=28)
        # A second line comes only at a size that leaves room for it.
        self.text(QRectF(48, 120, 940, 46), subtitle, Type(22), "muted", lines=2, smallest=16)
        return QRectF(BODY)

    def progress(self, start: float, seconds: float) -> float:
        """How far an animation has come, eased, from 0 to 1."""
        share = max(0.0, min(1.0, (self.elapsed - start) / seconds))
        return 1 - (1 - share) ** 3
