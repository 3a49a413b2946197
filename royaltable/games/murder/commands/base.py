"""Who may make a move. Nobody is in charge, so most moves are anyone's."""

from collections.abc import Collection

from royaltable.core.command import Command
from royaltable.games.murder.state import Evening


class TableMove(Command[Evening]):
    """A step of the game, which any seated player may take, dead or alive."""

    def actors(self, state: Evening) -> Collection[str]:
        return [guest.id for guest in state.players]


class DealtInMove(Command[Evening]):
    """A move that ends a deal for everyone, which is not for someone who has only just walked in."""

    def actors(self, state: Evening) -> Collection[str]:
        deal = state.deal
        return [g.id for g in state.players if deal and g.id in deal.seats and g.id not in deal.left]


class OwnMove(Command[Evening]):
    """A move with one's own slip, note or guess."""

    player: str

    def actors(self, state: Evening) -> Collection[str]:
        return (self.player,)
