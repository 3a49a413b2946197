import pytest

from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.chips import NewNight
from royaltable.games.bennies.commands.conditions import (
    KeepConviction,
    NoteInjury,
    SetCondition,
    SetConviction,
    SetFate,
    SpendConviction,
)
from royaltable.games.bennies.commands.rolling import RollDamage, RollToRecover, RollTrait
from royaltable.games.bennies.commands.turns import SetActions
from royaltable.games.bennies.commands.wounds import SetFatigue, SetShaken, SetWounds
from royaltable.games.bennies.turns import owed
from tests.games.bennies.table import acting, apply_hit, deal, fell, give, pass_turn, piles, reroll, seated
from tests.support.bots import why_not

NOT_YOURS = "That move is not yours to make."


def ann(session):
    return session.state.players[0]


def due(session):
    return owed(session.state, ann(session))


def recover(ordeal, *faces):
    return RollToRecover(character="p1", ordeal=ordeal, faces=list(faces))


def total(session, *faces):
    session.do(RollTrait(character="p1", sides=8, faces=list(faces or (5, 2))))
    return session.view.roll.total


def test_a_free_spirit_roll_is_owed_once_at_the_start_of_the_turn_and_clears_shaken():
    session = seated("Ann", "Bo")
    give(session, "p1", traits="Spirit d10")
    session.do(SetShaken(character="p1", shaken=True))
    deal(session, "2C", "KS")
    assert (due(session), why_not(session, recover("shaken", 3, 2), by="p1")) == ([], NOT_YOURS)
    pass_turn(session)
    assert due(session) == ["shaken"]
    session.do(recover("shaken", 3, 2), by="p1")
    assert (ann(session).shaken, due(session), piles(session)) == (True, [], [3, 3])
    assert why_not(session, recover("shaken", 9, 2), by="p1") == NOT_YOURS
    session.do(reroll(session, "p1", faces=[9, 2]), by="p1")
    assert (ann(session).shaken, piles(session)) == (False, [2, 3])


def test_stunned_is_distracted_until_a_vigor_roll_succeeds():
    session = seated("Ann")
    session.do(SetCondition(character="p1", condition="stunned"))
    deal(session, "2C")
    session.do(recover("stunned", 5, 2))
    assert (ann(session).stunned, total(session)) == (True, 3)
    deal(session, "3C")
    assert due(session) == ["stunned"]
    session.do(recover("stunned", 6, 1, 2))
    assert (ann(session).stunned, total(session)) == (False, 5)


@pytest.mark.parametrize("condition", ["distracted", "vulnerable"])
@pytest.mark.parametrize(("cards", "turns"), [(("2C", "KS"), 2), (("KS", "2C"), 3)], ids=["before", "during"])
def test_a_condition_lasts_until_the_end_of_the_next_turn(condition, cards, turns):
    session = seated("Ann", "Bo")
    deal(session, *cards)
    session.do(SetCondition(character="p1", condition=condition))
    for turn in range(turns):
        assert getattr(ann(session), condition)
        if turn == 2:
            deal(session, "AS", "3C")
        pass_turn(session)
    assert not getattr(ann(session), condition)


def test_every_modifier_is_applied_and_shown_and_further_actions_count_for_one_turn():
    session = seated("Ann")
    deal(session, "2C")
    session.do(SetWounds(character="p1", wounds=1))
    session.do(SetFatigue(character="p1", fatigue=2))
    session.do(SetCondition(character="p1", condition="distracted"))
    session.do(SetActions(character="p1", actions=3))
    assert total(session) == -4
    assert str(session.view.roll.formula) == "d8 −1 Wounds −2 Fatigue −2 Distracted −4 actions against 4"
    assert why_not(session, SetActions(character="p1", actions=4)) == "A turn has 1 to 3 actions."
    session.do(SetShaken(character="p1", shaken=True))
    session.do(recover("shaken", 5, 2))
    assert session.view.roll.total == 0
    pass_turn(session)
    assert total(session) == 0


def test_the_third_fatigue_is_out_with_no_roll_to_survive():
    session = seated("Ann")
    session.do(SetFatigue(character="p1", fatigue=3))
    assert (ann(session).out, due(session)) == (True, [])


@pytest.mark.parametrize(("faces", "fate"), [((1, 1), "dead"), ((5, 2), "bleeding"), ((6, 1, 2), "injured")])
def test_a_fallen_wild_card_rolls_vigor(faces, fate):
    session = seated("Ann", "Bo")
    fell(session, "p1")
    assert due(session) == ["out"]
    session.do(recover("out", *faces), by="p1")
    assert (ann(session).fate, due(session)) == (fate, [])
    deal(session, "AS", "KS")
    assert (bool(ann(session).card), acting(session)) == (
        fate != "dead",
        ["Ann" if fate == "bleeding" else "Bo"],
    )


@pytest.mark.parametrize(
    ("faces", "fate"), [((5, 2), "dead"), ((6, 1, 2), "bleeding"), ((6, 5, 2), "injured")]
)
def test_bleeding_out_rolls_each_turn_on_one_card(faces, fate):
    session = seated("Ann")
    give(session, "p1", edges=["level_headed"])
    fell(session, "p1")
    session.do(SetFate(character="p1", fate="bleeding"))
    deal(session, "2C")
    assert (session.state.combat.drawn, due(session)) == (["2C"], ["bleeding"])
    session.do(recover("bleeding", *faces))
    assert ann(session).fate == fate


def test_a_benny_can_undo_a_death_and_healing_clears_the_fate_but_not_the_injury():
    session = seated("Ann", "Bo")
    fell(session, "p1")
    session.do(recover("out", 2, 3))
    deal(session, "AS", "KS")
    session.do(recover("bleeding", 2, 3))
    session.do(reroll(session, "p1", faces=[6, 2, 3]))
    assert (ann(session).fate, acting(session)) == ("bleeding", ["Ann"])
    session.do(NoteInjury(character="p1", injury="A bad leg"))
    session.do(SetWounds(character="p1", wounds=3))
    assert (ann(session).fate, ann(session).injury) == (None, "A bad leg")
    assert why_not(session, reroll(session, "p1")) == "There is nothing more to gain from that roll."


def test_an_extra_makes_no_roll_to_survive():
    session = seated("Ann")
    session.do(AddFoes(name="Rat"))
    fell(session, "f1")
    assert why_not(session, RollToRecover(character="f1", ordeal="out")) == "Rat has no need of that roll."


def test_conviction_lasts_between_nights_and_adds_an_acing_d6_until_the_next_turn():
    session = seated("Ann")
    session.do(SetConviction(character="p1", conviction=1))
    session.do(NewNight())
    deal(session, "2C")
    session.do(SpendConviction(character="p1"), by="p1")
    assert (total(session, 5, 2, 6, 3), ann(session).conviction) == (14, 0)
    session.do(RollDamage(character="p1", damage="2d6", faces=[1, 2, 4]))
    assert (session.view.roll.total, str(session.view.roll.formula)) == (7, "2d6 +d6 Conviction")
    pass_turn(session)
    assert total(session, 5, 2, 1) == 6
    deal(session, "3C")
    assert total(session) == 5
    session.do(KeepConviction(character="p1"), by="p1")
    assert (total(session, 5, 2, 1), piles(session)) == (6, [2])
    deal(session, "4C")
    pass_turn(session)
    assert total(session) == 5


def test_one_who_is_healed_while_bleeding_out_keeps_his_turn():
    session = seated("Ann", "Bo")
    session.do(SetWounds(character="p1", wounds=4))
    session.do(SetFate(character="p1", fate="bleeding"))
    deal(session, "AS", "2C")
    session.do(SetWounds(character="p1", wounds=3))
    assert acting(session) == ["Ann"]


@pytest.mark.parametrize("by_hand", [False, True])
def test_one_who_falls_in_his_own_turn_does_not_bleed_until_his_next(by_hand):
    session = seated("Ann", "Bo")
    deal(session, "AS", "2C")
    if by_hand:
        session.do(SetWounds(character="p1", wounds=4))
    else:
        fell(session, "p1")
    session.do(recover("out", 2, 3))
    assert (ann(session).fate, acting(session), due(session)) == ("bleeding", ["Ann"], [])
    pass_turn(session)
    pass_turn(session)
    assert acting(session) == []
    deal(session, "KS", "3C")
    assert due(session) == ["bleeding"]


@pytest.mark.parametrize("faces", [(2, 3), (6, 5, 2)], ids=["dead", "stable"])
def test_no_roll_for_bleeding_out_passes_the_turn_by_itself(faces):
    session = seated("Ann", "Bo")
    fell(session, "p1")
    session.do(recover("out", 2, 3))
    deal(session, "AS", "2C")
    session.do(recover("bleeding", *faces))
    assert acting(session) == ["Ann"]
    pass_turn(session)
    assert acting(session) == ["Bo"]


@pytest.mark.parametrize(
    ("notes", "last"),
    [
        ("Pace: 8\n• Resilient: Hard to put down.", 2),
        ("Special Abilities: Fearless, very resilient", 3),
        ("Gear: resilient boots\nNot resilient.", 1),
    ],
)
def test_a_resilient_extra_stays_up_longer(notes, last):
    session = seated("Ann")
    session.do(AddFoes(name="Eel"))
    give(session, "f1", notes=notes)
    for wounds in range(1, last + 1):
        session.do(RollDamage(character="p1", damage="9", victims=["f1"]))
        session.do(apply_hit(session, "f1"))
        assert (session.state.foes[0].wounds, session.state.foes[0].out) == (wounds, wounds == last)
