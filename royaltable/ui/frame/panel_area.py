"""The room that a game's panel gets. A page too large for it scrolls, and its gold step stays in sight."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from royaltable.ui.frame.game_panel import AnyGamePanel
from royaltable.ui.kit.theme import SCROLL_BAR
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.layout import STRETCH, column, group, row, scrolling


class PanelArea(QWidget):
    refitted = Signal()
    """The page has come to need more or less scrolling."""

    def __init__(self, panel: AnyGamePanel) -> None:
        super().__init__()
        self._panel = panel
        self.area = scrolling(panel, sideways=True)
        self.stand_in = Button("", panel.take_gold_step, "gold")
        self._foot = group(row(STRETCH, self.stand_in, margin=(14, 4)))
        column((self.area, 1), self._foot, gap=0, on=self)
        self._foot.hide()
        panel.turned.connect(self._scroll_home)
        # Later, since the bars change in the middle of laying out.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refitted)
        for bar in (self.area.horizontalScrollBar(), self.area.verticalScrollBar()):
            bar.rangeChanged.connect(self.refit_soon)
            bar.valueChanged.connect(self.refit_soon)

    @property
    def width_needed(self) -> int:
        return self._panel.minimumSizeHint().width() + SCROLL_BAR

    def keep_gold_in_sight(self) -> None:
        """While the page's own gold button is scrolled away, another stands in for it at the foot."""
        gold = self._panel.page.gold if self._panel.page else None
        if gold and gold.isVisible() and gold.visibleRegion().boundingRect() != gold.rect():
            self.stand_in.set(gold.accessibleName())
            self.stand_in.block(gold.obstacle)
            self._foot.show()
        else:
            self._foot.hide()

    def refit_soon(self) -> None:
        self._soon.start()

    def _scroll_home(self) -> None:
        self.area.ensureVisible(0, 0)
