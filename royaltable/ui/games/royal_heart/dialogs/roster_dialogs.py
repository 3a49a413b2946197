"""A player arrives late, leaves or comes back, and she is offered the matching Scene and Favor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.core.text import NAME_LIMIT
from royaltable.games.royal_heart.commands.comings import Arrive, Return, Welcome, Withdraw
from royaltable.games.royal_heart.lots import late_scenes
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.waiting import latecomers
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.choices import Toggle
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.label import paragraph
from royaltable.ui.kit.widgets.layout import Item


class _Offer(Dialog):
    """`make` builds the move, given whether she took the Scene and the Favor."""

    def __init__(
        self,
        parent: QWidget,
        host: CourtHost,
        title: str,
        *items: Item,
        arriving: bool,
        make: Callable[[bool, bool], AnyCommand],
    ) -> None:
        scene = tr("Add a Scene, drawn by lot") if arriving else tr("Drop one of the Scenes to come")
        favor = tr("Gain a Favor die") if arriving else tr("Give up a Favor die")
        self._scene = Toggle(scene, on=bool(host.state.planned) or host.state.phase == "interlude")
        self._favor = Toggle(favor, on=True)
        super().__init__(parent, title, *items, self._scene, self._favor)
        self._host, self._make = host, make
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(
            tr("Welcome him") if arriving else tr("Withdraw him"), partial(self.attempt, self._do), "gold"
        )

    def _do(self) -> None:
        self._host.do_or_raise(self._make(self._scene.isChecked(), self._favor.isChecked()))


def offer_arrival(parent: QWidget, host: CourtHost, library: SettingLibrary, to_gallery: Do) -> None:
    """For whoever has taken a seat by phone, or else for a new name. He then chooses like anyone else."""
    seat = next(iter(latecomers(host.state)), None)
    if seat and not seat.unwelcomed:
        to_gallery()
        return
    name = None if seat else Line(tr("The player's name"), limit=NAME_LIMIT)

    def make(scene: bool, favor: bool) -> AnyCommand:
        scenes = late_scenes(host.state, library.settings) if scene else None
        if seat:
            return Welcome(player=seat.id, scenes=scenes, favor=favor)
        return Arrive(names=[name.text() if name else ""], scenes=scenes, favor=favor)

    title = tr("{name} has arrived", name=seat.name) if seat else tr("Seat a latecomer")
    words = paragraph(tr("He starts level with the last Suitor."))
    offer = _Offer(parent, host, title, *([name] if name else []), words, arriving=True, make=make)
    offer.accepted.connect(to_gallery)
    offer.present(name)


def offer_return(parent: QWidget, host: CourtHost, library: SettingLibrary, seat: Seat) -> None:
    def make(scene: bool, favor: bool) -> AnyCommand:
        scenes = late_scenes(host.state, library.settings) if scene else None
        return Return(player=seat.id, scenes=scenes, favor=favor)

    words = paragraph(tr("His Affection is as he left it."))
    _Offer(parent, host, tr("{name} returns", name=seat.name), words, arriving=True, make=make).present()


def offer_withdrawal(parent: QWidget, host: CourtHost, seat: Seat) -> None:
    def make(scene: bool, favor: bool) -> AnyCommand:
        return Withdraw(player=seat.id, scene=scene, favor=favor)

    words = paragraph(tr("He can come back at any moment. A wedding is never dropped."))
    _Offer(parent, host, tr("{name} leaves", name=seat.name), words, arriving=False, make=make).present()
