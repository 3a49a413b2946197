"""One cell of the Scene grid: a Charm or an Event."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import BODY, STRONG, Type
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row
from royaltable.ui.kit.widgets.menus import Item
from royaltable.ui.kit.widgets.tile import Tile

Standing = Literal["open", "claimed", "earned", "lost"]
_STYLES = {"open": BODY, "claimed": STRONG, "earned": STRONG, "lost": BODY._replace(struck=True)}
_NOTE = Type(11)


class DeedLook(NamedTuple):
    label: str = ""
    text: str = ""
    dice: int = 0
    standing: Standing = "open"
    virtue: str = ""
    """That it tests, if any. `rating` is his, and `outcome` is his chance or else how he did."""
    rating: int = 0
    outcome: str = ""
    real_dice: bool = False
    """Whether it offers Pass and Fail instead of rolling."""

    @property
    def note(self) -> str:
        return f"{self.virtue} {self.rating} · {self.outcome}" if self.virtue else ""


class DeedTile(Tile[DeedLook]):
    look = DeedLook()
    policy = (QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def __init__(self, menu: Callable[[int], Sequence[Item]], place: int) -> None:
        super().__init__(None, partial(menu, place))
        self.verdicts: dict[bool, Button] = {}
        """Pass and Fail, once real dice have called for them."""
        self._verdict_row: QWidget | None = None
        self.setCheckable(True)
        bound(self, QWidget.setMaximumHeight, 62)
        # A hidden one pads a short list of Charms, so that the Events line up across the grid.
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def set(self, player: str, deed: DeedLook) -> None:
        self.setChecked(deed.standing == "earned")
        claimed = tr("He claims it. Click to grant it.") if deed.standing == "claimed" else ""
        tip = "\n".join(filter(None, (claimed, deed.text or deed.label, deed.note)))
        self.show_look(deed, f"{player}: {deed.label}", tip)
        if deed.real_dice and not self._verdict_row:
            self._add_verdicts()
        if self._verdict_row:
            self._verdict_row.setVisible(deed.real_dice)
            self.verdicts[True].describe(
                tr("Pass: {name}, {event}", name=player, event=deed.label), deed.note
            )
            self.verdicts[False].describe(
                tr("Fail: {name}, {event}", name=player, event=deed.label), deed.note
            )

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(39 if self.look.virtue else 27))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        deed = self.look
        earned, lost = deed.standing == "earned", deed.standing == "lost"
        fill = None if lost else self.lit(canvas, "accent" if earned else "raised")
        canvas.box(rect, fill, "line" if lost else None, 6, dashed=lost)
        if deed.standing == "claimed":
            canvas.box(rect, "wash", "gold", 6, width=3)
        ink: Tone = "on_accent" if earned else "muted" if lost else "text"
        quiet: Tone = "on_accent" if earned else "muted"
        words = inset(rect, 7, 0)
        if deed.real_dice:
            words.setHeight(words.height() - px(21))
            rating = QRectF(words.left(), words.bottom(), rect.width() - px(81), px(19))
            full, short = f"{deed.virtue} {deed.rating}", f"{deed.virtue[:1]}{deed.rating}"
            roomy = canvas.width_of(full, Type(9)) <= rating.width()
            canvas.text(rating, full if roomy else short, _NOTE, quiet, smallest=9)
        canvas.text(words, str(deed.dice), STRONG._replace(struck=True) if lost else STRONG, quiet, "right")
        words.setWidth(words.width() - canvas.width_of(str(deed.dice), STRONG) - 3)
        if earned and rect.width() > px(150):
            canvas.picture(
                square(QPointF(words.right() - px(6), words.center().y()), px(11)), "ui/check", ink
            )
            words.setWidth(words.width() - px(12))
        if rect.width() > px(300) and not deed.real_dice:
            canvas.text(words.adjusted(px(132), 0, -4, 0), deed.text, _NOTE, quiet, lines=0)
            words.setWidth(px(128))
        if deed.note and not deed.real_dice:
            centre = words.height() / 2
            canvas.text(band(words, centre + 1, px(15)), deed.note, _NOTE, quiet, smallest=8)
            words = band(words, centre - px(17), px(18))
        canvas.text(words, deed.label, _STYLES[deed.standing], ink, lines=2, smallest=9)

    def _add_verdicts(self) -> None:
        for word, passed in ((tr("Pass"), True), (tr("Fail"), False)):
            button = self.verdicts[passed] = Button(word, small=True)
            bound(button, QWidget.setFixedWidth, 37 if passed else 31)
            bound(button, QWidget.setFixedHeight, 19)
        self._verdict_row = group(row(STRETCH, *self.verdicts.values(), gap=2))
        column(STRETCH, self._verdict_row, margin=(3, 2), on=self)
