"""Every cell of the table of actions and outcomes, and improving a roll before it is settled."""

from fractions import Fraction
from itertools import product

import pytest

from royaltable.errors import Refused
from royaltable.games.fate.commands.invokes import Invoke, UseStunt, likely_role
from royaltable.games.fate.commands.points import AdjustPoints
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.rolls import EnterDice, SetAction, SetMethod, SetOpposition, StartRoll
from royaltable.games.fate.commands.scenes import EndScene, NewNight
from royaltable.games.fate.matters import FATE_DICE
from royaltable.games.fate.odds import prospect
from royaltable.games.fate.terms import ladder_word
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play, points, roll_by, write_stunt
from tests.support.fakes import LoadedDice

OUR_BOOST, THEIR_BOOST = ("boost", 1, 0), ("boost", 0, 1)


def left_on_table(session):
    hit = session.state.hit
    aspects = [(aspect.kind, aspect.free, aspect.gm_free) for aspect in session.view.aspects]
    return aspects, hit and (hit.character, hit.shifts)


@pytest.mark.parametrize(
    ("action", "margin", "choice", "aspects", "hit", "said"),
    [
        ("overcome", -1, 0, [], None, "Failure: it does not work"),
        ("overcome", -2, 1, [], None, "Failure: done, at a serious cost"),
        ("overcome", 0, 0, [], None, "Tie: done, at a minor cost"),
        ("overcome", 2, 0, [], None, "Success: it is done"),
        ("overcome", 3, 0, [OUR_BOOST], None, "Success with style: done, with a boost"),
        ("overcome", -3, 0, [THEIR_BOOST], None, "the defender gets a boost"),
        ("advantage", -1, 0, [], None, "Failure: nothing"),
        ("advantage", -1, 1, [("situation", 0, 1)], None, "the other side invokes it free"),
        ("advantage", 0, 0, [OUR_BOOST], None, "Tie: only a boost"),
        ("advantage", 1, 0, [("situation", 1, 0)], None, "Success: an aspect with 1 free invoke"),
        ("advantage", 3, 0, [("situation", 2, 0)], None, "an aspect with 2 free invokes"),
        ("attack", -2, 0, [], None, "Failure: no harm done"),
        ("attack", -3, 0, [THEIR_BOOST], None, "the defender gets a boost"),
        ("attack", 0, 0, [OUR_BOOST], None, "Tie: only a boost"),
        ("attack", 2, 0, [], (OGRE, 2), "Success: a hit for 2 shifts"),
        ("attack", 4, 0, [], (OGRE, 4), "Success with style: a hit for 4 shifts"),
        ("attack", 4, 1, [OUR_BOOST], (OGRE, 3), "a hit for 3 shifts, and a boost"),
        ("defend", -2, 0, [], (ANN, 2), "Failure: the attack lands for 2 shifts"),
        ("defend", -2, 1, [], None, "Failure: the opponent succeeds"),
        ("defend", 0, 0, [THEIR_BOOST], None, "Tie: the attacker gets only a boost"),
        ("defend", 0, 1, [], None, "Tie: the opponent ties"),
        ("defend", 1, 0, [], None, "Success: stopped"),
        ("defend", 3, 0, [OUR_BOOST], None, "Success with style: stopped, with a boost"),
    ],
)
def test_settling_applies_the_result(action, margin, choice, aspects, hit, said):
    session = in_play()
    roll_by(session, margin, action, opponent=OGRE)
    session.do(Settle(roll=session.state.roll.id, choice=choice, name="Off Balance"))
    assert left_on_table(session) == (aspects, hit)
    assert said in "\n".join(session.log.public()[-3:])
    assert session.state.roll is None


@pytest.mark.parametrize("kind", ["plain", "hidden"])
@pytest.mark.parametrize(("margin", "invokes"), [(-1, 0), (0, 1), (2, 1), (3, 2)])
def test_an_advantage_on_an_existing_aspect_adds_invokes_and_discovers_it(kind, margin, invokes):
    session = in_play()
    aspect = add_aspect(session, kind=kind)
    roll_by(session, margin, "advantage")
    session.do(SetAction(roll=session.state.roll.id, action="advantage", aspect=aspect))
    session.do(Settle(roll=session.state.roll.id))
    (found,) = session.state.scene.aspects
    assert (found.free, found.hidden) == (invokes, kind == "hidden" and not invokes)


def test_a_fixed_difficulty_earns_no_boost_and_only_style_trades_a_shift():
    session = in_play()
    roll_by(session, -4, "attack")
    session.do(Settle(roll=session.state.roll.id))
    assert left_on_table(session) == ([], None)
    roll_by(session, 2, "attack", opponent=OGRE)
    with pytest.raises(Refused, match="cannot be settled that way"):
        session.do(Settle(roll=session.state.roll.id, choice=1))


def test_the_next_roll_settles_the_last_unless_it_needs_a_word():
    session = in_play()
    roll_by(session, 3)
    roll_by(session, 1, "advantage", character=BO)
    assert [str(aspect.text) for aspect in session.view.aspects] == ["An edge for Ann"]
    with pytest.raises(Refused, match="Settle the open roll first"):
        session.do(StartRoll(character=ANN, method="quick"))
    with pytest.raises(Refused, match="Name the new aspect"):
        session.do(Settle(roll=session.state.roll.id))


def test_free_invokes_stack_and_go_first_then_one_point_may_be_paid():
    session = in_play()
    roll_by(session, 3, "advantage")
    session.do(Settle(roll=session.state.roll.id, name="High Ground"))
    roll_by(session, 0)
    invoke = Invoke(roll=session.state.roll.id, aspect=session.state.scene.aspects[0].id, role="actor")
    for left in (3, 3, 2):
        session.do(invoke)
        assert points(session)[0] == left
    assert session.state.roll.margin() == 6
    with pytest.raises(Refused, match="already been spent"):
        session.do(invoke)


def test_the_gm_pays_from_the_pool_and_cannot_use_the_players_boost():
    session = in_play()
    boost, fire, smoke, ash = (
        add_aspect(session, kind=kind) for kind in ("boost", "plain", "plain", "plain")
    )
    roll_by(session, 0)
    with pytest.raises(Refused, match="belongs to the other side"):
        session.do(Invoke(roll=session.state.roll.id, aspect=boost, role="opposition"))
    session.do(Invoke(roll=session.state.roll.id, aspect=fire, role="opposition"))
    session.do(Invoke(roll=session.state.roll.id, aspect=smoke, role="opposition"))
    with pytest.raises(Refused, match="pool is empty"):
        session.do(Invoke(roll=session.state.roll.id, aspect=ash, role="opposition"))
    session.do(Invoke(roll=session.state.roll.id, aspect=boost, role="actor"))
    assert (session.state.roll.margin(), len(session.view.aspects), points(session)) == (-2, 3, [3, 3])


def test_an_ally_pays_for_the_invoke_and_nobody_pays_with_nothing():
    session = in_play()
    fire, smoke = add_aspect(session), add_aspect(session, "Smoke")
    session.do(AdjustPoints(player=ANN, by=-3))
    roll_by(session, 0)
    session.do(Invoke(roll=session.state.roll.id, aspect=fire, role="actor", by=BO))
    assert (points(session), session.state.roll.margin()) == ([0, 2], 2)
    with pytest.raises(Refused, match="Ann has no Fate Point"):
        session.do(Invoke(roll=session.state.roll.id, aspect=smoke, role="actor"))


def test_a_reroll_stands_even_if_it_is_worse():
    session = in_play()
    roll_by(session, 1)
    session.rng = LoadedDice(-1, -1, -1, 0)
    session.do(Invoke(roll=session.state.roll.id, aspect=add_aspect(session), role="actor", reroll=True))
    assert (session.state.roll.margin(), points(session)[0]) == (-2, 2)


def test_a_point_spent_against_another_character_reaches_them_after_the_scene():
    session = in_play()
    trouble = session.state.player(BO).aspects[1].id
    roll_by(session, 0)
    session.do(Invoke(roll=session.state.roll.id, aspect=trouble, role="actor"))
    roll_by(session, 0, "attack", opponent=BO)
    session.do(Invoke(roll=session.state.roll.id, aspect=trouble, role="actor"))
    assert points(session) == [1, 3]
    session.do(EndScene())
    assert points(session) == [1, 4]


def test_an_aspect_is_most_likely_for_its_owner_and_a_trouble_against():
    session = in_play()
    roll_by(session, 0, "attack", character=OGRE, opponent=ANN)
    add_aspect(session)
    state = session.state
    roles = {aspect.text: likely_role(state, state.roll, owner, aspect) for owner, aspect in state.in_play()}
    assert (roles["Ann the Bold"], roles["Ann in Debt"], roles["On Fire"]) == (
        "opposition",
        "actor",
        "opposition",
    )


def test_a_stunt_counts_only_while_it_fits():
    session = in_play()
    session.do(write_stunt(ANN, "Puzzler", bonus=("clever", "overcome")))
    roll_by(session, 0)
    use = UseStunt(character=ANN, stunt="t1", roll=session.state.roll.id)
    session.do(use)
    assert session.state.roll.margin() == 2
    session.do(SetMethod(roll=session.state.roll.id, role="actor", method="sneaky"))
    assert session.state.roll.margin() == -1
    with pytest.raises(Refused, match="does not fit"):
        session.do(use)


def test_a_nightly_stunt_comes_back_with_the_night():
    session = in_play()
    session.do(write_stunt(ANN, "Contacts", "find a friend"))
    session.do(UseStunt(character=ANN, stunt="t1"))
    session.do(EndScene())
    assert session.state.player(ANN).stunts[0].used
    session.do(NewNight())
    assert not session.state.player(ANN).stunts[0].used


def test_changing_the_opponent_never_rerolls_and_mooks_have_knacks():
    session = in_play()
    session.do(StartRoll(character=ANN, method="quick", action="attack", opponent=OGRE))
    dice = session.state.roll.opposition.dice
    session.do(SetOpposition(roll=session.state.roll.id, opponent=RATS))
    session.do(SetMethod(roll=session.state.roll.id, role="opposition", method="bad"))
    assert session.view.roll.opposition.total == sum(dice) - 2


@pytest.mark.parametrize(("dice", "margin"), [([-1, -1, -1, 0], -2), ([0, 0, 0, 0], -1), ([1, 0, 0, 0], 2)])
def test_the_chances_are_exact(dice, margin):
    session = in_play()
    session.do(StartRoll(character=ANN, method="clever", difficulty=3 + sum(dice) - margin, real=True))
    session.do(EnterDice(request=session.state.roll.request.id, faces=dice))
    goal = 1 if margin < 1 else 3
    good = sum(margin - sum(dice) + sum(faces) >= goal for faces in product((-1, 0, 1), repeat=4))
    assert prospect(session.state.roll, "actor")[1:3] == (margin + 2 >= goal, Fraction(good, 81))
    assert prospect(session.state.roll, "opposition").with_reroll is None


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("+-0+", [1, -1, 0, 1]),
        ("+ − o _", [1, -1, 0, 0]),
        ("-2", [-1, -1, 0, 0]),
        ("3", [1, 1, 1, 0]),
        ("0", [0, 0, 0, 0]),
        ("6 1 3 5", [1, -1, 0, 1]),
    ],
)
def test_real_dice_are_read(text, dice):
    assert FATE_DICE.read(text) == dice


@pytest.mark.parametrize("text", ["", "+++", "5", "+++++", "four", "7777", "²"])
def test_what_is_not_four_fate_dice_is_refused(text):
    with pytest.raises(Refused, match=r"[Ff]our"):
        FATE_DICE.read(text)


def test_totals_run_off_both_ends_of_the_ladder():
    words = [str(ladder_word(total)) for total in (-3, -2, 0, 8, 9)]
    assert words == ["Beyond Terrible", "Terrible", "Mediocre", "Legendary", "Beyond Legendary"]
