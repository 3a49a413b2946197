"""Sessions in an item view, which costs the same with 200 as with 2."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QListView, QWidget

from royaltable.core.text import day_of
from royaltable.games.registry import GAMES
from royaltable.messages import plural, tr
from royaltable.storage.sessions.catalog import Listing
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.type import BODY, LEAD, SMALL, STRONG
from royaltable.ui.kit.theme import dress, painting, px

Index = QModelIndex | QPersistentModelIndex


def ago(moment: float) -> str:
    minutes = max(0, int(time.time() - moment)) // 60
    if minutes < 1:
        return tr("just now")
    hours, days = minutes // 60, minutes // (24 * 60)
    if not hours:
        return str(plural("{count} minute ago", "{count} minutes ago", minutes))
    if not days:
        return str(plural("{count} hour ago", "{count} hours ago", hours))
    if days < 14:
        return str(plural("{count} day ago", "{count} days ago", days))
    return str(day_of(moment))


def describe(listing: Listing) -> str:
    if listing.game is None:
        return tr("Cannot be read. Open it to see why, and to look for a backup.")
    title = str(GAMES[listing.game].title) if listing.game in GAMES else tr("A newer game")
    gone = tr("Only its backups are left") if listing.gone else ""
    return " · ".join(filter(None, (gone, title, ", ".join(listing.players))))


class _Names(QStringListModel):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return QSize(0, px(56)) if role == Qt.ItemDataRole.SizeHintRole else super().data(index, role)


class SessionList(QListView):
    """It paints its own rows: a delegate would have PySide build Qt's style classes, which is slow."""

    picked = Signal()
    opened = Signal()

    def __init__(self, titled: str = "") -> None:
        """Rows bear their files' names, unless all are `titled` alike."""
        super().__init__()
        self.titled = titled
        self.listings: Sequence[Listing] = []
        self._empty = ""
        self._names = _Names(self)
        self.setAccessibleName(tr("Sessions"))
        self.setViewport(QWidget())
        dress(self)
        self.setModel(self._names)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.selectionModel().currentChanged.connect(self.picked)
        self.doubleClicked.connect(self.opened)

    @property
    def current(self) -> Listing | None:
        index = self.currentIndex()
        return self.listings[index.row()] if index.isValid() else None

    def set(self, listings: Sequence[Listing], empty: str, select: Path | None = None) -> None:
        select = select or (self.current.path if self.current else None)
        self._empty = empty
        if listings != self.listings:
            self.listings = listings
            # Screen readers and type-to-find use these words.
            self._names.setStringList([f"{one.name}, {describe(one)}, {one.progress}" for one in listings])
        row = next((row for row, listing in enumerate(listings) if listing.path == select), 0)
        self.setCurrentIndex(self._names.index(row))
        self.viewport().update()
        self.picked.emit()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(56))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self.viewport()) as canvas:
            if not self.listings:
                rect = QRectF(self.viewport().rect())
                canvas.box(rect, None, "line", 12, dashed=True)
                canvas.text(inset(rect, 40, 8), self._empty, LEAD, "muted", "centre", lines=3)
            for row in range(max(0, self.indexAt(event.rect().topLeft()).row()), len(self.listings)):
                place = self.visualRect(self._names.index(row))
                if place.top() > event.rect().bottom():
                    break
                self._paint_row(canvas, QRectF(place).adjusted(0, 0, 0, -4), self.listings[row])

    def _paint_row(self, canvas: Canvas, rect: QRectF, listing: Listing) -> None:
        if listing is self.current:
            canvas.box(rect, "raised", "text" if self.hasFocus() else "muted", 9)
        else:
            canvas.box(rect, "card", radius=9)
        emblem = square(QPointF(rect.left() + px(30), rect.center().y()), px(34))
        if listing.game in GAMES:
            canvas.picture(emblem, f"emblems/{listing.game}")
        else:
            canvas.picture(inset(emblem, px(5)), "ui/warning", "bad")
        words = inset(rect, 14, px(7)).adjusted(px(44), 0, 0, 0)
        left = words.adjusted(0, 0, -words.width() * 0.32, 0)
        right = words.adjusted(words.width() * 0.7, 0, 0, 0)
        canvas.text(band(left, 0, px(20)), self.titled or listing.name, STRONG)
        canvas.text(band(left, px(20), px(18)), describe(listing), SMALL, "muted")
        canvas.text(band(right, 0, px(20)), listing.progress, BODY, align="right")
        canvas.text(band(right, px(20), px(18)), ago(listing.played), SMALL, "muted", "right")
