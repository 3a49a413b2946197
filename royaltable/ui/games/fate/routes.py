"""Fate's pages. Each is imported on first use, so that a saved game opens sooner."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from royaltable.ui.games.fate.roll_draft import FateHost, RollDraft

if TYPE_CHECKING:
    from royaltable.ui.games.fate.pages.cast import CastPage
    from royaltable.ui.games.fate.pages.characters import CharactersPage
    from royaltable.ui.games.fate.pages.journal import JournalPage
    from royaltable.ui.games.fate.pages.scenes import ScenesPage
    from royaltable.ui.games.fate.pages.table import TablePage
    from royaltable.ui.games.fate.pages.world import WorldPage


class Panel(Protocol):
    """What pages need of the panel that holds them."""

    draft: RollDraft

    def open_tab(self, step: str) -> None: ...

    def print_sheets(self) -> None: ...


def world(panel: Panel) -> "WorldPage":
    from royaltable.ui.games.fate.pages.world import WorldPage

    return WorldPage(panel.draft, partial(panel.open_tab, "table"))


def characters(panel: Panel) -> "CharactersPage":
    from royaltable.ui.games.fate.pages.characters import CharactersPage

    return CharactersPage(panel.draft.host, partial(panel.open_tab, "table"), panel.print_sheets)


def scenes(panel: Panel) -> "ScenesPage":
    from royaltable.ui.games.fate.pages.scenes import ScenesPage

    return ScenesPage(panel.draft, partial(panel.open_tab, "table"))


def table(panel: Panel) -> "TablePage":
    from royaltable.ui.games.fate.pages.table import TablePage

    return TablePage(panel.draft)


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
