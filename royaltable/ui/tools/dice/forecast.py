"""What the typed roll will do: in words, as a chart, and as the chance of reaching a target."""

from fractions import Fraction
from typing import TYPE_CHECKING

from PySide6.QtCore import QRegularExpression, QSize, Qt, QTimer
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QSizePolicy, QWidget

from royaltable.core.text import figure
from royaltable.dice.chances import percent
from royaltable.messages import Message, plural, tr
from royaltable.ui.kit.paint.colours import Tone
from royaltable.ui.kit.paint.type import LEAD, SMALL, STRONG, Type
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row
from royaltable.ui.kit.widgets.line_box import LineBox
from royaltable.ui.tools.dice.chart import Chart
from royaltable.ui.tools.dice.odds_worker import OddsWorker, Reckon

if TYPE_CHECKING:
    from royaltable.dice.doubts import Doubt
    from royaltable.dice.odds import Bar, Odds
    from royaltable.dice.tree import Expression

_LONGEST_FRACTION = 10**6


class _Target(LineBox):
    def __init__(self, *, roomy: bool) -> None:
        super().__init__(tr("Target to reach"))
        self._roomy = roomy
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[-+−]?[0-9]{0,200}"), self))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> int | None:
        return int(self.text().replace("−", "-")) if self.text()[-1:].isdigit() else None

    def suggest(self, text: str) -> None:
        """What stands in the box while nothing is typed there."""
        self.setPlaceholderText(text)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        needed = self.fontMetrics().horizontalAdvance(self.text() or self.placeholderText()) + 24
        return QSize(min(max(needed, px(62)), px(180 if self._roomy else 100)), super().sizeHint().height())


class Forecast(QWidget):
    """Its height never depends on what it shows: long words take their room from the chart."""

    def __init__(self, reckon: Reckon, *, roomy: bool) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self._roomy = roomy
        self._expression: Expression | None = None
        self._rolled: int | None = None
        self._pointed: Bar | None = None
        self._odds_worker = OddsWorker(reckon)
        # Polled, so that the worker needs no signal and therefore no Qt object.
        self._polling = QTimer(self, interval=10)
        self._polling.timeout.connect(self.poll)
        self.destroyed.connect(self._odds_worker.cancel)

        self.words = Label("", LEAD if roomy else Type(11), "muted", lines=4)
        self._instead = Button("", icon="die", small=True)
        self.chart = Chart(roomy=roomy)
        self.summary = Label("", LEAD if roomy else Type(11), "muted", "right" if roomy else "left")
        self.chance = Label("", Type(20, bold=True) if roomy else STRONG)
        self.target = _Target(roomy=roomy)
        self._reach = Label("", LEAD if roomy else SMALL, "muted")
        if roomy:
            figures = row(self.chance, self._reach, self.target, STRETCH, self.summary)
            column(self.words, self._instead, (self.chart, 1), figures, on=self)
        else:
            figures = row(self.chance, (self._reach, 1), self.target, gap=4)
            column(self.words, self._instead, (self.chart, 1), self.summary, figures, gap=0, on=self)
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.chart.pointed.connect(self._point)
        self.chart.picked.connect(self._pick)
        self.target.textChanged.connect(self._retarget)
        self.invite()

    @property
    def working(self) -> bool:
        return self._polling.isActive()

    def invite(self) -> None:
        self.say(tr("Click a die, or type a roll to see its odds: 4d6kh3, d20+5, 6d6>=4."), "muted")
        self.chart.clear()

    def say(self, message: str, tone: Tone) -> None:
        """Show this in place of a roll."""
        self._odds_worker.cancel()
        self._polling.stop()
        self._expression = self.odds = self._pointed = None
        self.words.set(message, tone)
        self._instead.hide()
        self._refresh()

    def foresee(self, expression: "Expression", words: Message, rolled: int | None) -> None:
        """`rolled` is the total to mark, if this is the roll that was just made."""
        if expression != self._expression:
            self.say("", "text")
            self._expression = expression
            self._odds_worker.ask(expression)
            self._polling.start()
        self._rolled = rolled
        self.words.set(str(words), "text")
        self._instead.hide()
        self._refresh()

    def warn(self, doubt: "Doubt", take: Do) -> None:
        self.words.set(str(doubt.warning), "gold_text")
        self._instead.set(
            str(plural("Roll {roll}", "Roll {roll}, {count} times", doubt.times, roll=doubt.meant))
        )
        self._instead.on_click = take
        self._instead.show()

    def poll(self) -> None:
        if answer := self._odds_worker.answer:
            self._polling.stop()
            self.odds = answer.result()
            self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(220 if self._roomy else 140))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def hasHeightForWidth(self) -> bool:
        return False

    def _point(self, bar: "Bar | None") -> None:
        if bar != self._pointed:
            self._pointed = bar
            self._refresh()

    def _pick(self, bar: "Bar") -> None:
        self.target.setText(str(bar.low))

    def _retarget(self) -> None:
        self._pointed = None
        self._refresh()

    def _refresh(self) -> None:
        if self.odds:
            self._show(self.odds)
            return
        self.chart.fade()
        self.summary.set(tr("Working out the odds…") if self.working else "")
        self.chance.set("")
        self.chance.hide()
        self._reach.set(tr("Chance to reach"))
        self.target.suggest(tr("target"))

    def _show(self, odds: "Odds") -> None:
        typed = self.target.value
        wishes = (self._pointed.low if self._pointed else None, typed, self._rolled)
        target = next((wish for wish in wishes if wish is not None), None)
        target = _middle(odds) if target is None else target
        chance, exact = odds.at_least(target), odds.exact_at(target)
        short = exact and 1 < chance.denominator <= _LONGEST_FRACTION
        tip = tr("Exactly {fraction}", fraction=str(chance)) if short else str(odds.caveat or "")
        self.chart.set(odds.bars, target, self._rolled)
        self.chance.set(percent(chance) if exact else _roughly(percent(chance)), tip=tip)
        self.chance.show()
        # The box goes on showing what was typed, so a bar under the pointer has to name its own target.
        elsewhere = typed is not None and typed != target
        self._reach.set(tr("to reach {target}", target=figure(target)) if elsewhere else tr("to reach"))
        self.target.suggest(str(target))
        text = summary(odds)
        self.summary.set(text, tip=f"{text}\n{odds.caveat}" if odds.caveat else "")


def summary(odds: "Odds") -> str:
    match odds.minimum, odds.maximum:
        case int(low), int(high):
            reach = tr("{low} to {high}", low=figure(low), high=figure(high))
        case int(low), None:
            reach = tr("From {low}, no maximum", low=figure(low))
        case None, int(high):
            reach = tr("No minimum, up to {high}", high=figure(high))
        case _:
            reach = tr("No minimum, no maximum")
    label = "" if odds.exact else tr("Estimate") if odds.trials else tr("Almost exact")
    mean = "" if odds.mean is None else tr("Mean {mean}", mean=_decimal(odds.mean))
    return " · ".join(filter(None, (label, mean, reach)))


def _decimal(number: Fraction) -> str:
    whole, hundredths = divmod(round(abs(number) * 100), 100)
    digits = f"{whole:,}.{hundredths:02}".rstrip("0").rstrip(".")
    return f"−{digits}" if number < 0 and digits != "0" else digits


def _roughly(chance: str) -> str:
    return f"≈{chance}" if chance[0].isdigit() else chance


def _middle(odds: "Odds") -> int:
    """The highest target on the chart that is reached at least half the time."""
    below = 0.0
    for bar in odds.bars:
        below += float(bar.chance)
        if below > 0.5001:
            break
    return bar.low
