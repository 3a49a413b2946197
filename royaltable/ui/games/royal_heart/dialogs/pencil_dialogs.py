"""Her pencil: adding, rewording or striking a Charm, an Event or a question in play."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.core.command import AnyCommand
from royaltable.core.text import NAME_LIMIT, PHRASE_LIMIT, PROSE_LIMIT
from royaltable.errors import FileError
from royaltable.games.royal_heart.commands.pencil import (
    StrikeCharm,
    StrikeEvent,
    StrikeQuestion,
    WriteCharm,
    WriteEvent,
    WriteQuestion,
)
from royaltable.games.royal_heart.commands.preparing import NamePrincess
from royaltable.games.royal_heart.moves import scene_of, seat_of
from royaltable.games.royal_heart.setting import (
    Charm,
    Event,
    Scene,
    Suitor,
    SuitorVirtue,
)
from royaltable.games.royal_heart.terms import (
    SUITOR_VIRTUE_NAMES,
    dice_text,
)
from royaltable.messages import tr
from royaltable.storage.settings.keeping import Line as Written
from royaltable.storage.settings.keeping import keep
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
)
from royaltable.ui.games.royal_heart.widgets.questions import Questions
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.choices import Choice, Toggle
from royaltable.ui.kit.widgets.fields import Field, Line, Sentence
from royaltable.ui.kit.widgets.label import caption
from royaltable.ui.kit.widgets.layout import STRETCH, column, row, scrolling
from royaltable.ui.kit.widgets.layout import Item as Piece


class _Pencil(Dialog):
    """`old` is what is being reworded, if anything, and `owner` is whose it is."""

    def __init__(
        self,
        parent: QWidget,
        host: CourtHost,
        title: str,
        owner: Suitor | Scene | None,
        old: Written | None,
        *items: Piece,
    ) -> None:
        self._host, self._owner, self._old = host, owner, old
        self._keep = Toggle(
            tr("Keep it in a setting"), tr("For later games. A built-in setting gets a copy.")
        )
        super().__init__(parent, title, *items, self._keep, width=560)
        self.subject = owner.name if owner else ""
        if old is not None:
            self.add_button(tr("Strike it"), partial(self.attempt, self._strike), "quiet")
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self.add_button(tr("Write it in"), partial(self.attempt, self._write), "gold")

    def _write(self) -> None:
        raise NotImplementedError

    def _strike(self) -> None:
        raise NotImplementedError

    def _do(self, move: AnyCommand, new: Written | None) -> None:
        self._host.do_or_raise(move)
        if not self._keep.isChecked():
            return
        try:
            setting = keep(self._host.state.world.name, self._owner, self._old, new)
        except FileError as error:
            self._host.notify(tr("This game has it, but it could not be kept. {cause}", cause=error.message))
        else:
            self._host.notify(tr("Kept in the setting “{name}”.", name=setting))


class _Wording:
    """What Charms and Events have in common."""

    def __init__(self, deed: Charm | Event) -> None:
        self.label = Line(tr("Label"), tr("A word or two"), deed.label, limit=PHRASE_LIMIT)
        self._text = Sentence(tr("What he must do"), deed.text, limit=PROSE_LIMIT)
        worths = {n: str(dice_text(n)) for n in sorted({1, 2, 3, deed.dice})}
        self._dice: Choice[int] = Choice(tr("Worth"), worths, lambda dice: self._dice.set(dice))
        self._dice.set(deed.dice)
        self.items = (row((self.label, 1), self._dice), self._text)

    def fields(self) -> dict[str, object]:
        return {"label": self.label.text(), "text": self._text.text(), "dice": self._dice.value}


class CharmDialog(_Pencil):
    def __init__(self, parent: QWidget, host: CourtHost, player: str, place: int | None) -> None:
        seat = seat_of(host.state, player)
        old = None if place is None else seat.charms[place]
        self._player, self._place, self._charm = player, place, old or Charm(label="")
        self._wording = _Wording(self._charm)
        title = tr("{name}'s Charm", name=seat.name) if old else tr("A new Charm for {name}", name=seat.name)
        super().__init__(parent, host, title, seat.suitor, old, *self._wording.items)
        self.present(self._wording.label)

    def _write(self) -> None:
        charm = self._charm.model_copy(update=self._wording.fields())
        self._do(WriteCharm(player=self._player, place=self._place, charm=charm), charm)

    def _strike(self) -> None:
        if self._place is not None:
            self._do(StrikeCharm(player=self._player, place=self._place), None)


class EventDialog(_Pencil):
    def __init__(self, parent: QWidget, host: CourtHost, place: int | None) -> None:
        scene = scene_of(host.state)
        old = None if place is None else scene.events[place]
        self._place, self._event = place, old or Event(label="")
        self._wording = _Wording(self._event)
        tests: dict[SuitorVirtue | None, str] = {None: tr("None")}
        tests |= {virtue: str(name) for virtue, name in SUITOR_VIRTUE_NAMES.items()}
        self._test: Choice[SuitorVirtue | None] = Choice(tr("Test"), tests, lambda test: self._test.set(test))
        self._test.set(self._event.test)
        self._one = Toggle(tr("One winner"), on=self._event.winner_only)
        self._opposed = Toggle(tr("A contest"), tr("Two roll against each other."), on=self._event.is_contest)
        terms = (row(caption(tr("Test")), self._test, STRETCH), row(self._one, self._opposed, STRETCH))
        title = tr("An Event") if old else tr("A new Event")
        super().__init__(parent, host, title, scene, old, *self._wording.items, *terms)
        self.present(self._wording.label)

    def _write(self) -> None:
        terms = {
            "test": self._test.value,
            "winner_only": self._one.isChecked(),
            "opposed": self._opposed.isChecked(),
        }
        event = self._event.model_copy(update=self._wording.fields() | terms)
        self._do(WriteEvent(place=self._place, event=event), event)

    def _strike(self) -> None:
        if self._place is not None:
            self._do(StrikeEvent(place=self._place), None)


class _QuestionDialog(_Pencil):
    def __init__(self, parent: QWidget, host: CourtHost, player: str | None, old: str | None) -> None:
        self._player, self._question = player, old
        self._text = Sentence(tr("The question"), old or "", limit=PROSE_LIMIT)
        owner = seat_of(host.state, player).suitor if player else None
        super().__init__(
            parent, host, tr("A question") if old else tr("A new question"), owner, old, self._text
        )
        self.present(self._text)

    def _write(self) -> None:
        text = self._text.text()
        self._do(WriteQuestion(player=self._player, old=self._question, text=text), text)

    def _strike(self) -> None:
        self._do(StrikeQuestion(player=self._player, question=self._question or ""), None)


class StoryDialog(Dialog):
    """A Suitor's questions and answers, or with no player her own, and her name."""

    def __init__(self, parent: QWidget, host: CourtHost, player: str | None) -> None:
        self._host, self._player = host, player
        self._name = Field(tr("Her name"), self._rename, limit=NAME_LIMIT)
        self._questions = Questions(host, self._reword)
        sheet = scrolling(column(self._questions, STRETCH, margin=(0, 0, 6, 0)))
        bound(sheet, QWidget.setMinimumHeight, 240)
        title = tr("{name}'s story", name=seat_of(host.state, player).name) if player else tr("Her story")
        super().__init__(parent, title, self._name, (sheet, 1), width=620)
        self._name.setHidden(player is not None)
        self.add_button(tr("A new question…"), partial(self._reword, None))
        self.add_button(tr("Done"), self.accept, "gold")
        host.moved.connect(self._refresh)
        self._refresh()
        self.present()

    def _refresh(self) -> None:
        court = self._host.state
        self._name.set(court.princess)
        seat = next((seat for seat in court.players if seat.id == self._player), None)
        if seat and seat.suitor:
            self._questions.set(seat.id, seat.suitor.questions, seat.answers)
        elif self._player is None:
            self._questions.set(None, court.world.questions, court.answers)

    def _rename(self, name: str) -> bool:
        return self._host.do(NamePrincess(name=name))

    def _reword(self, question: str | None) -> None:
        _QuestionDialog(self, self._host, self._player, question)
