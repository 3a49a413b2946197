"""The small things on the table that can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QEnterEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.games.fate.terms import SHIFTS, method_name
from royaltable.games.fate.view import AspectView
from royaltable.messages import joined, listed, tr
from royaltable.ui.games.fate.drawing import (
    CARD_TYPE,
    NARROWEST,
    close_height,
    kind_name,
    on_paper,
    paint_aspect_line,
    paint_index_card,
    paint_stress_box,
    paper_for,
    ruling,
    write,
)
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import Tone, mix
from royaltable.ui.kit.paint.type import SMALL, Type, text_width
from royaltable.ui.kit.theme import bound, px, sized
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.dragging import Draggable
from royaltable.ui.kit.widgets.tile import Menu, Tile
from royaltable.ui.kit.widgets.tokens import paint_tokens
from royaltable.ui.kit.words import tooltip

_Policy = QSizePolicy.Policy


def gold_button(text: str = "", on_click: Do | None = None) -> Button:
    """Of one size whatever it says, so that it is always under the same spot."""
    button = Button(text, on_click, "gold")
    bound(button, QWidget.setFixedWidth, 164)
    return button


class AspectLook(NamedTuple):
    aspect: AspectView
    hidden: bool
    in_roll: bool
    note: str


class AspectTile(Draggable[AspectLook]):
    def __init__(self, on_click: Do, menu: Menu, promise: Callable[[], str]) -> None:
        super().__init__(on_click, menu)
        self._promise = promise

    def set(self, look: AspectLook) -> None:
        aspect = look.aspect
        facts = [kind_name(aspect.kind), look.note, tr("hidden from the table") if look.hidden else ""]
        if aspect.free or aspect.gm_free:
            facts.append(tr("free invokes: players {free}, GM {gm}", free=aspect.free, gm=aspect.gm_free))
        if aspect.holders:
            facts.append(tr("held by {names}", names=listed(aspect.holders)))
        self.show_look(look, str(aspect.text), ", ".join(filter(None, facts)))

    def enterEvent(self, event: QEnterEvent) -> None:
        # What a click would do changes with every roll, so it is worked out only when asked.
        self.setToolTip(
            tooltip(f"{self.look.aspect.text}\n{self.accessibleDescription()}\n{self._promise()}")
        )

    def paper(self, canvas: Canvas) -> QColor:
        paper = paper_for(canvas, self.look.aspect.kind)
        if self.look.hidden:
            paper = mix(on_paper(canvas, "secret"), on_paper(canvas, "secret_text"), 0.14)
        share = 0.42 if self.look.in_roll else 0.2 if self.underMouse() else 0
        return mix(paper, canvas.colour("accent"), share)


class AspectCard(AspectTile):
    size_wanted = (118, 58)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16), px(50))

    def height_needed(self, width: int) -> int:
        return close_height(str(self.look.aspect.text), sized(CARD_TYPE), width - px(11)) + px(22)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        heading = tr("Hidden") if self.look.hidden else ""
        heading = heading or ", ".join(dict.fromkeys(self.look.aspect.holders))
        size = max(12, round(13 * min(rect.height() / px(58), rect.width() / px(140))))
        paint_index_card(canvas, rect, self.look.aspect, size, self.paper(canvas), heading)


class AspectLine(AspectTile):
    size_wanted = (100, 13)
    policy = (_Policy.Ignored, _Policy.Expanding)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.paper(canvas), radius=0)
        rule = ruling(canvas)
        canvas.line([QPointF(0, rect.bottom() - 0.5), QPointF(rect.right(), rect.bottom() - 0.5)], rule)
        size = round(
            max(13 if rect.height() >= px(17) else 12, min(19, rect.width() / px(17), rect.height() / px(3)))
        )
        paint_aspect_line(canvas, rect, self.look.aspect, size, self.look.note)


class AspectSlip(AspectTile):
    """As wide as its words, and taller if they must wrap, for the aspects of zones and the opposition."""

    policy = (_Policy.Preferred, _Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(str(self.look.aspect.text), self._style())) + self._around(), px(17))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return close_height(str(self.look.aspect.text), self._style(), width - self._around()) + px(5)

    def _style(self) -> Type:
        return sized(Type(11, bold=self.look.aspect.kind == "concept"))

    def _around(self) -> int:
        aspect = self.look.aspect
        extras = 11 * min(6, aspect.free + aspect.gm_free) + 16 * (aspect.kind in SHIFTS)
        return px(11 + extras + 15 * self.look.hidden)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16), px(17))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.paper(canvas), mix(canvas.colour("paper"), canvas.colour("ink"), 0.2), 3)
        if self.look.hidden:
            canvas.picture(square(QPointF(px(10), rect.center().y()), px(12)), "ui/eye-shut", "ink")
            rect.setLeft(px(15))
        paint_aspect_line(canvas, rect, self.look.aspect, 11)


class MethodLook(NamedTuple):
    name: str
    rating: str
    """Empty while it is secret."""
    chosen: bool
    approach: bool
    """Only an approach is still known by its first letters."""


class MethodChip(Tile[MethodLook]):
    size_wanted = (66, 19)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, rating, chosen, approach = self.look
        canvas.box(rect, self.lit(canvas, "accent" if chosen else "raised"), radius=5)
        # Measured by one long name, so that all the chips on a card are written alike.
        widest = str(method_name("forceful"))
        roomy = rect.width() > canvas.width_of(f"{widest} 0", Type(13)) + 12
        rect, style = inset(rect, 3, 0), Type(13 if roomy else 11)
        number = style._replace(bold=True)
        after = canvas.width_of(rating, number) + (6 if roomy else 2)
        if approach and canvas.width_of(widest, Type(10)) + after > rect.width():
            name = name[:3]
        # The two keep together, or a rating would be read with the name in the next chip.
        rect = inset(rect, max(0, rect.width() - canvas.width_of(name, style) - after - 1) / 2, 0)
        canvas.text(rect, rating, number, "on_accent" if chosen else "accent_text", "right")
        rect.setRight(rect.right() - after)
        ink: Tone = "on_accent" if chosen else "text" if self.isEnabled() else "muted"
        canvas.text(rect, name, style, ink, smallest=10)


class StressLook(NamedTuple):
    worth: int
    marked: bool


class StressBox(Tile[StressLook]):
    size_wanted = (19, 19)
    policy = (_Policy.Maximum, _Policy.Fixed)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        paint_stress_box(canvas, rect, *self.look, canvas.colour(self.lit(canvas, "card")))


class CoinsLook(NamedTuple):
    points: int


class Coins(Tile[CoinsLook]):
    """A pile of Fate Points."""

    size_wanted = (70, 24)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if self.underMouse():
            canvas.box(rect, "raised", radius=6)
        points, style = self.look.points, Type(15, bold=True)
        canvas.text(inset(rect, 2, 0), str(points), style, "gold_text")
        rect.setLeft(canvas.width_of(str(points), style) + 6)
        paint_tokens(canvas, rect, points, px(20), "coin")


class NameLook(NamedTuple):
    name: str
    note: str = ""
    out: bool = False


class NameTile(Draggable[NameLook]):
    size_wanted = (110, 24)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        look = self.look
        if self.underMouse():
            canvas.box(rect, "raised", radius=6)
        rect = inset(rect, 2, 0)
        style = Type(15, bold=True, serif=True, struck=look.out)
        ink: Tone = "muted" if look.out else "text"
        if canvas.width_of(look.name, style._replace(size=12)) > rect.width():
            write(canvas, rect, look.name, style._replace(size=11), ink, "left", 10)
            return
        canvas.text(rect, look.name, style, ink, smallest=12)
        rect.setLeft(rect.left() + canvas.width_of(look.name, style) + 6)
        if rect.width() >= min(px(96), canvas.width_of(look.note, Type(11))):
            canvas.text(rect, look.note, Type(11), "muted")


class TitleLook(NamedTuple):
    title: str
    note: str


class SceneTitle(Tile[TitleLook]):
    """The scene's name, under a line that says what is going on."""

    size_wanted = (110, 38)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        title, kicker = self.look
        if self.underMouse():
            canvas.box(rect, "raised", radius=6)
        rect = inset(rect, 2, 0)
        canvas.text(band(rect, 0, px(14)), kicker, Type(11, caps=True), "accent_text")
        canvas.text(
            rect.adjusted(0, px(13), 0, 0),
            title,
            Type(19, bold=True, serif=True),
            smallest=12,
            narrowest=NARROWEST,
        )


class PillLook(NamedTuple):
    words: str
    lit: bool = False
    struck: bool = False


class Pill(Tile[PillLook]):
    def sizeHint(self) -> QSize:
        return QSize(min(px(210), round(text_width(self.look.words, sized(SMALL))) + px(14)), px(20))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        words, lit, struck = self.look
        canvas.box(rect, self.lit(canvas, "accent" if lit else "raised"), radius=rect.height() / 2)
        ink: Tone = "on_accent" if lit else "muted" if struck else "text"
        canvas.text(
            inset(rect, 5, 0), words, SMALL._replace(struck=struck), ink, "centre", narrowest=NARROWEST
        )


class DashedCard(Tile[TitleLook]):
    """A name and a note, among the index cards."""

    size_wanted = AspectCard.size_wanted
    picture: str
    tones: tuple[Tone, Tone]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        name, note = self.look
        fill, ink = self.tones
        canvas.box(rect, self.lit(canvas, fill), ink, 8, dashed=True)
        rect = inset(rect, 6, 3)
        head = band(rect, 0, px(20))
        canvas.picture(square(QPointF(head.left() + px(6), head.center().y()), px(13)), self.picture, ink)
        canvas.text(head.adjusted(px(16), 0, 0, 0), name, Type(14, bold=True), smallest=10)
        rect.setTop(head.bottom())
        canvas.text(rect, note, Type(13), ink, lines=0, top=True, smallest=10)


class AbsentCard(DashedCard):
    """A player character who is not in the scene."""

    size_wanted = (104, 46)
    policy = (_Policy.Fixed, _Policy.Fixed)
    picture = "ui/person"
    tones = ("panel", "muted")


class OffStageCard(DashedCard):
    """An opponent whom the table has not met yet."""

    picture = "ui/eye-shut"
    tones = ("secret", "secret_text")

    def minimumSizeHint(self) -> QSize:
        return QSize(px(16), px(50))


class RowLook(NamedTuple):
    title: str
    note: str
    chosen: bool = False


class ListRow(Draggable[RowLook]):
    """A title and a second line, in a list that one is picked from."""

    size_wanted = (180, 46)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        title, note, chosen = self.look
        canvas.box(
            rect,
            self.lit(canvas, "wash" if chosen else "card"),
            "accent" if chosen else "line",
            width=1 + chosen,
        )
        rect = inset(rect, 10, 4)
        canvas.text(
            band(rect, 0, px(21)), title, Type(15, bold=True, serif=True), smallest=12, narrowest=NARROWEST
        )
        canvas.text(
            rect.adjusted(0, px(21), 0, 0), note, Type(11), "muted", lines=0, top=True, narrowest=NARROWEST
        )


class SeedCard(Tile[TitleLook]):
    """An idea for a world."""

    size_wanted = (180, 104)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        title, premise = self.look
        aspect = AspectView(text=joined([premise]), kind="situation", free=0, gm_free=0)
        paint_index_card(
            canvas,
            rect,
            aspect,
            16,
            mix(canvas.colour("paper"), canvas.colour("accent"), 0.2 * self.underMouse()),
            title,
        )
