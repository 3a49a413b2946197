"""The Game menu's items for files and printouts."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.messages import tr
from royaltable.ui.games.fate import routes
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.menus import Action, Item


def file_menu(panel: QWidget, host: FateHost) -> list[Item]:
    def no_cast() -> str | None:
        if host.secrets_hidden:
            return tr("Secrets are hidden. H shows them.")
        return None if host.state.cast else tr("There is nobody in the cast yet.")

    def nobody() -> str | None:
        return None if host.state.players or not no_cast() else tr("Nobody is at the table yet.")

    return [
        Action(tr("Print a blank sheet…"), partial(routes.print_blank, panel, host)),
        Action(tr("Print the cast…"), partial(routes.print_cast, panel, host), "", no_cast),
        Action(tr("Import characters…"), partial(routes.import_characters, panel, host, [])),
        Action(tr("Export a character…"), partial(routes.export_character, panel, host), "", nobody),
    ]
