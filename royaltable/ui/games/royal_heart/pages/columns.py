"""A column for each Suitor: what the Scene grid and the Affection roll have in common."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from royaltable.core.text import figure
from royaltable.dice.chances import percent
from royaltable.games.royal_heart.commands.scenes import AdjustPool
from royaltable.games.royal_heart.prospects import Outlook, Prospects, prospects
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import HER_VIRTUE_NAMES, dice_text
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.suitor_menu import suitor_menu
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, SuitorHead
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import bound
from royaltable.ui.kit.widgets.button import icon_button
from royaltable.ui.kit.widgets.card import Card
from royaltable.ui.kit.widgets.choices import Stepper
from royaltable.ui.kit.widgets.layout import Keyed, row
from royaltable.ui.kit.widgets.menus import pop_up


class Column(Card):
    def __init__(self, host: CourtHost, player: str) -> None:
        super().__init__()
        self.host, self.player = host, player
        self.head = SuitorHead()
        self.pool = Stepper("", lambda step: host.do(self._adjustment(step)), Type(15, bold=True))
        self.more = icon_button("", "more", self._offer_more, "plain")
        # Equal shares whatever they hold, so that a click never moves the cells beside it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        bound(self, QWidget.setMinimumWidth, 116)

    def set(self, seat: Seat, shown: Prospects) -> None:
        court = self.host.state
        roomy = len(court.present) <= 6
        affection = "" if shown.affection is None else figure(shown.affection)
        if shown.now and shown.now.to_win is not None and roomy and court.phase == "scene":
            affection += f" · {percent(shown.now.to_win)}"
        self.head.set(seat, affection, _chances(shown.now) if shown.now else "")
        self.pool.name(tr("{name}'s pool", name=seat.name))
        self.pool.set(str(dice_text(court.pool(seat))) if roomy else court.pool(seat))
        self.host.bind(self.pool.less, self._adjustment(-1))
        self.host.bind(self.pool.more, self._adjustment(1))
        self.more.set(
            tr("{name}: more", name=seat.name), tip=tr("Tests, duels, his die, your pencil and corrections")
        )

    def _adjustment(self, dice: int) -> AdjustPool:
        return AdjustPool(player=self.player, dice=dice)

    def _offer_more(self) -> None:
        pop_up(self.more, suitor_menu(self, self.host, self.player))


def _chances(outlook: Outlook) -> str:
    gains = (f"{HER_VIRTUE_NAMES[virtue]} {percent(chance)}" for virtue, chance in outlook.to_gain.items())
    lines = [tr("Chance to gain Affection: {chances}", chances=", ".join(gains))]
    if outlook.to_win is not None:
        lines.append(tr("Chance to win or tie: {chance}", chance=percent(outlook.to_win)))
    return "\n".join(lines)


C = TypeVar("C", bound=Column)


class Columns(Generic[C]):
    def __init__(self, host: CourtHost, make: Callable[[CourtHost, str], C]) -> None:
        self._host = host
        self.layout: QBoxLayout = row(gap=6)
        self._columns = Keyed(self.layout, partial(make, host))

    @property
    def widgets(self) -> list[C]:
        return list(self._columns.widgets.values())

    def refresh(self) -> None:
        court = self._host.state
        shown = prospects(court, secrets=not self._host.secrets_hidden)
        for widget, seat in zip(
            self._columns.sync(seat.id for seat in court.present), court.present, strict=True
        ):
            widget.set(seat, shown[seat.id])
