"""Each game's card in the launcher, and the way to its two screens, which are imported on first use."""

from typing import TYPE_CHECKING

from royaltable.messages import msg
from royaltable.ui.frame.game_screens import GameScreens

if TYPE_CHECKING:
    from royaltable.ui.frame.game_panel import AnyGamePanel
    from royaltable.ui.frame.host_controller import AnyHost
    from royaltable.ui.frame.table_painter import AnyTablePainter


def _royal_heart_panel(host: "AnyHost") -> "AnyGamePanel":
    from royaltable.ui.games.royal_heart.panel import RoyalHeartPanel

    return RoyalHeartPanel(host)


def _royal_heart_painter() -> "AnyTablePainter":
    from royaltable.ui.games.royal_heart.table.painter import RoyalHeartTablePainter

    return RoyalHeartTablePainter()


def _murder_panel(host: "AnyHost") -> "AnyGamePanel":
    from royaltable.ui.games.murder.panel import MurderPanel

    return MurderPanel(host)


def _murder_painter() -> "AnyTablePainter":
    from royaltable.ui.games.murder.table.painter import MurderTablePainter

    return MurderTablePainter()


def _fate_panel(host: "AnyHost") -> "AnyGamePanel":
    from royaltable.ui.games.fate.panel import FatePanel

    return FatePanel(host)


def _fate_painter() -> "AnyTablePainter":
    from royaltable.ui.games.fate.table.painter import FateTablePainter

    return FateTablePainter()


def _bennies_panel(host: "AnyHost") -> "AnyGamePanel":
    from royaltable.ui.games.bennies.panel import BenniesPanel

    return BenniesPanel(host)


def _bennies_painter() -> "AnyTablePainter":
    from royaltable.ui.games.bennies.table_painter import BenniesTablePainter

    return BenniesTablePainter()


SCREENS = {
    "royal-heart": GameScreens(
        "#e8688a",
        msg("A Princess and 2 to 8 Suitors"),
        msg("Make a fool of yourself, and win a throne."),
        _royal_heart_panel,
        _royal_heart_painter,
    ),
    "murder": GameScreens(
        "#5fc9bd",
        msg("3 to 16 players"),
        msg("One knife, one gun, and a table full of liars."),
        _murder_panel,
        _murder_painter,
    ),
    "fate": GameScreens(
        "#7aa7ff",
        msg("A GM and a group"),
        msg("Any story, told in aspects and Fate Points."),
        _fate_panel,
        _fate_painter,
    ),
    "bennies": GameScreens(
        "#f0954f",
        msg("A GM and a group"),
        msg("Chips, aces and action cards, handed out fairly."),
        _bennies_panel,
        _bennies_painter,
    ),
}
