"""Everything that happens in the open, round the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from royaltable.core.command import Command
from royaltable.games.murder.commands.draw import PassHat
from royaltable.games.murder.commands.ending import Unmask
from royaltable.games.murder.commands.gun import AnswerShot
from royaltable.games.murder.commands.notes import (
    AnswerNamed,
    BeginNotes,
    CollectNotes,
    EnterNotes,
    GoOn,
    ReadNotes,
)
from royaltable.games.murder.commands.speak import NextSpeaker
from royaltable.messages import tr
from royaltable.ui.games.murder.claim import Claim, Purpose
from royaltable.ui.games.murder.pages.base import MurderPage, Offer, Slot
from royaltable.ui.games.murder.prompts import prompt
from royaltable.ui.games.murder.table.seats import seats_of
from royaltable.ui.games.murder.table.table_centre import TableCentre, centre_of
from royaltable.ui.games.murder.timing import MurderHost, PhaseTimer
from royaltable.ui.games.murder.widgets.round_table import RoundTable
from royaltable.ui.kit.widgets.layout import column
from royaltable.ui.kit.widgets.menus import Action, pop_up

Offers = dict[Slot, Offer]


class RoundPage(MurderPage):
    def __init__(
        self, host: MurderHost, phase_timer: PhaseTimer, look_again: Callable[[str], object]
    ) -> None:
        super().__init__(host, phase_timer)
        self._look_again = look_again
        self._claim: Claim | None = None
        self._moment: object = None
        self.table = RoundTable(self._pick)
        column((self.table, 1), self.foot, gap=10, on=self)
        host.timer.ticked.connect(self._ticked)

    def refresh(self) -> None:
        view = self.host.view
        moment = (view.game, view.round, view.phase, view.shot, view.gun_holder)
        if moment != self._moment or self.isHidden():
            self._moment, self._claim = moment, None
        if claim := self._claim:
            self.table.set(
                seats_of(view, claim.seats), TableCentre(claim.prompt(view)), picking=not claim.complete
            )
            obstacle = None if claim.complete else tr("Pick a seat first.")
            confirm = Offer(claim.verb if claim.complete else tr("Pick a seat"), self._confirm, obstacle)
            self.offer({"back": Offer(tr("Back out"), self.escape), "gold": confirm})
            return
        middle = centre_of(view, prompt(view))
        if view.phase == "gun":
            middle = middle._replace(countdown=self.phase_timer.countdown)
        if self._entering and view.phase == "reveal":
            line = tr("If one bears a name, pick that player’s seat.")
            middle = middle._replace(prompt=middle.prompt._replace(line=line))
        self.table.set(seats_of(view), middle, picking=self._entering)
        self.offer(self._asides() | self._moves())

    def escape(self) -> None:
        self._pursue(None)

    @property
    def _entering(self) -> bool:
        """Whether the app is waiting to be told of a seat, on paper."""
        return self.host.view.on_paper and self.host.view.phase in ("reveal", "ask_roles")

    def _do(self, text: str, command: Command[Any], obstacle: str | None = None) -> Offer:
        return Offer(text, partial(self.phase_timer.do, command), obstacle)

    def _asides(self) -> Offers:
        view, offers = self.host.view, Offers()
        if not view.ending and not view.phase.startswith("ask"):
            offers["call_off"] = self.call_off()
        if view.on_paper and view.phase in ("draw", "speak", "write"):
            offers["print"] = self.print_slips()
        if not view.on_paper and view.phase in ("speak", "gun"):
            offers["look"] = Offer(tr("Look again"), partial(self._begin, "look"))
        return offers

    def _moves(self) -> Offers:
        view = self.host.view
        match view.phase:
            case "draw":
                return {"gold": self._do(tr("Everyone has drawn"), PassHat())}
            case "speak":
                return self._speaking()
            case "write":
                return {"gold": self._do(tr("The notes are in"), CollectNotes())}
            case "gun":
                return self._gun_window()
            case "reveal" if view.on_paper:
                return {"gold": self._do(tr("Every note says Innocent"), EnterNotes(named=None))}
            case "reveal":
                rest = self._do(tr("Read the rest"), ReadNotes(all=True))
                return {"all": rest, "gold": self._do(tr("Next note · Space"), ReadNotes())}
            case "ask_shot":
                yes = self._do(tr("Yes, the Murderer"), AnswerShot(murderer=True))
                return {"yes": yes, "gold": self._do(tr("No, innocent"), AnswerShot(murderer=False))}
            case "ask_named":
                yes = self._do(tr("Yes, the gun"), AnswerNamed(gun=True))
                return {"yes": yes, "gold": self._do(tr("No gun"), AnswerNamed(gun=False))}
            case "ask_roles":
                return {"gold": self._do(tr("Pick a seat"), GoOn(), tr("Pick that player’s seat."))}
        text = tr("The whole story") if view.ending else tr("Round {n} · Space", n=view.round + 1)
        return {"gold": self._do(text, GoOn())}

    def _speaking(self) -> Offers:
        view, offers = self.host.view, Offers()
        if not view.gun_holder:
            offers["gun"] = Offer(tr("Show the gun"), partial(self._begin, "show"))
        if len(view.waiting) > 1:
            offers["notes"] = self._do(tr("Skip to the notes"), BeginNotes())
            offers["gold"] = self._do(tr("Next speaker · Space"), NextSpeaker())
        else:
            offers["gold"] = self._do(tr("Begin the notes · Space"), BeginNotes())
        return offers

    def _gun_window(self) -> Offers:
        view, offers, obstacle = self.host.view, Offers(), None
        if view.loaded:
            offers["gun"] = Offer(tr("Shoot"), partial(self._begin, "shoot"))
            if self.phase_timer.countdown is None:
                return offers | {"gold": Offer(tr("Start the countdown"), self.phase_timer.restart)}
            if self.phase_timer.countdown > 0 and not self.host.timer.timer.running:
                return offers | {"gold": Offer(tr("Resume the countdown"), self.host.timer.flip)}
            if self.phase_timer.countdown > 0:
                obstacle = tr("The gun has until the countdown ends.")
        if not view.on_paper:
            offers["all"] = self._do(tr("Read them all"), ReadNotes(all=True), obstacle)
        return offers | {"gold": self._do(tr("Read the first note"), ReadNotes(), obstacle)}

    def _ticked(self) -> None:
        if self.isVisible() and self.host.view.phase == "gun":
            self.refresh()

    def _begin(self, purpose: Purpose, *seats: str) -> None:
        holder = self.host.view.gun_holder
        self._pursue(Claim(purpose, seats or ((holder,) if holder and purpose == "shoot" else ())))

    def _pursue(self, claim: Claim | None) -> None:
        self._claim = claim
        self.setFocus()
        if claim and claim.complete and claim.purpose == "look":
            self._look_again(claim.seats[0])
        elif claim and claim.complete and self.host.view.on_paper:
            # The real gun is on the table, so there is no bluff to confirm.
            self._confirm()
        else:
            self.refresh()

    def _confirm(self) -> None:
        claim, self._claim = self._claim, None
        assert claim
        if not self.phase_timer.do(claim.command()):
            self.refresh()

    def _pick(self, player: str) -> None:
        view, claim, tile = self.host.view, self._claim, self.table.tiles[player]
        if self._entering:
            self.setFocus()
            self.phase_timer.do(EnterNotes(named=player) if view.phase == "reveal" else Unmask(player=player))
        elif tile.seat.chair.death:
            self.host.notify(tr("{name} is already dead.", name=view.name(player)))
        elif claim is None:
            self._offer_seat_moves(player)
        elif player not in claim.seats:
            kept = claim.seats[:-1] if claim.complete else claim.seats
            self._pursue(Claim(claim.purpose, (*kept, player)))

    def _offer_seat_moves(self, player: str) -> None:
        purposes: dict[Slot, Purpose] = {"look": "look"}
        purposes["gun"] = "shoot" if self.host.view.phase == "gun" else "show"
        items = [
            Action(self.offers[move].text, partial(self._begin, purpose, player))
            for move, purpose in reversed(purposes.items())
            if move in self.offers
        ]
        if items:
            pop_up(self.table.tiles[player], items)
