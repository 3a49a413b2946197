"""The table in the host's window, with seats that can be clicked and, between games, dragged."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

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
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.layout import discard
from royaltable.ui.kit.widgets.tile import Tile

_SHIFTS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class SeatLook(NamedTuple):
    seat: Seat
    on_offer: bool


class _Stamp(NamedTuple):
    look: SeatLook
    fill: Ink


class SeatTile(Tile[SeatLook]):
    def __init__(self, table: "RoundTable", player: str) -> None:
        super().__init__(partial(table.on_pick, player))
        self.setParent(table)
        self.table, self.player = table, player

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_kept(canvas, rect, _paint_stamp, _Stamp(self.look, self.lit(canvas, self.look.seat.fill)))


def _paint_stamp(canvas: Canvas, rect: QRectF, stamp: _Stamp) -> None:
    paint_seat(canvas, rect, stamp.look.seat, stamp.fill, on_offer=stamp.look.on_offer)


class _CentreOfTable(Painted):
    centre: TableCentre | None = None

    def set(self, centre: TableCentre) -> None:
        if centre != self.centre:
            self.centre = centre
            self.setAccessibleName(centre.description)
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.centre:
            paint_centre(canvas, rect, self.centre, titled=True)


class RoundTable(Painted):
    def __init__(self, on_pick: Callable[[str], object]) -> None:
        super().__init__()
        self.on_pick = on_pick
        self.tiles: dict[str, SeatTile] = {}
        self.centre = _CentreOfTable(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, seats: list[Seat], centre: TableCentre, *, picking: bool = False) -> None:
        players = [seat.chair.id for seat in seats]
        if players != list(self.tiles):
            old = self.tiles
            self.tiles = {player: old.get(player) or self._tile(player) for player in players}
            for player in old.keys() - self.tiles.keys():
                discard(old[player])
            self.arrange()
        for seat in seats:
            look, words = SeatLook(seat, picking and seat.chair.living and not seat.lit), seat.description
            self.tiles[seat.chair.id].show_look(look, words, words)
        self.centre.set(centre)

    def arrange(self) -> None:
        layout = self._ring()
        self.centre.setGeometry(layout.centre.toRect())
        for tile, place in zip(self.tiles.values(), layout.seats, strict=True):
            tile.setGeometry(place.toRect())
            # Stacking order is also Tab's order.
            tile.raise_()
            tile.show()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(400), 340)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_table(canvas, self._ring().table, oval=True)

    def _tile(self, player: str) -> SeatTile:
        return SeatTile(self, player)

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
        self.on_move(tile.player, distances.index(min(distances)))
        self.arrange()

    def _tile(self, player: str) -> SeatTile:
        return _MovableTile(self, player)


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
            self.table.shift(self.player, _SHIFTS[event.key()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.table.on_remove(self.player)
        else:
            super().keyPressEvent(event)
