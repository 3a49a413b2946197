"""Moves whose buttons are on show at every click, and so must say cheaply whether they can be made."""

from royaltable.core.command import Command
from royaltable.errors import Refused
from royaltable.games.bennies.state import Campaign


class Offer(Command[Campaign]):
    who: str

    def check(self, state: Campaign) -> None:
        """Refuse it if the rules do, and change nothing. `apply` begins with this."""

    def obstacle(self, state: Campaign) -> str | None:
        try:
            self.check(state)
        except Refused as refusal:
            return str(refusal)
        return None
