"""The Princess Master's window."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from royaltable.games.royal_heart.commands.comings import any_arrival
from royaltable.games.royal_heart.commands.ending import EndCourtship
from royaltable.games.royal_heart.commands.preparing import SurpriseMe
from royaltable.games.royal_heart.commands.scenes import ResumeScene
from royaltable.games.royal_heart.commands.seating import BackToPreparing, GoToSuitors
from royaltable.games.royal_heart.lots import scenes_to_draw
from royaltable.games.royal_heart.state import IN_A_SCENE, Court
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import msg, tr
from royaltable.ui.frame.game_panel import GamePanel, Step
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_arrival
from royaltable.ui.games.royal_heart.routes import ROUTES, printouts, read_settings
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.house_rules import edit_house_rules
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


class RoyalHeartPanel(GamePanel[Court, TableView]):
    STEPS: ClassVar[Mapping[str, Step]] = {
        "prepare": Step(msg("Prepare"), BackToPreparing()),
        "suitors": Step(msg("Suitors"), GoToSuitors()),
        "scenes": Step(msg("Scenes"), ResumeScene()),
        "affection": Step(msg("Affection")),
        "proclaim": Step(msg("Proclaim")),
    }
    ROUTES = ROUTES

    def __init__(self, host: CourtHost) -> None:
        super().__init__(host)
        self.library = SettingLibrary(read_settings)
        self._reading_card = False

    def route(self) -> str:
        phase = self.host.view.phase
        self._reading_card &= phase == "scene"
        return "opening" if self._reading_card else phase

    def step_title(self, step: str) -> str:
        view = self.host.view
        if step == "scenes" and view.phase in ("interlude", *IN_A_SCENE):
            return tr("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
        return super().step_title(step)

    def menu(self) -> list[Item]:
        host, arrival = self.host, partial(offer_arrival, self, self.host, self.library)
        printing = [
            Action(tr("Suitor cards…"), lambda: printouts(self).suitor_cards(), "Ctrl+P"),
            Action(
                tr("Scene cards…"), lambda: printouts(self).scene_cards(), obstacle=self._why_no_scene_cards
            ),
            Action(
                tr("The Princess's sheet…"),
                lambda: printouts(self).princess_sheet(),
                obstacle=self._why_no_sheet,
            ),
            Action(tr("Rules sheet…"), lambda: printouts(self).rules_sheet()),
            Action(
                tr("Proclamation…"),
                lambda: printouts(self).proclamation(),
                obstacle=self._why_no_proclamation,
            ),
        ]
        return [
            host.action(tr("Surprise me"), self._surprise)._replace(obstacle=self._why_no_surprise),
            Action(tr("Read the Scene's card"), self.flip_card, "S", self._why_no_card),
            self.real_dice_item(),
            Action(tr("House rules…"), partial(edit_house_rules, self, host)),
            SEPARATOR,
            host.action(tr("A late arrival…"), lambda: any_arrival(host.state), run=arrival),
            host.action(tr("Skip to the proclamation"), EndCourtship()),
            SEPARATOR,
            Submenu(tr("Print"), printing),
            Action(tr("Write a setting…"), self.wants_editor.emit),
        ]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "royal-heart", tr("An example of play"): "royal-heart-example"}

    def accent(self) -> str | None:
        return self.host.state.world.accent or None

    def came_forward(self) -> None:
        if self.library.look_again():
            self.refresh()

    def flip_card(self) -> None:
        self._reading_card = not self._reading_card
        self.refresh()

    def _surprise(self) -> SurpriseMe:
        return SurpriseMe(scenes=scenes_to_draw(self.host.state, self.library.settings))

    def _why_no_surprise(self) -> str | None:
        unseen = tr("It may replace your secrets, so show them first.") if self.host.secrets_hidden else None
        return self.host.obstacle(self._surprise()) or unseen

    def _why_no_card(self) -> str | None:
        return None if self.host.view.phase == "scene" else tr("That can only be done during a Scene.")

    def _why_no_scene_cards(self) -> str | None:
        if self.host.secrets_hidden:
            return tr("The Scenes are secret. Show secrets first.")
        return None if self.host.state.scene or self.host.state.planned else tr("Pick some Scenes first.")

    def _why_no_sheet(self) -> str | None:
        return tr("Her sheet is secret. Show secrets first.") if self.host.secrets_hidden else None

    def _why_no_proclamation(self) -> str | None:
        return None if self.host.view.ending else tr("Nobody has been proclaimed yet.")
