"""Writing a stunt: a sentence with blanks to fill in, or the group's own words."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from royaltable.core.text import PHRASE_LIMIT, PROSE_LIMIT
from royaltable.games.fate.cast import Stunt
from royaltable.games.fate.commands.characters import WriteStunt
from royaltable.games.fate.state import Move
from royaltable.games.fate.terms import ACTIONS, Action, StuntKind, method_name
from royaltable.messages import tr
from royaltable.ui.games.fate.dialogs import Question
from royaltable.ui.games.fate.drawing import in_words
from royaltable.ui.games.fate.roll_draft import FateHost
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.choices import Choice
from royaltable.ui.kit.widgets.fields import Line
from royaltable.ui.kit.widgets.flow import Flow
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, Item, column, group, row

K = TypeVar("K", bound=str)


class _Several(Generic[K]):
    """Each click adds or drops an option, but the first replaces what was only `suggested`."""

    def __init__(self, name: str, options: Mapping[K, str], picked: Iterable[K], suggested: bool) -> None:
        self.layout, self._suggested = Flow(gap=4), suggested
        self._buttons = {
            key: Button(text, partial(self._flip, key), small=True) for key, text in options.items()
        }
        for key, button in self._buttons.items():
            button.setAccessibleName(f"{name}: {options[key]}")
            self.layout.addWidget(button)
        self._show(set(picked))

    @property
    def picked(self) -> list[K]:
        return [key for key, button in self._buttons.items() if button.isChecked()]

    def _flip(self, key: K) -> None:
        self._show({key} if self._suggested else set(self.picked) ^ {key})
        self._suggested = False

    def _show(self, picked: set[K]) -> None:
        for key, button in self._buttons.items():
            button.select(key in picked)


class StuntDialog(Question):
    def __init__(self, parent: QWidget, host: FateHost, who: str, stunt: Stunt | None = None) -> None:
        self._who, self._replaces = who, stunt.id if stunt else None
        ratings, given = host.state.actor(who).approaches, stunt if stunt and stunt.kind == "bonus" else None
        kinds: dict[StuntKind, str] = {
            "bonus": tr("+2 to a roll"),
            "nightly": tr("Once a night"),
            "free": tr("In your own words"),
        }
        self._kind = Choice(tr("Kind"), kinds, self._choose)
        self._name = Line(
            tr("Stunt name"),
            tr("a Rooftop Runner, a Pocket Squall…"),
            stunt.name if stunt else "",
            limit=PHRASE_LIMIT,
        )
        self._approaches = _Several(
            tr("Approach"),
            {approach: str(method_name(approach)) for approach in ratings},
            given.approaches if given else [max(ratings, key=ratings.__getitem__)],
            not given,
        )
        actions: list[Action] = given.actions if given else ["overcome"]
        self._actions = _Several(tr("Action"), in_words(ACTIONS), actions, not given)
        self._bonus = group(
            column(
                Label(tr("I get +2 when I use one of these")),
                self._approaches.layout,
                Label(tr("to do one of these")),
                self._actions.layout,
                gap=6,
            )
        )
        self._lead = Label()
        self._text = Line(tr("Stunt text"), "", stunt.text if stunt else "", limit=PROSE_LIMIT)
        items: list[Item] = [
            row(self._kind, STRETCH),
            Label(tr("Because I am, or have,")),
            self._name,
            self._bonus,
            self._lead,
            self._text,
            STRETCH,
        ]
        super().__init__(parent, tr("Write a stunt"), *items, width=560)
        self.subject = who
        self.ask(host, tr("Keep the stunt"), self._name)
        self._choose(stunt.kind if stunt else "bonus")

    def answer(self) -> Move:
        kind = self._kind.value or "bonus"
        return WriteStunt(
            character=self._who,
            name=self._name.text(),
            text=self._text.text(),
            kind=kind,
            approaches=self._approaches.picked if kind == "bonus" else [],
            actions=self._actions.picked if kind == "bonus" else [],
            replaces=self._replaces,
        )

    def _choose(self, kind: StuntKind) -> None:
        lead, hint = {
            "bonus": (tr("but only when"), tr("I am above the street")),
            "nightly": (tr("once a night I can"), tr("turn up exactly where I am needed")),
            "free": (tr("this holds, and the GM applies it:"), tr("I can defend with Clever against lies")),
        }[kind]
        self._kind.set(kind)
        self._bonus.setVisible(kind == "bonus")
        self._lead.set(lead)
        self._text.setPlaceholderText(hint)
