"""The journal, and what the table screen shows over the scene."""

from collections.abc import Hashable

from royaltable.core.model import require
from royaltable.core.move_context import MoveContext
from royaltable.core.packed import Packed
from royaltable.core.text import NOTES_LIMIT, clean_text
from royaltable.games.fate.journal import Night
from royaltable.games.fate.state import Campaign, Move
from royaltable.games.fate.terms import Card
from royaltable.messages import msg


class WriteJournal(Move):
    label = msg("Write the journal")
    night: int
    text: str

    def rewrites(self) -> Hashable:
        return self.night

    def check(self, state: Campaign) -> None:
        require(any(night.number == self.night for night in state.nights), msg("There is no such night."))
        self._text()

    def apply(self, state: Campaign, context: MoveContext) -> None:
        if self.night == state.tonight.value.number:
            state.tonight = self._written(state.tonight)
        else:
            state.journal = Packed([self._written(night) for night in state.journal.value])

    def _written(self, night: Packed[Night]) -> Packed[Night]:
        if night.value.number != self.night:
            return night
        return Packed(night.value.model_copy(update={"summary": self._text()}))

    def _text(self) -> str:
        return clean_text(self.text, msg("A journal entry"), NOTES_LIMIT, multiline=True)


class ShowCard(Move):
    label = msg("Change the table screen")
    card: Card | None

    def check(self, state: Campaign) -> None:
        require(self.card != "last_time" or state.journal.value, msg("The journal has no earlier night."))

    def apply(self, state: Campaign, context: MoveContext) -> None:
        state.card = self.card
