"""Loads each page when it is first shown, so that the first screen does not wait for the others."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from royaltable.games.bennies.state import Campaign
from royaltable.games.bennies.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel
from royaltable.ui.games.bennies.host import BenniesHost

if TYPE_CHECKING:
    from royaltable.ui.games.bennies.pages.action import ActionPage
    from royaltable.ui.games.bennies.pages.chips import ChipsPage
    from royaltable.ui.games.bennies.pages.fairness import FairnessPage
    from royaltable.ui.games.bennies.pages.setup import SetupPage

_Panel = GamePanel[Campaign, TableView]


def setup(panel: _Panel) -> "SetupPage":
    from royaltable.ui.games.bennies.pages.setup import SetupPage

    return SetupPage(panel.host, lambda: panel.page_of(chips).names.entry.setFocus())


def chips(panel: _Panel) -> "ChipsPage":
    from royaltable.ui.games.bennies.pages.chips import ChipsPage

    return ChipsPage(panel.host, lambda player: open_action(panel).select(player))


def action(panel: _Panel) -> "ActionPage":
    from royaltable.ui.games.bennies.pages.action import ActionPage

    return ActionPage(panel.host, partial(bestiary, panel), partial(paste_stat_blocks, panel))


def fairness(panel: _Panel) -> "FairnessPage":
    from royaltable.ui.games.bennies.pages.fairness import FairnessPage

    return FairnessPage(panel.host, partial(panel.open_tab, "chips"))


def paste_stat_blocks(panel: _Panel, text: str = "") -> QWidget:
    from royaltable.ui.games.bennies.paste_dialog import PasteDialog

    return PasteDialog(panel, panel.host, panel.page_of(action).foes.hidden, text)


def take_foes(parent: QWidget, host: BenniesHost) -> QWidget:
    from royaltable.ui.games.bennies.take_dialog import TakeDialog

    return TakeDialog(parent, host)


def economies() -> QWidget:
    from royaltable.ui.games.economies import EconomiesPage

    return EconomiesPage()


def bestiary(panel: _Panel) -> None:
    from royaltable.ui.games.bennies.bestiary_dialog import BestiaryDialog

    sources = {
        tr("Paste stat blocks…"): partial(paste_stat_blocks, panel),
        tr("From another campaign…"): partial(take_foes, panel, panel.host),
    }
    page = open_action(panel)
    BestiaryDialog(page, panel.host, page.foes.hidden, sources)


def open_action(panel: _Panel) -> "ActionPage":
    if panel.tab != "action":
        panel.open_tab("action")
    return panel.page_of(action)
