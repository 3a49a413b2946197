"""The tiles of the Suitors page: a player, and a Suitor that he might choose."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QEnterEvent, QFocusEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.royal_heart import prompts
from royaltable.games.royal_heart.setting import Suitor
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.games.royal_heart.widgets.parts import NAME
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import SMALL, STRONG, Type, fit
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.tile import Tile


class PlayerLook(NamedTuple):
    player: str
    suitor: str
    crest: str
    current: bool


class PlayerTile(Tile[PlayerLook]):
    size_wanted = (80, 48)
    policy = (QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def __init__(self, on_click: Callable[[str], object], player: str) -> None:
        super().__init__(partial(on_click, player))
        self.setCheckable(True)
        bound(self, QWidget.setMaximumWidth, 240)

    def set(self, seat: Seat, current: bool) -> None:
        self.setChecked(current)
        suitor, crest = (seat.suitor.name, seat.suitor.crest) if seat.suitor else ("", "")
        name, tip = tr("Choose for {name}", name=seat.name), f"{seat.name}\n{suitor}".strip()
        self.show_look(PlayerLook(seat.name, suitor, crest, current), name, tip)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        player, suitor, crest, current = self.look
        canvas.box(rect, self.lit(canvas, "accent" if current else "card"), None if current else "line")
        words = inset(rect, 7)
        if suitor:
            paint_crest(
                canvas, QRectF(words.left() - 2, words.top(), words.height(), words.height()), crest, suitor
            )
            words.setLeft(words.left() + words.height())
        canvas.text(band(words, 0, px(18)), player, STRONG, "on_accent" if current else "text")
        status = suitor or (tr("Choosing") if current else tr("Waiting"))
        canvas.text(band(words, px(18), px(16)), status, SMALL, "on_accent" if current else "muted")


class SuitorLook(NamedTuple):
    suitor: Suitor
    player: str
    """Who has taken him."""
    current: bool
    """Whether that is the one now choosing."""


class SuitorTile(Tile[SuitorLook]):
    size_wanted = (200, 118)
    policy = (QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def __init__(self, on_point: Callable[[str], object], name: str) -> None:
        super().__init__(None)
        self.setCheckable(True)
        # A pointer on its way across the gallery must not make the table screen flicker.
        self._dwell = QTimer(self, singleShot=True, interval=300)
        self._dwell.timeout.connect(self._point)
        self._on_point, self._name = on_point, name

    def enterEvent(self, event: QEnterEvent) -> None:
        self._dwell.start()

    def leaveEvent(self, event: QEvent) -> None:
        self._dwell.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._dwell.start()

    def _point(self) -> None:
        if self.isVisible() and (self.underMouse() or self.hasFocus()):
            self._on_point(self._name)

    def set(self, look: SuitorLook) -> None:
        self.setChecked(look.current)
        charms = (f"• {charm.text}" for charm in look.suitor.charms)
        self.show_look(look, look.suitor.name, "\n".join([look.suitor.description, *charms]))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        scale, style = max(1, width / px(230)), sized(Type(11))
        rows = fit(self.look.suitor.description, style, int(width / scale) - 22, 20).lines
        whole = math.ceil(scale * (px(58) + 16 + len(rows) * style.line_height))
        return max(px(118), whole, min(width * 118 // 230, self.window().height() // 5))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with enlarged(canvas, rect, 230, 118) as room:
            self._paint(*room)

    def _paint(self, canvas: Canvas, rect: QRectF) -> None:
        suitor, player, current = self.look
        if current:
            canvas.box(rect, "wash", "accent_text", 10, width=2)
        else:
            canvas.box(rect, None if player else self.lit(canvas, "card"), "line", 10, dashed=bool(player))
        words = inset(rect, 9, 7)
        with canvas.layer(1 if self.isEnabled() else 0.45):
            paint_crest(
                canvas, QRectF(words.left() - 2, words.top(), px(38), px(38)), suitor.crest, suitor.name
            )
        top = band(words, 0, px(38)).adjusted(px(41), 0, 0, 0)
        if player:
            canvas.text(band(top, px(21), px(17)), player, STRONG, "accent_text")
            top.setHeight(px(21))
        canvas.text(top, suitor.name, NAME, "text" if self.isEnabled() else "muted", lines=2, smallest=11)
        canvas.text(
            words.adjusted(0, px(41), 0, -px(17)), suitor.description, Type(11), "muted", lines=0, top=True
        )
        foot = band(words, words.height() - px(16), px(16))
        canvas.text(
            foot,
            str(prompts.his_virtues(suitor)),
            Type(11),
            "text" if self.isEnabled() else "muted",
            smallest=9,
        )
