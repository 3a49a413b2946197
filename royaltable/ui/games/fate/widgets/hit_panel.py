"""A hit that waits, and the legal ways to absorb it."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT
from royaltable.games.fate.commands.harm import Absorb, DealHit, Way
from royaltable.games.fate.matters import Hit
from royaltable.games.fate.terms import SHIFTS, Severity, shift_count
from royaltable.messages import tr
from royaltable.ui.games.fate.roll_draft import RollDraft, sight_of
from royaltable.ui.games.fate.widgets.tiles import gold_button
from royaltable.ui.kit.paint.type import HEADING, SMALL
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.fields import Entry
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, row, scrolling
from royaltable.ui.kit.widgets.tile import steady


class HitPanel(QWidget):
    _hit: Hit

    def __init__(self, draft: RollDraft) -> None:
        super().__init__()
        self._host = draft.host
        self._way: Way | None = None
        self._title = steady(Label("", HEADING, "bad"))
        self._shifts = Stepper(tr("Shifts"), self._resize)
        self._note = steady(Label("", SMALL, "muted"))
        self._ways = Keyed(Flow(gap=4), self._make_way)
        self._names = {severity: self._make_name(severity) for severity in SHIFTS}
        self._out = Button(tr("Taken out"), tip=tr("The attacker says what happens."))
        self.gold = gold_button()
        column(
            row((self._title, 1), self._shifts),
            self._note,
            (scrolling(column(self._ways.layout, STRETCH)), 1),
            *self._names.values(),
            row(STRETCH, self._out, self.gold),
            gap=4,
            on=self,
        )

    def refresh(self) -> None:
        host, hit = self._host, self._host.state.hit
        assert hit
        self._hit, actor = hit, host.state.actor(hit.character)
        self._title.set(tr("A hit on {name}", name=host.state.short_name(actor)))
        self._shifts.set(str(shift_count(hit.shifts)))
        host.bind(self._shifts.less, self._resized(-1))
        host.bind(self._shifts.more, self._resized(1))
        known = sight_of(host).ways(hit)
        ways = known or []
        if ways != list(self._ways.widgets) or self.isHidden():
            self._ways.sync(ways)
            # A player with a phone chooses for himself, and names his own consequences.
            his = host.moved_by_phone or hit.character in host.on_phones
            self._choose(ways[0] if ways else None, focus=not his)
        host.bind(self._out, Absorb(hit=hit.id))
        self._out.setVisible(known != [])
        self.gold.on_click = partial(host.hide_secrets, False) if known is None else self._take
        if known is None:
            self._note.set(tr("How they can take it is secret."))
            self.gold.set(tr("Show secrets"))
        else:
            if hit.character in host.on_phones:
                how = tr("They can choose on their phone, or you can here:")
            else:
                how = tr("The ways to absorb it, lightest first:")
            self._note.set(how if ways else tr("They cannot absorb it."))
            self.gold.set(tr("Take the hit") if ways else tr("Taken out"))

    def hideEvent(self, event: QHideEvent) -> None:
        # Once the hit is settled, names that it did not need have nothing left to name.
        if self._host.state.hit is None:
            for box in self._names.values():
                box.clear()

    def _make_way(self, way: Way) -> Button:
        return Button(str(way.words), partial(self._choose, way))

    def _make_name(self, severity: Severity) -> Entry:
        name, hint = {
            "mild": (tr("Name the mild consequence"), tr("Name the mild consequence, such as Winded")),
            "moderate": (
                tr("Name the moderate consequence"),
                tr("Name the moderate consequence, such as Deep Cut"),
            ),
            "severe": (
                tr("Name the severe consequence"),
                tr("Name the severe consequence, such as Broken Leg"),
            ),
        }[severity]
        return Entry(name, self._named, hint, limit=PHRASE_LIMIT)

    def _named(self, _name: str) -> bool:
        """The words stay in the box until every consequence has some."""
        self._take()
        return False

    def _choose(self, chosen: Way | None, *, focus: bool = True) -> None:
        self._way, needed = chosen, chosen.severities if chosen else ()
        for way, button in self._ways.widgets.items():
            button.select(way == chosen)
        for severity, box in self._names.items():
            box.setVisible(severity in needed)
        if needed and focus:
            self._names[needed[0]].setFocus()

    def _resize(self, step: int) -> None:
        self._host.do(self._resized(step))

    def _resized(self, step: int) -> DealHit:
        return DealHit(character=self._hit.character, shifts=self._hit.shifts + step, track=self._hit.track)

    def _take(self) -> None:
        way = self._way or Way()
        named = tuple((severity, self._names[severity].text()) for severity in way.severities)
        if self._host.do(Absorb(hit=self._hit.id, boxes=way.boxes, consequences=named)):
            for box in self._names.values():
                box.clear()
        elif blank := [severity for severity, name in named if not name.strip()]:
            self._names[blank[0]].setFocus()
