"""Making a game's invitation."""

from functools import lru_cache

import segno

from royaltable.ui.frame.invitation import Invitation
from royaltable.ui.frame.phones.game_phones import GamePhones


def invitation_to(phones: GamePhones) -> Invitation | None:
    if not phones.room:
        return None
    seated, players = phones.on_phones, phones.room.session.state.players
    names = tuple((each.name, each.id in seated) for each in players) if phones.gathering else ()
    return Invitation(_modules(phones.link), phones.site, phones.code, phones.gathering, names)


@lru_cache(maxsize=8)
def _modules(link: str) -> tuple[bytes, ...]:
    # Not `make`, which may choose a Micro QR code, and phones cannot read those.
    return tuple(bytes(line) for line in segno.make_qr(link).matrix_iter())
