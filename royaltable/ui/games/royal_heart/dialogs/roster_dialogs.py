"""A player arrives late, leaves or comes back, and she is offered the matching Scene and Favor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.preparing import scene_obstacle
from royaltable.games.royal_heart.commands.seating import Arrive, Return, Withdraw, played_by
from royaltable.games.royal_heart.moves import Move
from royaltable.games.royal_heart.setting import Scene
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.setting_library import SettingLibrary
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Select, Toggle
from royaltable.ui.kit.widgets.label import caption, paragraph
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
        make: Callable[[bool, bool], Move],
    ) -> None:
        scene = tr("Add a Scene, drawn by lot") if arriving else tr("Drop one of the Scenes to come")
        favor = tr("Gain a Favor die") if arriving else tr("Give up a Favor die")
        self._scene = Toggle(scene, on=True)
        self._favor = Toggle(favor, on=True)
        super().__init__(parent, title, *items, self._scene, self._favor)
        self._host, self._make = host, make
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(
            tr("Welcome him") if arriving else tr("Withdraw him"), partial(self.attempt, self._do), "gold"
        )

    def _do(self) -> None:
        self._host.do_or_raise(self._make(self._scene.isChecked(), self._favor.isChecked()))


def offer_arrival(parent: QWidget, host: CourtHost, library: SettingLibrary) -> None:
    court = host.state
    everyone = library.suitors(court) + [suitor for setting in library.settings for suitor in setting.suitors]
    free = {suitor.name: suitor for suitor in reversed(everyone) if not played_by(court, suitor)}
    names = {suitor.name: suitor.name for suitor in everyone if suitor.name in free}
    name = QLineEdit(placeholderText=tr("The player's name"))
    name.setAccessibleName(name.placeholderText())
    choice: Select[str] = Select(tr("His Suitor"), names, lambda picked: choice.set(picked))
    choice.set(next(iter(names), None))

    def make(scene: bool, favor: bool) -> Move:
        if choice.value is None:
            raise Refused(tr("Every Suitor is taken."))
        extra = _spare_scene(host, library) if scene else None
        return Arrive(name=name.text(), suitor=free[choice.value], scene=extra, favor=favor)

    items = (name, caption(tr("His Suitor")), choice)
    _Offer(parent, host, tr("A late arrival"), *items, arriving=True, make=make).present(name)


def offer_return(parent: QWidget, host: CourtHost, library: SettingLibrary, seat: Seat) -> None:
    def make(scene: bool, favor: bool) -> Move:
        return Return(player=seat.id, scene=_spare_scene(host, library) if scene else None, favor=favor)

    words = paragraph(tr("His Affection is as he left it."))
    _Offer(parent, host, tr("{name} returns", name=seat.name), words, arriving=True, make=make).present()


def offer_withdrawal(parent: QWidget, host: CourtHost, seat: Seat) -> None:
    def make(scene: bool, favor: bool) -> Move:
        spare = [planned.id for planned in host.state.planned if not planned.scene.only_last]
        return Withdraw(player=seat.id, scene=spare[-1] if scene and spare else None, favor=favor)

    words = paragraph(tr("He can come back between any two Scenes. A wedding is never dropped."))
    _Offer(parent, host, tr("{name} leaves", name=seat.name), words, arriving=False, make=make).present()


def _spare_scene(host: CourtHost, library: SettingLibrary) -> Scene:
    court = host.state
    for scenes in (library.scenes(court), *(setting.scenes for setting in library.settings)):
        if spare := [scene for scene in scenes if not scene.only_last and not scene_obstacle(court, scene)]:
            return host.rng.choice(spare)
    raise Refused(tr("Every Scene is already in this game."))
