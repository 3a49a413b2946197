"""The QR code and the address, as the dialog and the table screen draw them."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from royaltable.messages import tr
from royaltable.ui.frame.table_canvas import TIMER
from royaltable.ui.kit.paint.canvas import Canvas, band, cells, inset
from royaltable.ui.kit.paint.type import Type

NAME_ROWS = 6
MOST_NAMES = 3 * NAME_ROWS


class Invitation(NamedTuple):
    modules: tuple[bytes, ...]
    """The QR code's rows, with its border. 1 is dark."""
    site: str
    code: str
    large: bool = False
    players: tuple[tuple[str, bool], ...] = ()
    """Each name, and whether that player has a phone."""


def paint_qr(canvas: Canvas, rect: QRectF, modules: tuple[bytes, ...]) -> None:
    """Black on white in either theme, and in whole pixels, which cameras read best."""
    side = len(modules)
    shades = bytes(0 if dark else 255 for line in modules for dark in line)
    image = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8)
    canvas.box(rect, QColor("white"), radius=rect.width() / 40)
    with canvas.layer() as painter:
        room = painter.transform().mapRect(inset(rect, rect.width() / 120))
        drawn = int(room.width()) // side * side or int(room.width())
        corner = room.center().toPoint()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QRectF(corner.x() - drawn // 2, corner.y() - drawn // 2, drawn, drawn), image)


def paint_large(canvas: Canvas, invitation: Invitation) -> None:
    """In place of the game, while people join."""
    paint_qr(canvas, QRectF(48, 76, 540, 540), invitation.modules)
    words = QRectF(636, 150, 596, 500)
    canvas.text(band(words, 0, 74), tr("Scan to join"), Type(54, serif=True), smallest=28)
    canvas.text(
        band(words, 76, 32),
        tr("Join the laptop’s Wi-Fi, then scan the code or type:"),
        Type(22),
        "muted",
        smallest=15,
    )
    typed = f"{invitation.site}/{invitation.code}"
    canvas.text(band(words, 112, 58), typed, Type(40, bold=True), "gold_text", smallest=22)
    players = invitation.players[:MOST_NAMES]
    across = 2 if len(players) <= 2 * NAME_ROWS else 3
    places = cells(band(words, 196, 270), across * NAME_ROWS, across, 8)
    for (name, joined), place in zip(players, places, strict=False):
        canvas.box(place, "accent" if joined else None, None if joined else "line", 19, dashed=not joined)
        canvas.text(
            inset(place, 12, 0), name, Type(20), "on_accent" if joined else "muted", "centre", smallest=14
        )


def paint_small(canvas: Canvas, invitation: Invitation, *, timer_showing: bool) -> None:
    """For a latecomer, in the corner that is the timer's when it needs it."""
    typed = f"{invitation.site}/{invitation.code}"
    canvas.text(QRectF(TIMER.right() - 400, 2, 400, 26), typed, Type(20), "muted", "right")
    if not timer_showing:
        paint_qr(canvas, TIMER.adjusted(TIMER.width() - TIMER.height(), 0, 0, 0), invitation.modules)
