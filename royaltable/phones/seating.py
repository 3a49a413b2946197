"""Which phone sits where. A phone is known by the hash of its token."""

from collections.abc import Callable

from royaltable.core.model import find, require
from royaltable.core.session import AnySession
from royaltable.core.state import NO_SUCH_PLAYER
from royaltable.messages import Mention, Message, msg
from royaltable.storage.phone_book import Admissions


class Seating:
    def __init__(self, session: AnySession, admissions: Admissions, changed: Callable[[], None]) -> None:
        self._session, self._admissions, self._changed = session, admissions, changed
        self.knocks: dict[str, str] = {}
        """By phone, the seat that it has asked for. Each waits for a yes on the laptop."""
        self._setbacks: dict[str, Message] = {}

    @property
    def seats(self) -> dict[str, str]:
        """By phone, its player. One whose player has left keeps the seat, in case that is undone."""
        present = {player.id for player in self._session.state.players}
        return {phone: player for phone, player in self._admissions.seats.items() if player in present}

    def why_unseated(self, phone: str) -> Message | None:
        """For a phone that has no seat through no choice of its own."""
        if player := self._admissions.seats.get(phone):
            return msg("{player} has left the table.", player=Mention(player))
        return self._setbacks.get(phone)

    def needs_a_yes(self, player: str) -> bool:
        session = self._session
        return player in self._admissions.seats.values() or session.game.seats_hold_secrets(session.view)

    def ask(self, phone: str, player: str) -> None:
        find(self._session.state.players, player, NO_SUCH_PLAYER)
        if self.needs_a_yes(player):
            self.knocks[phone] = player
            self._changed()
        else:
            self.sit(phone, player)

    def join(self, phone: str, name: str) -> None:
        """Add a player, on this phone."""
        session = self._session
        before = {player.id for player in session.state.players}
        session.do(session.game.add_players(names=[name]))
        for player in session.state.players:
            if player.id not in before:
                self.sit(phone, player.id)

    def answer(self, phone: str, *, yes: bool) -> None:
        require(phone in self.knocks, msg("That phone is no longer asking."))
        player = self.knocks.pop(phone)
        self._setbacks[phone] = msg("You were not let in as {player}.", player=Mention(player))
        self._changed()
        if yes:
            seated = find(self._session.state.players, player, NO_SUCH_PLAYER)
            self.sit(phone, player)
            self._session.note(msg("{player}’s seat has moved to another phone", player=seated))

    def sit(self, phone: str, player: str) -> None:
        seats = {other: seat for other, seat in self._admissions.seats.items() if seat != player}
        for ousted in self._admissions.seats.keys() - seats:
            self._setbacks[ousted] = msg(
                "{player}’s seat has moved to another phone.", player=Mention(player)
            )
        self._admissions.seats = seats | {phone: player}
        self._changed()

    def leave(self, phone: str) -> None:
        self.knocks.pop(phone, None)
        self._setbacks.pop(phone, None)
        self._admissions.seats.pop(phone, None)
        self._changed()
