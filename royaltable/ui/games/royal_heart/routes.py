"""The pages and other heavy parts. Each is imported on first use, so that a saved game opens sooner."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from royaltable.ui.frame.game_panel import Route
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage

if TYPE_CHECKING:
    from royaltable.storage.settings.library import Library
    from royaltable.ui.games.royal_heart.printouts import Printouts


class Panel(Protocol):
    """What the pages need of the panel."""

    host: CourtHost
    library: SettingLibrary

    def window(self) -> QWidget: ...

    def flip_card(self) -> None: ...

    def seat_latecomer(self) -> None: ...

    def leave_gallery(self) -> None: ...


def _prepare(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.prepare import PreparePage

    return PreparePage(panel.host, panel.library)


def _suitors(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.suitors import SuitorsPage

    return SuitorsPage(panel.host, panel.library, panel.leave_gallery)


def _interlude(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.interlude import InterludePage

    return InterludePage(panel.host, panel.library, panel.seat_latecomer)


def _opening(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.opening import OpeningPage

    return OpeningPage(panel.host, panel.flip_card)


def _scene(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.scene import ScenePage

    return ScenePage(panel.host, panel.flip_card)


def _affection(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.affection import AffectionPage

    return AffectionPage(panel.host)


def _ending(panel: Panel) -> CourtPage:
    from royaltable.ui.games.royal_heart.pages.ending import EndingPage

    return EndingPage(panel.host, lambda: printouts(panel).proclamation())


ROUTES = {
    "prepare": Route("prepare", _prepare),
    "suitors": Route("suitors", _suitors),
    "interlude": Route("scenes", _interlude),
    "opening": Route("scenes", _opening),
    "scene": Route("scenes", _scene),
    "affection": Route("affection", _affection),
    "proclaim": Route("proclaim", _ending),
    "over": Route("proclaim", _ending),
}


def printouts(panel: Panel) -> "Printouts":
    from royaltable.ui.games.royal_heart.printouts import Printouts

    return Printouts(panel.window(), panel.host, panel.library)


def read_settings() -> "Library":
    from royaltable.storage.settings.library import load_library

    return load_library()
