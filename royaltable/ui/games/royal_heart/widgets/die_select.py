"""A Suitor's choice of die, with the real chance of the odd ones."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent, success_chance
from royaltable.games.royal_heart.commands.seating import ChooseDie
from royaltable.games.royal_heart.rolls import read_sides
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import die_name
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.dialogs import ask_text
from royaltable.ui.kit.widgets.choices import Select

USUAL = (2, 3, 4, 6, 8, 10, 12, 20, 100)
ANOTHER = 0


def die_options(current: int) -> dict[int, str]:
    return {sides: _die_text(sides) for sides in sorted({*USUAL, current})} | {ANOTHER: tr("Another…")}


def choose_die(parent: QWidget, host: CourtHost, player: str, sides: int) -> None:
    if sides == ANOTHER:
        prompt = tr("How many sides? A face over half of them succeeds.")
        ask_text(
            parent, tr("Another die"), prompt, tr("Use it"), partial(_use_typed, host, player), passing=True
        )
    else:
        host.do(ChooseDie(player=player, sides=sides))


def _use_typed(host: CourtHost, player: str, text: str) -> None:
    host.do_or_raise(ChooseDie(player=player, sides=read_sides(text)))


def _die_text(sides: int) -> str:
    if sides == 2:
        return tr("Coin")
    return f"{die_name(sides)} · {percent(success_chance(sides))}" if sides % 2 else str(die_name(sides))


class DieSelect(Select[int]):
    def __init__(self, host: CourtHost) -> None:
        super().__init__(tr("Die"), {}, self._choose)
        self._host, self._player = host, ""
        self.setMinimumContentsLength(5)

    def show_seat(self, seat: Seat) -> None:
        self._player = seat.id
        self.setAccessibleName(tr("{name}: die", name=seat.name))
        self.offer(die_options(seat.sides))
        self.set(seat.sides)

    def _choose(self, sides: int) -> None:
        choose_die(self, self._host, self._player, sides)
