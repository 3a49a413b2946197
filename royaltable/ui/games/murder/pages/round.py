"""Everything that happens in the open, round the table."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QHideEvent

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
from royaltable.games.murder.prompts import prompt
from royaltable.games.murder.view import PATIENCE_SECONDS
from royaltable.messages import msg, tr
from royaltable.ui.games.murder.claim import Claim, Purpose
from royaltable.ui.games.murder.going_dialog import GoingDialog
from royaltable.ui.games.murder.host import Laptop, MurderHost, connected, shown
from royaltable.ui.games.murder.pages.base import MurderPage, Offer, Slot
from royaltable.ui.games.murder.pages.timing import Wait
from royaltable.ui.games.murder.table.seats import seats_of
from royaltable.ui.games.murder.table.table_centre import TableCentre, centre_of
from royaltable.ui.games.murder.widgets.round_table import RoundTable
from royaltable.ui.kit.widgets.button import Do
from royaltable.ui.kit.widgets.layout import column
from royaltable.ui.kit.widgets.menus import Action, pop_up


class RoundPage(MurderPage):
    def __init__(self, host: MurderHost, laptop: Laptop, print_slips: Do) -> None:
        super().__init__(host)
        self._laptop, self._print_slips = laptop, print_slips
        self._claim: Claim | None = None
        self._moment: object = None
        self._patience = Wait(self)
        self.table = RoundTable(self._pick)
        column((self.table, 1), self.foot, gap=10, on=self)
        host.timer.ticked.connect(self._ticked)

    def refresh(self) -> None:
        view = shown(self.host)
        if view.patient:
            self._patience.start(view.notes_began + PATIENCE_SECONDS - self.host.now)
        moment = (view.deal, view.round, view.phase, view.living, view.gun_holder)
        if moment != self._moment or self.isHidden():
            self._moment = moment
            self._keep(None)
        if claim := self._claim:
            self.table.set(
                seats_of(view, connected(self.host, view), claim.seats),
                TableCentre(claim.prompt(view)),
                picking=not claim.complete,
            )
            confirm = Offer(claim.verb, claim.move(view), self._confirm)
            if not claim.complete:
                confirm = Offer(tr("Pick a seat"), wait=tr("Pick a seat first."))
            self.offer({"back": Offer(tr("Back out"), run=self.escape), "gold": confirm})
            return
        centre = centre_of(view, prompt(view))
        if view.gun_may_fire:
            centre = centre._replace(countdown=self.host.countdown_left)
        if self._entering_notes:
            line = msg("If one bears a name, pick that player’s seat.")
            centre = centre._replace(prompt=centre.prompt._replace(line=line))
        self.table.set(
            seats_of(view, connected(self.host, view)),
            centre,
            picking=self._entering_notes or bool(view.wanted_role),
        )
        self.offer(self._offers())

    def escape(self) -> None:
        self._pursue(None)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._keep(None)

    def _keep(self, claim: Claim | None) -> None:
        """A shot takes several clicks, and the Murderer's phone must not read the notes in between."""
        self._claim = claim
        aiming = claim and claim.purpose == "shoot"
        self.host.hold_countdown(msg("Someone is taking aim at the laptop.") if aiming else None)

    @property
    def _entering_notes(self) -> bool:
        return not self.host.obstacle(EnterNotes(named=None))

    def _offers(self) -> dict[Slot, Offer]:
        """Each button takes the first of its moves that the rules allow, and is hidden if there is none."""
        offers = self._countdown_offers()
        for slot, offer in self._candidates():
            if slot not in offers and not (offer.move and self.host.obstacle(offer.move)):
                offers[slot] = offer
        return offers

    def _countdown_offers(self) -> dict[Slot, Offer]:
        """While the gun has its time the reading stays in sight, and says what it is waiting for."""
        view, left = self.host.view, self.host.countdown_left
        if not view.gun_may_fire:
            return {}
        if left is None:
            return {"gold": Offer(tr("Start the countdown"), run=self.host.begin_countdown)}
        if left and not self.host.timer.timer.running:
            return {"gold": Offer(tr("Resume the countdown"), run=self.host.timer.flip)}
        first, rest = self._reading()
        return {"gold": first} if view.on_paper else {"gold": first, "all": rest}

    def _candidates(self) -> Iterator[tuple[Slot, Offer]]:
        view = self.host.view
        yield "call_off", self.call_off()
        if view.on_paper and view.phase in ("draw", "speak", "write"):
            yield "print", Offer(tr("Print slips…"), run=self._print_slips)
        for purpose, text in _claims().items():
            slot: Slot = "look" if purpose == "look" else "gun"
            yield slot, Offer(text, Claim(purpose).move(view), partial(self._begin, purpose))
        if view.phase in ("draw", "write") and not view.on_paper:
            hint = tr("If a phone has failed, click its player’s seat.")
            yield "gold", Offer(tr("Waiting for the phones"), wait=hint)
        yield "gold", Offer(tr("Everyone has drawn"), PassHat())
        if not self.host.obstacle(NextSpeaker()):
            yield "gold", Offer(tr("Next speaker · Space"), NextSpeaker())
            yield "notes", Offer(tr("Skip to the notes"), BeginNotes())
        yield "gold", Offer(tr("Begin the notes · Space"), BeginNotes())
        yield "gold", Offer(tr("The notes are in"), CollectNotes())
        first, rest = self._reading()
        yield "gold", first
        yield "all", rest
        yield "gold", Offer(tr("Every note says Innocent"), EnterNotes(named=None))
        if view.shot:
            yield "yes", Offer(tr("Yes, the Murderer"), AnswerShot(player=view.shot, murderer=True))
            yield "gold", Offer(tr("No, innocent"), AnswerShot(player=view.shot, murderer=False))
        if view.named:
            yield "yes", Offer(tr("Yes, the gun"), AnswerNamed(player=view.named, gun=True))
            yield "gold", Offer(tr("No gun"), AnswerNamed(player=view.named, gun=False))
        onward = tr("The whole story") if view.ending else tr("Round {n} · Space", n=view.round + 1)
        yield "gold", Offer(onward, GoOn())
        yield "gold", Offer(tr("Pick a seat"), wait=tr("Pick that player’s seat."))

    def _reading(self) -> tuple[Offer, Offer]:
        one, rest = tr("Read the first note"), tr("Read them all")
        if self.host.view.notes:
            one, rest = tr("Next note · Space"), tr("Read the rest")
        return Offer(one, ReadNotes()), Offer(rest, ReadNotes(all=True))

    def _ticked(self) -> None:
        if self.isVisible() and self.host.view.gun_may_fire:
            self.refresh()

    def _begin(self, purpose: Purpose) -> None:
        holder = self.host.view.gun_holder
        self._pursue(Claim(purpose, (holder,) if holder and purpose == "shoot" else ()))

    def _pursue(self, claim: Claim | None) -> None:
        if claim and (obstacle := self.host.obstacle(claim.move(self.host.view))):
            self.host.notify(obstacle)
            return
        self._keep(claim)
        self.setFocus()
        if claim and claim.complete and claim.purpose == "look":
            self._laptop.begin_look(claim.seats[0])
        elif claim and claim.complete and self.host.view.on_paper:
            # The real gun is on the table, so there is no bluff to confirm.
            self._confirm()
        else:
            self.refresh()

    def _confirm(self) -> None:
        claim = self._claim
        assert claim
        self._keep(None)
        if not self.host.do(claim.move(self.host.view)):
            self.refresh()

    def _pick(self, player: str) -> None:
        role, claim = self.host.view.wanted_role, self._claim
        if role or self._entering_notes:
            self.setFocus()
            self.host.do(Unmask(player=player, role=role) if role else EnterNotes(named=player))
        elif claim is None:
            self._offer_seat_moves(player)
        elif player not in claim.seats:
            kept = claim.seats[:-1] if claim.complete else claim.seats
            self._pursue(Claim(claim.purpose, (*kept, player)))

    def _offer_seat_moves(self, player: str) -> None:
        host, items = self.host, []
        for purpose, text in _claims().items():
            if not host.obstacle(Claim(purpose).move(host.view)):
                claim = Claim(purpose, (player,))
                items.append(host.action(text, claim.move(host.view), run=partial(self._pursue, claim)))
        view = shown(host)
        if view.at_once and player in view.living:
            items.append(Action(tr("Use the laptop instead"), partial(self._laptop.lend, player)))
        if player in view.present:
            items.append(Action(tr("Has to go…"), lambda: GoingDialog(self, host, player).present()))
        if items:
            pop_up(self.table.tiles[player], items)


def _claims() -> dict[Purpose, str]:
    return {"show": tr("Show the gun"), "shoot": tr("Shoot"), "look": tr("Look again")}
