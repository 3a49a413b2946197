"""What a game's phone screen is made from."""

from collections.abc import Callable, Collection, Sequence
from itertools import islice, takewhile
from typing import Any, Generic

from royaltable.core.command import AnyCommand
from royaltable.core.log import TABLE
from royaltable.core.session import AnySession
from royaltable.core.state import V, View
from royaltable.messages import Message, msg
from royaltable.phones.blocks import Block, Box, Button, ButtonStyle, Choices, Input, Offer, Words


class Seat(Generic[V]):
    """One reader: a player, or with no `player` someone who only watches. It never gives out the state."""

    def __init__(self, session: AnySession, player: str | None, on_phones: frozenset[str]) -> None:
        self._session = session
        self.player = player
        self.on_phones = on_phones
        self.table: V = session.view
        self.now = session.clock.wall()
        self.countdown_left = session.countdown_left

    def view(self) -> View:
        """What this reader may know, as the game stands."""
        session = self._session
        return session.game.seat_view(session.state, self.player) if self.player else session.view

    def news(self, kinds: Collection[Message], most: int = 2) -> list[Message]:
        """The public log's last lines, oldest first, back to the first that is not one of these sentences."""
        templates = {kind.text for kind in kinds}
        lines = islice(self._session.log.newest_first(TABLE), most)
        run = takewhile(lambda line: line.message.text in templates and not line.struck, lines)
        return [line.message for line in run][::-1]

    def obstacle(self, command: AnyCommand) -> Message | None:
        return self._session.obstacle(command, self.player or "")

    def offer(self, command: AnyCommand, /, **inputs: Input) -> Offer | None:
        """None if the rules would refuse it. A move with inputs can be judged only once they come."""
        return None if not inputs and self.obstacle(command) else Offer(command, inputs)

    def button(
        self,
        text: Words,
        command: AnyCommand,
        style: ButtonStyle = "",
        /,
        *,
        confirm: Words = "",
        **inputs: Input,
    ) -> Button:
        """Disabled, and saying why, unless the rules allow the move."""
        obstacle = None if inputs else self.obstacle(command)
        offer = None if obstacle else Offer(command, inputs)
        return Button(text, style, confirm, offer=offer, obstacle=obstacle)

    def resuming_countdown(self) -> Offer | None:
        """For a game's countdown that stands still with time left, as it does when the game is reopened."""
        session, left = self._session, self.countdown_left
        if left == 0 or (left and session.timer.running):
            return None

        def resume(_: object) -> None:
            if left is None:
                session.begin_countdown()
            session.timer.start()
            session.note(msg("The countdown goes on"))

        return Offer(then=resume, about="countdown")

    def saving(self, control: Box | Choices, command: AnyCommand, field: str) -> Box | Choices:
        """Make an input edit the game directly: its value fills that field of the command."""
        control.offer = Offer(command, {field: control}, lasting=True)
        return control

    def reveal(
        self, key: str, blocks: Callable[[Any], Sequence[Block]], command: AnyCommand | None = None
    ) -> Offer:
        """For a `Hold`: make the move, if there is one, and then show what `blocks` makes of the view."""
        return Offer(command, then=lambda _: blocks(self.view()), shows=key, lasting=True)
