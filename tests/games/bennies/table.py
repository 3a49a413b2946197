"""A small table for the tests to start from, and a stacked deck."""

from royaltable.games.bennies.cards import DECK
from royaltable.games.bennies.commands.cast import AddPlayers
from tests.support.bots import new_session
from tests.support.fakes import LoadedDice


def seated(*names, seed=0):
    session = new_session("bennies", seed)
    session.do(AddPlayers(names=list(names or ("Ann", "Bo", "Cy"))))
    return session


def stack(session, *cards, shuffled=False):
    """Make these the next cards drawn in sight."""
    pile = [card for card in DECK if shuffled or card not in session.state.combat.drawn]
    places = []
    for card in cards:
        places.append(pile.index(card) + 1)
        pile.remove(card)
    session.rng = LoadedDice(*places)


def piles(session):
    return [player.bennies for player in session.state.players]
