"""Writing the notes on screen. The page is never told a role, so it cannot treat one differently."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication

from royaltable.core.text import same_name
from royaltable.games.murder.commands.notes import WriteNote
from royaltable.messages import tr
from royaltable.ui.games.murder.pages.base import MurderPage, Offer
from royaltable.ui.games.murder.prompts import prompt
from royaltable.ui.games.murder.timing import COVER_SECONDS, NOTE_SECONDS, MurderHost, PhaseTimer, Wait
from royaltable.ui.games.murder.widgets.cover import Cover, Passing
from royaltable.ui.games.murder.widgets.open_note import OpenNote
from royaltable.ui.kit.widgets.layout import column


class NotePage(MurderPage):
    def __init__(
        self, host: MurderHost, phase_timer: PhaseTimer, look_again: Callable[[str], object]
    ) -> None:
        self._options: list[str | None] = []
        super().__init__(host, phase_timer)
        self._look_again = look_again
        self.cover, self.sheet = Cover(self._open), OpenNote(self._pick)
        self._wait = Wait(self, host, self._waited)
        self._writer = ""
        self._picked: int | None = None
        column((self.cover, 1), (self.sheet, 1), self.foot, gap=10, on=self)
        self.sheet.hide()

    def refresh(self) -> None:
        view = self.host.view
        if view.turn != self._writer or self.isHidden():
            self._writer = view.turn or ""
            self._close()
        if self._options:
            obstacle = tr("A moment more. Every note takes the same time.") if self._wait.pending else None
            obstacle = tr("Pick from the list first.") if self._picked is None else obstacle
            self.offer({"gold": Offer(tr("Fold the note"), self._fold, obstacle)})
            return
        warning = tr("Turn the screen away from the others before you open it.")
        self.cover.set(Passing(prompt(view), warning, view.pile - len(view.waiting), view.pile))
        self.cover.slip.address(view.name(self._writer), tr("Press to write"))
        obstacle = tr("Pass the laptop on first.") if self._wait.pending else None
        self.offer(
            {
                "call_off": self.call_off(),
                "look": Offer(tr("Look at my slip again"), partial(self._look_again, self._writer)),
                "gold": Offer(tr("Open my note"), self._open, obstacle),
            }
        )

    def space(self) -> None:
        if not self._options:
            self._open()
            self.sheet.lines[0].setFocus()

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
        view, by_key = self.host.view, self.cover.slip.hasFocus() and not QGuiApplication.mouseButtons()
        self._options = list(view.choices)
        # Each writer gets a new order, so where the pointer went says nothing.
        self.host.rng.shuffle(self._options)
        self.sheet.set(view.name(self._writer), [self._wording(pick) for pick in self._options])
        self._wait.start(NOTE_SECONDS)
        self._show(sheet=True)
        if by_key:
            self.sheet.lines[0].setFocus()
        self.refresh()

    def _wording(self, pick: str | None) -> str:
        name, innocent = self.host.view.name(pick), tr("Innocent")
        return tr("{name} (the player)", name=name) if same_name(name, innocent) else name or innocent

    def _close(self) -> None:
        self._options, self._picked = [], None
        self._show(sheet=False)
        self.sheet.set("", [])
        self._wait.start(COVER_SECONDS)

    def _show(self, *, sheet: bool) -> None:
        if self.isVisible():
            self.setFocus()
        (self.cover if sheet else self.sheet).hide()
        (self.sheet if sheet else self.cover).show()

    def _pick(self, place: int) -> None:
        self._picked = place
        self.sheet.ring(place)
        self.refresh()

    def _fold(self) -> None:
        assert self._picked is not None
        pick = self._options[self._picked]
        self._close()
        self.phase_timer.do(WriteNote(player=self._writer, pick=pick))

    def _waited(self) -> None:
        if self.isVisible():
            self.refresh()
