"""The story's dialogs, which are imported when one is first opened."""

from PySide6.QtWidgets import QWidget

from royaltable.ui.games.fate.roll_draft import FateHost


def contest(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate.dialogs import ContestDialog

    ContestDialog(parent, host)


def detail(parent: QWidget, host: FateHost, who: str | None = None) -> None:
    from royaltable.ui.games.fate.dialogs import DetailDialog

    DetailDialog(parent, host, who)


def ending(parent: QWidget, host: FateHost, *, night: bool = False) -> None:
    from royaltable.ui.games.fate.dialogs import EndDialog

    EndDialog(parent, host, night=night)


def milestone(parent: QWidget, host: FateHost) -> None:
    from royaltable.ui.games.fate.dialogs import MilestoneDialog

    MilestoneDialog(parent, host)
