"""The Fate window: which page is showing, and the Game menu."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.points import VetoDetail
from royaltable.games.fate.commands.struggles import AddTask, EndStruggle, NextTurn, StartConflict
from royaltable.games.fate.state import Campaign, Conflict
from royaltable.games.fate.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel, ShownStep
from royaltable.ui.games.fate.dialogs import ContestDialog, DetailDialog, EndDialog, MilestoneDialog
from royaltable.ui.games.fate.menus import every_aspect_menu, offer
from royaltable.ui.games.fate.pages.table import TablePage
from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft, action_names
from royaltable.ui.games.fate.widgets.ready_panel import DIFFICULTIES
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.fields import commit_typing
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu, pop_up

# What the table does not need is imported on first use, so that a saved game opens sooner.
if TYPE_CHECKING:
    from royaltable.ui.games.fate.pages.characters import CharactersPage
    from royaltable.ui.games.fate.pages.scenes import ScenesPage
    from royaltable.ui.games.fate.pages.world import WorldPage

Place = Literal["world", "characters", "scenes", "table"]


class FatePanel(GamePanel[Campaign, TableView]):
    def __init__(self, host: FateHost) -> None:
        super().__init__(host)
        self.draft = RollDraft(host, self._open_sheet)
        self._place: Place = "characters" if host.state.players else "world"
        self._moment: tuple[bool, bool, str] = (False, False, host.state.scene.id)
        self._matters = (False, False, False)

    def refresh(self) -> None:
        state = self.host.state
        # The GM turns the pages, but a new scene, a milestone or a roll turns them for her.
        moment = (state.night > 0, state.milestone is not None, state.scene.id)
        if moment != self._moment:
            self._moment = moment
            self._place = "table" if state.night and not state.milestone else "characters"
        matters = (state.roll is not None, state.compel is not None, state.hit is not None)
        if matters != self._matters and not state.milestone:
            self._matters, self._place = matters, "table"
        self.draft.keep_up()
        match self._place:
            case "world":
                self.turn_to(self._world)
            case "characters":
                self.turn_to(self._characters)
            case "scenes":
                self.turn_to(self._scenes)
            case "table":
                self.turn_to(self._table)

    def steps(self) -> list[ShownStep]:
        state = self.host.state
        now = tr("Night {night}, scene {scene}", night=state.night, scene=state.scene_number)
        names = {**self._page_names(), "table": now} if state.night else self._page_names()
        return [
            ShownStep(
                name,
                place == self._place,
                partial(self._go, place) if state.night or place != "table" else None,
            )
            for place, name in names.items()
        ]

    def menu(self) -> list[Item]:
        draft, playing = self.draft, self._not_playing
        actions = zip(action_names().items(), "OVAF", strict=True)
        pages = enumerate(self._page_names().items(), 1)
        seats = [
            Action(tr("Character {number}", number=n), partial(self._focus_seat, n), str(n), playing)
            for n in range(1, 9)
        ]
        return [
            Submenu(
                tr("Roll for"),
                [*seats, Action(tr("The opposition"), partial(self._focus_seat, 0), "0", playing)],
            ),
            Submenu(
                tr("Action"),
                [Action(name, partial(draft.choose_action, a), key, playing) for (a, name), key in actions],
            ),
            Action(tr("Harder"), partial(self._step_difficulty, 1), "]", playing),
            Action(tr("Easier"), partial(self._step_difficulty, -1), "[", playing),
            Action(tr("Roll against…"), self._pick_opponent, "X", playing),
            Action(tr("Invoke or compel an aspect…"), self._pick_aspect, "I or C", playing),
            Action(tr("Add an aspect"), self._type_aspect, "N", playing),
            self.real_dice_item(),
            SEPARATOR,
            *self._story_menu(),
            SEPARATOR,
            Submenu(
                tr("Go to"),
                [
                    Action(name, partial(self._go, place), f"Ctrl+{n}", playing if place == "table" else None)
                    for n, (place, name) in pages
                ],
            ),
            Action(tr("Print character sheets…"), self._print, "Ctrl+P", self._nobody),
        ]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "fate", tr("Fate Points or Bennies?"): _economies}

    def space(self) -> None:
        if self._place == "table" and isinstance(self.host.state.struggle, Conflict):
            self.host.do(NextTurn())

    def _story_menu(self) -> list[Item]:
        draft, host, playing = self.draft, self.host, self._not_playing
        return [
            offer(draft, tr("Start a physical conflict"), StartConflict(), "K"),
            offer(draft, tr("Start a mental conflict"), StartConflict(mental=True), "Shift+K"),
            Action(tr("Start a contest…"), partial(ContestDialog, self, host), "", self._struggling),
            Action(tr("Start a challenge…"), self._start_challenge, "", self._struggling),
            offer(draft, tr("Next turn (Space)"), NextTurn()),
            offer(draft, tr("End the conflict, contest or challenge"), EndStruggle(), "Shift+E"),
            SEPARATOR,
            Action(tr("Declare a story detail…"), partial(DetailDialog, self, host), "S", playing),
            offer(draft, tr("Veto the last detail"), VetoDetail(), "Shift+S"),
            SEPARATOR,
            Action(tr("End scene…"), partial(EndDialog, self, host), "Ctrl+Shift+E", playing),
            Action(tr("New night…"), partial(EndDialog, self, host, night=True), "Ctrl+Shift+N", playing),
            Action(tr("Reach a milestone…"), partial(MilestoneDialog, self, host), "Ctrl+Shift+M", playing),
        ]

    def _page_names(self) -> dict[Place, str]:
        return {
            "world": tr("World"),
            "characters": tr("Characters"),
            "scenes": tr("Scenes"),
            "table": tr("Table"),
        }

    def _world(self, _host: FateHost) -> "WorldPage":
        from royaltable.ui.games.fate.pages.world import WorldPage

        return WorldPage(self.draft, partial(self._go, "table"))

    def _characters(self, host: FateHost) -> "CharactersPage":
        from royaltable.ui.games.fate.pages.characters import CharactersPage

        return CharactersPage(host, partial(self._go, "table"), self._print)

    def _scenes(self, _host: FateHost) -> "ScenesPage":
        from royaltable.ui.games.fate.pages.scenes import ScenesPage

        return ScenesPage(self.draft, partial(self._go, "table"))

    def _table(self, _host: FateHost) -> TablePage:
        return TablePage(self.draft, self._story_menu)

    def _go(self, place: Place) -> None:
        commit_typing(self.window())
        self._place = "characters" if place == "table" and not self.host.state.night else place
        self.host.changed.emit()

    def _at_the_table(self) -> TablePage:
        self._go("table")
        return self.turn_to(self._table)

    def _open_sheet(self, who: str) -> None:
        if isinstance(self.host.state.actor(who), Character):
            self._go("characters")
            page = self.turn_to(self._characters)
            page.open_sheet(who)
            page.focus_first_blank()
        else:
            self._go("scenes")
            self.turn_to(self._scenes).open_sheet(who)

    def _print(self) -> None:
        from royaltable.ui.games.fate.printout import print_sheets

        print_sheets(self, self.host)

    def _not_playing(self) -> str | None:
        return None if self.host.state.night else tr("Begin play first.")

    def _struggling(self) -> str | None:
        struggle = self.host.state.struggle
        return tr("End the {struggle} first.", struggle=struggle.kind) if struggle else self._not_playing()

    def _nobody(self) -> str | None:
        return None if self.host.state.players else tr("Nobody is at the table yet.")

    def _focus_seat(self, number: int) -> None:
        page = self._at_the_table()
        cards = (
            list(page.cards.widgets.values())[number - 1 :]
            if number
            else list(page.scene.foes.widgets.values())
        )
        if cards:
            next(iter(cards[0].chips.values())).setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self.host.notify(tr("Nobody sits there."))

    def _step_difficulty(self, step: int) -> None:
        roll = self.host.state.roll
        now = roll.opposition.rating if roll and not roll.opposition.who else self.draft.difficulty
        self.draft.choose_difficulty(max(DIFFICULTIES[0], min(DIFFICULTIES[-1], now + step)))

    def _pick_opponent(self) -> None:
        standing = sorted((actor for actor in self.host.state.present if not actor.out), key=lambda a: a.camp)
        self._pop_up([Action(actor.called, partial(self.draft.oppose, actor.id)) for actor in standing])

    def _pick_aspect(self) -> None:
        self._pop_up(every_aspect_menu(self.draft))

    def _pop_up(self, items: list[Item]) -> None:
        if items:
            pop_up(self._at_the_table().scene.entry, items)
        else:
            self.host.notify(tr("There is nothing to choose from yet."))

    def _type_aspect(self) -> None:
        self._at_the_table().scene.entry.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _start_challenge(self) -> None:
        def start(text: str) -> None:
            self.host.do_or_raise(AddTask(text=text))

        prompt = tr("Each task is one roll to overcome. What is the first? Add the others at the table.")
        ask_text(self, tr("Start a challenge"), prompt, tr("Start"), start)


def _economies() -> QWidget:
    from royaltable.ui.games.economies import EconomiesPage

    return EconomiesPage()
