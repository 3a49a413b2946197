from fractions import Fraction
from random import Random

import pytest

from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.real_dice import AskForDice
from royaltable.games.bennies.commands.rolling import Attack, RollDamage, RollTrait
from royaltable.games.bennies.commands.wounds import SetShaken
from tests.games.bennies.table import apply_hit, deal, give, seated
from tests.support.bots import attempt, new_session, next_move, twin


def seat(session, player="p1"):
    return session.game.seat_view(session.state, player)


def test_a_seat_has_the_exact_chance_of_each_thing_that_it_could_do():
    session = seated("Ann", "Bo")
    give(session, "p1", traits="Vigor d8, Spirit d4")
    deal(session, "KS", "2C")
    assert seat(session).redraw == Fraction(6, 52)
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    session.do(SetShaken(character="p1", shaken=True))
    session.do(RollTrait(character="p1", sides=6, faces=[3, 2]))
    view = seat(session)
    assert (view.hit.soak, view.hit.soak_all) == (Fraction(13, 16), Fraction(71, 288))
    assert session.view.figures[0].soak == Fraction(13, 16)
    assert [(each.ordeal, each.chance) for each in view.owed] == [("shaken", Fraction(5, 8))]
    assert (str(view.traits[0].label), view.traits[0].chance) == ("Vigor d8", Fraction(13, 16))
    assert (view.reroll.chance, view.reroll.risk, view.redraw) == (
        Fraction(3, 4),
        Fraction(1, 36),
        None,
    )


def test_a_rerolls_chance_does_not_give_away_a_foes_parry():
    views = []
    for parry in (6, 9):
        session = seated("Ann")
        session.do(AddFoes(name="Ogre", parry=parry))
        session.do(Attack(character="p1", victim="f1", sides=8, faces=[5, 2]))
        views.append(seat(session))
    assert views[0] == views[1]
    assert str(views[0].reroll.words) == "48% to beat 5, 2% to fail critically"


def test_a_hidden_foes_rolls_leave_no_gap_in_a_players_ids():
    plain, haunted = seated(), seated()
    haunted.do(AddFoes(name="Sniper", hidden=True))
    haunted.do(AskForDice(move=RollTrait(character="f1", sides=6)))
    haunted.do(RollDamage(character="f1", damage="2", victims=["p1"]))
    haunted.do(RollDamage(character="f1", damage="6", victims=["f1"]))
    haunted.do(apply_hit(haunted, "f1"))
    for session in (plain, haunted):
        session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
        session.do(RollTrait(character="p1", sides=6, faces=[3, 2]))
        session.do(AskForDice(move=RollTrait(character="p1", sides=6)))
    assert seat(haunted) == seat(plain)


@pytest.mark.parametrize("seed", range(3))
def test_swapped_secrets_leave_every_seat_the_same(seed):
    session, rng = new_session("bennies", seed), Random(seed)
    for _ in range(300):
        attempt(session, next_move(session, rng))
        other = twin(session, rng)
        for player in session.state.players[:2]:
            assert seat(other, player.id) == seat(session, player.id)
