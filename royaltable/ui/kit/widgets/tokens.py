"""Tokens on the table: Bennies are poker chips, and Fate Points are coins."""

import math
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import SHARE_BEFORE, Align, Canvas, Ink, inset, square
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.stamp import paint_kept, stamp
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do, Pressable, icon_button
from royaltable.ui.kit.widgets.layout import row

Token = Literal["chip", "coin"]

# From one token to the next, as a share of its side: laid apart, and fanned as tightly as stays countable.
_APART, _FANNED = 1.1, 0.3
_SMALLEST = 0.6
_WHITE, _BLACK = QColor("#fffaec"), QColor("#1c1020")


def paint_token(canvas: Canvas, rect: QRectF, token: Token = "chip", ink: Ink | None = None) -> None:
    """One token. A chip is in the accent colour and a coin is gold, unless `ink` is given."""
    paint_tokens(canvas, rect, 1, rect.width(), token, ink=ink)


def paint_tokens(
    canvas: Canvas,
    rect: QRectF,
    count: int,
    side: float,
    token: Token = "chip",
    align: Align = "left",
    ink: Ink | None = None,
) -> None:
    """A row of tokens that overlap, then shrink, to fit. Of a great many only some show: add the number."""
    side = min(side, rect.height(), rect.width())
    if side <= 0:
        return
    side = max(side * _SMALLEST, min(side, rect.width() / (1 + _FANNED * max(0, count - 1))))
    spare = rect.width() - side
    shown = max(1, min(count, 1 + int(spare / (side * _FANNED) + 0.01)))
    pitch = min(side * _APART, spare / max(1, shown - 1))
    left = rect.left() + (spare - pitch * (shown - 1)) * SHARE_BEFORE[align]
    first = QRectF(round(left), round(rect.center().y() - side / 2), side, side)
    if count <= 0:
        canvas.box(inset(first, 1), None, "muted", side / 2, width=max(1, side / 28), dashed=True)
        return
    colour = canvas.colour(ink or ("accent" if token == "chip" else "gold")).name()
    first.setWidth(side + pitch * (shown - 1))
    stamp(canvas, first, partial(_laid_out, token, colour, shown, side / first.width()))


@lru_cache(maxsize=128)
def _laid_out(token: Token, colour: str, count: int, share: float, width: int) -> QPixmap:
    """A row `width` pixels long, of which each token covers this `share`. A screen can hold a hundred."""
    one = _minted(token, colour, max(1, round(width * share)))
    picture = QPixmap(width, one.height())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for index in range(count):
            painter.drawPixmap(round(index * (width - one.width()) / max(1, count - 1)), 0, one)
    return picture


@lru_cache(maxsize=32)
def _minted(token: Token, colour: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    body = QColor(colour)
    shade, rim = mix(body, _BLACK, 0.5), max(1, side / 26)
    whole = inset(QRectF(0, 0, side, side), rim / 2)
    with QPainter(picture) as painter:
        canvas = Canvas(painter, {})
        if token == "chip":
            canvas.oval(whole, mix(body, _BLACK, 0.16))
            painter.setPen(QPen(_WHITE, side * 0.15, c=Qt.PenCapStyle.FlatCap))
            for spot in range(6):
                painter.drawArc(inset(whole, side * 0.075), (60 * spot + 18) * 16, 24 * 16)
            canvas.oval(inset(whole, side * 0.21), body, _WHITE, width=rim * 0.8)
            canvas.shape(_star(whole.center(), side * 0.18, 5, 0.45), _WHITE)
        else:
            canvas.oval(whole, body)
            canvas.oval(inset(whole, side * 0.11), mix(body, _WHITE, 0.25), shade, width=rim * 0.6)
            canvas.shape(_star(whole.center(), side * 0.29, 4, 0.35), shade)
        canvas.oval(whole, None, shade, width=rim)
    return picture


def _star(centre: QPointF, radius: float, points: int, waist: float) -> list[QPointF]:
    angles = (corner * math.pi / points for corner in range(2 * points))
    return [
        centre + QPointF(math.sin(angle), -math.cos(angle)) * radius * (waist if corner % 2 else 1)
        for corner, angle in enumerate(angles)
    ]


class _PileLook(NamedTuple):
    tokens: int
    token: Token
    side: int
    ink: Ink | None
    fill: Ink


def _paint_pile(canvas: Canvas, rect: QRectF, look: _PileLook) -> None:
    canvas.box(rect, look.fill, None, 7)
    rect = inset(rect, 4, 0)
    side = min(rect.height() - px(8), max(px(look.side), rect.width() / 5))
    style = Type(max(13, round(side * 0.62 / canvas.text_scale)), bold=True)
    number = QRectF(rect.left(), rect.top(), canvas.width_of("00", style) + 4, rect.height())
    canvas.text(number, str(look.tokens), style, "text", "centre", smallest=9)
    plus = square(QPointF(rect.right() - px(9), rect.center().y()), px(14))
    canvas.picture(plus, "ui/plus", "muted")
    rect.setLeft(number.right() + 2)
    rect.setRight(plus.left() - 4)
    paint_tokens(canvas, rect, look.tokens, side, look.token, ink=look.ink)


class Pile(Pressable):
    """Someone's tokens and their number. They grow with its height. A click or + gives one; − takes one."""

    def __init__(
        self, on_give: Do, on_take: Do, token: Token = "chip", side: int = 26, ink: Ink | None = None
    ) -> None:
        super().__init__(on_give)
        self._on_take, self._token, self._side, self._ink = on_take, token, side, ink
        self.count = 0
        self.repeats = True
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._side * 3 + 24), px(self._side + 8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Plus:
            self.click()
        elif event.key() == Qt.Key.Key_Minus:
            self._on_take()
        else:
            super().keyPressEvent(event)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        look = _PileLook(self.count, self._token, self._side, self._ink, self.lit(canvas, "raised"))
        paint_kept(canvas, rect, _paint_pile, look)


class Tokens(QWidget):
    """A pile that gives one when clicked, beside a button that takes one."""

    def __init__(
        self, on_give: Do, on_take: Do, token: Token = "chip", side: int = 26, ink: Ink | None = None
    ) -> None:
        super().__init__()
        self.give = Pile(on_give, on_take, token, side, ink)
        self.take = icon_button("", "minus", on_take, "plain")
        self.take.repeats = True
        row((self.give, 1), self.take, gap=4, on=self)

    def set(self, count: int, give: str, take: str) -> None:
        """`give` and `take` name the two actions in full, as in "Give Ann a Benny"."""
        self.give.set(count)
        self.give.describe(give, tr("{action} (has {count})", action=give, count=count))
        self.take.set(take)
        self.take.block(None if count else tr("There are none to take."))
