"""What Murder's pages share: a row of moves along the foot, which the menu and the keys also reach."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from royaltable.core.command import AnyCommand
from royaltable.core.model import require
from royaltable.games.murder import prompts
from royaltable.games.murder.commands.accidents import Misdeal
from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.view import TableView
from royaltable.messages import Message, msg, tr
from royaltable.ui.frame.page import Page
from royaltable.ui.games.murder.host import MurderHost
from royaltable.ui.kit.dialogs import choose
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.button import Button, ButtonKind, Do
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
    """What one of the buttons stands for just now."""

    text: str
    move: AnyCommand | None = None
    run: Do | None = None
    """What a click does, if not simply the move."""
    wait: str | None = None
    """What the page itself is waiting for, such as a pick."""


class MurderPage(Page[Any, TableView]):
    def __init__(self, host: MurderHost) -> None:
        super().__init__(host)
        self._buttons = {slot: _button(slot) for slot in (*_ASIDE, *_AHEAD)}
        self.gold = self._buttons["gold"]
        self.gold.setMinimumWidth(220)
        self._corrections = Label("", STRONG, "bad", "right")
        self._latecomers = Label("", STRONG, "muted", "right")
        aside, ahead = ([self._buttons[slot] for slot in slots] for slots in (_ASIDE, _AHEAD))
        self.foot = column(self._latecomers, self._corrections, row(*aside, STRETCH, *ahead), gap=2)

    def offer(self, offers: Mapping[Slot, Offer]) -> None:
        self._corrections.set(str(prompts.corrections(self.host.view)))
        self._latecomers.set(str(prompts.latecomers(self.host.view)))
        self._latecomers.setVisible(bool(self.host.view.latecomers))
        self._corrections.setVisible(self.host.view.corrections > 0)
        for slot, button in self._buttons.items():
            offer, focused = offers.get(slot), button.hasFocus()
            button.setHidden(offer is None)
            if offer:
                self._bind(button, offer)
            if focused and self.obstacle(slot):
                # Qt hands the focus to the next button, ready to be pressed by mistake.
                self.setFocus()

    def obstacle(self, slot: Slot) -> str | None:
        button = self._buttons[slot]
        return tr("That cannot be done at this step.") if button.isHidden() else button.obstacle

    def press(self, slot: Slot) -> None:
        if obstacle := self.obstacle(slot):
            self.host.notify(obstacle)
        else:
            self._buttons[slot].click()

    def space(self) -> None:
        self.press("gold")

    def call_off(self) -> Offer:
        return Offer(tr("Call it off"), CallOff(), self.confirm_call_off)

    def confirm_call_off(self) -> None:
        self.escape()
        host, options = self.host, {}
        if not host.obstacle(Misdeal()):
            options[tr("Misdeal: deal again")] = partial(host.do_or_raise, Misdeal())
        options[tr("Call it off")] = partial(host.do_or_raise, CallOff())
        self._ask(tr("Call it off?"), prompts.calling_off(host.view), options)

    def confirm_misdeal(self) -> None:
        self.escape()
        self._ask(
            tr("A misdeal?"), prompts.misdeal(), {tr("Deal again"): partial(self.host.do_or_raise, Misdeal())}
        )

    def _ask(self, title: str, warning: Message, options: Mapping[str, Do]) -> None:
        """Phones play on behind the question, so an answer counts only while its warning is still true."""

        def stakes() -> object:
            view = self.host.view
            return view.deal, view.first_draw, view.points

        asked_at = stakes()

        def answer(act: Do) -> None:
            require(stakes() == asked_at, msg("The game has moved on. Cancel, and look at the table first."))
            act()

        choose(self, title, str(warning), {words: partial(answer, act) for words, act in options.items()})

    def _bind(self, button: Button, offer: Offer) -> None:
        button.set(offer.text)
        if offer.move:
            self.host.bind(button, offer.move, offer.run)
            button.block(button.obstacle or offer.wait)
        else:
            button.on_click = offer.run
            button.block(offer.wait)


def _button(slot: Slot) -> Button:
    kind: ButtonKind = "gold" if slot == "gold" else "quiet" if slot in _ASIDE else "plain"
    tip = tr("Key: {key}", key=KEYS[slot]) if slot in KEYS else ""
    return Button("", None, kind, _ICONS.get(slot, ""), tip=tip)
