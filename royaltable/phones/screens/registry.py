"""Each game's phone screen, loaded on first use."""

from collections.abc import Callable
from typing import Any

from royaltable.phones.blocks import Screen
from royaltable.phones.seat import Seat

ScreenOf = Callable[[Seat[Any]], Screen]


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


PHONE_SCREENS: dict[str, Callable[[], ScreenOf]] = {
    "royal-heart": _royal_heart,
    "murder": _murder,
    "fate": _fate,
    "bennies": _bennies,
}
