from fractions import Fraction

import icepool
import pytest

from royaltable.errors import Refused
from royaltable.games.bennies.characters import Strike
from royaltable.games.bennies.commands.cast import AddFoes, RemoveFoes
from royaltable.games.bennies.commands.conditions import SetCondition
from royaltable.games.bennies.commands.real_dice import AskForDice
from royaltable.games.bennies.commands.rolling import Attack, RollDamage, RollTrait
from royaltable.games.bennies.commands.sheets import SetToughness
from royaltable.games.bennies.odds import trait_chance
from royaltable.games.bennies.trait_notation import read_traits, write_traits
from tests.games.bennies.table import apply_hit, give, reroll, seated
from tests.support.bots import why_not


@pytest.fixture
def session():
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Ogre", parry=7, toughness=9, wild_card=True))
    return session


def attack(*faces, **terms):
    return Attack(**{"character": "p1", "victim": "f1", "sides": 8, "faces": list(faces) or None} | terms)


def ann(session):
    return session.state.players[0]


def test_a_die_is_remembered_as_it_is_first_rolled_with_its_plus_and_a_larger_wild_die(session):
    give(session, "p1", wild_die=10)
    session.do(RollTrait(character="p1", trait=" strength", sides=12, plus=1, faces=[3, 9]))
    session.do(RollTrait(character="p1", trait="Piloting", sides=None, faces=[3, 9]))
    session.undo()
    assert (write_traits(ann(session).traits), session.view.roll.dice) == ("Strength d12+1", [12, 10])
    assert (session.view.roll.total, str(session.view.roll.formula)) == (10, "Strength d12+1 against 4")


def test_traits_are_read_as_they_are_written():
    assert (
        write_traits(read_traits("Guns, big D8;Vigor: d12 + 2, Luck d4−1,"))
        == "Guns, big d8, Vigor d12+2, Luck d4-1"
    )
    with pytest.raises(Refused, match="“Notice d7” is not a trait"):
        read_traits("Vigor d6, Notice d7")


@pytest.mark.parametrize(
    ("melee", "faces", "raised"),
    [(True, (5, 2), []), (True, (7, 2), [False]), (True, (8, 3, 2), [True]), (False, (5, 2), [False])],
)
def test_parry_is_the_target_in_melee_and_four_at_range(session, melee, faces, raised):
    session.do(attack(*faces, melee=melee))
    assert ann(session).strikes == [Strike(victim="f1", raised=each, ranged=not melee) for each in raised]


def test_a_foes_parry_is_kept_from_the_table_and_a_players_is_not(session):
    session.do(attack(8, 3, 2, trait="Fighting"))
    assert (session.view.roll.target, session.view.roll.against) == (None, "Ogre")
    assert session.log.public()[-1] == "Ann attacks Ogre, Fighting d8: 11 (8+3, 2). Hit with a raise."
    session.do(attack(3, 2, victim="p2"))
    assert (session.view.roll.target, str(session.view.roll.formula)) == (5, "d8 against 5")
    session.do(RollTrait(character="p1", sides=8, target=7, secret=True, faces=[3, 2]))
    assert str(session.view.roll.formula) == "d8"


@pytest.mark.parametrize("condition", ["vulnerable", "stunned"])
def test_a_vulnerable_target_gives_two(session, condition):
    session.do(SetCondition(character="f1", condition=condition))
    session.do(attack(5, 2))
    assert (session.view.roll.total, str(session.view.roll.outcome)) == (7, "Hit")


def test_several_dice_share_one_wild_die_and_each_hit_rolls_its_own_damage(session):
    session.do(attack(1, 8, 1, 2, 5, shots=3, melee=False))
    assert (session.view.roll.totals, session.view.roll.counted) == ([9, 5, 2], [False, True, True, True])
    assert str(session.view.roll.outcome) == "2 hits, 1 with a raise"
    session.do(RollDamage(character="p1", damage="2", victims=["f1"]))
    assert ann(session).strikes == [Strike(victim="f1", raised=False, ranged=True)]


@pytest.mark.parametrize(
    ("faces", "critical"), [((1, 1, 7, 1), True), ((1, 5, 7, 1), False), ((1, 1, 1, 2), False)]
)
def test_several_dice_fail_critically_on_the_wild_die_and_more_than_half(session, faces, critical):
    session.do(attack(*faces, shots=3))
    assert session.view.roll.critical == critical


@pytest.mark.parametrize(("shots", "conviction"), [(1, True), (2, False), (3, False)])
@pytest.mark.parametrize("target", [1, 2, 4, 9])
def test_the_chance_with_several_dice_or_conviction_matches_icepool(shots, conviction, target):
    def acing(sides):
        return icepool.d(sides).explode(depth=3).clip(max_outcome=target + 1)

    def hits(added, *dice):
        return not (dice[-1] == 1 and 2 * dice.count(1) > len(dice)) and max(dice) + added >= target

    chance = icepool.map(hits, acing(6) if conviction else 0, *[acing(4)] * shots, acing(6)).probability(True)
    assert trait_chance([4] * shots + [6], 0, target, shots, conviction=conviction) == Fraction(chance)


@pytest.mark.parametrize(
    ("damage", "wounds"), [("2d6+1", 0), ("2d6+1 AP2", 1), ("2d6+1, ap 9", 1), ("15 AP9", 2)]
)
def test_armour_piercing_takes_off_armour_and_no_more(session, damage, wounds):
    give(session, "f1", armour=2)
    session.do(
        RollDamage(character="p1", damage=damage, victims=["f1"], faces=[5, 5] if "d" in damage else None)
    )
    session.do(apply_hit(session, "f1"))
    assert (session.state.foes[0].shaken, session.state.foes[0].wounds) == (True, wounds)


def test_strength_in_damage_is_the_remembered_die(session):
    give(session, "p1", traits="Strength d12+2")
    session.do(RollDamage(character="p1", damage="Str+d8", raised=True, faces=[3, 4, 5]))
    assert (session.view.roll.dice, session.view.roll.total) == ([12, 8, 6], 14)


def test_one_damage_falls_on_several_and_waits_only_where_it_harms(session):
    session.do(RollDamage(character="p1", damage="2d6", victims=["f1", "p2"], faces=[3, 3]))
    assert [bool(each.hit) for each in session.state.characters] == [False, True, False]
    session.do(reroll(session, "p1", faces=[5, 4]))
    assert [each.hit and each.hit.damage for each in session.state.characters] == [None, 9, 9]
    session.do(SetToughness(character="f1", toughness=10))
    assert session.state.foes[0].hit is None


def test_an_attack_that_waits_for_real_dice_goes_with_its_victim(session):
    session.do(AskForDice(move=attack()))
    assert why_not(session, attack(), by="p1") == "That move is not yours to make."
    session.do(RemoveFoes(foes=["f1"]))
    assert not session.state.requests
