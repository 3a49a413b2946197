"""Everything that happens in the open, round the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from royaltable.core.game import Command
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
from royaltable.ui.games.murder.claim import Claim, Purpose
from royaltable.ui.games.murder.pages.base import Move, MurderPage, Offer
from royaltable.ui.games.murder.prompts import prompt
from royaltable.ui.games.murder.table.seats import seats_of
from royaltable.ui.games.murder.table.table_centre import Middle, middle_of
from royaltable.ui.games.murder.timing import MurderDesk, Pacer
from royaltable.ui.games.murder.widgets.round_table import RoundTable
from royaltable.ui.kit.menus import Action, pop_up
from royaltable.ui.kit.widgets.layout import column
from royaltable.ui.kit.words import tr

Offers = dict[Move, Offer]


class RoundPage(MurderPage):
    def __init__(self, desk: MurderDesk, pacer: Pacer, look_again: Callable[[str], object]) -> None:
        super().__init__(desk, pacer)
        self._look_again = look_again
        self._claim: Claim | None = None
        self._moment: object = None
        self.table = RoundTable(self._pick)
        column((self.table, 1), self.foot, gap=10, on=self)
        desk.timer.ticked.connect(self._ticked)

    def refresh(self) -> None:
        view = self.desk.view
        moment = (view.game, view.round, view.phase, view.shot, view.gun_holder)
        if moment != self._moment or self.isHidden():
            self._moment, self._claim = moment, None
        if claim := self._claim:
            self.table.set(
                seats_of(view, claim.seats), Middle(claim.prompt(view)), picking=not claim.complete
            )
            obstacle = None if claim.complete else tr("Pick a seat first.")
            confirm = Offer(claim.verb if claim.complete else tr("Pick a seat"), self._confirm, obstacle)
            self.offer({"back": Offer(tr("Back out"), self.escape), "gold": confirm})
            return
        middle = middle_of(view, prompt(view))
        if view.phase == "gun":
            middle = middle._replace(countdown=self.pacer.countdown)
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
        return self.desk.view.on_paper and self.desk.view.phase in ("reveal", "ask_roles")

    def _do(self, text: str, command: Command[Any], obstacle: str | None = None) -> Offer:
        return Offer(text, partial(self.pacer.do, command), obstacle)

    def _asides(self) -> Offers:
        view, offers = self.desk.view, Offers()
        if not view.ending and not view.phase.startswith("ask"):
            offers["call_off"] = self.call_off()
        if view.on_paper and view.phase in ("draw", "speak", "write"):
            offers["print"] = self.print_slips()
        if not view.on_paper and view.phase in ("speak", "gun"):
            offers["look"] = Offer(tr("Look again"), partial(self._begin, "look"))
        return offers

    def _moves(self) -> Offers:
        view = self.desk.view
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
        view, offers = self.desk.view, Offers()
        if not view.gun_holder:
            offers["gun"] = Offer(tr("Show the gun"), partial(self._begin, "show"))
        if len(view.waiting) > 1:
            offers["notes"] = self._do(tr("Skip to the notes"), BeginNotes())
            offers["gold"] = self._do(tr("Next speaker · Space"), NextSpeaker())
        else:
            offers["gold"] = self._do(tr("Begin the notes · Space"), BeginNotes())
        return offers

    def _gun_window(self) -> Offers:
        view, offers, obstacle = self.desk.view, Offers(), None
        if view.loaded:
            offers["gun"] = Offer(tr("Shoot"), partial(self._begin, "shoot"))
            if self.pacer.countdown is None:
                return offers | {"gold": Offer(tr("Start the countdown"), self.pacer.restart)}
            if self.pacer.countdown > 0 and not self.desk.timer.timer.running:
                return offers | {"gold": Offer(tr("Resume the countdown"), self.desk.timer.flip)}
            if self.pacer.countdown > 0:
                obstacle = tr("The gun has until the countdown ends.")
        if not view.on_paper:
            offers["all"] = self._do(tr("Read them all"), ReadNotes(all=True), obstacle)
        return offers | {"gold": self._do(tr("Read the first note"), ReadNotes(), obstacle)}

    def _ticked(self) -> None:
        if self.isVisible() and self.desk.view.phase == "gun":
            self.refresh()

    def _begin(self, purpose: Purpose, *seats: str) -> None:
        holder = self.desk.view.gun_holder
        self._pursue(Claim(purpose, seats or ((holder,) if holder and purpose == "shoot" else ())))

    def _pursue(self, claim: Claim | None) -> None:
        self._claim = claim
        self.setFocus()
        if claim and claim.complete and claim.purpose == "look":
            self._look_again(claim.seats[0])
        elif claim and claim.complete and self.desk.view.on_paper:
            # The real gun is on the table, so there is no bluff to confirm.
            self._confirm()
        else:
            self.refresh()

    def _confirm(self) -> None:
        claim, self._claim = self._claim, None
        assert claim
        if not self.pacer.do(claim.command()):
            self.refresh()

    def _pick(self, player: str) -> None:
        view, claim, tile = self.desk.view, self._claim, self.table.tiles[player]
        if self._entering:
            self.setFocus()
            self.pacer.do(EnterNotes(named=player) if view.phase == "reveal" else Unmask(player=player))
        elif tile.seat.chair.death:
            self.desk.tell(tr("{name} is already dead.", name=view.name(player)))
        elif claim is None:
            self._offer_seat_moves(player)
        elif player not in claim.seats:
            kept = claim.seats[:-1] if claim.complete else claim.seats
            self._pursue(Claim(claim.purpose, (*kept, player)))

    def _offer_seat_moves(self, player: str) -> None:
        purposes: dict[Move, Purpose] = {"look": "look"}
        purposes["gun"] = "shoot" if self.desk.view.phase == "gun" else "show"
        items = [
            Action(self.offers[move].text, partial(self._begin, purpose, player))
            for move, purpose in reversed(purposes.items())
            if move in self.offers
        ]
        if items:
            pop_up(self.table.tiles[player], items)
