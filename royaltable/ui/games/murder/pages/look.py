"""One player's private look at a slip: in the draw, or again later on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from royaltable.games.murder.commands.draw import KeepSlip, LookAtSlip
from royaltable.games.murder.prompts import HAT, Prompt, passing
from royaltable.messages import msg, tr
from royaltable.ui.games.murder.host import Laptop, MurderHost, behind_cover
from royaltable.ui.games.murder.pages.base import MurderPage, Offer
from royaltable.ui.games.murder.pages.timing import COVER_SECONDS, LOOK_SECONDS, Wait
from royaltable.ui.games.murder.widgets.cover import Cover, Passing
from royaltable.ui.kit.widgets.layout import column


class _LookPage(MurderPage):
    def __init__(self, host: MurderHost, laptop: Laptop) -> None:
        super().__init__(host)
        self._laptop, self._hat = laptop, ("", 0)
        self.cover = Cover(self._look)
        self.player = ""
        self._fresh = Wait(self)
        self._reading = Wait(self)
        column((self.cover, 1), self.foot, gap=10, on=self)

    def pass_to(self, player: str) -> None:
        view = self.host.view
        hat = (view.deal, len(view.living))
        if (player, hat) != (self.player, self._hat) or self.isHidden():
            self.player, self._hat = player, hat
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
        if self.player not in self.host.view.looked:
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
        view, (player, *others) = self.host.view, self._laptop.queue
        self.pass_to(player)
        seats = len(view.living)
        self.cover.set(Passing(passing(view, player), self._warning(), seats - len(view.waiting), seats))
        if others:
            text = tr("Pass to {name}", name=view.name(others[0]))
        else:
            text = tr("Begin round 1") if view.first_draw and len(view.waiting) == 1 else tr("I have seen it")
        wait = tr("A moment more. Every slip takes the same time.") if self._reading.pending else None
        self.offer({"call_off": self.call_off(), "gold": Offer(text, KeepSlip(player=player), wait=wait)})


class SecondLookPage(_LookPage):
    def refresh(self) -> None:
        self.pass_to(self._laptop.looking or "")
        title = msg("Pass to {name}", name=self.host.view.name(self.player))
        line = msg("Another look is allowed, and the whole table is told.")
        self.cover.set(Passing(Prompt(title, line, HAT), self._warning()))
        self.offer({"gold": Offer(tr("Back to the game"), run=self.escape)})

    def escape(self) -> None:
        self._laptop.end_look()
