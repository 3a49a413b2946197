"""A small table for the tests to start from, and a stacked deck."""

from royaltable.games.bennies import deck
from royaltable.games.bennies.cards import DECK
from royaltable.games.bennies.commands.cast import AddPlayers
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.rolling import Reroll, RollDamage, Soak
from royaltable.games.bennies.commands.sheets import SetStats
from royaltable.games.bennies.commands.turns import next_turn
from royaltable.games.bennies.commands.wounds import ApplyHit, DismissHit
from royaltable.games.bennies.trait_notation import read_traits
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


def give(session, character, **numbers):
    """Set some of a character's numbers. `traits` is written out, as in "Vigor d8"."""
    numbers["traits"] = read_traits(numbers.get("traits", ""))
    session.do(
        SetStats(
            character=character, stats=session.state.character(character).stats().model_copy(update=numbers)
        )
    )


def deal(session, *cards):
    stack(session, *cards, shuffled=deck.shuffle_due(session.state))
    session.do(Deal())


def acting(session):
    return [figure.name for figure in session.view.figures if figure.acting]


def pass_turn(session):
    session.do(next_turn(session.state, secrets=True))


def fell(session, character):
    session.do(RollDamage(character=character, damage="40", victims=[character]))
    session.do(apply_hit(session, character))
