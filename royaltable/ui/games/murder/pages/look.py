"""One player's private look at a slip: in the draw, or again later on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from royaltable.games.murder.commands.draw import LookAtSlip, PassHat
from royaltable.games.murder.prompts import HAT, Prompt, prompt
from royaltable.messages import tr
from royaltable.ui.games.murder.host import MurderHost, SecondLook, behind_cover
from royaltable.ui.games.murder.pages.base import MurderPage, Offer
from royaltable.ui.games.murder.pages.timing import COVER_SECONDS, LOOK_SECONDS, Wait
from royaltable.ui.games.murder.widgets.cover import Cover, Passing
from royaltable.ui.kit.widgets.layout import column


class _LookPage(MurderPage):
    def __init__(self, host: MurderHost) -> None:
        super().__init__(host)
        self.cover = Cover(self._look)
        self.player = ""
        self._fresh = Wait(self)
        self._reading = Wait(self)
        column((self.cover, 1), self.foot, gap=10, on=self)

    def pass_to(self, player: str) -> None:
        if player != self.player or self.isHidden():
            self.player = player
            self.cover.slip.fold()
            self._fresh.start(COVER_SECONDS)
            self._reading.start(COVER_SECONDS)
        self.cover.slip.address(self.host.view.name(player), tr("Hold to look"))

    def space(self) -> None:
        self.cover.slip.hold()

    def escape(self) -> None:
        self.cover.slip.fold()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.press("gold")
        else:
            super().keyPressEvent(event)

    def _look(self) -> None:
        if self._fresh.pending:
            return
        if not self.host.view.has_looked:
            self._reading.start(LOOK_SECONDS)
        if self.host.do(LookAtSlip(player=self.player)):
            self.cover.slip.unfold(behind_cover(self.host, self.player).role)

    def _warning(self) -> str:
        looks = next((c.second_looks for c in self.host.view.chairs if c.id == self.player), 0)
        if looks:
            return tr("Second looks are counted for all to see. This slip has had {count}.", count=looks)
        return tr("Hold the slip or Space. Turn the screen away, and turn off any TV that mirrors it.")


class DrawPage(_LookPage):
    def refresh(self) -> None:
        view = self.host.view
        self.pass_to(view.turn or "")
        seats = len(view.chairs)
        self.cover.set(Passing(prompt(view), self._warning(), seats - len(view.waiting), seats))
        text = tr("Begin round 1")
        if len(view.waiting) > 1:
            text = tr("Pass to {name}", name=view.name(view.waiting[1]))
        wait = tr("A moment more. Every slip takes the same time.") if self._reading.pending else None
        self.offer({"call_off": self.call_off(), "gold": Offer(text, PassHat(), wait=wait)})


class SecondLookPage(_LookPage):
    def __init__(self, host: MurderHost, second_look: SecondLook) -> None:
        super().__init__(host)
        self._second_look = second_look

    def refresh(self) -> None:
        self.pass_to(self._second_look.player or "")
        title = tr("Pass to {name}", name=self.host.view.name(self.player))
        line = tr("Another look is allowed, and the whole table is told.")
        self.cover.set(Passing(Prompt(title, line, HAT), self._warning()))
        self.offer({"gold": Offer(tr("Back to the game"), run=self.escape)})

    def escape(self) -> None:
        self._second_look.end()
