"""Each game's card in the launcher, and the way to its two screens, which are imported on first use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from royaltable.ui.frame.game_panel import AnyBoard, AnyStage
    from royaltable.ui.frame.host_controller import AnyDesk


class Entry(NamedTuple):
    accent: str
    players: str
    blurb: str
    stage: Callable[["AnyDesk"], "AnyStage"]
    board: Callable[[], "AnyBoard"]


def _royal_heart_stage(desk: "AnyDesk") -> "AnyStage":
    from royaltable.ui.games.royal_heart.panel import RoyalHeartStage

    return RoyalHeartStage(desk)


def _royal_heart_board() -> "AnyBoard":
    from royaltable.ui.games.royal_heart.table.painter import RoyalHeartBoard

    return RoyalHeartBoard()


def _murder_stage(desk: "AnyDesk") -> "AnyStage":
    from royaltable.ui.games.murder.panel import MurderStage

    return MurderStage(desk)


def _murder_board() -> "AnyBoard":
    from royaltable.ui.games.murder.table.painter import MurderBoard

    return MurderBoard()


def _fate_stage(desk: "AnyDesk") -> "AnyStage":
    from royaltable.ui.games.fate.panel import FateStage

    return FateStage(desk)


def _fate_board() -> "AnyBoard":
    from royaltable.ui.games.fate.table_painter import FateBoard

    return FateBoard()


def _bennies_stage(desk: "AnyDesk") -> "AnyStage":
    from royaltable.ui.games.bennies.panel import BenniesStage

    return BenniesStage(desk)


def _bennies_board() -> "AnyBoard":
    from royaltable.ui.games.bennies.table_painter import BenniesBoard

    return BenniesBoard()


WINDOWS = {
    "royal-heart": Entry(
        "#e8688a",
        "A Princess and 2 to 8 Suitors",
        "Make a fool of yourself, and win a throne.",
        _royal_heart_stage,
        _royal_heart_board,
    ),
    "murder": Entry(
        "#5fc9bd",
        "3 to 16 players",
        "One knife, one gun, and a table full of liars.",
        _murder_stage,
        _murder_board,
    ),
    "fate": Entry(
        "#7aa7ff", "A GM and a group", "Any story, told in aspects and Fate Points.", _fate_stage, _fate_board
    ),
    "bennies": Entry(
        "#f0954f",
        "A GM and a group",
        "Chips, aces and action cards, handed out fairly.",
        _bennies_stage,
        _bennies_board,
    ),
}
