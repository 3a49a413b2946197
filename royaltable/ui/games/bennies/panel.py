"""The Bennies window: which page shows, and the Game menu."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from royaltable.games.bennies.commands.cast import AddPlayers, RemoveFoes
from royaltable.games.bennies.commands.chips import AwardEveryone, NewNight
from royaltable.games.bennies.commands.combat import DealNextRound, EndCombat, StartFight
from royaltable.games.bennies.commands.turns import next_turn
from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.stats import TRAIT_DICE, TraitDie
from royaltable.games.bennies.view import TableView
from royaltable.messages import msg, tr
from royaltable.ui.frame.game_panel import GamePanel, Route, Step
from royaltable.ui.frame.latecomer import ask_for_latecomer
from royaltable.ui.games.bennies import routes
from royaltable.ui.games.bennies.character_menu import give
from royaltable.ui.games.bennies.host import BenniesHost
from royaltable.ui.games.bennies.house_rules_dialog import show_house_rules
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu

if TYPE_CHECKING:
    from royaltable.ui.games.bennies.widgets.character_panel import CharacterPanel

_OnPanel = Callable[["CharacterPanel"], object]


class BenniesPanel(GamePanel[Campaign, TableView]):
    STEPS: ClassVar = {
        "players": Step(msg("Players")),
        "chips": Step(msg("Chips"), tab=True),
        "action": Step(msg("Action"), tab=True),
        "fairness": Step(msg("Fairness"), tab=True),
    }
    ROUTES: ClassVar = {
        "players": Route("players", routes.setup),
        "chips": Route("chips", routes.chips),
        "action": Route("action", routes.action),
        "fairness": Route("fairness", routes.fairness),
    }

    def __init__(self, host: BenniesHost) -> None:
        super().__init__(host)
        self.tab = "action" if host.state.awaited else "chips"
        self._fighting = False

    def route(self) -> str:
        was_fighting, self._fighting = self._fighting, self.host.view.round > 0
        if not self.host.state.players:
            self.tab = "chips"
            return "players"
        if self._fighting and not was_fighting:
            self.tab = "action"
        return self.tab

    def steps_in_use(self) -> Iterable[str]:
        return [key for key, step in self.STEPS.items() if step.tab or not self.host.state.players]

    def tab_obstacle(self, step: str) -> str | None:
        return self._nobody_here()

    def menu(self) -> list[Item]:
        host, action, page = self.host, self._action, partial(routes.open_action, self)
        seats = [
            action(tr("Player {seat}", seat=n), partial(self._select_seat, n), str(n)) for n in range(1, 10)
        ]
        others = [
            action(tr("The next foe"), lambda: page().select_next_foe(), "0"),
            action(tr("The next in order"), lambda: page().select_next(1), "J"),
            action(tr("The previous in order"), lambda: page().select_next(-1), "Shift+J"),
        ]
        return [
            Submenu(tr("Select"), [*seats, SEPARATOR, *others]),
            action(tr("Give a Benny"), self._give, "G"),
            host.action(tr("Give everyone one"), AwardEveryone, "E"),
            SEPARATOR,
            *self._character_items(),
            self.real_dice_item(),
            SEPARATOR,
            Submenu(tr("Foes"), self._foe_items()),
            host.action(tr("Start a fight"), StartFight, "K"),
            host.action(
                tr("Next turn (Space)"),
                lambda: next_turn(host.state, secrets=not host.secrets_hidden),
                run=lambda: page().go_on(),
            ),
            host.action(tr("Deal the next round now"), DealNextRound, "Shift+K"),
            host.action(tr("End the fight"), EndCombat, "Shift+E"),
            host.action(tr("New night"), NewNight, "Ctrl+Shift+N"),
        ]

    def seat_latecomer(self) -> None:
        ask_for_latecomer(self, self.host, AddPlayers, tr("They start with a night’s Bennies."))

    def show_house_rules(self) -> None:
        show_house_rules(self, self.host)

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "bennies", tr("Fate Points or Bennies?"): routes.economies}

    def _foe_items(self) -> list[Item]:
        host, page = self.host, partial(routes.open_action, self)
        return [
            Action(tr("Add foes"), lambda: page().foes.entry.setFocus(), "N", self._foes_barred),
            Action(tr("Paste stat blocks…"), partial(routes.paste_stat_blocks, self), "", self._foes_barred),
            Action(
                tr("Take foes from another campaign…"),
                partial(routes.take_foes, self, host),
                "",
                self._foes_barred,
            ),
            Action(tr("Foes and encounters…"), partial(routes.bestiary, self), "Shift+N", self._foes_barred),
            self._removal(tr("Remove fallen foes"), only_fallen=True),
            self._removal(tr("Remove every foe"), only_fallen=False),
        ]

    def _character_items(self) -> list[Item]:
        def item(text: str, run: _OnPanel, keys: str) -> Action:
            return self._action(text, partial(self._on_panel, run), keys)

        def roll(sides: TraitDie | None) -> _OnPanel:
            return lambda panel: panel.show_traits().roll(sides)

        dice = [item(f"d{sides}", roll(sides), f"Alt+{key}") for key, sides in enumerate(TRAIT_DICE, 1)]
        targets = [
            item(tr("Harder"), lambda panel: panel.show_traits().target.step(1), "]"),
            item(tr("Easier"), lambda panel: panel.show_traits().target.step(-1), "["),
        ]
        attacks = [
            item(tr("Attack in melee…"), lambda panel: panel.offer_targets("melee"), "Q"),
            item(tr("Attack at range…"), lambda panel: panel.offer_targets("ranged"), "Shift+Q"),
            item(tr("Roll damage against…"), lambda panel: panel.offer_victims(), "X"),
        ]
        spending = [
            item(tr("Spend a Benny to reroll"), lambda panel: panel.result.reroll(), "A"),
            item(tr("Spend a Benny to Soak"), lambda panel: panel.hit.soak(), "S"),
            item(tr("Spend a Benny to stop being Shaken"), lambda panel: panel.condition.unshake(), "U"),
            item(tr("Spend a Benny to redraw"), lambda panel: panel.condition.redraw(), "W"),
        ]
        return [
            Submenu(
                tr("Trait roll"), [*dice, item(tr("Unskilled"), roll(None), "Alt+0"), SEPARATOR, *targets]
            ),
            Submenu(tr("Attack"), attacks),
            Submenu(tr("Spend a Benny"), spending),
            item(tr("Free reroll"), lambda panel: panel.result.reroll(free=True), "Shift+A"),
            item(tr("Roll what is owed"), lambda panel: panel.owed.roll(), "V"),
            item(tr("Hold, or act now"), lambda panel: panel.turn.hold_or_act(), "O"),
        ]

    def _action(self, text: str, run: Do, keys: str) -> Action:
        return Action(text, run, keys, self._nobody_here)

    def _removal(self, text: str, *, only_fallen: bool) -> Action:
        def move() -> RemoveFoes:
            return RemoveFoes(foes=[foe.id for foe in self.host.state.foes if foe.out or not only_fallen])

        # Barred first, or the rules' answer would tell whether there are hidden foes.
        return self.host.action(text, move)._replace(
            obstacle=lambda: self._foes_barred() or self.host.obstacle(move())
        )

    def _nobody_here(self) -> str | None:
        return None if self.host.state.players else tr("Type the players' names first.")

    def _foes_barred(self) -> str | None:
        return self._nobody_here() or (tr("H shows secrets first.") if self.host.secrets_hidden else None)

    def _on_panel(self, run: _OnPanel) -> None:
        page = routes.open_action(self)
        if not page.panel.isHidden():
            run(page.panel)
        else:
            self.host.notify(
                tr("H shows secrets, to act for a foe.") if page.selected else tr("Nobody is here.")
            )

    def _select_seat(self, seat: int) -> None:
        players = self.host.state.players[seat - 1 : seat]
        if not players:
            self.host.notify(tr("Nobody sits there."))
        elif players[0].away:
            self.host.notify(tr("{name} is away tonight.", name=players[0].name))
        elif self.tab == "action":
            self.page_of(routes.action).select(players[0].id)
        else:
            self.open_tab("chips")
            self.page_of(routes.chips).select(players[0].id)

    def _give(self) -> None:
        if self.tab == "action":
            self._on_panel(lambda _panel: give(self.host, self.page_of(routes.action).selected))
        elif self.tab == "chips" and (player := self.page_of(routes.chips).selected):
            give(self.host, player)
        else:
            self.host.notify(tr("Select a player first, with 1 to 9."))
