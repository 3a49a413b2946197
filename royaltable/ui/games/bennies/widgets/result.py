"""The selected character's last roll, and the offer of another try."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.text import figure
from royaltable.games.bennies.commands.rolling import Reroll
from royaltable.games.bennies.gm_view import Sheet
from royaltable.games.bennies.odds import prospect_words
from royaltable.games.bennies.view import RollView
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost, MakeRoll
from royaltable.ui.games.bennies.paint.roll_picture import history, paint_throw, tone
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import SMALL, Type
from royaltable.ui.kit.theme import bound, px
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Painted
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.kit.widgets.tile import steady
from royaltable.ui.kit.words import tooltip


class RollPicture(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.roll: RollView | None = None
        self._notes = ""
        self.setAccessibleName(tr("The dice land here."))
        bound(self, QWidget.setMinimumHeight, 96)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, roll: RollView | None, notes: str) -> None:
        """The character's `notes` fill it until dice do."""
        if (roll, notes) != (self.roll, self._notes):
            self.roll, self._notes = roll, notes
            words = f"{roll.total}: {roll.outcome}. {history(roll)}" if roll else ""
            self.setAccessibleName(words or tr("The dice land here."))
            self.setAccessibleDescription(notes)
            self.setToolTip(tooltip("\n\n".join(filter(None, (words, notes)))))
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "window", radius=8)
        if self.roll is None and self._notes:
            canvas.text(inset(rect, 10, 8), self._notes, SMALL, "secret_text", lines=0, top=True)
            return
        if self.roll is None:
            canvas.text(rect, tr("The dice land here."), SMALL, "muted", "centre")
            return
        with enlarged(canvas, rect, 330, 170) as room:
            self._paint(*room, self.roll)

    def _paint(self, canvas: Canvas, rect: QRectF, roll: RollView) -> None:
        rect = inset(rect, 10, max(5, (rect.height() - px(170)) / 2))
        foot = band(rect, rect.height() - px(38), px(21))
        canvas.text(foot, str(roll.outcome), Type(16, bold=True, serif=True), tone(roll))
        canvas.text(band(foot, px(21), px(17)), history(roll), SMALL, "muted", smallest=9)
        top = rect.adjusted(0, 0, 0, -px(38))
        total = top.adjusted(top.width() - px(72), 0, 0, px(16))
        canvas.text(total, figure(roll.total), Type(44, bold=True), tone(roll), "right", smallest=14)
        dice = inset(top.adjusted(0, 0, -px(76), 0), 0, max(0, (top.height() - px(84)) / 2))
        paint_throw(canvas, dice, roll, Type(11))


class Result(QWidget):
    def __init__(self, host: BenniesHost, throw: MakeRoll) -> None:
        super().__init__()
        self._host, self._throw = host, throw
        self._who = self._roll = ""
        self.picture = RollPicture()
        self._paid = Button(tr("Spend a Benny to reroll"), icon="reset")
        self._free = Button(tr("Free reroll"), tip=tr("For an Edge, or your ruling"))
        self._odds = steady(Label("", SMALL, "muted"))
        column((self.picture, 1), row((self._paid, 1), self._free, gap=4), self._odds, gap=4, on=self)

    def set(self, sheet: Sheet, *, waiting: bool) -> None:
        """While `waiting` for real dice, there is no offer."""
        character, roll = sheet.character, sheet.character.roll
        self._who, self._roll = character.id, roll.id if roll else ""
        self.picture.set(sheet.roll, "" if self._host.secrets_hidden else character.notes)
        for button, free in ((self._paid, False), (self._free, True)):
            self._host.bind(button, self._command(free), partial(self.reroll, free=free))
            button.setHidden(waiting or bool(button.obstacle))
        self._odds.setVisible(bool(roll and roll.dice) and not waiting)
        if roll:
            self._odds.set(
                self._paid.obstacle or (str(prospect_words(roll, sheet.prospect)) if sheet.prospect else "")
            )

    def reroll(self, *, free: bool = False) -> None:
        self._throw(self._command(free))

    def _command(self, free: bool) -> Reroll:
        return Reroll(character=self._who, roll=self._roll, free=free)
