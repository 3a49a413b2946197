"""What a game adds to the frame: a stage for the host, and a board for the table screen."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from royaltable.core.game import S, V
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.kit.menus import Action, Item
from royaltable.ui.kit.theme import px
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.focus import Backdrop
from royaltable.ui.kit.widgets.layout import column
from royaltable.ui.kit.words import tr

HelpPage = str | Callable[[], QWidget]
"""The name of a file in resources/rules, or a way to make a page that is more than text."""


class Step(NamedTuple):
    """A phase in the strip along the top. With `go`, it can be clicked."""

    name: str
    current: bool
    go: Do | None = None


class Page(Backdrop, Generic[S, V]):
    """One screen of a game."""

    def __init__(self, host: HostController[S, V]) -> None:
        super().__init__()
        self.host = host

    def refresh(self) -> None:
        """Show the desk's present state, touching only what has changed."""
        raise NotImplementedError

    @property
    def roominess(self) -> float:
        """How many times more room the page has than on a small laptop, and never under 1."""
        return max(1, min(self.width() / px(1040), self.height() / px(620)))


P = TypeVar("P", bound=Page[Any, Any])


class GamePanel(Page[S, V]):
    """The middle of the window. Its `refresh` picks a page with `turn_to`."""

    def __init__(self, host: HostController[S, V]) -> None:
        super().__init__(host)
        self.page: Page[S, V] | None = None
        self._pages: dict[Hashable, Any] = {}
        self._holder = column(margin=(14, 10), on=self)

    def turn_to(self, make: Callable[[HostController[S, V]], P]) -> P:
        """Show and refresh a page, made on first use by its class or by a method."""
        if make not in self._pages:
            self._pages[make] = make(self.host)
        page: P = self._pages[make]
        if page is self.page:
            page.refresh()
            return page
        left, self.page = self.page, page
        if left is not None:
            # Qt would hand the focus to whichever control came next, ready to be pressed by mistake.
            focused = self.window().focusWidget()
            if focused is not None and left.isAncestorOf(focused):
                self.setFocus()
            left.hide()
        if page.parent() is None:
            self._holder.addWidget(page)
        page.refresh()
        page.show()
        return page

    def steps(self) -> list[Step]:
        raise NotImplementedError

    def menu(self) -> list[Item]:
        """The Game menu, asked for once."""
        raise NotImplementedError

    def real_dice_item(self) -> Action:
        """For the menu of a game that rolls."""
        host = self.host
        return Action(
            tr("Real dice"), lambda: host.use_real_dice(not host.real_dice), "R", None, lambda: host.real_dice
        )

    def help_pages(self) -> Mapping[str, HelpPage]:
        """By title. F1 opens the first."""
        raise NotImplementedError

    def accent(self) -> str | None:
        """A colour to use instead of the game's own."""
        return None

    def came_forward(self) -> None:
        """The window is in front again, and files may have changed in the meantime."""

    def space(self) -> None:
        """Space was pressed, and no control wanted it."""

    def escape(self) -> None:
        """Esc was pressed, and secrets are being hidden: close whatever else is private."""


class TablePainter(Generic[V]):
    """Draws the table screen. It is given the table view and nothing else."""

    def paint(self, canvas: TableCanvas, view: V) -> None:
        raise NotImplementedError

    def moment(self, view: V) -> tuple[Hashable, float] | None:
        """Something to animate, and for how many seconds. `canvas.elapsed` restarts when it changes."""
        return None


AnyGamePanel = GamePanel[Any, Any]
AnyTablePainter = TablePainter[Any]
