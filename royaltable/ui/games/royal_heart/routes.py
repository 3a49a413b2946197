"""The page for each phase. Each is imported when it is first turned to, so that a saved game opens sooner."""

from typing import NamedTuple

from royaltable.games.royal_heart.state import Phase
from royaltable.ui.games.royal_heart.setting_library import Wardrobe
from royaltable.ui.games.royal_heart.widgets.parts import CourtDesk, CourtPage
from royaltable.ui.kit.widgets.button import Do


class Props(NamedTuple):
    """What the stage lends its pages."""

    wardrobe: Wardrobe
    to_the_grid: Do
    read_card: Do
    print_proclamation: Do


def make_page(phase: Phase, props: Props, desk: CourtDesk) -> CourtPage:
    match phase:
        case "prepare":
            from royaltable.ui.games.royal_heart.pages.prepare import PreparePage

            return PreparePage(desk, props.wardrobe)
        case "suitors":
            from royaltable.ui.games.royal_heart.pages.suitors import SuitorsPage

            return SuitorsPage(desk, props.wardrobe)
        case "interlude":
            from royaltable.ui.games.royal_heart.pages.interlude import InterludePage

            return InterludePage(desk, props.wardrobe)
        case "opening":
            from royaltable.ui.games.royal_heart.pages.opening import OpeningPage

            return OpeningPage(desk, props.to_the_grid)
        case "scene":
            from royaltable.ui.games.royal_heart.pages.scene import ScenePage

            return ScenePage(desk, props.read_card)
        case "affection":
            from royaltable.ui.games.royal_heart.pages.affection import AffectionPage

            return AffectionPage(desk)
        case "proclaim":
            from royaltable.ui.games.royal_heart.pages.ending import ProclaimPage

            return ProclaimPage(desk)
        case "over":
            from royaltable.ui.games.royal_heart.pages.ending import OverPage

            return OverPage(desk, props.print_proclamation)
