"""One cell of the Scene grid: a Charm or an Event."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.paint.canvas import Canvas, band, inset, square
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import BODY, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Pressable
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row

Standing = Literal["open", "earned", "lost"]


class Deed(NamedTuple):
    player: str
    label: str
    text: str
    dice: int
    standing: Standing
    note: str = ""
    """A second line, for a test."""
    obstacle: str | None = None
    real_dice: str = ""
    """What he is to roll, such as "Suave 3", if the tile offers Pass and Fail instead of rolling."""


class DeedTile(Pressable):
    def __init__(self, on_click: Callable[[int, bool | None], object], place: int) -> None:
        """`on_click` gets the place, and whether real dice passed if they were asked."""
        super().__init__(partial(on_click, place, None))
        self._report = partial(on_click, place)
        self._deed = Deed("", "", "", 0, "open")
        self._verdicts: list[Button] = []
        self._verdict_row: QWidget | None = None
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(px(62))

    def set(self, deed: Deed) -> None:
        if deed == self._deed:
            return
        if bool(deed.note) != bool(self._deed.note):
            self.updateGeometry()
        self._deed = deed
        self.setChecked(deed.standing == "earned")
        self.describe(f"{deed.player}: {deed.label}", f"{deed.text or deed.label}\n{deed.note}".strip())
        self.block(deed.obstacle)
        if deed.real_dice and not self._verdict_row:
            self._add_verdicts()
        if self._verdict_row:
            self._verdict_row.setVisible(bool(deed.real_dice))
            for button, word in zip(self._verdicts, (tr("Pass"), tr("Fail")), strict=True):
                button.describe(f"{word}: {deed.player}, {deed.label}", deed.note)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(39 if self._deed.note else 27))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        deed = self._deed
        earned, lost = deed.standing == "earned", deed.standing == "lost"
        fill = None if lost else self.lit(canvas, "accent" if earned else "raised")
        canvas.box(rect, fill, "line" if lost else None, 6, dashed=lost)
        ink: Tone = "on_accent" if earned else "muted" if lost else "text"
        quiet: Tone = "on_accent" if earned else "muted"
        words = inset(rect, 7, 0)
        if deed.real_dice:
            words.setHeight(words.height() - px(21))
            rating = QRectF(words.left(), words.bottom(), rect.width() - px(81), px(19))
            roomy = canvas.width_of(deed.real_dice, Type(9)) <= rating.width()
            short = f"{deed.real_dice[0]}{deed.real_dice.split()[-1]}"
            canvas.text(rating, deed.real_dice if roomy else short, Type(11), quiet, smallest=9)
        canvas.text(words, str(deed.dice), STRONG._replace(struck=lost), quiet, "right")
        words.setWidth(words.width() - canvas.width_of(str(deed.dice), STRONG) - 3)
        if earned and rect.width() > px(150):
            canvas.picture(
                square(QPointF(words.right() - px(6), words.center().y()), px(11)), "ui/check", ink
            )
            words.setWidth(words.width() - px(12))
        if rect.width() > px(300) and not deed.real_dice:
            canvas.text(words.adjusted(px(132), 0, -4, 0), deed.text, Type(11), quiet, lines=0)
            words.setWidth(px(128))
        if deed.note and not deed.real_dice:
            middle = words.height() / 2
            canvas.text(band(words, middle + 1, px(15)), deed.note, Type(11), quiet, smallest=8)
            words = band(words, middle - px(17), px(18))
        style = (STRONG if earned else BODY)._replace(struck=lost)
        canvas.text(words, deed.label, style, ink, lines=2, smallest=9)

    def _add_verdicts(self) -> None:
        for word, passed in ((tr("Pass"), True), (tr("Fail"), False)):
            button = Button(word, partial(self._report, passed), small=True)
            button.setFixedSize(px(37 if passed else 31), px(19))
            self._verdicts.append(button)
        self._verdict_row = group(row(STRETCH, *self._verdicts, gap=2))
        column(STRETCH, self._verdict_row, margin=(3, 2), on=self)
