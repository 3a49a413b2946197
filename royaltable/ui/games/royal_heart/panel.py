"""The Princess Master's window."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from royaltable.games.royal_heart.commands.claims import GrantClaim, WaveOff
from royaltable.games.royal_heart.commands.comings import any_arrival
from royaltable.games.royal_heart.commands.ending import EndCourtship
from royaltable.games.royal_heart.commands.preparing import ChooseWorld, SurpriseMe
from royaltable.games.royal_heart.commands.scenes import ResumeScene
from royaltable.games.royal_heart.commands.seating import BackToPreparing, Begin, GoToSuitors
from royaltable.games.royal_heart.lots import scenes_to_draw, suitors_to_draw, world_of
from royaltable.games.royal_heart.state import IN_A_SCENE, UNDER_WAY, Court
from royaltable.games.royal_heart.view import TableView
from royaltable.messages import msg, tr
from royaltable.ui.frame.game_panel import GamePanel, Step
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_arrival, offer_return
from royaltable.ui.games.royal_heart.loaders import mend, pencil_event, pencil_story
from royaltable.ui.games.royal_heart.routes import ROUTES, printouts, read_settings
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.waiting import latecomers
from royaltable.ui.games.royal_heart.widgets.house_rules import edit_house_rules
from royaltable.ui.games.royal_heart.widgets.moments import jot_note, show_moments, star_latest
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, why_no_mending
from royaltable.ui.games.royal_heart.widgets.played_scenes import remember_scene
from royaltable.ui.kit.dialogs import choose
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
        self._reading_card = self._in_gallery = False

    def route(self) -> str:
        phase = self.host.view.phase
        self._reading_card &= phase == "scene"
        court = self.host.state
        self._in_gallery &= phase in UNDER_WAY and any(map(court.may_choose, court.players))
        if self._in_gallery:
            return "suitors"
        return "opening" if self._reading_card else phase

    def refresh(self) -> None:
        super().refresh()
        if self.host.view.phase == "scene":
            remember_scene(self.host)

    def step_title(self, step: str) -> str:
        view = self.host.view
        if step == "scenes" and view.phase in ("interlude", *IN_A_SCENE):
            return tr("Scene {n} of {all}", n=view.scene_number, all=view.scene_count)
        return super().step_title(step)

    def menu(self) -> list[Item]:
        host = self.host
        return [
            host.action(tr("Surprise me"), self._surprise)._replace(obstacle=self._why_no_surprise),
            Action(tr("Read the Scene's card"), self.flip_card, "S", self._why_no_card),
            self.real_dice_item(),
            SEPARATOR,
            host.action(
                tr("Grant the oldest claim"), lambda: GrantClaim(claim=self._oldest_claim()), "G"
            )._replace(obstacle=self._why_no_claim),
            host.action(
                tr("Wave off the oldest claim"), lambda: WaveOff(claim=self._oldest_claim()), "X"
            )._replace(obstacle=self._why_no_claim),
            Submenu(tr("Her pencil"), self._pencil()),
            SEPARATOR,
            Action(tr("Bring a Suitor back…"), self._bring_back, obstacle=self._why_no_return),
            host.action(tr("Begin with only the Scenes picked"), self._begin_as_picked),
            host.action(tr("Skip to the proclamation"), EndCourtship),
            Action(tr("Write a setting…"), self.wants_editor.emit),
        ]

    def print_menu(self) -> list[Item]:
        return [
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

    def seat_latecomer(self) -> None:
        offer_arrival(self, self.host, self.library, self._open_gallery)

    def latecomer_obstacle(self) -> str | None:
        court = self.host.state
        return None if latecomers(court) and not court.revealed else self.host.obstacle(any_arrival(court))

    def show_house_rules(self) -> None:
        edit_house_rules(self, self.host)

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

    def leave_gallery(self) -> None:
        self._in_gallery = False
        self.host.changed.emit()

    def _open_gallery(self) -> None:
        self._in_gallery = bool(self.host.state.arriving)
        self.host.changed.emit()

    def _bring_back(self) -> None:
        offers = {
            seat.name: partial(offer_return, self, self.host, self.library, seat)
            for seat in self.host.state.players
            if seat.withdrawn
        }
        choose(self, tr("Bring a Suitor back"), tr("Who returns to court?"), offers)

    def _pencil(self) -> list[Item]:
        host = self.host
        return [
            Action(tr("Star what just happened"), partial(star_latest, host), "K"),
            Action(tr("Jot a note…"), partial(jot_note, self, host), "N"),
            Action(tr("Stars and notes…"), partial(show_moments, self, host)),
            SEPARATOR,
            Action(tr("Her name and story…"), self._her_story),
            Action(
                tr("Write an Event…"), partial(pencil_event, self, host, None), obstacle=self._why_no_event
            ),
            Action(tr("Mend a Scene…"), partial(mend, self, host), obstacle=partial(why_no_mending, host)),
        ]

    def _her_story(self) -> None:
        court = self.host.state
        if not court.world.name:
            self.host.do(ChooseWorld(world=world_of(self.library.settings[0])))
        pencil_story(self, self.host, None)

    def _oldest_claim(self) -> str:
        return next((claim.id for claim in self.host.state.claims), "")

    def _begin_as_picked(self) -> Begin:
        return Begin(suitors=suitors_to_draw(self.host.state, self.library.settings))

    def _why_no_claim(self) -> str | None:
        return None if self.host.state.claims else tr("No claim is waiting.")

    def _why_no_event(self) -> str | None:
        return None if self.host.state.scene else tr("No Scene is being played.")

    def _why_no_return(self) -> str | None:
        return None if self.host.view.withdrawn else tr("Nobody has withdrawn.")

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
