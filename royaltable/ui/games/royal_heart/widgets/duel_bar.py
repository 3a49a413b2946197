"""A duel or a contest that is waiting for dice."""

from functools import partial

from royaltable.games.royal_heart.commands.duels import (
    CallOffDuel,
    Challenge,
    RollDuel,
    duel_request,
    duel_winner,
)
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.state import OpenDuel
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES, dice_text
from royaltable.messages import Argument, tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.games.royal_heart.widgets.real_dice import FacesOrSuccesses
from royaltable.ui.kit.paint.type import STRONG
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.label import Label
from royaltable.ui.kit.widgets.layout import row
from royaltable.ui.kit.widgets.tile import steady


def announce(host: CourtHost, duel: Challenge | OpenDuel) -> None:
    """Say how a duel or a contest came out, unless it is still waiting."""
    if host.state.duel:
        return
    winner = duel_winner(host.state, duel)
    test = winner.wooing.last_test
    if test and test.label:
        host.notify(tr("{name} wins. {story}", name=winner.name, story=test.narration).strip())
    else:
        host.notify(tr("{name} wins the duel, and a die.", name=winner.name))


class DuelBar(Card):
    def __init__(self, host: CourtHost) -> None:
        super().__init__()
        self._host = host
        self._latest: OpenDuel | None = None
        self._prompt = steady(Label("", STRONG, lines=2, smallest=10))
        self._dice = FacesOrSuccesses(host, RollDuel)
        self._dice.faces.entered.connect(self._entered)
        self._call_off = Button(tr("Call it off"), kind="quiet", small=True)
        self._roll = Button(tr("Roll for him"), icon="die", small=True)
        row((self._prompt, 3), (self._dice, 2), self._roll, self._call_off, margin=(10, 3), on=self)

    def refresh(self) -> None:
        court, duel = self._host.state, self._host.state.duel
        if duel is None:
            self._dice.set(None, "")
            self.hide()
            return
        self._latest, request = duel, duel_request(court, duel)
        name, virtue = seat_of(court, request.character).name, SUITOR_VIRTUE_NAMES[duel.virtue]
        terms: dict[str, Argument] = {"virtue": virtue, "name": name, "dice": dice_text(len(request.sides))}
        self._prompt.set(
            tr("A duel of {virtue}: {dice} for {name}", **terms)
            if duel.event is None
            else tr("A contest of {virtue}: {dice} for {name}", **terms)
        )
        self._host.bind(self._call_off, CallOffDuel(request=duel.id))
        self._host.bind(self._roll, RollDuel(request=duel.id), partial(self._roll_for_him, duel.id))
        self.show()
        self._dice.set(request, name, focus=not self._host.moved_by_phone)

    def _roll_for_him(self, request: str) -> None:
        if self._host.do(RollDuel(request=request)):
            self._entered()

    def _entered(self) -> None:
        if self._latest:
            announce(self._host, self._latest)
