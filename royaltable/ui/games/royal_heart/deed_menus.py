"""What she can do with one cell of the grid, or with a Suitor's Favor, besides the usual click."""

from functools import partial

from PySide6.QtWidgets import QWidget

from royaltable.dice.chances import percent
from royaltable.games.royal_heart.chances import to_outduel
from royaltable.games.royal_heart.commands.claims import WaveOff
from royaltable.games.royal_heart.commands.duels import Contest
from royaltable.games.royal_heart.commands.mending import MendEvent, Outcome
from royaltable.games.royal_heart.commands.pencil import SwapCharm
from royaltable.games.royal_heart.commands.scenes import GiveFavor, TakeBackFavor
from royaltable.games.royal_heart.deeds import claim_on
from royaltable.games.royal_heart.moves import seat_of, spares_for, suitor_of
from royaltable.games.royal_heart.setting import SuitorVirtue
from royaltable.games.royal_heart.state import DeedKind
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.loaders import pencil_charm, pencil_event
from royaltable.ui.games.royal_heart.widgets.duel_bar import announce
from royaltable.ui.games.royal_heart.widgets.parts import (
    CourtHost,
)
from royaltable.ui.kit.widgets.menus import SEPARATOR, Action, Item, Submenu


def charm_menu(parent: QWidget, host: CourtHost, player: str, place: int) -> list[Item]:
    return [
        *_wave_off(host, player, "charm", place),
        *_changes(parent, host, player, place),
        _new_charm(parent, host, player),
    ]


def charms_menu(parent: QWidget, host: CourtHost, player: str) -> list[Item]:
    """The same for each of his Charms, with no right click and between Scenes too."""
    charms = enumerate(seat_of(host.state, player).charms)
    each = (Submenu(charm.label, _changes(parent, host, player, place)) for place, charm in charms)
    return [*each, SEPARATOR, _new_charm(parent, host, player)]


def _new_charm(parent: QWidget, host: CourtHost, player: str) -> Item:
    return Action(tr("Write a Charm…"), partial(pencil_charm, parent, host, player, None))


def _changes(parent: QWidget, host: CourtHost, player: str, place: int) -> list[Item]:
    suitor = suitor_of(seat_of(host.state, player))
    spares = [
        host.action(
            f"{suitor.spare_charms[n].label}: {suitor.spare_charms[n].text}",
            SwapCharm(player=player, charm=place, spare=n),
        )
        for n in spares_for(suitor, place)
    ]
    return [
        *([Submenu(tr("Swap it for a spare"), spares)] if spares else []),
        Action(tr("Reword or strike it…"), partial(pencil_charm, parent, host, player, place)),
    ]


def event_menu(parent: QWidget, host: CourtHost, player: str, place: int) -> list[Item]:
    mends: dict[Outcome, str] = {
        "earned": tr("Mend: he passed"),
        "failed": tr("Mend: he failed"),
        "untried": tr("Mend: he has not tried"),
    }
    tried = host.state.events[place].test and place in seat_of(host.state, player).wooing.tried
    return [
        *_wave_off(host, player, "event", place),
        *(
            host.action(text, MendEvent(player=player, event=place, outcome=to))
            for to, text in mends.items()
            if tried
        ),
        Action(tr("Reword or strike it…"), partial(pencil_event, parent, host, place)),
        Action(tr("Write an Event…"), partial(pencil_event, parent, host, None)),
    ]


def rivals_menu(host: CourtHost, player: str, place: int, virtue: SuitorVirtue) -> list[Item]:
    """For a contest, with his chance against each."""
    seat, items = seat_of(host.state, player), list[Item]()
    for rival in host.state.present:
        if rival is not seat:
            contest = Contest(challenger=player, defender=rival.id, event=place, real_dice=host.real_dice)
            text = tr(
                "Against {name} ({chance})", name=rival.name, chance=percent(to_outduel(seat, rival, virtue))
            )
            items.append(host.action(text, contest, run=partial(_hold, host, contest)))
    return items


def favor_menu(host: CourtHost, player: str) -> list[Item]:
    return [
        host.action(tr("Give Favor"), GiveFavor(player=player)),
        host.action(tr("Take Favor back"), TakeBackFavor(player=player)),
    ]


def _hold(host: CourtHost, contest: Contest) -> None:
    if host.do(contest):
        announce(host, contest)


def _wave_off(host: CourtHost, player: str, kind: DeedKind, place: int) -> list[Item]:
    claim = claim_on(host.state, seat_of(host.state, player), kind, place)
    return [host.action(tr("Wave off his claim"), WaveOff(claim=claim.id))] if claim else []
