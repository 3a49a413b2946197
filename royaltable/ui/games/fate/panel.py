"""The Fate window: which page is showing, and the Game menu."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt

from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.characters import AddCharacters
from royaltable.games.fate.defaults import opponents, waiting_for_the_gm
from royaltable.games.fate.state import Campaign
from royaltable.games.fate.terms import ACTION_NAMES
from royaltable.games.fate.view import TableView
from royaltable.messages import msg, tr
from royaltable.ui.frame.file_drop import FileDrop
from royaltable.ui.frame.game_panel import GamePanel, Route, Step
from royaltable.ui.frame.latecomer import ask_for_latecomer
from royaltable.ui.games.fate import routes
from royaltable.ui.games.fate.file_menu import file_menu, print_menu
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft
from royaltable.ui.games.fate.story_menus import story_menu
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up


class FatePanel(GamePanel[Campaign, TableView]):
    STEPS: ClassVar = {
        "world": Step(msg("World"), tab=True),
        "characters": Step(msg("Characters"), tab=True),
        "scenes": Step(msg("Scenes"), tab=True),
        "table": Step(msg("Table"), tab=True),
        "cast": Step(msg("Cast"), tab=True),
        "journal": Step(msg("Journal"), tab=True),
    }
    ROUTES: ClassVar = {
        "world": Route("world", routes.world),
        "characters": Route("characters", routes.characters),
        "scenes": Route("scenes", routes.scenes),
        "table": Route("table", routes.table),
        "cast": Route("cast", routes.cast),
        "journal": Route("journal", routes.journal),
    }

    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self.draft = RollDraft(host, self._open_sheet)
        FileDrop(host.parent() or self, partial(routes.import_characters, self, host))
        self.tab = "characters" if host.state.players else "world"
        self._moment = (False, False, host.state.scene.id)
        self._matters = (False, False, False)

    def route(self) -> str:
        """The GM turns the pages, but a new scene, a milestone or a roll turns them for her."""
        state = self.host.state
        moment = (state.night > 0, state.milestone is not None, state.scene.id)
        if moment != self._moment:
            self._moment, self.tab = moment, "characters" if state.milestone else "table"
        matters = (state.roll is not None, state.compel is not None, state.hit is not None)
        if matters != self._matters and not state.milestone:
            self._matters, self.tab = matters, self.tab if self.host.moved_by_phone else "table"
        self.draft.keep_up()
        return "characters" if self.tab_obstacle(self.tab) else self.tab

    def step_title(self, step: str) -> str:
        view = self.host.view
        if step == "table" and view.night:
            if self.tab != step and (count := waiting_for_the_gm(self.host.state)):
                return tr("Table: {count} waiting", count=count)
            return tr("Night {night}, scene {scene}", night=view.night, scene=view.scene_number)
        return super().step_title(step)

    def steps_in_use(self) -> Iterable[str]:
        return [step for step in self.STEPS if step != "journal" or self.host.state.night]

    def tab_obstacle(self, step: str) -> str | None:
        return self.draft.not_playing() if step in ("table", "journal") else None

    def menu(self) -> list[Item]:
        draft, playing = self.draft, self.draft.not_playing
        seats = [
            Action(tr("Character {number}", number=n), partial(self._focus_seat, n), str(n), playing)
            for n in range(1, AddCharacters.most + 1)
        ]
        seats.append(Action(tr("The opposition"), partial(self._focus_seat, 0), "0", playing))
        actions = [
            Action(str(name), partial(draft.choose_action, action), key, playing)
            for (action, name), key in zip(ACTION_NAMES.items(), "OVAF", strict=True)
        ]
        return [
            Submenu(tr("Roll for"), seats),
            Submenu(tr("Action"), actions),
            Action(tr("Harder"), partial(draft.step_difficulty, 1), "]", playing),
            Action(tr("Easier"), partial(draft.step_difficulty, -1), "[", playing),
            Action(tr("Roll against…"), self._pick_opponent, "X", playing),
            Action(tr("Invoke or compel an aspect…"), self._pick_aspect, "I or C", playing),
            Action(tr("Add an aspect"), self._type_aspect, "N", playing),
            Action(tr("Name a helper…"), self._pick_helper, "E", playing),
            Action(tr("Move someone to a zone…"), self._pick_zone, "G", playing),
            Action(tr("Answer what waits…"), self._pick_request, "Q", playing),
            self.real_dice_item(),
            SEPARATOR,
            Submenu(tr("Story"), story_menu(draft, self)),
            *file_menu(self, self.host),
        ]

    def seat_latecomer(self) -> None:
        ask_for_latecomer(
            self, self.host, AddCharacters, tr("The player’s name. Their sheet can be filled in during play.")
        )

    def show_house_rules(self) -> None:
        routes.dials(self, self.host)

    def print_menu(self) -> list[Item]:
        return print_menu(self, self.host)

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "fate", tr("Fate Points or Bennies?"): routes.economies}

    def print_sheets(self) -> None:
        routes.print_sheets(self, self.host)

    def _open_sheet(self, who: str) -> None:
        if isinstance(self.host.state.actor(who), Character):
            self.open_tab("characters")
            page = self.page_of(routes.characters)
            page.open_sheet(who)
            page.focus_first_blank()
        elif any(foe.id == who for scene in self.host.state.scenes for foe in scene.foes):
            self.open_tab("scenes")
            self.page_of(routes.scenes).open_sheet(who)
        else:
            self.open_tab("cast")
            self.page_of(routes.cast).open_sheet(who)

    def _focus_seat(self, number: int) -> None:
        self.open_tab("table")
        self.page_of(routes.table).focus_seat(number)

    def _pick_opponent(self) -> None:
        standing = opponents(self.host.state)
        self._pop_up([Action(actor.called, partial(self.draft.oppose, actor.id)) for actor in standing])

    def _pick_aspect(self) -> None:
        self._pop_up(routes.aspects_menu(self.draft))

    def _pick_helper(self) -> None:
        self._pop_up(routes.helpers_menu(self.host))

    def _pick_zone(self) -> None:
        self._pop_up(routes.moving_menu(self.host))

    def _pick_request(self) -> None:
        self.open_tab("table")
        self._pop_up(self.page_of(routes.table).inbox.menu())

    def _pop_up(self, items: list[Item]) -> None:
        if any(items):
            self.open_tab("table")
            pop_up(self.page_of(routes.table).scene.entry, items)
        else:
            self.host.notify(tr("There is nothing to choose from yet."))

    def _type_aspect(self) -> None:
        self.open_tab("table")
        self.page_of(routes.table).scene.entry.setFocus(Qt.FocusReason.ShortcutFocusReason)
