"""What can be printed from a game."""

from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.lots import suitors_to_draw
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.print.cards import Casting, scene_cards, suitor_cards
from royaltable.ui.games.royal_heart.print.princess_sheet import princess_sheet
from royaltable.ui.games.royal_heart.print.proclamation import proclamation
from royaltable.ui.games.royal_heart.print.rules_sheet import rules_sheet
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.printing import Page, preview


class Printouts:
    def __init__(self, parent: QWidget, host: CourtHost, library: SettingLibrary) -> None:
        self._parent, self._host, self._library = parent, host, library

    def proclamation(self) -> None:
        self._preview(tr("Royal proclamation"), proclamation(self._host.view, self._host.now))

    def suitor_cards(self) -> None:
        """Those in play once everyone has chosen, and until then the whole setting to choose from."""
        court = self._host.state
        cast = [Casting(seat.suitor, seat.name, seat.answers) for seat in court.present if seat.suitor]
        if not cast or len(cast) < len(court.present):
            settings = self._library.settings
            cast = [Casting(suitor) for suitor in suitors_to_draw(court, settings) or settings[0].suitors]
        self._preview(tr("Suitor cards"), suitor_cards(cast, court.scene_count or court.scenes_wanted))

    def scene_cards(self) -> None:
        court = self._host.state
        scenes = [*([court.scene] if court.scene else []), *(planned.scene for planned in court.planned)]
        self._preview(tr("Scene cards"), scene_cards(scenes, len(court.present) or court.expected))

    def princess_sheet(self) -> None:
        self._preview(tr("The Princess's sheet"), princess_sheet(self._host.state))

    def rules_sheet(self) -> None:
        self._preview(tr("Rules sheet"), rules_sheet(self._host.state.rules))

    def _preview(self, title: str, pages: list[Page]) -> None:
        preview(self._parent, self._host.preferences, title, pages)
