"""A small table for the tests to start from, and a stacked deck."""

from royaltable.games.bennies.cards import DECK
from royaltable.games.bennies.commands.cast import AddPlayers
from royaltable.games.bennies.commands.rolling import Reroll, Soak
from royaltable.games.bennies.commands.wounds import ApplyHit, DismissHit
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


def reroll(session, character, **terms):
    """Of the character's latest roll."""
    roll = session.state.character(character).roll
    return Reroll(character=character, roll=roll.id, **terms)


def soak(session, character, **terms):
    return Soak(character=character, hit=session.state.character(character).hit.id, **terms)


def apply_hit(session, character):
    return ApplyHit(character=character, hit=session.state.character(character).hit.id)


def dismiss_hit(session, character):
    return DismissHit(character=character, hit=session.state.character(character).hit.id)
