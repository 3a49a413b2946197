"""Murder's window. Its host may be playing, so it works from the table view like everyone else."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from royaltable.games.murder.commands.accidents import Misdeal
from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.commands.seating import AddPlayers, Reseat
from royaltable.games.murder.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel
from royaltable.ui.frame.latecomer import ask_for_latecomer
from royaltable.ui.games.murder import routes
from royaltable.ui.games.murder.host import Laptop, MurderHost
from royaltable.ui.games.murder.options import configure, gun_lengths, speech_lengths
from royaltable.ui.games.murder.pages.base import KEYS, MurderPage, Slot
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


class MurderPanel(GamePanel[Any, TableView]):
    STEPS = routes.STEPS
    ROUTES = routes.ROUTES
    page: MurderPage

    def __init__(self, host: MurderHost) -> None:
        super().__init__(host)
        self.laptop = Laptop(host)

    def route(self) -> str:
        view = self.host.view
        self.laptop.keep_up()
        if self.laptop.looking:
            return f"look in {view.phase}"
        if self.laptop.queue:
            return f"{view.phase} on screen"
        return view.phase

    def step_title(self, step: str) -> str:
        view, title = self.host.view, super().step_title(step)
        if step in routes.ROUND_STEPS and step == self.ROUTES[view.phase].step:
            return tr("Round {n}: {step}", n=view.round, step=title)
        return title

    def menu(self) -> list[Item]:
        return [
            self._button_item("gun", tr("Show or fire the gun")),
            self._button_item("notes", tr("Skip to the notes")),
            self._button_item("all", tr("Read all the notes")),
            self._button_item("yes", tr("Answer yes")),
            self._button_item("look", tr("Look at a slip again")),
            SEPARATOR,
            self._lengths(tr("Speakers’ timer"), "speech_seconds", speech_lengths()),
            self._lengths(tr("Gun’s countdown"), "gun_seconds", gun_lengths()),
            SEPARATOR,
            self.host.action(tr("Change seats or rules"), Reseat, KEYS["reseat"]),
            Action(tr("Someone has to go…"), lambda: routes.ask_who_goes(self.page)),
            self.host.action(tr("Misdeal…"), Misdeal, run=lambda: self.page.confirm_misdeal()),
            self.host.action(tr("Call it off"), CallOff, run=lambda: self.page.confirm_call_off()),
        ]

    def seat_latecomer(self) -> None:
        self.page.escape()
        ask_for_latecomer(self, self.host, AddPlayers, tr("They join in at the next deal."))

    def show_house_rules(self) -> None:
        self.host.do(Reseat())

    def house_rules_obstacle(self) -> str | None:
        return self.host.obstacle(Reseat())

    def print_menu(self) -> list[Item]:
        return [Action(tr("Slips and a rules card…"), self.print_slips, KEYS["print"])]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "murder", tr("How to play"): "murder-how-to-play"}

    def print_slips(self) -> None:
        routes.preview_slips(self, self.host)

    def _button_item(self, slot: Slot, text: str) -> Action:
        """It follows the page's button, so that a stray key cannot cut into a claim or a private look."""
        return Action(text, lambda: self.page.press(slot), KEYS[slot], lambda: self.page.obstacle(slot))

    def _lengths(self, title: str, field: str, lengths: Mapping[int, str]) -> Submenu:
        def in_force(seconds: int) -> bool:
            return bool(getattr(self.host.view.setup, field) == seconds)

        choose = partial(configure, self.host, field)
        items = [
            Action(name, partial(choose, s), checked=partial(in_force, s)) for s, name in lengths.items()
        ]
        return Submenu(title, items)
