"""Murder's steps and pages. A page is imported when it is first due, so that a saved game opens sooner."""

from typing import Protocol

from PySide6.QtWidgets import QWidget

from royaltable.games.murder.commands.seating import Reseat
from royaltable.messages import msg, tr
from royaltable.ui.frame.game_panel import Route, Step
from royaltable.ui.games.murder.host import Laptop, MurderHost
from royaltable.ui.games.murder.pages.base import MurderPage


class _Panel(Protocol):
    host: MurderHost
    laptop: Laptop

    def print_slips(self) -> None: ...


def preview_slips(parent: QWidget, host: MurderHost) -> None:
    from royaltable.ui.games.murder.printout import pages
    from royaltable.ui.kit.printing import preview

    preview(parent, host.preferences, tr("Murder slips"), pages(list(host.view.present.values())))


def ask_who_goes(page: MurderPage) -> None:
    from royaltable.ui.games.murder.going_dialog import GoingDialog

    page.escape()
    GoingDialog(page, page.host).present()


def _seat(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.seat import SeatPage

    return SeatPage(panel.host, panel.print_slips)


def _draw(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.look import DrawPage

    return DrawPage(panel.host, panel.laptop)


def _second_look(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.look import SecondLookPage

    return SecondLookPage(panel.host, panel.laptop)


def _note(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.note import NotePage

    return NotePage(panel.host, panel.laptop)


def _round(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.round import RoundPage

    return RoundPage(panel.host, panel.laptop, panel.print_slips)


def _over(panel: _Panel) -> MurderPage:
    from royaltable.ui.games.murder.pages.over import OverPage

    return OverPage(panel.host)


STEPS = {
    "seat": Step(msg("Seat"), Reseat()),
    "draw": Step(msg("Draw")),
    "speak": Step(msg("Speak")),
    "write": Step(msg("Write")),
    "gun": Step(msg("Gun")),
    "reveal": Step(msg("Reveal")),
    "over": Step(msg("Afterwards")),
}
ROUND_STEPS = ("speak", "write", "gun", "reveal")

# By phase, and then the pages for which the laptop is passed to one player.
ROUTES = {
    "seat": Route("seat", _seat),
    "draw": Route("draw", _round),
    "speak": Route("speak", _round),
    "write": Route("write", _round),
    "gun": Route("gun", _round),
    "ask_shot": Route("gun", _round),
    "reveal": Route("reveal", _round),
    "ask_named": Route("reveal", _round),
    "aftermath": Route("reveal", _round),
    "ask_roles": Route("over", _round),
    "over": Route("over", _over),
    "draw on screen": Route("draw", _draw),
    "write on screen": Route("write", _note),
    **{f"look in {step}": Route(step, _second_look) for step in ("draw", *ROUND_STEPS)},
}
