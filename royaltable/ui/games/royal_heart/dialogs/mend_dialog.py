"""Mending what one Suitor did in any Scene. Each change is a move of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.mending import (
    Mend,
    MendCharm,
    MendEvent,
    MendFavor,
    MendRoll,
    MendTarget,
    Outcome,
    dice_of,
    outcome_of,
    record_of,
)
from royaltable.games.royal_heart.rolls import read_successes
from royaltable.games.royal_heart.setting import (
    Event,
)
from royaltable.games.royal_heart.state import Record
from royaltable.games.royal_heart.terms import (
    HER_VIRTUE_NAMES,
    successes_text,
)
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
    both_names,
    faces_of,
)
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Choice, Select, Stepper
from royaltable.ui.kit.widgets.dice_row import DiceRow
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label, caption, paragraph
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row, scrolling


class _EventRow(QWidget):
    def __init__(self, mend: Callable[..., bool], place: int) -> None:
        super().__init__()
        self._label = Label()
        self._outcome: Choice[Outcome] = Choice(
            "", {}, lambda to: mend(MendEvent, event=place, outcome=to), small=True
        )
        row((self._label, 1), self._outcome, on=self)

    def set(self, event: Event, outcome: Outcome) -> None:
        self._label.set(event.label)
        self._outcome.setAccessibleName(event.label)
        if event.test:
            self._outcome.offer({"earned": tr("Passed"), "failed": tr("Failed"), "untried": tr("Not tried")})
        else:
            self._outcome.offer({"earned": tr("Done"), "untried": tr("Not done")})
        self._outcome.set(outcome)


class MendDialog(Dialog):
    def __init__(self, parent: QWidget, host: CourtHost, player: str | None = None) -> None:
        court = host.state
        self._host, self._player = host, player or court.present[0].id
        self._scene = None if court.scene else len(court.played) - 1
        scenes: dict[int | None, str] = {n: f"{n + 1}. {one.name}" for n, one in enumerate(court.played)}
        if court.scene:
            scenes[None] = f"{len(scenes) + 1}. {court.scene.name}"
        self._scenes = Select(tr("Scene"), scenes, self._pick_scene)
        self._players = Select(
            tr("Suitor"), {seat.id: both_names(seat) for seat in court.present}, self._pick_player
        )
        self._charms = Keyed(Flow(gap=4, cell=150), self._charm_button)
        self._events = Keyed(column(gap=3), partial(_EventRow, self._mend))
        self._rolled = self._make_roll()
        self._part = group(
            column(
                caption(tr("Charms")),
                self._charms.layout,
                caption(tr("Events")),
                self._events.layout,
                gap=6,
            )
        )
        self._nothing = paragraph(
            tr("There is no record of him in that Scene. His … menu corrects Affection.")
        )
        sheet = scrolling(column(self._part, self._nothing, STRETCH, margin=(0, 0, 6, 0)))
        bound(sheet, QWidget.setMinimumHeight, 160)
        advice = paragraph(
            tr("Other dice stand. A die that he gains is rolled, and Affection is worked out again.")
        )
        super().__init__(
            parent,
            tr("Mend a Scene"),
            advice,
            row((self._scenes, 1), (self._players, 1)),
            (sheet, 1),
            self._rolled,
            width=640,
        )
        self.add_button(tr("Done"), self.accept, "gold")
        host.moved.connect(self._refresh)
        self._refresh()
        self.present()

    def _make_roll(self) -> QWidget:
        virtues = {virtue: str(name) for virtue, name in HER_VIRTUE_NAMES.items()}
        self._target = Choice(
            tr("He targeted"), virtues, lambda virtue: self._mend(MendTarget, virtue=virtue), small=True
        )
        self._favor = Stepper(tr("Favor spent"), lambda step: self._mend(MendFavor, dice=step))
        self._dice, self._successes = DiceRow(26), Label("", STRONG)
        faces = Entry(tr("The right faces"), partial(self._retype, True), passing=True)
        successes = Entry(
            tr("The right successes"), partial(self._retype, False), tr("or successes"), passing=True
        )
        again = Button(tr("Roll again"), partial(self._mend, MendRoll), icon="die", small=True)
        return group(
            column(
                caption(tr("His roll")),
                row((Label(tr("He targeted")), 1), self._target),
                row((Label(tr("Favor spent")), 1), self._favor),
                row((self._dice, 1), self._successes),
                row((faces, 1), (successes, 1), again),
                gap=4,
            )
        )

    def _charm_button(self, place: int) -> Button:
        return Button("", partial(self._flip_charm, place), small=True)

    def _record(self) -> Record:
        try:
            return record_of(self._host.state, self._scene)
        except Refused:
            return Record()

    def _refresh(self) -> None:
        self._scenes.set(self._scene)
        self._players.set(self._player)
        record = self._record()
        part = record.parts.get(self._player)
        self._part.setHidden(part is None)
        self._nothing.setHidden(part is not None)
        self._rolled.setHidden(part is None or part.wooing.roll is None)
        if part is None:
            return
        wooing = part.wooing
        for place, button in enumerate(self._charms.sync(range(len(part.charms)))):
            button.set(part.charms[place].label)
            button.select(place in wooing.charms)
        for place, line in enumerate(self._events.sync(range(len(record.events)))):
            line.set(record.events[place], outcome_of(part, place))
        if wooing.roll:
            self._target.set(wooing.target)
            self._favor.set(wooing.favor)
            self._dice.set(faces_of(wooing.roll))
            self._successes.set(str(successes_text(wooing.roll.successes)))

    def _pick_scene(self, scene: int | None) -> None:
        self._scene = scene
        self._refresh()

    def _pick_player(self, player: str) -> None:
        self._player = player
        self._refresh()

    def _flip_charm(self, place: int) -> None:
        earned = place in self._record().parts[self._player].wooing.charms
        self._mend(MendCharm, charm=place, earned=not earned)

    def _retype(self, faces: bool, text: str) -> bool:
        rolled = self._record().parts[self._player].wooing.roll
        try:
            if faces and rolled:
                return self._mend(MendRoll, faces=dice_of(rolled).read(text))
            return self._mend(MendRoll, successes=read_successes(text))
        except Refused as refusal:
            self.complain(str(refusal))
            return False

    def _mend(self, kind: type[Mend], **fields: Any) -> bool:
        move = kind(player=self._player, scene=self._scene, **fields)
        obstacle = self._host.obstacle(move)
        self.complain(obstacle or "")
        return obstacle is None and self._host.do(move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a box enters its dice, and must not close the dialog on a refusal.
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            self.focusWidget(), Entry
        )
        if not entering:
            super().keyPressEvent(event)
