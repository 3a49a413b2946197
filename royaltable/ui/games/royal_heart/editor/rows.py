"""Lists that grow a row at a time: questions, Charms and Events."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from royaltable.games.royal_heart.setting import MOST_DICE, Charm, Event, SuitorVirtue, Virtue
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor.boxes import NumberBox, TextBox, titled
from royaltable.ui.games.royal_heart.editor.draft import Draft
from royaltable.ui.kit.paint.type import HEADING, STRONG
from royaltable.ui.kit.widgets.button import Button, icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Select, Switch
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Keyed, column, group, row
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, pop_up
from royaltable.ui.kit.words import tooltip

T = TypeVar("T")
Deed = TypeVar("Deed", bound=Charm | Event)


class Row(QWidget, Generic[T]):
    first: TextBox

    def __init__(self, rows: "Rows[T]", place: int) -> None:
        super().__init__()
        self.rows, self.place, self.name = rows, place, rows.row_name(place + 1)
        self.more = icon_button(tr("Move or remove {name}", name=self.name), "more", self._offer)

    def set(self, item: T) -> None:
        raise NotImplementedError

    def _offer(self) -> None:
        move, remove = (partial(action, self.place) for action in (self.rows.move_by, self.rows.remove))
        up, down = Action(tr("Move up"), partial(move, -1)), Action(tr("Move down"), partial(move, 1))
        pop_up(self.more, [up, down, SEPARATOR, Action(tr("Remove"), remove)])


class Rows(Card, Generic[T]):
    def __init__(
        self,
        draft: Draft,
        title: str,
        row_name: Callable[[int], str],
        adding: str,
        kind: Callable[["Rows[T]", int], Row[T]],
        blank: Callable[[], T],
    ) -> None:
        super().__init__()
        self.draft, self.row_name, self._blank = draft, row_name, blank
        self.items: list[T] = []
        self._rows: Keyed[int, Row[T]] = Keyed(column(gap=6), partial(kind, self))
        self._add = Button(adding, self.add, icon="plus", small=True)
        column(Label(title, HEADING), self._rows.layout, row(self._add, STRETCH), margin=14, on=self)

    def set(self, items: list[T]) -> None:
        self.items = items
        for widget, item in zip(self._rows.sync(range(len(items))), items, strict=True):
            widget.set(item)
            widget.more.setHidden(self.draft.file.built_in)
        self._add.setHidden(self.draft.file.built_in)

    def add(self) -> None:
        self.draft.edit(partial(self.items.append, self._blank()))
        newest = self._rows.widgets[len(self.items) - 1]
        newest.show()
        newest.first.setFocus()

    def carry_on(self, place: int) -> bool:
        """Enter in the last row starts another, unless that one is still blank."""
        wanted = place == len(self.items) - 1 and self.items[place] != self._blank()
        if wanted:
            self.add()
        return wanted

    def remove(self, place: int) -> None:
        self.draft.edit(partial(self.items.pop, place))
        self.draft.notified.emit(tr("Removed. Undo brings it back."))

    def move_by(self, place: int, step: int) -> None:
        if 0 <= place + step < len(self.items):
            self.draft.edit(lambda: self.items.insert(place + step, self.items.pop(place)))


class QuestionRow(Row[str]):
    def __init__(self, rows: Rows[str], place: int) -> None:
        super().__init__(rows, place)
        self.first = TextBox(rows.draft, self.name, tr("Ask something that takes a story to answer"))
        self.first.takes_enter = partial(rows.carry_on, place)
        row((self.first, 1), self.more, gap=6, on=self)

    def set(self, item: str) -> None:
        self.first.set(item, partial(self.rows.items.__setitem__, self.place))


class _DeedRow(Row[Deed]):
    def __init__(self, rows: Rows[Deed], place: int) -> None:
        super().__init__(rows, place)
        draft = rows.draft
        self.first = TextBox(draft, tr("{name} label", name=self.name), tr("Short label"), STRONG)
        self.text = TextBox(draft, tr("{name} terms", name=self.name), tr("What must he do, exactly?"))
        self.dice = NumberBox(draft, tr("{name} dice", name=self.name), MOST_DICE)
        self.text.takes_enter = partial(rows.carry_on, place)
        leanings: dict[Virtue | None, str] = {None: tr("No leaning")}
        leanings |= {virtue: str(name) for virtue, name in HER_VIRTUE_NAMES.items()}
        self.leans = Select(tr("{name} leans on", name=self.name), leanings, partial(self.put, "leans"))
        self.leans.setMinimumContentsLength(10)
        self.leans.setToolTip(
            tooltip(tr("Which of her Virtues it presses on: a hint for the table's debate."))
        )
        self.tail = column(row(self.dice, STRETCH, self.more, gap=3), gap=3, margin=(0, 3, 0, 0))
        tail = group(self.tail)
        self.main = row((self.first, 2), (self.text, 5), tail, gap=6)
        for widget in (self.first, self.text, tail):
            self.main.setAlignment(widget, Qt.AlignmentFlag.AlignTop)

    def set(self, item: Deed) -> None:
        self.first.bind(item, "label")
        self.text.bind(item, "text")
        self.dice.bind(item, "dice")
        self.leans.set(item.leans)

    def put(self, key: str, value: object) -> None:
        self.rows.draft.put(self.rows.items[self.place], key, value)


class CharmRow(_DeedRow[Charm]):
    def __init__(self, rows: Rows[Charm], place: int) -> None:
        super().__init__(rows, place)
        self.tail.addWidget(self.leans)
        column(self.main, 4, gap=0, on=self)


class EventRow(_DeedRow[Event]):
    def __init__(self, rows: Rows[Event], place: int) -> None:
        super().__init__(rows, place)
        tests: dict[SuitorVirtue | None, str] = {None: tr("No test")}
        tests |= {virtue: tr("{virtue} test", virtue=name) for virtue, name in SUITOR_VIRTUE_NAMES.items()}
        self._test = Select(tr("{name} test", name=self.name), tests, partial(self.put, "test"))
        self._test.setMinimumContentsLength(11)
        self._winner = Switch(tr("One winner"), partial(self.put, "winner_only"))
        self._winner.describe(tr("{name}: one winner", name=self.name), tr("Only one Suitor can earn it."))
        self._opposed = Switch(tr("A contest"), partial(self.put, "opposed"))
        contest = tr("Two Suitors roll against each other, and one earns the dice.")
        self._opposed.describe(tr("{name}: a contest", name=self.name), contest)
        self._passed = TextBox(rows.draft, tr("{name} passed", name=self.name), tr("What she narrates"))
        self._failed = TextBox(rows.draft, tr("{name} failed", name=self.name), tr("Make it the funnier one"))
        self._failed.takes_enter = partial(rows.carry_on, place)
        passed, failed = titled(tr("If he passes"), self._passed), titled(tr("If he fails"), self._failed)
        passed.addStretch()
        failed.addStretch()
        self._outcomes = group(row((passed, 1), (failed, 1), gap=6))
        self.text.takes_enter = lambda: self._outcomes.isHidden() and rows.carry_on(place)
        terms = Flow(gap=6)
        for control in (self._test, self.leans, self._winner, self._opposed):
            terms.addWidget(control)
        column(self.main, group(terms), self._outcomes, 14, gap=4, on=self)

    def set(self, item: Event) -> None:
        super().set(item)
        self._test.set(item.test)
        self._winner.set(item.winner_only)
        self._opposed.set(item.opposed)
        self._passed.bind(item, "passed")
        self._failed.bind(item, "failed")
        # These belong to a test, but whatever is filled in stays in sight.
        self._opposed.setVisible(bool(item.test or item.opposed))
        self._outcomes.setVisible(bool(item.test or item.passed or item.failed))


def questions(draft: Draft, title: str) -> Rows[str]:
    return Rows(
        draft,
        title,
        lambda number: tr("Question {number}", number=number),
        tr("Add a question"),
        QuestionRow,
        str,
    )


def charms(draft: Draft) -> Rows[Charm]:
    title = tr("Charms and their dice")
    return Rows(
        draft,
        title,
        lambda number: tr("Charm {number}", number=number),
        tr("Add a Charm"),
        CharmRow,
        partial(Charm, label=""),
    )


def spares(draft: Draft) -> Rows[Charm]:
    return Rows(
        draft,
        tr("Spare Charms, to swap in"),
        lambda number: tr("Spare {number}", number=number),
        tr("Add a spare"),
        CharmRow,
        partial(Charm, label=""),
    )


def events(draft: Draft) -> Rows[Event]:
    title = tr("Events and their dice")
    return Rows(
        draft,
        title,
        lambda number: tr("Event {number}", number=number),
        tr("Add an Event"),
        EventRow,
        partial(Event, label=""),
    )
