"""The middle of the window. A game lists its steps and pages in two tables, and says which page is due."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from PySide6.QtCore import Signal

from royaltable.core.command import AnyCommand
from royaltable.core.state import S, V
from royaltable.messages import Message, tr
from royaltable.ui.frame.host_controller import HostController
from royaltable.ui.frame.page import Page
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.fields import commit_typing
from royaltable.ui.kit.widgets.focus import Backdrop
from royaltable.ui.kit.widgets.layout import column
from royaltable.ui.kit.widgets.menus import Action, Item, Submenu

P = TypeVar("P", bound=Page[Any, Any])


class Step(NamedTuple):
    """A place in the strip along the top."""

    title: Message
    move: AnyCommand | None = None
    """What a click on it does, whenever the rules allow that."""
    tab: bool = False
    """Whether the host turns to it as she likes, by a click or by Ctrl and its number."""


class Route(NamedTuple):
    step: str
    make: Callable[[Any], Page[Any, Any]]
    """Given the panel, on first use. Routes that share it share their page."""


class ShownStep(NamedTuple):
    name: str
    current: bool
    go: Do | None = None


class GamePanel(Backdrop, Generic[S, V]):
    wants_editor = Signal()
    turned = Signal()
    """Another page is about to show."""

    STEPS: ClassVar[Mapping[str, Step]]
    ROUTES: ClassVar[Mapping[str, Route]]

    def __init__(self, host: HostController[S, V]) -> None:
        super().__init__()
        self.host = host
        self.page: Page[S, V] | None = None
        self.tab = ""
        """The step that the host last turned to, in a game that has tabs."""
        self.shown_route = self._step = ""
        self._pages: dict[Hashable, Any] = {}
        self._holder = column(margin=(14, 10), on=self)

    # What a game supplies.

    def route(self) -> str:
        """The key in ROUTES of the page that is due."""
        raise NotImplementedError

    def menu(self) -> list[Item]:
        """The game's own part of the Game menu, asked for once."""
        raise NotImplementedError

    def seat_latecomer(self) -> None:
        raise NotImplementedError

    def latecomer_obstacle(self) -> str | None:
        return None

    def show_house_rules(self) -> None:
        raise NotImplementedError

    def house_rules_obstacle(self) -> str | None:
        return None

    def print_menu(self) -> list[Item]:
        return []

    def help_pages(self) -> Mapping[str, HelpPage]:
        """By title. F1 opens the first."""
        raise NotImplementedError

    def steps_in_use(self) -> Iterable[str]:
        return self.STEPS

    def step_title(self, step: str) -> str:
        return str(self.STEPS[step].title)

    def tab_obstacle(self, step: str) -> str | None:
        return None

    def accent(self) -> str | None:
        """A colour to use instead of the game's own."""
        return None

    def came_forward(self) -> None:
        """The window is in front again, and files may have changed in the meantime."""

    # What every game gets.

    def refresh(self) -> None:
        self.shown_route = self.route()
        self._step, make = self.ROUTES[self.shown_route]
        self._show(self.page_of(make))

    def page_of(self, make: Callable[[Self], P]) -> P:
        if make not in self._pages:
            self._pages[make] = make(self)
        page: P = self._pages[make]
        return page

    def steps(self) -> list[ShownStep]:
        return [ShownStep(self.step_title(s), s == self._step, self._way_to(s)) for s in self.steps_in_use()]

    def open_tab(self, step: str) -> None:
        commit_typing(self.window())
        self.tab = step
        self.host.changed.emit()

    def common_menu(self) -> list[Item]:
        """The end of the Game menu, which is alike in every game."""
        lists = {tr("Go to"): self._tab_menu(), tr("Print"): self.print_menu()}
        return [
            Action(tr("Seat a latecomer…"), self.seat_latecomer, "Ctrl+L", self.latecomer_obstacle),
            Action(tr("House rules…"), self.show_house_rules, obstacle=self.house_rules_obstacle),
            *(Submenu(title, items) for title, items in lists.items() if items),
        ]

    def real_dice_item(self) -> Action:
        host = self.host
        return Action(
            tr("Real dice"), lambda: host.use_real_dice(not host.real_dice), "R", None, lambda: host.real_dice
        )

    def take_gold_step(self) -> None:
        gold = self.page.gold if self.page else None
        if gold and gold.isVisible():
            if gold.obstacle:
                self.host.notify(gold.obstacle)
            else:
                gold.click()

    def space(self) -> None:
        if self.page:
            self.page.space()

    def escape(self) -> None:
        if self.page:
            self.page.escape()

    def _tab_menu(self) -> list[Item]:
        tabs = enumerate((key for key, step in self.STEPS.items() if step.tab), 1)
        return [
            Action(
                str(self.STEPS[s].title),
                partial(self.open_tab, s),
                f"Ctrl+{n}",
                partial(self.tab_obstacle, s),
            )
            for n, s in tabs
        ]

    def _way_to(self, key: str) -> Do | None:
        step = self.STEPS[key]
        if step.tab:
            return None if self.tab_obstacle(key) else partial(self.open_tab, key)
        if step.move and key != self._step and not self.host.obstacle(step.move):
            return partial(self.host.do, step.move)
        return None

    def _show(self, page: Page[S, V]) -> None:
        if page is self.page:
            page.refresh()
            return
        left, self.page = self.page, page
        if left is not None:
            # Qt would hand the focus to whichever control came next, ready to be pressed by mistake.
            focused = self.window().focusWidget()
            if focused is not None and left.isAncestorOf(focused):
                self.setFocus()
            left.hide()
            self.turned.emit()
        if page.parent() is None:
            self._holder.addWidget(page)
        page.refresh()
        page.show()


AnyGamePanel = GamePanel[Any, Any]
