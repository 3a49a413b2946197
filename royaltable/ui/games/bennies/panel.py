"""The Bennies window: which page shows, and the Game menu."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.commands.cast import Remove
from royaltable.games.bennies.commands.chips import AwardEveryone, NewNight
from royaltable.games.bennies.commands.combat import Deal, EndCombat
from royaltable.games.bennies.rolls import TRAIT_DICE, TraitDie
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel, ShownStep
from royaltable.ui.games.bennies.character_menu import give
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.house_rules_dialog import show_house_rules
from royaltable.ui.games.bennies.pages.action import ActionPage
from royaltable.ui.games.bennies.pages.chips import ChipsPage
from royaltable.ui.games.bennies.pages.fairness import FairnessPage
from royaltable.ui.games.bennies.pages.setup import SetupPage
from royaltable.ui.games.bennies.widgets.character_panel import CharacterPanel
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu

Tab = Literal["chips", "action", "fairness"]


def _economies_page() -> QWidget:
    # It brings in both games' odds, which the first screen can do without.
    from royaltable.ui.games.economies import EconomiesPage

    return EconomiesPage()


class BenniesPanel(GamePanel[Campaign, TableView]):
    def __init__(self, host: BenniesHost) -> None:
        super().__init__(host)
        self._tab: Tab = "chips"
        self._fighting = False

    def refresh(self) -> None:
        fighting = self.host.state.combat.round > 0
        if fighting and not self._fighting:
            self._tab = "action"
        self._fighting = fighting
        if not self.host.state.players:
            self._tab = "chips"
            self.turn_to(SetupPage)
        elif self._tab == "chips":
            one_by_one = isinstance(self.page, SetupPage) and self.page.names.entry.hasFocus()
            page = self.turn_to(self._chips_page)
            # The next name must land in a box, not on the single-key shortcuts.
            if one_by_one and len(self.host.state.players) == 1:
                page.names.entry.setFocus()
        elif self._tab == "action":
            self.turn_to(ActionPage)
        else:
            self.turn_to(FairnessPage)

    def steps(self) -> list[ShownStep]:
        if not self.host.state.players:
            return [
                ShownStep(tr("Players"), True),
                *(ShownStep(name, False) for name in self._tabs().values()),
            ]
        return [
            ShownStep(name, tab == self._tab, partial(self._open, tab)) for tab, name in self._tabs().items()
        ]

    def menu(self) -> list[Item]:
        do, action = self.host.do, self._action
        seats = [
            action(tr("Player {seat}", seat=n), partial(self._select_seat, n), str(n)) for n in range(1, 10)
        ]
        others = [
            action(tr("The next foe"), lambda: self._action_page().select_next_foe(), "0"),
            action(tr("The next in order"), lambda: self._action_page().select_next(1), "J"),
            action(tr("The previous in order"), lambda: self._action_page().select_next(-1), "Shift+J"),
        ]
        pages = enumerate(self._tabs().items(), 1)
        return [
            Submenu(tr("Select"), [*seats, SEPARATOR, *others]),
            action(tr("Give a Benny"), self._give, "G"),
            action(tr("Give everyone one"), partial(do, AwardEveryone()), "E"),
            SEPARATOR,
            *self._character_items(),
            self.real_dice_item(),
            SEPARATOR,
            Action(tr("Add foes"), self._add_foes, "N", self._foes_barred),
            Action(tr("Remove fallen foes"), self._remove_fallen, "", self._foes_barred),
            Action(tr("Remove every foe"), self._remove_foes, "", self._foes_barred),
            Action(tr("Start a fight"), partial(do, Deal()), "K", self._already_fighting),
            Action(tr("Next turn (Space)"), self._go_on, "", self._not_fighting),
            Action(tr("Deal the next round now"), partial(do, Deal()), "Shift+K", self._not_fighting),
            Action(tr("End the fight"), partial(do, EndCombat()), "Shift+E", self._not_fighting),
            SEPARATOR,
            Action(tr("House rules…"), partial(show_house_rules, self, self.host)),
            action(tr("New night"), partial(do, NewNight()), "Ctrl+Shift+N"),
            SEPARATOR,
            Submenu(
                tr("Go to"), [action(name, partial(self._open, tab), f"Ctrl+{n}") for n, (tab, name) in pages]
            ),
        ]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "bennies", tr("Fate Points or Bennies?"): _economies_page}

    def space(self) -> None:
        if isinstance(self.page, ActionPage) and self._fighting:
            self.page.go_on()

    def escape(self) -> None:
        if self._tab == "fairness":
            self._tab = "chips"
        if isinstance(self.page, ActionPage):
            self.page.panel.cancel()

    def _character_items(self) -> list[Item]:
        def item(text: str, run: Callable[[CharacterPanel], object], keys: str) -> Action:
            return self._action(text, partial(self._on_panel, run), keys)

        def roll(sides: TraitDie | None, panel: CharacterPanel) -> None:
            panel.switch_to("trait")
            panel.trait.roll(sides)

        def step_target(by: int, panel: CharacterPanel) -> None:
            panel.switch_to("trait")
            panel.trait.target.step(by)

        dice = [
            item(f"d{sides}", partial(roll, sides), f"Alt+{key}") for key, sides in enumerate(TRAIT_DICE, 1)
        ]
        return [
            Submenu(tr("Trait roll"), [*dice, item(tr("Unskilled"), partial(roll, None), "Alt+0")]),
            item(tr("Harder"), partial(step_target, 1), "]"),
            item(tr("Easier"), partial(step_target, -1), "["),
            item(tr("Roll damage against…"), lambda _panel: self._action_page().offer_victims(), "X"),
            item(tr("Spend a Benny to reroll"), lambda panel: panel.result.reroll(), "A"),
            item(tr("Free reroll"), lambda panel: panel.result.reroll_free(), "Shift+A"),
            item(tr("Spend a Benny to Soak"), lambda panel: panel.hit.soak(), "S"),
            item(tr("Spend a Benny to stop being Shaken"), lambda panel: panel.condition.unshake(), "U"),
            item(tr("Spend a Benny to redraw"), lambda panel: panel.condition.redraw(), "W"),
        ]

    def _tabs(self) -> dict[Tab, str]:
        return {"chips": tr("Chips"), "action": tr("Action"), "fairness": tr("Fairness")}

    def _action(self, text: str, run: Do, keys: str) -> Action:
        return Action(text, run, keys, self._nobody_here)

    def _nobody_here(self) -> str | None:
        return None if self.host.state.players else tr("Type the players' names first.")

    def _already_fighting(self) -> str | None:
        return tr("End the fight first.") if self._fighting else self._nobody_here()

    def _not_fighting(self) -> str | None:
        return None if self._fighting else tr("Start a fight first.")

    def _foes_barred(self) -> str | None:
        return self._nobody_here() or (tr("H shows secrets first.") if self.host.secrets_hidden else None)

    def _open(self, tab: Tab) -> None:
        self._tab = tab
        self.host.changed.emit()

    def _chips_page(self, host: BenniesHost) -> ChipsPage:
        return ChipsPage(host, self._roll_for)

    def _action_page(self) -> ActionPage:
        if self._tab != "action":
            self._open("action")
        assert isinstance(self.page, ActionPage)
        return self.page

    def _roll_for(self, player: str) -> None:
        self._action_page().select(player)

    def _on_panel(self, run: Callable[[CharacterPanel], object]) -> None:
        page = self._action_page()
        if not page.panel.isHidden():
            run(page.panel)
        else:
            self.host.notify(
                tr("H shows secrets, to act for a foe.") if page.selected else tr("Nobody is here.")
            )

    def _go_on(self) -> None:
        self._action_page().go_on()

    def _select_seat(self, seat: int) -> None:
        players = self.host.state.players[seat - 1 : seat]
        if not players:
            self.host.notify(tr("Nobody sits there."))
        elif players[0].away:
            self.host.notify(tr("{name} is away tonight.", name=players[0].name))
        elif isinstance(self.page, ActionPage):
            self.page.select(players[0].id)
        else:
            self._open("chips")
            self.turn_to(self._chips_page).select(players[0].id)

    def _give(self) -> None:
        if isinstance(self.page, ChipsPage) and self.page.selected:
            give(self.host, self.page.selected)
        elif isinstance(self.page, ActionPage):
            self._on_panel(lambda _panel: give(self.host, self._action_page().selected))
        else:
            self.host.notify(tr("Select a player first, with 1 to 9."))

    def _add_foes(self) -> None:
        self._action_page().foes.entry.setFocus()

    def _remove_foes(self) -> None:
        self.host.do(Remove(who=[foe.id for foe in self.host.state.foes]))

    def _remove_fallen(self) -> None:
        self.host.do(Remove(who=[foe.id for foe in self.host.state.foes if foe.out]))
