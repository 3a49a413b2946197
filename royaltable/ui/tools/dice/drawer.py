"""The part of the dice tray that folds away: the usual dice, the last roll and the odds."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from royaltable.messages import tr
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import column, row
from royaltable.ui.tools.dice.forecast import Forecast
from royaltable.ui.tools.dice.landing import Landing
from royaltable.ui.tools.dice.odds_worker import Reckon
from royaltable.ui.tools.dice.quick_dice import QuickDice


class Drawer(QWidget):
    """Where it has a window to itself, it holds the row for `typing` too, and everything is larger."""

    def __init__(
        self, on_roll: Callable[[str], object], reckon: Reckon, hint: str, typing: QLayout | None
    ) -> None:
        super().__init__()
        roomy = typing is not None
        self.quick = QuickDice(on_roll, hint, roomy=roomy)
        self.landing, self.forecast = Landing(roomy=roomy), Forecast(reckon, roomy=roomy)
        self.earlier = Button(tr("History"), kind="quiet", small=True)
        self.starred = icon_button(tr("Favourite rolls"), "star")
        self.examples = icon_button(tr("Examples of rolls"), "help")
        heading = row((caption(tr("Dice")), 1), self.earlier, self.starred, self.examples, gap=0)
        if typing is None:
            column(heading, self.quick, self.landing, self.forecast, gap=4, on=self)
        else:
            column(heading, self.quick, self.landing, typing, (self.forecast, 1), gap=10, on=self)
