from royaltable.games.bennies import deck
from royaltable.games.bennies.commands.cast import AddFoes, AddPlayers
from royaltable.games.bennies.commands.combat import ChooseCard, Deal, EndCombat, Redraw
from royaltable.games.bennies.commands.turns import SetActed
from tests.games.bennies.table import acting, piles, seated, stack
from tests.support.bots import why_not
from tests.support.fakes import LoadedDice


def test_two_jokers_pay_the_players_once_and_the_deck_is_then_shuffled():
    session = seated()
    stack(session, "XB", "XR", "2C")
    session.do(Deal())
    assert (piles(session), session.state.gm_bennies, acting(session)) == ([4, 4, 4], 3, ["Bo"])
    stack(session, "XB", "2C", "3C", shuffled=True)
    session.do(Deal())
    assert (piles(session), deck.cards_left(session.state)) == ([5, 5, 5], 51)


def test_a_foes_joker_pays_the_gm_and_each_wild_card():
    session = seated("Ann")
    session.do(AddFoes(name="Goblin"))
    session.do(AddFoes(name="Ogre", number=2, wild_card=True))
    stack(session, "2C", "XR", "XB", "3C")
    session.do(Deal())
    assert (piles(session), session.state.gm_bennies) == ([3], 2)
    assert [foe.bennies for foe in session.state.foes] == [0, 3, 3]


def test_no_card_comes_twice_until_the_deck_runs_out():
    class Lowest(LoadedDice):
        def randint(self, a, b):
            return b

    session, seen = seated(*"ABCDEFGHIJ"), []
    session.rng = Lowest()
    for _ in range(6):
        session.do(Deal())
        seen += [player.card for player in session.state.players]
    assert (len(set(seen[:54])), len(set(seen[50:]))) == (54, 10)
    assert deck.cards_left(session.state) == 44


def test_a_redraw_costs_a_benny_takes_the_best_and_leaves_the_choice():
    session = seated("Ann", "Bo")
    stack(session, "3C", "9H")
    session.do(Deal())
    stack(session, "KS")
    session.do(Redraw(character="p1"))
    assert (piles(session), acting(session)) == ([2, 3], ["Ann"])
    session.do(ChooseCard(character="p1", card="3C"))
    assert acting(session) == ["Bo"]
    session.do(SetActed(character="p2"))
    assert why_not(session, Redraw(character="p2")) == "Bo has already acted this round."
    stack(session, "XR")
    session.do(Redraw(character="p1", free=True))
    assert (piles(session), session.state.players[0].has_joker) == ([3, 4], True)


def test_latecomers_are_dealt_in_and_the_end_gathers_every_card_without_a_shuffle():
    session = seated("Ann")
    session.do(Deal())
    session.do(AddPlayers(names=["Bo"]))
    session.do(AddFoes(name="Wolf", number=2, grouped=False))
    assert len({each.card for each in session.state.characters} - {None}) == 4
    session.do(EndCombat())
    assert [figure.card for figure in session.view.figures] == [None, None]
    assert deck.cards_left(session.state) == 50


def test_a_hand_can_hold_the_whole_deck_and_no_more():
    session = seated("Ann")
    session.do(AddFoes(name="Ghost", hidden=True))
    session.do(Deal())
    for _ in range(52):
        session.do(Redraw(character="p1", free=True))
    assert why_not(session, Redraw(character="p1", free=True)) == "Every card is in someone's hand."
