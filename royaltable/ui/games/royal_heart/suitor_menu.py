"""The less frequent things that she can do to one Suitor."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import CorrectAffection
from royaltable.games.royal_heart.commands.comings import Withdraw
from royaltable.games.royal_heart.commands.duels import first_duel
from royaltable.games.royal_heart.commands.scenes import CallTest, GiveFavor
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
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
        items.append(host.action(tr("Challenge a rival…"), first_duel(court, player), run=duel))
    dice = [
        Action(
            text, partial(choose_die, parent, host, player, sides), checked=partial(seat.sides.__eq__, sides)
        )
        for sides, text in die_options(seat.sides).items()
    ]
    items += [
        host.action(tr("Give Favor"), GiveFavor(player=player)),
        Submenu(tr("His die"), dice),
        SEPARATOR,
        host.action(tr("Correct Affection: up 1"), CorrectAffection(player=player, by=1)),
        host.action(tr("Correct Affection: down 1"), CorrectAffection(player=player, by=-1)),
    ]
    if court.phase == "interlude":
        leave = partial(offer_withdrawal, parent, host, seat)
        items += [SEPARATOR, host.action(tr("Withdraw…"), Withdraw(player=player), run=leave)]
    return items


def _test(host: CourtHost, seat: Seat, virtue: SuitorVirtue) -> Item:
    def action(text: str, passed: bool | None) -> Action:
        test = CallTest(player=seat.id, virtue=virtue, passed=passed)
        return host.action(text, test, run=partial(_call_test, host, test))

    chance = percent(chances.to_pass(seat, virtue))
    text = tr("Test {virtue} ({chance})", virtue=SUITOR_VIRTUE_NAMES[virtue], chance=chance)
    if host.real_dice:
        return Submenu(text, [action(tr("Pass"), True), action(tr("Fail"), False)])
    return action(text, None)


def _call_test(host: CourtHost, test: CallTest) -> None:
    if host.do(test):
        seat = seat_of(host.state, test.player)
        if seat.wooing.last_test and seat.wooing.last_test.passed:
            host.notify(tr("{name} passed. Add a die if it earns one.", name=seat.name))
        else:
            host.notify(tr("{name} failed.", name=seat.name))


def _duel(parent: QWidget, host: CourtHost, player: str) -> None:
    DuelDialog(parent, host, player).present()
