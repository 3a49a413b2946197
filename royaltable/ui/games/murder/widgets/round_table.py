"""The table in the host's window, with seats that can be clicked and, between games, dragged."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy

from royaltable.ui.games.murder.table.art import paint_table
from royaltable.ui.games.murder.table.ring import Ring, ring
from royaltable.ui.games.murder.table.seats import Seat, paint_seat
from royaltable.ui.games.murder.table.table_centre import TableCentre, paint_centre
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.canvas import Canvas, Ink
from royaltable.ui.kit.paint.stamp import paint_kept
from royaltable.ui.kit.widgets.button import Pressable
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.layout import discard

_SHIFTS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class SeatTile(Pressable):
    def __init__(self, table: "RoundTable", seat: Seat) -> None:
        super().__init__(partial(table.on_pick, seat.chair.id))
        self.setParent(table)
        self.table, self.seat, self.on_offer = table, seat, False

    def set(self, seat: Seat, on_offer: bool) -> None:
        if (seat, on_offer) != (self.seat, self.on_offer):
            self.seat, self.on_offer = seat, on_offer
            self.update()
        self.describe(seat.description, seat.description)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, _paint_tile, (self.seat, self.lit(canvas, self.seat.fill), self.on_offer))


def _paint_tile(canvas: Canvas, rect: QRectF, look: tuple[Seat, Ink, bool]) -> None:
    seat, fill, on_offer = look
    paint_seat(canvas, rect, seat, fill=fill, on_offer=on_offer)


class _CentreOfTable(Painted):
    middle: TableCentre | None = None

    def set(self, middle: TableCentre) -> None:
        if middle != self.middle:
            self.middle = middle
            self.setAccessibleName(middle.description)
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.middle:
            paint_centre(canvas, rect, self.middle, titled=True)


class RoundTable(Painted):
    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self.on_pick = on_pick
        self.tiles: dict[str, SeatTile] = {}
        self.middle = _CentreOfTable(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, seats: list[Seat], middle: TableCentre, *, picking: bool = False) -> None:
        if [seat.chair.id for seat in seats] != list(self.tiles):
            old = self.tiles
            self.tiles = {seat.chair.id: old.get(seat.chair.id) or self._tile(seat) for seat in seats}
            for player in old.keys() - self.tiles.keys():
                discard(old[player])
            self.arrange()
        for seat in seats:
            self.tiles[seat.chair.id].set(seat, picking and not seat.chair.death and not seat.lit)
        self.middle.set(middle)

    def arrange(self) -> None:
        layout = self._ring()
        self.middle.setGeometry(layout.middle.toRect())
        for tile, place in zip(self.tiles.values(), layout.seats, strict=True):
            tile.setGeometry(place.toRect())
            # Stacking order is also Tab's order.
            tile.raise_()
            tile.show()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(400, 340)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_table(canvas, self._ring().table, oval=True)

    def _tile(self, seat: Seat) -> SeatTile:
        return SeatTile(self, seat)

    def _ring(self) -> Ring:
        room = min(self.width() / 720, self.height() / 540)
        return ring(self.width(), self.height(), len(self.tiles), room * theme.look.text_scale**0.5)


class SeatingTable(RoundTable):
    def __init__(
        self,
        on_pick: Callable[[str], object],
        on_move: Callable[[str, int], object],
        on_remove: Callable[[str], object],
    ) -> None:
        super().__init__(on_pick)
        self.on_move, self.on_remove = on_move, on_remove

    def shift(self, player: str, step: int) -> None:
        self.on_move(player, list(self.tiles).index(player) + step)

    def drop(self, tile: SeatTile) -> None:
        here = QRectF(tile.geometry()).center()
        distances = [QLineF(here, place.center()).length() for place in self._ring().seats]
        self.on_move(tile.seat.chair.id, distances.index(min(distances)))
        self.arrange()

    def _tile(self, seat: Seat) -> SeatTile:
        return _MovableTile(self, seat)


class _MovableTile(SeatTile):
    table: SeatingTable
    _grip = QPoint()
    _dragging = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return
        pull = event.position().toPoint() - self._grip
        if self._dragging or pull.manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self.setDown(False)
            self.raise_()
            self.move(self.pos() + pull)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragging:
            self._dragging = False
            self.table.drop(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SHIFTS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.table.shift(self.seat.chair.id, _SHIFTS[event.key()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.table.on_remove(self.seat.chair.id)
        else:
            super().keyPressEvent(event)
