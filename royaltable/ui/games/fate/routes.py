"""Fate's pages. Each is imported on first use, so that a saved game opens sooner."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft
from royaltable.ui.kit.widgets.menus import Item

if TYPE_CHECKING:
    from royaltable.ui.games.fate.pages.cast import CastPage
    from royaltable.ui.games.fate.pages.characters import CharactersPage
    from royaltable.ui.games.fate.pages.journal import JournalPage
    from royaltable.ui.games.fate.pages.scenes import ScenesPage
    from royaltable.ui.games.fate.pages.table import TablePage
    from royaltable.ui.games.fate.pages.world import WorldPage
    from royaltable.ui.games.fate.widgets.world_aspects import WorldAspects


class Panel(Protocol):
    """What pages need of the panel that holds them."""

    draft: RollDraft

    def open_tab(self, step: str) -> None: ...

    def print_sheets(self) -> None: ...


def world(panel: Panel) -> "WorldPage":
    from royaltable.ui.games.fate.pages.world import WorldPage

    return WorldPage(panel.draft, partial(panel.open_tab, "table"), partial(_world_aspects, panel.draft))


def _world_aspects(draft: RollDraft) -> "WorldAspects":
    from royaltable.ui.games.fate.widgets.world_aspects import WorldAspects

    return WorldAspects(draft)


def characters(panel: Panel) -> "CharactersPage":
    from royaltable.ui.games.fate.pages.characters import CharactersPage

    return CharactersPage(panel.draft.host, partial(panel.open_tab, "table"), panel.print_sheets)


def scenes(panel: Panel) -> "ScenesPage":
    from royaltable.ui.games.fate.pages.scenes import ScenesPage

    return ScenesPage(panel.draft, partial(panel.open_tab, "table"))


def table(panel: Panel) -> "TablePage":
    from royaltable.ui.games.fate.pages.table import TablePage

    return TablePage(panel.draft)


def aspects_menu(draft: RollDraft) -> list[Item]:
    from royaltable.ui.games.fate.aspect_menus import every_aspect_menu

    return every_aspect_menu(draft)


def helpers_menu(host: FateHost) -> list[Item]:
    from royaltable.ui.games.fate import menus

    return menus.helpers_menu(host, host.state.roll) if host.state.roll else []


def moving_menu(host: FateHost) -> list[Item]:
    from royaltable.ui.games.fate import menus

    return menus.moving_menu(host)


def print_sheets(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate import printout

    printout.print_sheets(parent, host)


def print_blank(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate import printout

    printout.print_blank(parent, host)


def print_cast(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate import printout

    printout.print_cast(parent, host)


def import_characters(parent: QWidget, host: FateHost, files: list[Path]) -> None:
    """With no files, ask for one."""
    from royaltable.ui.games.fate.files import import_dialog

    if files:
        import_dialog.import_files(parent, host, files)
    else:
        import_dialog.pick_file(parent, host)


def export_character(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate.files.export_dialog import ExportDialog

    ExportDialog(parent, host).present()


def cast(panel: Panel) -> "CastPage":
    from royaltable.ui.games.fate.pages.cast import CastPage

    return CastPage(panel.draft.host, partial(panel.open_tab, "table"))


def journal(panel: Panel) -> "JournalPage":
    from royaltable.ui.games.fate.pages.journal import JournalPage

    return JournalPage(panel.draft.host, partial(panel.open_tab, "table"))


def dials(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate.dials_dialog import DialsDialog

    DialsDialog(parent, host)


def economies() -> QWidget:
    from royaltable.ui.games.economies import EconomiesPage

    return EconomiesPage()
