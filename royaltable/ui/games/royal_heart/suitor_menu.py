"""The less frequent things that she can do to one Suitor."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import CorrectAffection
from royaltable.games.royal_heart.commands.comings import Withdraw
from royaltable.games.royal_heart.commands.duels import first_duel
from royaltable.games.royal_heart.commands.scenes import CallTest
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, SuitorVirtue
from royaltable.games.royal_heart.state import Seat
from royaltable.games.royal_heart.terms import SUITOR_VIRTUE_NAMES
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.deed_menus import charms_menu, favor_menu
from royaltable.ui.games.royal_heart.dialogs.duel_dialog import DuelDialog
from royaltable.ui.games.royal_heart.dialogs.roster_dialogs import offer_withdrawal
from royaltable.ui.games.royal_heart.loaders import mend, pencil_story
from royaltable.ui.games.royal_heart.widgets.die_select import choose_die, die_options
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost, why_no_mending
from royaltable.ui.games.royal_heart.widgets.real_dice import ask_faces
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def suitor_menu(parent: QWidget, host: CourtHost, player: str) -> list[Item]:
    court = host.state
    seat = seat_of(court, player)
    items: list[Item] = []
    if court.phase in ("scene", "affection") and seat in court.yet_to_roll:
        items += [*(_test(parent, host, seat, virtue) for virtue in SUITOR_VIRTUES), SEPARATOR]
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
        *favor_menu(host, player),
        Submenu(tr("His die"), dice),
        SEPARATOR,
        Submenu(tr("His Charms"), charms_menu(parent, host, player)),
        Action(tr("His questions…"), partial(pencil_story, parent, host, player)),
        Action(
            tr("Mend a Scene…"),
            partial(mend, parent, host, player),
            obstacle=partial(why_no_mending, host),
        ),
        host.action(tr("Correct Affection: up 1"), CorrectAffection(player=player, by=1)),
        host.action(tr("Correct Affection: down 1"), CorrectAffection(player=player, by=-1)),
    ]
    leave = partial(offer_withdrawal, parent, host, seat)
    return [*items, SEPARATOR, host.action(tr("Withdraw…"), Withdraw(player=player), run=leave)]


def _test(parent: QWidget, host: CourtHost, seat: Seat, virtue: SuitorVirtue) -> Item:
    def action(text: str, passed: bool | None) -> Action:
        test = CallTest(player=seat.id, virtue=virtue, passed=passed)
        return host.action(text, test, run=partial(_call_test, host, test))

    def enter(faces: list[int]) -> None:
        host.do_or_raise(CallTest(player=seat.id, virtue=virtue, faces=faces))
        _tell(host, seat.id)

    chance = percent(chances.to_pass(seat, virtue))
    text = tr("Test {virtue} ({chance})", virtue=SUITOR_VIRTUE_NAMES[virtue], chance=chance)
    if host.real_dice:
        typed = Action(tr("Type the faces…"), partial(ask_faces, parent, seat, virtue, enter))
        return Submenu(text, [action(tr("Pass"), True), action(tr("Fail"), False), typed])
    return action(text, None)


def _call_test(host: CourtHost, test: CallTest) -> None:
    if host.do(test):
        _tell(host, test.player)


def _tell(host: CourtHost, player: str) -> None:
    seat = seat_of(host.state, player)
    if seat.wooing.last_test and seat.wooing.last_test.passed:
        host.notify(tr("{name} passed. Add a die if it earns one.", name=seat.name))
    else:
        host.notify(tr("{name} failed.", name=seat.name))


def _duel(parent: QWidget, host: CourtHost, player: str) -> None:
    DuelDialog(parent, host, player).present()
