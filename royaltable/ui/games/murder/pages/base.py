"""What Murder's pages share: a row of moves along the foot, which the menu and the keys also reach."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.murder import prompts
from royaltable.ui.games.murder.timing import MurderHost, PhaseTimer
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.button import Button, Do
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import STRETCH, column, row

Slot = Literal["call_off", "print", "look", "back", "reseat", "gun", "notes", "all", "yes", "gold"]

KEYS: dict[Slot, str] = {
    "print": "Ctrl+P", "look": "S", "reseat": "C", "gun": "G", "notes": "W", "all": "A", "yes": "Y",
}  # fmt: skip
_ASIDE: tuple[Slot, ...] = ("call_off", "print", "look")
_AHEAD: tuple[Slot, ...] = ("back", "reseat", "gun", "notes", "all", "yes", "gold")
_ICONS: dict[Slot, str] = {"print": "print", "look": "eye"}


class Offer(NamedTuple):
    text: str
    run: Do
    obstacle: str | None = None


class MurderPage(Page[Any, TableView]):
    def __init__(self, host: MurderHost, phase_timer: PhaseTimer) -> None:
        super().__init__(host)
        self.phase_timer = phase_timer
        self.offers: Mapping[Slot, Offer] = {}
        self._buttons = {move: self._button(move) for move in (*_ASIDE, *_AHEAD)}
        self._buttons["gold"].setMinimumWidth(220)
        self._corrections = Label("", STRONG, "bad", "right")
        aside, ahead = ([self._buttons[move] for move in moves] for moves in (_ASIDE, _AHEAD))
        self.foot = column(self._corrections, row(*aside, STRETCH, *ahead), gap=2)

    def offer(self, offers: Mapping[Slot, Offer]) -> None:
        self.offers = offers
        self._corrections.set(prompts.corrections(self.host.view))
        self._corrections.setVisible(self.host.view.corrections > 0)
        for move, button in self._buttons.items():
            offer = offers.get(move)
            if button.hasFocus() and (not offer or offer.obstacle):
                # Qt would hand the focus to the next button, ready to be pressed by mistake.
                self.setFocus()
            button.setHidden(offer is None)
            if offer:
                button.set(offer.text)
                button.block(offer.obstacle)

    def take(self, move: Slot) -> None:
        offer = self.offers[move]
        if offer.obstacle:
            self.host.notify(offer.obstacle)
        else:
            offer.run()

    def space(self) -> None:
        self.take("gold")

    def escape(self) -> None:
        """Close whatever is private or half done."""

    def call_off(self) -> Offer:
        return Offer(tr("Call it off"), self._confirm_call_off)

    def print_slips(self) -> Offer:
        return Offer(tr("Print slips…"), self.preview_slips)

    def preview_slips(self) -> None:
        from royaltable.ui.games.murder.printout import pages
        from royaltable.ui.kit.printing import preview

        preview(self, self.host.preferences, tr("Murder slips"), pages(len(self.host.view.chairs)))

    def _button(self, move: Slot) -> Button:
        kind: Literal["gold", "quiet", "plain"] = "plain"
        if move == "gold" or move in _ASIDE:
            kind = "gold" if move == "gold" else "quiet"
        tip = tr("Key: {key}", key=KEYS[move]) if move in KEYS else ""
        return Button("", partial(self.take, move), kind, _ICONS.get(move, ""), tip=tip)

    def _confirm_call_off(self) -> None:
        self.escape()
        warning = tr("Nobody wins, points stand as they are, and every role is revealed.")
        choose(
            self, tr("Call it off?"), warning, {tr("Call it off"): partial(self.phase_timer.do, CallOff())}
        )
