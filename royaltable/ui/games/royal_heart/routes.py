"""The page for each phase. Each is imported when it is first turned to, so that a saved game opens sooner."""

from typing import NamedTuple

from royaltable.games.royal_heart.state import Phase
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, CourtPage
from royaltable.ui.kit.widgets.button import Do


class Props(NamedTuple):
    """What the stage lends its pages."""

    library: SettingLibrary
    to_the_grid: Do
    read_card: Do
    print_proclamation: Do


def make_page(phase: Phase, props: Props, host: CourtHost) -> CourtPage:
    match phase:
        case "prepare":
            from royaltable.ui.games.royal_heart.pages.prepare import PreparePage

            return PreparePage(host, props.library)
        case "suitors":
            from royaltable.ui.games.royal_heart.pages.suitors import SuitorsPage

            return SuitorsPage(host, props.library)
        case "interlude":
            from royaltable.ui.games.royal_heart.pages.interlude import InterludePage

            return InterludePage(host, props.library)
        case "opening":
            from royaltable.ui.games.royal_heart.pages.opening import OpeningPage

            return OpeningPage(host, props.to_the_grid)
        case "scene":
            from royaltable.ui.games.royal_heart.pages.scene import ScenePage

            return ScenePage(host, props.read_card)
        case "affection":
            from royaltable.ui.games.royal_heart.pages.affection import AffectionPage

            return AffectionPage(host)
        case "proclaim":
            from royaltable.ui.games.royal_heart.pages.ending import ProclaimPage

            return ProclaimPage(host)
        case "over":
            from royaltable.ui.games.royal_heart.pages.ending import OverPage

            return OverPage(host, props.print_proclamation)
