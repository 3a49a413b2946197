"""The games on offer. The launcher reads this, so it imports no rules until they are asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from royaltable.messages import Message, msg

if TYPE_CHECKING:
    from royaltable.core.game import AnyGame


class GameInfo(NamedTuple):
    id: str
    title: Message
    load: Callable[[], "AnyGame"]


def _royal_heart() -> "AnyGame":
    from royaltable.games.royal_heart.game import RoyalHeart

    return RoyalHeart()


def _murder() -> "AnyGame":
    from royaltable.games.murder.game import Murder

    return Murder()


def _fate() -> "AnyGame":
    from royaltable.games.fate.game import Fate

    return Fate()


def _bennies() -> "AnyGame":
    from royaltable.games.bennies.game import Bennies

    return Bennies()


GAMES = {
    entry.id: entry
    for entry in (
        GameInfo("royal-heart", msg("To Win the Royal Heart"), _royal_heart),
        GameInfo("murder", msg("Murder"), _murder),
        GameInfo("fate", msg("Fate Accelerated"), _fate),
        GameInfo("bennies", msg("Bennies"), _bennies),
    )
}
