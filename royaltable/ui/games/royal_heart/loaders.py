"""The dialogs of her pencil, each imported on first use, since many an evening needs none."""

from PySide6.QtWidgets import QWidget

from royaltable.ui.games.royal_heart.widgets.parts import CourtHost


def pencil_charm(parent: QWidget, host: CourtHost, player: str, place: int | None) -> None:
    from royaltable.ui.games.royal_heart.dialogs.pencil_dialogs import CharmDialog

    CharmDialog(parent, host, player, place)


def pencil_event(parent: QWidget, host: CourtHost, place: int | None) -> None:
    from royaltable.ui.games.royal_heart.dialogs.pencil_dialogs import EventDialog

    EventDialog(parent, host, place)


def pencil_story(parent: QWidget, host: CourtHost, player: str | None) -> None:
    from royaltable.ui.games.royal_heart.dialogs.pencil_dialogs import StoryDialog

    StoryDialog(parent, host, player)


def mend(parent: QWidget, host: CourtHost, player: str | None = None) -> None:
    from royaltable.ui.games.royal_heart.dialogs.mend_dialog import MendDialog

    MendDialog(parent, host, player)
