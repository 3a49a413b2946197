"""One-click buttons for the usual dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.dice_request import MOST_SIDES
from royaltable.core.text import figure
from royaltable.errors import Refused
from royaltable.messages import msg, tr
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.paint.canvas import Canvas, band, square
from royaltable.ui.kit.paint.dice import Face, paint_die
from royaltable.ui.kit.paint.type import SMALL, STRONG
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do, Pressable
from royaltable.ui.kit.widgets.layout import column, row

USUAL = {
    "coin": Face(2, 2, kind="coin"),
    **{f"d{sides}": Face(sides, sides) for sides in (4, 6, 8, 10, 12, 20, 100)},
    "4dF": Face(3, 1, kind="fate"),
}


class _DieButton(Pressable):
    def __init__(self, words: str, picture: Face | None, on_click: Do) -> None:
        super().__init__(on_click)
        self._words, self._picture = words, picture
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(76 if self._picture else 26))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, self.lit(canvas, "raised"), "line", 7)
        if self._picture:
            side = min(px(40), rect.width() - 8)
            paint_die(canvas, square(QPointF(rect.center().x(), px(29)), side), self._picture)
            rect = band(rect, px(51), px(22))
        canvas.text(rect, self._words, STRONG if self._picture else SMALL, align="centre", smallest=9)


class QuickDice(QWidget):
    """`on_roll` is given the text of a roll, and `hint` is the tooltip of every die."""

    def __init__(self, on_roll: Callable[[str], object], hint: str, *, roomy: bool) -> None:
        super().__init__()
        self._on_roll = on_roll
        buttons = []
        for text, face in USUAL.items():
            words = tr("Coin") if face.kind == "coin" else text
            buttons.append(_DieButton(words, face if roomy else None, partial(on_roll, text)))
            buttons[-1].describe(
                tr("Roll a coin") if face.kind == "coin" else tr("Roll {dice}", dice=text), hint
            )
        buttons.append(_DieButton("d…", Face(7) if roomy else None, self.ask_size))
        buttons[-1].describe(tr("A die of another size"), tr("A die of any other size"))
        rows = [buttons] if roomy else [buttons[:5], buttons[5:]]
        column(
            *(row(*((button, 1) for button in line), gap=6 if roomy else 4) for line in rows), gap=4, on=self
        )

    def ask_size(self) -> None:
        prompt = tr("How many sides does it have?")
        ask_text(self, tr("Another die"), prompt, tr("Roll"), self._roll_size, passing=True)

    def _roll_size(self, text: str) -> None:
        digits = text.strip().lower().removeprefix("d").replace(",", "")
        if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= MOST_SIDES):
            raise Refused(
                msg("A die has a whole number of sides, from 1 to {most}.", most=figure(MOST_SIDES))
            )
        self._on_roll(f"d{int(digits)}")
