"""Action cards, drawn as playing cards with indexes that read from across a table."""

from functools import lru_cache, partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from royaltable.games.bennies.cards import JOKERS, RED_JOKER, SUITS
from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, inset, square
from royaltable.ui.kit.paint.colours import mix
from royaltable.ui.kit.paint.stamp import stamp
from royaltable.ui.kit.paint.type import Type

ASPECT = 1.4
# A card is the same card in either theme.
_FACE = QRectF(0, 0, 100, 100 * ASPECT)
_PAPER, _RED, _BLACK, _GILT = map(QColor, ("#fffaec", "#c0262d", "#1c1726", "#f7dc9a"))
_BACK = QColor("#4a3a78")
_TURNING_WIDTH = 160
_COURTS = {"K": "crests/crown", "Q": "crests/rose", "J": "crests/helm"}


def card_place(rect: QRectF) -> QRectF:
    """The largest card that fits in the centre of `rect`."""
    width = min(rect.width(), rect.height() / ASPECT)
    place = QRectF(0, 0, width, width * ASPECT)
    place.moveCenter(rect.center())
    return place


def paint_card(canvas: Canvas, rect: QRectF, card: str | None, *, turned: float = 1) -> None:
    """`turned` runs from 0, face down, to 1, face up. None is any card's back."""
    place = card_place(rect)
    picture = partial(_printed, card if turned >= 0.5 else None)
    if turned in (0, 1):
        stamp(canvas, place, picture)
    else:
        turning = picture(_TURNING_WIDTH)
        edge_on = inset(place, place.width() * (1 - abs(2 * turned - 1)) / 2, 0)
        canvas.painter.drawPixmap(edge_on, turning, QRectF(turning.rect()))


@lru_cache(maxsize=160)
def _printed(card: str | None, width: int) -> QPixmap:
    picture = QPixmap(width, round(width * ASPECT))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(picture.width() / _FACE.width(), picture.height() / _FACE.height())
        canvas = Canvas(painter, {})
        canvas.box(_FACE, _GILT if card in JOKERS else _PAPER, mix(_PAPER, _BLACK, 0.45), 10, width=2)
        if card is None:
            _paint_back(canvas)
        elif card in JOKERS:
            ink = _RED if card == RED_JOKER else _BLACK
            canvas.picture(square(QPointF(50, 56), 80), "crests/jester", ink)
            canvas.text(QRectF(6, 100, 88, 32), tr("JOKER"), Type(23, bold=True), ink, "centre", smallest=12)
        else:
            _paint_face(canvas, card)
    return picture


def _paint_back(canvas: Canvas) -> None:
    canvas.box(inset(_FACE, 7), _BACK, radius=5)
    for across, down in product(range(4), range(6)):
        spot = square(QPointF(20 + 20 * across, 20 + 20 * down), 17)
        canvas.picture(spot, "bennies/diamonds", mix(_BACK, _PAPER, 0.2))
    canvas.oval(square(_FACE.center(), 50), _BACK)
    canvas.picture(square(_FACE.center(), 46), "bennies/other", _GILT)


def _paint_face(canvas: Canvas, card: str) -> None:
    rank, suit = card[0], card[1]
    ink, pip = _RED if suit in "HD" else _BLACK, f"bennies/{SUITS[suit]}"
    canvas.text(QRectF(9, 2, 62, 56), rank.replace("T", "10"), Type(46, bold=True), ink, smallest=30)
    canvas.picture(square(QPointF(80, 22), 24), pip, ink)
    if rank in _COURTS:
        frame = QRectF(10, 60, 80, 70)
        canvas.box(frame, _GILT, ink, 5, width=2)
        canvas.picture(square(QPointF(38, 88), 48), _COURTS[rank], ink)
        canvas.picture(square(QPointF(72, 111), 28), pip, ink)
    else:
        canvas.picture(square(QPointF(50, 95), 72 if rank == "A" else 60), pip, ink)
