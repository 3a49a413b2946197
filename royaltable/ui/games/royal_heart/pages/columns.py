"""A column for each Suitor: what the Scene grid and the Affection roll have in common."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from royaltable.core.text import figure
from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.scenes import AdjustPool
from royaltable.games.royal_heart.moves import dice_text
from royaltable.games.royal_heart.state import VIRTUES, Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.suitor_menu import suitor_menu
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, SuitorHead, shows_affection
from royaltable.ui.kit.paint.type import Type
from royaltable.ui.kit.theme import px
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
        self.pool = Stepper("", self._adjust, Type(15, bold=True))
        self.more = icon_button("", "more", self._offer_more, "plain")
        # Equal shares whatever they hold, so that a click never moves the cells beside it.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(px(116))

    def set(self, seat: Seat, winning: str) -> None:
        """`winning` is his chance to win the game, if it is to be shown."""
        court = self.host.state
        roomy = len(court.present) <= 6
        affection = figure(seat.affection) if shows_affection(self.host) else ""
        if winning and roomy and court.phase == "scene":
            affection += f" · {winning}"
        self.head.set(seat, affection, self._prospects(seat, winning))
        self.pool.name(tr("{name}'s pool", name=seat.name))
        self.pool.set(dice_text(court.pool(seat)) if roomy else court.pool(seat))
        self.more.set(tr("{name}: more", name=seat.name), tip=tr("Tests, duels, his die and corrections"))

    def _prospects(self, seat: Seat, winning: str) -> str:
        if self.host.secrets_hidden or seat.wooing.roll:
            return ""
        gains = (f"{tr(v.title())} {percent(chances.to_gain(self.host.state, seat, v))}" for v in VIRTUES)
        text = tr("Chance to gain Affection: {chances}", chances=", ".join(gains))
        return text + "\n" + tr("Chance to win or tie: {chance}", chance=winning) if winning else text

    def _adjust(self, step: int) -> None:
        self.host.do(AdjustPool(player=self.player, dice=step))

    def _offer_more(self) -> None:
        pop_up(self.more, suitor_menu(self, self.host, self.player))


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
        wins = {} if court.planned or self._host.secrets_hidden else chances.to_win(court)
        for widget, seat in zip(
            self._columns.sync(seat.id for seat in court.present), court.present, strict=True
        ):
            widget.set(seat, percent(wins[seat.id]) if wins else "")
