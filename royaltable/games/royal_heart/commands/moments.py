"""Moments that she stars and notes that she jots, to call back to at the Wedding."""

from typing import ClassVar

from royaltable.core.command import Command
from royaltable.core.model import find, require
from royaltable.core.move_context import MoveContext
from royaltable.core.text import PROSE_LIMIT, clean_name
from royaltable.games.royal_heart.state import Court, Moment
from royaltable.messages import msg

_GONE = msg("That note is not in this game.")


class _Keep(Command[Court]):
    starred: ClassVar[bool]
    text: str

    def check(self, court: Court) -> None:
        self._text()

    def apply(self, court: Court, context: MoveContext) -> None:
        scene = len(court.played) + (court.scene is not None)
        court.moments.append(
            Moment(id=context.new_id("m"), scene=scene, text=self._text(), starred=self.starred)
        )

    def _text(self) -> str:
        return clean_name(self.text, msg("A note"), PROSE_LIMIT)


class StarMoment(_Keep):
    """Something that the table saw. It goes in the chronicle."""

    label = msg("Star a moment")
    starred = True

    def check(self, court: Court) -> None:
        stars, text = [one.text for one in court.moments if one.starred], self._text()
        require(stars[-1:] != [text], msg("That moment has its star."))


class JotNote(_Keep):
    """For her eyes only."""

    label = msg("Jot a note")
    starred = False


class ForgetMoment(Command[Court]):
    label = msg("Strike a star or note")
    moment: str

    def check(self, court: Court) -> None:
        find(court.moments, self.moment, _GONE)

    def apply(self, court: Court, context: MoveContext) -> None:
        court.moments.remove(find(court.moments, self.moment, _GONE))
