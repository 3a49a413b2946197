"""The selected character's last roll, and the offer of another try."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.text import figure
from royaltable.dice.chances import percent
from royaltable.games.bennies.commands.rolling import Reroll
from royaltable.games.bennies.odds import Goal, reroll_prospect
from royaltable.games.bennies.rolls import Roll
from royaltable.games.bennies.state import Character, Hero
from royaltable.games.bennies.view import RollView, roll_view
from royaltable.messages import tr
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.paint.roll_picture import history, paint_throw, tone
from royaltable.ui.games.bennies.widgets.roll_forms import MakeRoll
from royaltable.ui.kit.paint.canvas import Canvas, band, inset
from royaltable.ui.kit.paint.scaling import enlarged
from royaltable.ui.kit.paint.type import SMALL, Type
from royaltable.ui.kit.theme import px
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
        self.setMinimumHeight(px(96))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, roll: RollView | None) -> None:
        if roll != self.roll:
            self.roll = roll
            words = f"{roll.total}: {roll.outcome}. {history(roll)}" if roll else ""
            self.setAccessibleName(words)
            self.setToolTip(tooltip(words))
            self.update()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "window", radius=8)
        if self.roll is None:
            canvas.text(rect, tr("The dice land here."), SMALL, "muted", "centre")
            return
        with enlarged(canvas, rect, 330, 170) as room:
            self._paint(*room, self.roll)

    def _paint(self, canvas: Canvas, rect: QRectF, roll: RollView) -> None:
        rect = inset(rect, 10, max(5, (rect.height() - px(170)) / 2))
        foot = band(rect, rect.height() - px(38), px(21))
        canvas.text(foot, roll.outcome, Type(16, bold=True, serif=True), tone(roll))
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
        self._who = ""
        self.picture = RollPicture()
        self._paid = Button(tr("Spend a Benny to reroll"), self.reroll, icon="reset")
        self._free = Button(tr("Free reroll"), self.reroll_free, tip=tr("For an Edge, or your ruling"))
        self._odds = steady(Label("", SMALL, "muted"))
        column((self.picture, 1), row((self._paid, 1), self._free, gap=4), self._odds, gap=4, on=self)

    def set(self, character: Character, *, waiting: bool) -> None:
        """While `waiting` for real dice, there is no offer."""
        self._who, roll = character.id, character.roll
        self.picture.set(roll_view(character.name, roll) if roll else None)
        barred = Reroll(who=self._who, free=True).obstacle(self._host.state)
        unpaid = Reroll(who=self._who).obstacle(self._host.state)
        self._paid.setVisible(unpaid is None and not waiting)
        self._free.setVisible(barred is None and not waiting)
        self._odds.setVisible(bool(roll and roll.dice) and not waiting)
        if roll:
            self._odds.set(unpaid or self._prospect(roll))

    def reroll(self) -> None:
        self._throw(Reroll(who=self._who))

    def reroll_free(self) -> None:
        self._throw(Reroll(who=self._who, free=True))

    def _prospect(self, roll: Roll) -> str:
        victim = self._host.state.character(roll.victim) if roll.victim else None
        # The chance to hurt a foe would give away its Toughness.
        known = isinstance(victim, Hero) or not self._host.secrets_hidden
        prospect = reroll_prospect(roll, victim if known else None)
        if prospect is None:
            return ""
        goals: dict[Goal, str] = {
            "succeed": tr("to succeed"),
            "raise": tr("for another raise") if roll.raises else tr("for a raise"),
            "soak": tr("to Soak more"),
            "shake": tr("to Shake"),
            "wound": tr("for a further Wound"),
            "beat": tr("to beat {total}", total=figure(roll.total)),
        }
        text = f"{percent(prospect.chance)} {goals[prospect.goal]}"
        if prospect.risk:
            text += tr(", {risk} to fail critically", risk=percent(prospect.risk))
        return text
