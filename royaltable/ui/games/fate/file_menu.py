"""The Game menu's items for files and printouts."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.messages import tr
from royaltable.ui.games.fate import routes
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.menus import Action, Item


def file_menu(panel: QWidget, host: FateHost) -> list[Item]:
    def nobody() -> str | None:
        return _no_cast(host) and _no_players(host)

    return [
        Action(tr("Import characters…"), partial(routes.import_characters, panel, host, [])),
        Action(tr("Export a character…"), partial(routes.export_character, panel, host), "", nobody),
    ]


def print_menu(panel: QWidget, host: FateHost) -> list[Item]:
    return [
        Action(
            tr("Character sheets…"),
            partial(routes.print_sheets, panel, host),
            "Ctrl+P",
            partial(_no_players, host),
        ),
        Action(tr("A blank sheet…"), partial(routes.print_blank, panel, host)),
        Action(tr("The cast…"), partial(routes.print_cast, panel, host), "", partial(_no_cast, host)),
    ]


def _no_players(host: FateHost) -> str | None:
    return None if host.state.players else tr("Nobody is at the table yet.")


def _no_cast(host: FateHost) -> str | None:
    if host.secrets_hidden:
        return tr("Secrets are hidden. H shows them.")
    return None if host.state.cast else tr("There is nobody in the cast yet.")
