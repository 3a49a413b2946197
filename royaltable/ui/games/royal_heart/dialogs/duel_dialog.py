"""Setting up a duel: whom he challenges, and the Virtue that he names."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.duels import duellists, first_duel
from royaltable.games.royal_heart.moves import seat_of, suitor_of
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.duel_bar import announce
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, both_names
from royaltable.ui.kit.dialogs import Dialog
from royaltable.ui.kit.widgets.choices import Choice, Select
from royaltable.ui.kit.widgets.label import caption, paragraph


class DuelDialog(Dialog):
    def __init__(self, parent: QWidget, host: CourtHost, challenger: str) -> None:
        court = host.state
        self._host, self._duel = host, first_duel(court, challenger)
        self._duel.real_dice = host.real_dice
        rivals = {seat.id: both_names(seat) for seat in court.present if seat.id != challenger}
        self._rival = Select(tr("Defender"), rivals, self._pick_rival)
        virtues = {virtue: str(name) for virtue, name in SUITOR_VIRTUE_NAMES.items()}
        self._virtue = Choice(tr("Virtue"), virtues, self._pick_virtue)
        self._odds = paragraph(tone="text")
        title = tr("{name} throws down the glove", name=seat_of(court, challenger).name)
        items = (
            caption(tr("Defender")),
            self._rival,
            caption(tr("The challenger names the Virtue")),
            self._virtue,
        )
        super().__init__(parent, title, *items, self._odds)
        self.add_button(tr("Cancel"), self.reject, "quiet")
        self._go = self.add_button(tr("Fight"), self._fight, "gold")
        self._refresh()

    def _pick_rival(self, player: str) -> None:
        self._duel.defender = player
        self._refresh()

    def _pick_virtue(self, virtue: SuitorVirtue) -> None:
        self._duel.virtue = virtue
        self._refresh()

    def _refresh(self) -> None:
        virtue, (one, other) = self._duel.virtue, duellists(self._host.state, self._duel)
        self._rival.set(other.id)
        self._virtue.set(virtue)
        chance = chances.to_outduel(one, other, virtue)
        odds = (
            tr(
                "{name} rolls {dice} and wins {chance} of the time.",
                name=seat.name,
                dice=suitor_of(seat).virtues.rating(virtue),
                chance=percent(wins),
            )
            for seat, wins in ((one, chance), (other, 1 - chance))
        )
        self._odds.set("\n".join([*odds, tr("The defender wins a tie.")]))
        self._host.bind(self._go, self._duel, partial(self.attempt, self._fight))

    def _fight(self) -> None:
        self._host.do_or_raise(self._duel)
        announce(self._host, self._duel)
