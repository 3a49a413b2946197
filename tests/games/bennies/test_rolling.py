import pytest

from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.chips import SetBennies
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.rolling import RollDamage, RollTrait
from royaltable.games.bennies.commands.wounds import SetShaken, SetWounds, Unshake
from tests.games.bennies.table import apply_hit, dismiss_hit, piles, reroll, seated, soak, stack
from tests.support.bots import why_not
from tests.support.fakes import LoadedDice


def ann(session):
    return session.state.players[0]


def test_the_apps_dice_ace_for_as_long_as_they_show_their_top_face():
    session = seated()
    session.rng = LoadedDice(4, 4, 4, 2, 6, 1)
    session.do(RollTrait(character="p1", sides=None))
    assert (
        session.log.public()[-1]
        == "Ann rolls d4 −2 unskilled against 4: 12 (4+4+4+2, 6+1). Success, 2 raises."
    )


@pytest.mark.parametrize("faces", [[8, 3, 2], [11, 2]])
def test_a_real_ace_is_typed_face_by_face_or_added_up(faces):
    session = seated()
    session.do(RollTrait(character="p1", sides=8, faces=faces))
    assert ann(session).roll.best == [11, 2]


@pytest.mark.parametrize(
    ("faces", "refusal"),
    [
        ([5], "The face of a d6 is missing."),
        ([5, 6], "The d6 aced. Roll it again, and type that face next."),
        ([5, 2, 3], "That is 1 number too many for 2 dice."),
        ([0, 2], "A d8 cannot come to 0."),
        ([5001, 2], "A d8 cannot come to 5001."),
    ],
)
def test_wrong_faces_are_named(faces, refusal):
    assert why_not(seated(), RollTrait(character="p1", sides=8, faces=faces)) == refusal


def test_wounds_hinder_traits_but_not_damage_and_a_joker_helps_both():
    session = seated()
    stack(session, "XR")
    session.do(Deal())
    session.do(SetWounds(character="p1", wounds=4))
    session.do(RollTrait(character="p1", sides=8, faces=[5, 2]))
    assert (ann(session).roll.total, str(session.view.roll.formula)) == (4, "d8 −3 Wounds +2 Joker against 4")
    session.do(RollDamage(character="p1", damage="d8 + d6 - 1", raised=True, faces=[1, 1, 6, 2]))
    assert (ann(session).roll.total, str(session.view.roll.formula)) == (11, "d8+2d6 −1 +2 Joker")
    session.do(RollDamage(character="p1", damage="9"))
    assert (ann(session).roll.total, ann(session).weapon) == (9, "d8 + d6 - 1")


@pytest.mark.parametrize("damage", ["", "4dF", "2d6kh1", "d8-d6", "2*d6", "13d6", "d100", "Str+d6", "5000"])
def test_damage_that_is_not_dice_added_up_is_refused(damage):
    assert "amage" in why_not(seated(), RollDamage(character="p1", damage=damage))


def test_a_reroll_and_its_benny_are_one_step_and_a_free_one_costs_nothing():
    session = seated()
    session.do(RollTrait(character="p1", sides=6, faces=[3, 2]))
    session.do(reroll(session, "p1", faces=[5, 1]))
    assert (piles(session)[0], ann(session).roll.total) == (2, 5)
    session.undo()
    assert (piles(session)[0], ann(session).roll.total) == (3, 3)
    session.do(SetBennies(character="p1", bennies=0))
    assert why_not(session, reroll(session, "p1")) == "Ann has no Bennies left."
    session.do(reroll(session, "p1", free=True, faces=[1, 1]))
    assert why_not(session, reroll(session, "p1", free=True)) == "A critical failure cannot be rerolled."


def test_rerolled_damage_changes_the_hit_until_it_is_soaked():
    session = seated()
    session.do(RollDamage(character="p2", damage="2d6", victims=["p1"], faces=[1, 1]))
    session.do(reroll(session, "p2", faces=[6, 3, 5]))
    session.do(reroll(session, "p2", faces=[2, 2]))
    assert ann(session).hit.damage == 14
    assert "first" in why_not(session, RollDamage(character="p3", damage="7", victims=["p1"]))
    session.do(soak(session, "p1", vigor=6, faces=[2, 3]))
    assert why_not(session, reroll(session, "p2")) == "That hit has been dealt with, so the roll stands."


def test_a_soak_counts_old_wounds_only_and_can_be_rerolled_but_not_repeated():
    session = seated()
    session.do(SetWounds(character="p1", wounds=1))
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    session.do(soak(session, "p1", vigor=10, faces=[4, 2]))
    assert (ann(session).hit.soaked, piles(session)[0]) == (0, 2)
    assert "only once" in why_not(session, soak(session, "p1", vigor=10))
    session.do(reroll(session, "p1", faces=[9, 2]))
    assert why_not(session, reroll(session, "p1")) == "That hit has been dealt with, so the roll stands."
    assert (ann(session).wounds, ann(session).shaken, ann(session).die("Vigor").sides) == (1, False, 10)


def test_a_critical_failure_on_the_reroll_undoes_a_soak():
    session = seated()
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    session.do(soak(session, "p1", vigor=6, faces=[5, 2]))
    session.do(reroll(session, "p1", faces=[1, 1]))
    session.do(apply_hit(session, "p1"))
    assert ann(session).wounds == 2


@pytest.mark.parametrize(
    ("who", "damage", "out"),
    [("f1", 8, False), ("f1", 9, True), ("p1", 20, False), ("p1", 21, True), ("p1", 99, True)],
)
def test_an_extra_is_out_at_one_wound_and_a_wild_card_at_four(who, damage, out):
    session = seated()
    session.do(AddFoes(name="Goblin"))
    session.do(RollDamage(character="p2", damage=str(damage), victims=[who]))
    session.do(apply_hit(session, who))
    session.do(Deal())
    victim = session.state.character(who)
    assert (victim.out, victim.card is None) == (out, out and not victim.wild_card)


def test_a_benny_ends_shaken_and_dismissed_damage_does_nothing():
    session = seated()
    session.do(SetShaken(character="p1", shaken=True))
    session.do(Unshake(character="p1"))
    session.do(RollDamage(character="p2", damage="30", victims=["p1"]))
    session.do(dismiss_hit(session, "p1"))
    assert (ann(session).shaken, ann(session).wounds, ann(session).bennies) == (False, 0, 2)
