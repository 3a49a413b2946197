"""What can be printed from a game. The printouts are imported only when one is asked for."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from royaltable.messages import tr
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.widgets.menus import Action, Item

if TYPE_CHECKING:
    from royaltable.ui.kit.printing import Page


class PrintMenu:
    def __init__(self, parent: QWidget, host: CourtHost, library: SettingLibrary) -> None:
        self._parent, self._host, self._library = parent, host, library

    def items(self) -> list[Item]:
        return [
            Action(tr("Suitor cards…"), self._suitor_cards, "Ctrl+P"),
            Action(tr("Scene cards…"), self._scene_cards, obstacle=self._scenes_obstacle),
            Action(tr("Rules sheet…"), self._rules_sheet),
            Action(tr("Proclamation…"), self.proclamation, obstacle=self._proclamation_obstacle),
        ]

    def proclamation(self) -> None:
        from royaltable.ui.games.royal_heart.print.proclamation import proclamation

        self._preview(tr("Royal proclamation"), proclamation(self._host.view, self._host.now))

    def _suitor_cards(self) -> None:
        """Those in play once everyone has chosen, and until then the whole setting to choose from."""
        from royaltable.ui.games.royal_heart.print.cards import suitor_cards

        court = self._host.state
        cast = [(seat.suitor, seat.name) for seat in court.present if seat.suitor]
        if not cast or len(cast) < len(court.present):
            cast = [
                (suitor, "") for suitor in self._library.suitors(court) or self._library.settings[0].suitors
            ]
        self._preview(tr("Suitor cards"), suitor_cards(cast))

    def _scene_cards(self) -> None:
        from royaltable.ui.games.royal_heart.print.cards import scene_cards

        court = self._host.state
        scenes = [*([court.scene] if court.scene else []), *(planned.scene for planned in court.planned)]
        self._preview(tr("Scene cards"), scene_cards(scenes))

    def _rules_sheet(self) -> None:
        from royaltable.ui.games.royal_heart.print.rules_sheet import rules_sheet

        self._preview(tr("Rules sheet"), rules_sheet(self._host.state.rules))

    def _scenes_obstacle(self) -> str | None:
        if self._host.secrets_hidden:
            return tr("The Scenes are secret. Show secrets first.")
        return None if self._host.state.scene or self._host.state.planned else tr("Pick some Scenes first.")

    def _proclamation_obstacle(self) -> str | None:
        return None if self._host.view.ending else tr("Nobody has been proclaimed yet.")

    def _preview(self, title: str, pages: "list[Page]") -> None:
        from royaltable.ui.kit.printing import preview

        preview(self._parent, self._host.preferences, title, pages)
