"""Between Scenes: which comes next, how her heart stands, and who comes or goes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.commands.comings import Return, any_arrival
from royaltable.games.royal_heart.commands.ending import EndCourtship
from royaltable.games.royal_heart.commands.scenes import ChooseScene
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_return
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.suitor_menu import suitor_menu
from royaltable.ui.games.royal_heart.waiting import show_waiting
from royaltable.ui.games.royal_heart.widgets.chart import AffectionChart
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
    CourtPage,
    Heading,
    HerVirtues,
    SuitorHead,
)
from royaltable.ui.games.royal_heart.widgets.scene_picker import ScenePicker, SceneTile
from royaltable.ui.games.royal_heart.widgets.scene_reader import read_scene
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button, Do, icon_button
from royaltable.ui.kit.widgets.card import Card, Secret
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.menus import pop_up


class _Guest(Card):
    def __init__(self, host: CourtHost, library: SettingLibrary, player: str) -> None:
        super().__init__()
        self._host, self._library, self._player = host, library, player
        self._head = SuitorHead()
        self._more = icon_button("", "more", self._offer)
        row((self._head, 1), self._more, gap=2, margin=(10, 5, 4, 5), on=self)

    def set(self, seat: Seat) -> None:
        self._head.set(seat)
        self.tint("window" if seat.withdrawn else "card")
        if seat.withdrawn:
            self._more.set(tr("Bring {name} back", name=seat.name), icon="undo")
            welcome = partial(offer_return, self, self._host, self._library, seat)
            self._host.bind(self._more, Return(player=seat.id), welcome)
        else:
            self._more.set(tr("{name}: more", name=seat.name), icon="more")
            self._more.on_click = self._offer
            self._more.block(None)

    def _offer(self) -> None:
        pop_up(self._more, suitor_menu(self, self._host, self._player))


class InterludePage(CourtPage):
    def __init__(self, host: CourtHost, library: SettingLibrary, welcome: Do) -> None:
        super().__init__(host)
        self._library, self._welcome = library, welcome
        self._heading, self._virtues = Heading(), HerVirtues()
        self.gold = self._next = Button(kind="gold")
        self._scenes = Keyed(column(gap=6), partial(SceneTile, 82))
        change = Button(tr("Change the Scenes…"), self._change_scenes, small=True)
        to_come = scrolling(column(self._scenes.layout, STRETCH, margin=(0, 0, 4, 0)))
        self._plans = Secret(
            (to_come, 1), row(change, STRETCH), title=tr("Scenes to come · only you see this")
        )
        self._chart = AffectionChart()
        self._heart = Secret((self._chart, 1), title=tr("Her heart · only you see this"))
        self._guests = Keyed(Flow(gap=6, cell=230), partial(_Guest, host, library))
        self._favor = caption()
        self._late = Button(tr("Seat a latecomer…"), None, "quiet", "plus", small=True)
        column(
            self._heading.beside(self._virtues, self._next),
            (row((self._plans, 45), (self._heart, 55), gap=10), 1),
            row((self._favor, 1), self._late),
            self._guests.layout,
            gap=6,
            on=self,
        )

    def refresh(self) -> None:
        court, view, hidden = self.host.state, self.host.view, self.host.secrets_hidden
        if court.planned:
            self._heading.title.set(
                tr("Scene {n} of {all} awaits", n=view.scene_number, all=view.scene_count)
            )
        else:
            self._heading.title.set(tr("No Scene is left"))
        if not show_waiting(court, self._heading.hint):
            choose = tr("Click a Scene to read it privately, or take them in order.")
            self._heading.hint.set(
                choose if court.planned else tr("Add another, or go on to the proclamation."), "muted"
            )
        self._next.set(tr("Play the next Scene") if court.planned else tr("To the proclamation"))
        self.host.bind(self._next, ChooseScene() if court.planned else EndCourtship())
        self.host.bind(self._late, any_arrival(court), self._welcome)
        self._virtues.refresh(self.host)
        self._plans.cover(hidden)
        self._heart.cover(hidden)
        self._chart.set(court)
        for tile, planned in zip(
            self._scenes.sync(one.id for one in court.planned), court.planned, strict=True
        ):
            tile.set(self.host, planned.scene)
            early = planned.scene.only_last and len(court.planned) > 1
            play = ChooseScene(scene=planned.id, skip_the_rest=early)
            verb = tr("Skip the rest and play this") if early else tr("Play this Scene")
            tile.on_click = tile.read = partial(read_scene, self, self.host, planned.scene, verb, play)
        self._favor.set(tr("At court · Favor left: {favor}", favor=court.favor))
        guests = [seat for seat in court.players if seat.suitor]
        for guest, seat in zip(self._guests.sync(seat.id for seat in guests), guests, strict=True):
            guest.set(seat)

    def _change_scenes(self) -> None:
        picker = ScenePicker(self.host, self._library)
        bound(picker, QWidget.setMinimumHeight, 240)
        picker.refresh()
        dialog = Dialog(self, tr("The Scenes to come"), (picker, 1), width=680)
        dialog.add_button(tr("Done"), dialog.accept, "gold")
        dialog.present()
