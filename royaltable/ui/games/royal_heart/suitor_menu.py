"""The less frequent things that she can do to one Suitor."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import CorrectAffection
from royaltable.games.royal_heart.commands.duels import challenge_obstacle
from royaltable.games.royal_heart.commands.scenes import CallTest, GiveFavor
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.dialogs.duel_dialog import DuelDialog
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_withdrawal
from royaltable.ui.games.royal_heart.widgets.die_select import choose_die, die_options
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def suitor_menu(parent: QWidget, host: CourtHost, player: str) -> list[Item]:
    court = host.state
    seat = seat_of(court, player)
    items: list[Item] = []
    if court.phase in ("scene", "affection") and not seat.wooing.roll:
        items += [*(_test(host, seat, virtue) for virtue in SUITOR_VIRTUES), SEPARATOR]
    if court.phase == "scene" and court.rules.duels:
        duel = partial(_duel, parent, host, player)
        items.append(
            Action(tr("Challenge a rival…"), duel, obstacle=partial(challenge_obstacle, court, seat))
        )
    favor = GiveFavor(player=player)
    dice = [
        Action(
            text, partial(choose_die, parent, host, player, sides), checked=partial(seat.sides.__eq__, sides)
        )
        for sides, text in die_options(seat.sides).items()
    ]
    items += [
        Action(tr("Give Favor"), partial(host.do, favor), obstacle=partial(host.obstacle, favor)),
        Submenu(tr("His die"), dice),
        SEPARATOR,
        Action(tr("Correct Affection: up 1"), partial(host.do, CorrectAffection(player=player, by=1))),
        Action(tr("Correct Affection: down 1"), partial(host.do, CorrectAffection(player=player, by=-1))),
    ]
    if court.phase == "interlude":
        items += [SEPARATOR, Action(tr("Withdraw…"), partial(offer_withdrawal, parent, host, seat))]
    return items


def _test(host: CourtHost, seat: Seat, virtue: SuitorVirtue) -> Item:
    text = tr(
        "Test {virtue} ({chance})", virtue=tr(virtue.title()), chance=percent(chances.to_pass(seat, virtue))
    )
    call = partial(_call_test, host, seat.id, virtue)
    if host.real_dice:
        return Submenu(
            text, [Action(tr("Pass"), partial(call, True)), Action(tr("Fail"), partial(call, False))]
        )
    return Action(text, partial(call, None))


def _call_test(host: CourtHost, player: str, virtue: SuitorVirtue, passed: bool | None) -> None:
    if host.do(CallTest(player=player, virtue=virtue, passed=passed)):
        seat = seat_of(host.state, player)
        won = seat.wooing.last_test and seat.wooing.last_test.passed
        outcome = tr("{name} passed. Add a die if it earns one.") if won else tr("{name} failed.")
        host.notify(outcome.format(name=seat.name))


def _duel(parent: QWidget, host: CourtHost, player: str) -> None:
    DuelDialog(parent, host, player).present()
