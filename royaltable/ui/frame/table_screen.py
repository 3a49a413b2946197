"""The second window, for the players. It is handed the table view and public news, and nothing else."""

import math
from collections.abc import Hashable, Sequence
from contextlib import ExitStack
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from wakepy import keep

from royaltable.core.timer import Timer, clock_text
from royaltable.messages import tr
from royaltable.ui.frame.invitation import Invitation, paint_large, paint_small
from royaltable.ui.frame.table_canvas import NEWS, SCREEN, TIMER, TableCanvas
from royaltable.ui.frame.table_painter import TablePainter
from royaltable.ui.frame.table_window import TableWindow
from royaltable.ui.kit import theme
from royaltable.ui.kit.animation_clock import AnimationClock
from royaltable.ui.kit.displays import display_of
from royaltable.ui.kit.paint.canvas import band
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.dice import Face, paint_dice
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.widgets.latin_keys import latin_key
from royaltable.ui.tools.timer.panel import paint_timer

PAGE_MS = 10_000
_PLATE = TIMER.adjusted(-16, -10, 16, 16)
"""Behind the timer, when that is over a picture."""


class TableScreen(TableWindow):
    closed = Signal()
    blackout_flipped = Signal(bool)
    escaped = Signal()
    """The host's window may be about to show, so its secrets should hide."""

    def __init__(self, title: str, painter: TablePainter[Any], view: object, timer: Timer) -> None:
        super().__init__()
        self.setWindowTitle(tr("{game}: table screen", game=title))
        self.setAccessibleName(tr("Table screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.blacked_out = False
        self._invitation: Invitation | None = None
        self.picture: QImage | None = None
        self._fitted: tuple[Hashable, QImage] | None = None
        self.short_countdown: Timer | None = None
        self._table_painter, self._view, self._timer = painter, view, timer
        self._news: tuple[str, Sequence[Face]] = ("", ())
        self._moment: tuple[Hashable, float] | None = painter.moment(view)
        self.playing = AnimationClock(self)
        self._turn, self.most_pages = 0, 1
        self._turning = QTimer(self, interval=PAGE_MS)
        self._turning.timeout.connect(self.turn_page)
        self._turning.start()
        self._backdrop: tuple[Hashable, QPixmap] | None = None
        self._awake = ExitStack()
        QTimer.singleShot(0, self, self._keep_awake)

    @property
    def is_playing(self) -> bool:
        return self.playing.elapsed != math.inf or self._counting_short

    @property
    def leaves_timer_to_tv(self) -> bool:
        return not (self.blacked_out or self._counting_short)

    @property
    def look(self) -> object:
        """Equal for as long as `for_tv` would be."""
        if self.blacked_out:
            return "black"
        short = self.short_countdown if self._counting_short else None
        frame = (self._timer_showing, short and (short.reading, self._timer.reading), theme.colours(self))
        if self.picture is not None:
            return self.picture.cacheKey(), frame
        return self._view, self._news, self._turn, self._invitation, self.playing.elapsed, frame

    def for_tv(self) -> QImage:
        """A picture of it, without the timer if the TV draws that itself."""
        image = QImage(self.size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._paint(painter, with_timer=not self.leaves_timer_to_tv)
        return image

    def invite(self, invitation: Invitation | None) -> None:
        if invitation != self._invitation:
            self._invitation = invitation
            self.update()

    def present(self, view: object, news: str, dice: Sequence[Face]) -> None:
        if (view, (news, dice)) == (self._view, self._news):
            return
        if self._table_painter.topic(view) != self._table_painter.topic(self._view):
            self._turn = 0
            self._turning.start()
        self._view, self._news = view, (news, dice)
        self.setAccessibleDescription(news)
        moment = self._table_painter.moment(view)
        if moment != self._moment:
            self._moment = moment
            self.playing.start(moment[1] if moment else 0)
        self.update()

    def turn_page(self) -> None:
        self._turning.start()
        if self.most_pages > 1:
            self._turn += 1
            self.update()

    def tick(self) -> None:
        self.update(self._placement().mapRect(_PLATE).toAlignedRect())

    def flip_blackout(self) -> None:
        self.blacked_out = not self.blacked_out
        self.update()
        self.blackout_flipped.emit(self.blacked_out)

    def show_picture(self, picture: QImage | None) -> None:
        self.picture, self._fitted = picture, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, with_timer=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        if key == Qt.Key.Key_B:
            self.flip_blackout()
        elif key == Qt.Key.Key_T:
            self.close()
        elif key == Qt.Key.Key_H:
            self.escaped.emit()
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
            self.float_on(display_of(self))
        elif key in (Qt.Key.Key_F, Qt.Key.Key_F11):
            self._flip_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._flip_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._awake.close()
        self.closed.emit()

    @property
    def _timer_showing(self) -> bool:
        return self._timer.in_use or self._counting_short

    @property
    def _counting_short(self) -> bool:
        return bool(self.short_countdown and self.short_countdown.in_use)

    def _paint(self, painter: QPainter, *, with_timer: bool) -> None:
        if self.blacked_out:
            painter.fillRect(self.rect(), QColor("black"))
            return
        if self.picture is not None:
            self._paint_picture(painter, self.picture)
            self._paint_plate(painter, with_timer=with_timer)
            return
        painter.drawPixmap(0, 0, self._background())
        painter.setTransform(self._placement())
        canvas = TableCanvas(painter, theme.colours(self), self.playing.elapsed, self._turn)
        told = False
        if self._invitation and self._invitation.large:
            paint_large(canvas, self._invitation)
        else:
            with canvas.layer():
                self._table_painter.paint(canvas, self._view)
            told = self._table_painter.tells(self._view, self._news[0])
            if self._invitation:
                paint_small(canvas, self._invitation, timer_showing=self._timer_showing)
        self.most_pages = canvas.most_pages
        if with_timer:
            self._paint_timers(canvas)
        # The news would give away what an animation is building up to.
        if canvas.elapsed == math.inf and not told:
            self._paint_news(canvas)

    def _flip_full_screen(self) -> None:
        (self.float_on if self.full else self.fill)(display_of(self))

    def _keep_awake(self) -> None:
        if self.isVisible():
            self._awake.enter_context(keep.presenting(on_fail="pass"))

    def _placement(self) -> QTransform:
        scale = min(self.width() / SCREEN.width(), self.height() / SCREEN.height())
        left, top = (self.width() - SCREEN.width() * scale) / 2, (self.height() - SCREEN.height() * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    def _background(self) -> QPixmap:
        # A gradient over a whole screen costs more than everything drawn on it, so it is kept.
        colours = theme.colours(self)
        glow = mix(colours["window"], colours["accent"], 0.2)
        key = (self.width(), self.height(), glow.name())
        if self._backdrop is None or self._backdrop[0] != key:
            gradient = QRadialGradient(QPointF(self.width() * 0.3, 0), self.width() * 0.75)
            gradient.setColorAt(0, glow)
            gradient.setColorAt(1, colours["window"])
            pixmap = QPixmap(self.size())
            with QPainter(pixmap) as painter:
                painter.fillRect(pixmap.rect(), gradient)
            self._backdrop = (key, pixmap)
        return self._backdrop[1]

    def _paint_picture(self, painter: QPainter, picture: QImage) -> None:
        # Scaled once, and not by the painter, which would drop a map's thin lines.
        ratio = self.devicePixelRatioF()
        key = (self.width(), self.height(), ratio)
        if self._fitted is None or self._fitted[0] != key:
            fitted = picture.scaled(
                self.size() * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            fitted.setDevicePixelRatio(ratio)
            self._fitted = (key, fitted)
        place = QRectF(QPointF(), self._fitted[1].deviceIndependentSize())
        place.moveCenter(QRectF(self.rect()).center())
        painter.fillRect(self.rect(), QColor("black"))
        painter.drawImage(place.topLeft(), self._fitted[1])

    def _paint_plate(self, painter: QPainter, *, with_timer: bool) -> None:
        if self._timer_showing:
            painter.setTransform(self._placement())
            canvas = TableCanvas(painter, theme.colours(self), math.inf)
            canvas.box(_PLATE, "window", radius=14)
            if with_timer:
                self._paint_timers(canvas)

    def _paint_timers(self, canvas: TableCanvas) -> None:
        short = self.short_countdown
        if short and short.in_use:
            if self._timer.in_use:
                paint_timer(canvas, band(TIMER, 0, 38), self._timer, Type(28, bold=True), "right")
            rect = band(TIMER, 44, TIMER.height() - 44)
            each = tr("{length} each", length=clock_text(short.length or 0))
            canvas.text(rect.adjusted(0, 0, -150, -10), each, Type(20), "muted", lines=2)
            paint_timer(canvas, rect, short, Type(54, bold=True), "right")
        elif self._timer.in_use:
            paint_timer(canvas, TIMER, self._timer, Type(76, bold=True), "right")

    def _paint_news(self, canvas: TableCanvas) -> None:
        news, dice = self._news
        words = QRectF(NEWS)
        if dice:
            words.setWidth(min(canvas.width_of(news, Type(20)) + 16, NEWS.width() * 0.6))
            paint_dice(canvas, NEWS.adjusted(words.width(), 0, 0, 0), dice, NEWS.height())
        if canvas.width_of(news, Type(20)) * 0.85 <= words.width():
            canvas.text(words, news, Type(20), "muted", narrowest=0.85)
        else:
            words.adjust(0, 4, 0, 8)
            canvas.text(words, news, Type(20), "muted", lines=2, leading=22, narrowest=0.85)
