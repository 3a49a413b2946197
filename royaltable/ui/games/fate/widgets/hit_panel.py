"""A hit that waits, and the legal ways to absorb it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.text import count
from royaltable.games.fate.cast import Character
from royaltable.games.fate.commands.harm import Absorb, DealHit, Way, ways_to_absorb
from royaltable.games.fate.terms import SHIFTS, Severity
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import RollDraft
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row
from royaltable.ui.kit.widgets.tile import steady


class HitPanel(QWidget):
    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._host = draft.host
        self._way: Way | None = None
        self._covered = False
        self._title = steady(Label("", HEADING, "bad"))
        self._shifts = Stepper(tr("Shifts"), self._resize)
        self._note = steady(Label("", SMALL, "muted"))
        self._ways = Keyed(Flow(gap=4), self._make_way)
        self._names = {severity: self._make_name(severity) for severity in SHIFTS}
        self._out = Button(tr("Taken out"), draft.doing(Absorb()), tip=tr("The attacker says what happens."))
        self._gold = Button("", self._take, "gold")
        column(
            row((self._title, 1), self._shifts),
            self._note,
            self._ways.layout,
            *self._names.values(),
            STRETCH,
            row(STRETCH, self._out, self._gold),
            gap=4,
            on=self,
        )

    def refresh(self) -> None:
        hit = self._host.state.hit
        assert hit
        actor = self._host.state.actor(hit.who)
        self._title.set(tr("A hit on {name}", name=actor.called))
        self._shifts.set(count(hit.shifts, "shift"))
        self._covered = self._host.secrets_hidden and not isinstance(actor, Character)
        ways = [] if self._covered else ways_to_absorb(actor, hit.shifts)
        if ways != list(self._ways.widgets) or self.isHidden():
            self._ways.sync(ways)
            self._choose(ways[0] if ways else None)
        self._out.setVisible(bool(ways) or self._covered)
        if self._covered:
            self._note.set(tr("How they can take it is secret."))
            self._gold.set(tr("Show secrets"))
        else:
            how = tr("One stress box:") if actor.is_mook else tr("One stress box, and any free consequences:")
            self._note.set(how if ways else tr("They cannot absorb it."))
            self._gold.set(tr("Take the hit") if ways else tr("Taken out"))

    def _make_way(self, way: Way) -> Button:
        return Button(way.words, partial(self._choose, way))

    def _make_name(self, severity: Severity) -> Entry:
        name = tr("Name the {severity} consequence", severity=severity)
        example = {"mild": tr("Winded"), "moderate": tr("Deep Cut"), "severe": tr("Broken Leg")}[severity]
        return Entry(name, self._named, tr("{name}, such as {example}", name=name, example=example))

    def _named(self, _name: str) -> bool:
        """The words stay in the box until every consequence has some."""
        self._take()
        return False

    def _choose(self, chosen: Way | None) -> None:
        self._way, needed = chosen, chosen.severities if chosen else ()
        for way, button in self._ways.widgets.items():
            button.select(way == chosen)
        for severity, box in self._names.items():
            box.setVisible(severity in needed)
        if needed:
            self._names[needed[0]].setFocus()

    def _resize(self, step: int) -> None:
        if hit := self._host.state.hit:
            self._host.do(DealHit(who=hit.who, shifts=hit.shifts + step))

    def _take(self) -> None:
        if self._covered:
            self._host.hide_secrets(False)
            return
        way = self._way or Way()
        named = tuple((severity, self._names[severity].text()) for severity in way.severities)
        if self._host.do(Absorb(boxes=(way.box,) if way.box else (), consequences=named)):
            for box in self._names.values():
                box.clear()
        elif blank := [severity for severity, name in named if not name.strip()]:
            self._names[blank[0]].setFocus()
