"""The launcher's dealings with backups and copies. They open sessions, so they load only when wanted."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from royaltable.errors import FileError


def explain(parent: QWidget, path: Path, error: FileError, then: Callable[[Path], object]) -> None:
    from royaltable.ui.launcher.backups_dialog import explain

    explain(parent, path, error, then)


def browse_backups(parent: QWidget, session: Path, then: Callable[[Path], object]) -> None:
    from royaltable.ui.launcher.backups_dialog import BackupsDialog

    dialog = BackupsDialog(parent, session, then)
    dialog.present(dialog.list)


def stripped(session: Path) -> bytes | None:
    from royaltable.storage.sessions.copies import stripped

    return stripped(session)
