"""The box that a roll is typed in."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QKeyEvent, QPaintEvent

from royaltable.dice.errors import DiceError
from royaltable.messages import tr
from royaltable.ui.kit.paint.colours import faded
from royaltable.ui.kit.theme import painting, px
from royaltable.ui.kit.widgets.line_box import LineBox


class RollEntry(LineBox):
    """Underlines a mistake where it stands. Up and Down go through earlier rolls."""

    entered = Signal(bool)
    """Whether Shift was held."""
    focused = Signal()

    def __init__(self, earlier: Callable[[], list[str]]) -> None:
        super().__init__(tr("Dice to roll"), "2d6+3")
        self.mistake: DiceError | None = None
        self._earlier = earlier
        self._trail: list[str] = []
        self._place = 0
        self.textEdited.connect(self._leave_trail)

    def put(self, text: str) -> None:
        """Replace the text, leaving no way back to the old one."""
        self._leave_trail()
        self.setText(text)

    def mark(self, mistake: DiceError | None) -> None:
        self.mistake = mistake
        self.setAccessibleDescription(str(mistake or ""))
        self.update()

    def select_from_start(self) -> None:
        """Select it all with the dice in sight, and not the end of a label."""
        self.end(False)
        self.home(True)

    def select_mistake(self) -> None:
        if self.mistake:
            start, end = (_units(self.text()[:place]) for place in (self.mistake.start, self.mistake.end))
            self.setFocus()
            self.setSelection(start, end - start)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.entered.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._recall(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.mistake:
            left, right = self._x_of(self.mistake.start), self._x_of(self.mistake.end)
            spot = QRectF(left, 5, max(right - left, px(7)), self.height() - 10)
            with painting(self) as canvas:
                canvas.painter.setClipRect(self.rect().adjusted(4, 0, -4, 0))
                canvas.box(spot, faded(canvas.colour("bad"), 0.22), radius=2)
                canvas.line([spot.bottomLeft(), QPointF(spot.right(), spot.bottom())], "bad", 2)

    def _x_of(self, place: int) -> float:
        # Measured from the cursor, which is all that tells how far long text has scrolled.
        metrics, text = QFontMetricsF(self.font()), self.text()
        origin = self.cursorRect().center().x() + 1 - metrics.horizontalAdvance(text, self.cursorPosition())
        return origin + metrics.horizontalAdvance(text[:place])

    def _recall(self, step: int) -> None:
        if not self._trail:
            self._trail = list(dict.fromkeys([self.text(), *self._earlier()]))
        self._place = min(max(self._place + step, 0), len(self._trail) - 1)
        self.setText(self._trail[self._place])

    def _leave_trail(self) -> None:
        self._trail, self._place = [], 0


def _units(text: str) -> int:
    """Qt counts places in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
