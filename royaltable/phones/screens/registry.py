"""Each game's phone screen, loaded on first use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from royaltable.games.registry import GAMES
from royaltable.messages import msg
from royaltable.phones.blocks import Heading, Screen, Tab, Text
from royaltable.phones.seat import Seat

ScreenOf = Callable[[Seat[Any]], Screen]


def screen_of(game: str) -> ScreenOf:
    return _LOADERS[game]() if game in _LOADERS else partial(_plain, game)


def _royal_heart() -> ScreenOf:
    from royaltable.phones.screens.royal_heart.screen import screen

    return screen


def _murder() -> ScreenOf:
    from royaltable.phones.screens.murder import screen

    return screen


def _fate() -> ScreenOf:
    from royaltable.phones.screens.fate.screen import screen

    return screen


def _bennies() -> ScreenOf:
    from royaltable.phones.screens.bennies.screen import screen

    return screen


_LOADERS: dict[str, Callable[[], ScreenOf]] = {
    "royal-heart": _royal_heart,
    "murder": _murder,
    "fate": _fate,
    "bennies": _bennies,
}


def _plain(game: str, seat: Seat[Any]) -> Screen:
    """For a game that is played at the table, with phones for the timer, the log, the rules and dice."""
    blocks = [
        Heading(GAMES[game].load().progress(seat.table)),
        Text(msg("Dice, the rules and the log are under More."), "muted"),
    ]
    return Screen(GAMES[game].title, [Tab(msg("Now"), blocks, key="now")])
