"""Writing the notes on screen. The page is never told a role, so it cannot treat one differently."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication

from royaltable.games.murder.commands.draw import LookAtSlip
from royaltable.games.murder.commands.notes import UnfoldNote, WriteNote
from royaltable.games.murder.prompts import on_a_note, passing
from royaltable.messages import tr
from royaltable.ui.games.murder.host import Laptop, MurderHost, behind_cover
from royaltable.ui.games.murder.pages.base import MurderPage, Offer
from royaltable.ui.games.murder.pages.timing import COVER_SECONDS, NOTE_SECONDS, Wait
from royaltable.ui.games.murder.widgets.cover import Cover, Passing
from royaltable.ui.games.murder.widgets.open_note import OpenNote
from royaltable.ui.kit.widgets.layout import column


class NotePage(MurderPage):
    def __init__(self, host: MurderHost, laptop: Laptop) -> None:
        self._options: list[str | None] = []
        super().__init__(host)
        self._laptop = laptop
        self.cover, self.note = Cover(self._open), OpenNote(self._pick)
        self._wait = Wait(self)
        self._writer = ""
        self._listed: list[str | None] = []
        self._picked: int | None = None
        column((self.cover, 1), (self.note, 1), self.foot, gap=10, on=self)
        self.note.hide()

    def refresh(self) -> None:
        view = self.host.view
        writer = self._laptop.queue[0]
        if (writer, view.choices) != (self._writer, self._listed) or self.isHidden():
            self._writer, self._listed = writer, view.choices
            self._close()
        if self._options:
            self.offer({"gold": self._folding()})
            return
        warning = tr("Turn the screen away from the others before you open it.")
        self.cover.set(Passing(passing(view, writer), warning, view.pile - len(view.waiting), view.pile))
        self.cover.slip.address(view.name(self._writer), tr("Press to write"))
        wait = tr("Pass the laptop on first.") if self._wait.pending else None
        look = partial(self._laptop.begin_look, self._writer)
        self.offer(
            {
                "call_off": self.call_off(),
                "look": Offer(tr("Look at my slip again"), LookAtSlip(player=self._writer), look),
                "gold": Offer(tr("Open my note"), UnfoldNote(player=self._writer), self._open, wait),
            }
        )

    def space(self) -> None:
        if not self._options:
            self._open()
            self.note.lines[0].setFocus()

    def escape(self) -> None:
        if self._options:
            self._close()
            self.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.escape()
        return super().event(event)

    def _open(self) -> None:
        if self._wait.pending:
            return
        by_key = self.cover.slip.hasFocus() and not QGuiApplication.mouseButtons()
        if not self.host.do(UnfoldNote(player=self._writer)):
            return
        self._options = behind_cover(self.host, self._writer).choices
        view = self.host.view
        self.note.set(view.name(self._writer), [str(on_a_note(view, pick)) for pick in self._options])
        self._wait.start(NOTE_SECONDS)
        self._show(note=True)
        if by_key:
            self.note.lines[0].setFocus()
        self.refresh()

    def _close(self) -> None:
        self._options, self._picked = [], None
        self._show(note=False)
        self.note.set("", [])
        self._wait.start(COVER_SECONDS)

    def _show(self, *, note: bool) -> None:
        if self.isVisible():
            self.setFocus()
        (self.cover if note else self.note).hide()
        (self.note if note else self.cover).show()

    def _pick(self, place: int) -> None:
        self._picked = place
        self.note.ring(place)
        self.refresh()

    def _folding(self) -> Offer:
        text = tr("Fold the note")
        if self._picked is None:
            return Offer(text, wait=tr("Pick from the list first."))
        move = WriteNote(player=self._writer, pick=self._options[self._picked])
        wait = tr("A moment more. Every note takes the same time.") if self._wait.pending else None
        return Offer(text, move, partial(self._fold, move), wait)

    def _fold(self, move: WriteNote) -> None:
        self._close()
        self.host.do(move)
