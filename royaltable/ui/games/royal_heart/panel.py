"""The Princess Master's window."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from royaltable.games.royal_heart.commands.affection import EndCourtship
from royaltable.games.royal_heart.commands.preparing import SurpriseMe
from royaltable.games.royal_heart.commands.scenes import OpenScene, ResumeScene
from royaltable.games.royal_heart.commands.seating import BackToPreparing, GoToSuitors
from royaltable.games.royal_heart.state import SETTING_UP, Court, Phase
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel, ShownStep
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_arrival
from royaltable.ui.games.royal_heart.printouts import PrintMenu
from royaltable.ui.games.royal_heart.routes import Props, make_page
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.house_rules import edit_house_rules
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


class RoyalHeartPanel(GamePanel[Court, TableView]):
    def __init__(self, host: CourtHost) -> None:
        super().__init__(host)
        self._library = SettingLibrary()
        self._printing = PrintMenu(self, host, self._library)
        self._reading_card = False
        props = Props(self._library, self._to_the_grid, self._flip_card, self._printing.proclamation)
        self._makers = {phase: partial(make_page, phase, props) for phase in get_args(Phase)}

    def refresh(self) -> None:
        phase = self.host.state.phase
        self._reading_card &= phase == "scene"
        self.turn_to(self._makers["opening" if self._reading_card else phase])

    def steps(self) -> list[ShownStep]:
        view, do = self.host.view, self.host.do
        phase = view.phase
        scene = tr("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
        return [
            ShownStep(
                tr("Prepare"),
                phase == "prepare",
                partial(do, BackToPreparing()) if phase == "suitors" else None,
            ),
            ShownStep(
                tr("Suitors"), phase == "suitors", partial(do, GoToSuitors()) if phase == "prepare" else None
            ),
            ShownStep(
                tr("Scenes") if phase in (*SETTING_UP, "proclaim", "over") else scene,
                phase in ("interlude", "opening", "scene"),
                partial(do, ResumeScene()) if phase == "affection" else None,
            ),
            ShownStep(tr("Affection"), phase == "affection"),
            ShownStep(tr("Proclaim"), phase in ("proclaim", "over")),
        ]

    def menu(self) -> list[Item]:
        host, early = self.host, EndCourtship()
        arrival = partial(offer_arrival, self, host, self._library)
        return [
            Action(
                tr("Surprise me"),
                self._surprise,
                obstacle=self._surprise_obstacle,
            ),
            Action(
                tr("Read the Scene's card"),
                self._flip_card,
                "S",
                partial(self._only, "scene", tr("during a Scene")),
            ),
            self.real_dice_item(),
            Action(tr("House rules…"), partial(edit_house_rules, self, host)),
            SEPARATOR,
            Action(
                tr("A late arrival…"),
                arrival,
                obstacle=partial(self._only, "interlude", tr("between Scenes")),
            ),
            Action(
                tr("Skip to the proclamation"),
                partial(host.do, early),
                obstacle=partial(host.obstacle, early),
            ),
            SEPARATOR,
            Submenu(tr("Print"), self._printing.items()),
            Action(tr("Write a setting…"), self._edit_settings),
        ]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "royal-heart", tr("An example of play"): "royal-heart-example"}

    def accent(self) -> str | None:
        return self.host.state.world.accent or None

    def came_forward(self) -> None:
        if self._library.look_again():
            self.refresh()

    def _only(self, phase: Phase, when: str) -> str | None:
        return None if self.host.state.phase == phase else tr("That can only be done {when}.", when=when)

    def _surprise_obstacle(self) -> str | None:
        unseen = tr("It may replace your secrets, so show them first.") if self.host.secrets_hidden else None
        return self._only("prepare", tr("while preparing")) or unseen

    def _surprise(self) -> None:
        self.host.do(SurpriseMe(scenes=self._library.scenes(self.host.state)))

    def _flip_card(self) -> None:
        self._reading_card = not self._reading_card
        self.refresh()

    def _to_the_grid(self) -> None:
        if self._reading_card:
            self._flip_card()
        elif self.host.do(OpenScene()) and not self.host.timer.timer.running:
            self.host.timer.flip()

    def _edit_settings(self) -> None:
        from royaltable.ui.games.royal_heart.editor.editor_window import open_editor

        open_editor(self.host.preferences)
