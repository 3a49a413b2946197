"""The tiles of the Suitors page: a player, and a Suitor that he might choose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Suitor
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.crest import paint_crest
from royaltable.ui.games.royal_heart.widgets.parts import NAME
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Pressable


def virtues_line(suitor: Suitor) -> str:
    return " · ".join(f"{tr(virtue.title())} {suitor.virtues.rating(virtue)}" for virtue in SUITOR_VIRTUES)


class PlayerTile(Pressable):
    def __init__(self, on_click: Callable[[str], object], player: str) -> None:
        super().__init__(partial(on_click, player))
        self._shown = ("", "", "")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMaximumWidth(px(240))

    def set(self, seat: Seat, current: bool) -> None:
        self.setChecked(current)
        shown = (seat.name, seat.suitor.name if seat.suitor else "", seat.suitor.crest if seat.suitor else "")
        if shown != self._shown:
            self._shown = shown
            self.describe(tr("Choose for {name}", name=seat.name), f"{seat.name}\n{shown[1]}".strip())
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(48))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        player, suitor, crest = self._shown
        current = self.isChecked()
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


class SuitorTile(Pressable):
    def __init__(self, on_click: Callable[[str], object], name: str) -> None:
        super().__init__(partial(on_click, name))
        self._shown = (Suitor(name=name), "")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def set(self, suitor: Suitor, player: str, current: bool) -> None:
        """`player` has taken him, and `current` says whether that is the one now choosing."""
        self.setChecked(current)
        self.block(tr("{name} has chosen him.", name=player) if player and not current else None)
        self.describe(
            suitor.name, "\n".join([suitor.description, *(f"• {charm.text}" for charm in suitor.charms)])
        )
        if (suitor, player) != self._shown:
            self._shown = (suitor, player)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(118))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max(px(118), min(width * 118 // 230, self.window().height() // 5))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with enlarged(canvas, rect, 230, 118) as room:
            self._paint(*room)

    def _paint(self, canvas: Canvas, rect: QRectF) -> None:
        suitor, player = self._shown
        if self.isChecked():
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
        canvas.text(foot, virtues_line(suitor), Type(11), "text" if self.isEnabled() else "muted", smallest=9)
