"""Murder's window. Its host may be playing, so it works from the table view like everyone else."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from royaltable.games.murder.view import TableView
from royaltable.messages import tr
from royaltable.ui.frame.game_panel import GamePanel, ShownStep
from royaltable.ui.games.murder.options import configure, gun_lengths, speech_lengths
from royaltable.ui.games.murder.pages.base import KEYS, MurderPage, Slot
from royaltable.ui.games.murder.timing import MurderHost, PhaseTimer
from royaltable.ui.kit.help import HelpPage
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu

if TYPE_CHECKING:
    from royaltable.ui.games.murder.pages.look import SecondLookPage

_STEP_OF = {"ask_shot": "gun", "ask_named": "reveal", "aftermath": "reveal", "ask_roles": "over"}


class MurderPanel(GamePanel[Any, TableView]):
    page: MurderPage

    def __init__(self, host: MurderHost) -> None:
        super().__init__(host)
        self._phase_timer = PhaseTimer(host)
        self._looking_at: object = None

    def refresh(self) -> None:
        view = self.host.view
        if self._looking_at != self._moment():
            self._looking_at = None
        pages: dict[str, Callable[[MurderHost], MurderPage]] = {"seat": self._seating, "over": self._over}
        if not view.on_paper:
            pages |= {"draw": self._drawing, "write": self._writing}
        self.turn_to(self._looking if self._looking_at else pages.get(view.phase, self._playing))

    def steps(self) -> list[ShownStep]:
        view = self.host.view
        names = {"seat": tr("Seat"), "draw": tr("Draw")}
        in_round = {"speak": tr("Speak"), "write": tr("Write"), "gun": tr("Gun"), "reveal": tr("Reveal")}
        names |= in_round | {"over": tr("Afterwards")}
        current = _STEP_OF.get(view.phase, view.phase)
        if current in in_round:
            names[current] = tr("Round {n}: {step}", n=view.round, step=names[current])
        reseat = partial(self._take, "reseat") if view.story else None
        return [
            ShownStep(name, step == current, reseat if step == "seat" else None)
            for step, name in names.items()
        ]

    def menu(self) -> list[Item]:
        return [
            self._action("gun", tr("Show or fire the gun")),
            self._action("notes", tr("Skip to the notes")),
            self._action("all", tr("Read all the notes")),
            self._action("yes", tr("Answer yes")),
            self._action("look", tr("Look at a slip again")),
            SEPARATOR,
            self._lengths(tr("Speakers’ timer"), "speech_seconds", speech_lengths()),
            self._lengths(tr("Gun’s countdown"), "gun_seconds", gun_lengths()),
            Action(tr("Print slips…"), lambda: self.page.preview_slips(), KEYS["print"]),
            SEPARATOR,
            self._action("reseat", tr("Change seats or rules")),
            self._action("call_off", tr("Call it off")),
        ]

    def help_pages(self) -> Mapping[str, HelpPage]:
        return {tr("Rules"): "murder", tr("How to play"): "murder-how-to-play"}

    def space(self) -> None:
        self.page.space()

    def escape(self) -> None:
        self.page.escape()

    # A page is imported when it is first turned to, so that a saved game opens sooner.

    def _seating(self, host: MurderHost) -> MurderPage:
        from royaltable.ui.games.murder.pages.seat import SeatPage

        return SeatPage(host, self._phase_timer)

    def _drawing(self, host: MurderHost) -> MurderPage:
        from royaltable.ui.games.murder.pages.look import DrawPage

        return DrawPage(host, self._phase_timer)

    def _looking(self, host: MurderHost) -> "SecondLookPage":
        from royaltable.ui.games.murder.pages.look import SecondLookPage

        return SecondLookPage(host, self._phase_timer, self._stop_looking)

    def _writing(self, host: MurderHost) -> MurderPage:
        from royaltable.ui.games.murder.pages.note import NotePage

        return NotePage(host, self._phase_timer, self._look_again)

    def _playing(self, host: MurderHost) -> MurderPage:
        from royaltable.ui.games.murder.pages.round import RoundPage

        return RoundPage(host, self._phase_timer, self._look_again)

    def _over(self, host: MurderHost) -> MurderPage:
        from royaltable.ui.games.murder.pages.over import OverPage

        return OverPage(host, self._phase_timer)

    def _action(self, move: Slot, text: str) -> Action:
        return Action(text, partial(self._take, move), KEYS.get(move, ""), partial(self._obstacle, move))

    def _take(self, move: Slot) -> None:
        self.page.take(move)

    def _obstacle(self, move: Slot) -> str | None:
        offer = self.page.offers.get(move)
        return offer.obstacle if offer else tr("That cannot be done at this step.")

    def _lengths(self, title: str, field: str, lengths: Mapping[int, str]) -> Submenu:
        def in_force(seconds: int) -> bool:
            return bool(getattr(self.host.view.setup, field) == seconds)

        choose = partial(configure, self.host, field)
        items = [
            Action(name, partial(choose, s), checked=partial(in_force, s)) for s, name in lengths.items()
        ]
        return Submenu(title, items)

    def _moment(self) -> tuple[object, ...]:
        view = self.host.view
        return view.game, view.round, view.phase, view.turn, view.shot

    def _look_again(self, player: str) -> None:
        self._looking_at = self._moment()
        page = self.turn_to(self._looking)
        page.hand_to(player)
        page.refresh()

    def _stop_looking(self) -> None:
        self._looking_at = None
        self.refresh()
