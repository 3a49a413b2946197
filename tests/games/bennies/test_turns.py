import pytest

from royaltable.games.bennies.commands.cast import AddFoes, EditFoe, SetHidden
from royaltable.games.bennies.commands.chips import NewNight, Spend
from royaltable.games.bennies.commands.combat import EndCombat, Redraw
from royaltable.games.bennies.commands.conditions import SetCondition
from royaltable.games.bennies.commands.rolling import Attack, RollDamage, RollTrait
from royaltable.games.bennies.commands.sheets import SetLuck
from royaltable.games.bennies.commands.turns import ActNow, Hold
from royaltable.games.bennies.commands.wounds import SetShaken
from tests.games.bennies.table import acting, apply_hit, deal, fell, give, pass_turn, piles, seated, stack
from tests.support.bots import why_not


def cards(session):
    return [each.card for each in session.state.characters]


def test_one_who_holds_interrupts_and_the_turn_then_goes_back():
    session = seated()
    deal(session, "AS", "KS", "QS")
    session.do(Hold(character="p1"), by="p1")
    assert (acting(session), session.view.figures[0].holding) == (["Bo"], True)
    pass_turn(session)
    session.do(ActNow(character="p1"), by="p1")
    assert acting(session) == ["Ann"]
    pass_turn(session)
    assert acting(session) == ["Cy"]
    assert why_not(session, ActNow(character="p1")) == "Ann is not on Hold, and has no Joker."


def test_a_hold_lasts_into_the_next_round_with_no_new_card():
    session = seated("Ann", "Bo")
    deal(session, "AS", "KS")
    session.do(Hold(character="p1"))
    deal(session, "2C")
    assert (cards(session), acting(session)) == ([None, "2C"], ["Bo"])
    session.do(ActNow(character="p1"))
    assert acting(session) == ["Ann"]
    pass_turn(session)
    deal(session, "3C", "4C")
    assert None not in cards(session)


@pytest.mark.parametrize(
    "blow", [SetShaken(character="p1", shaken=True), SetCondition(character="p1", condition="stunned")]
)
def test_being_shaken_or_stunned_ends_a_hold_and_loses_the_turn(blow):
    session = seated("Ann", "Bo")
    deal(session, "AS", "KS")
    session.do(Hold(character="p1"))
    session.do(blow)
    assert (acting(session), session.log.public()[-1]) == (["Bo"], "Ann loses the Hold.")
    deal(session, "AH", "KH")
    assert why_not(session, Hold(character="p1")) == "Nobody can hold while Shaken, Stunned or out."


def test_a_joker_acts_whenever_its_holder_likes():
    session = seated("Ann", "Bo")
    deal(session, "XR", "XB")
    session.do(ActNow(character="p2"))
    assert acting(session) == ["Bo"]


@pytest.mark.parametrize(
    ("edges", "drawn", "kept"),
    [
        (["level_headed"], ["3C", "KS"], "KS"),
        (["improved_level_headed"], ["3C", "9H", "8S"], "9H"),
        (["quick"], ["5S", "2C", "6C"], "6C"),
        (["quick"], ["6C"], "6C"),
        (["level_headed", "quick"], ["2C", "5H", "7D"], "7D"),
        (["hesitant"], ["AS", "3C"], "3C"),
        (["hesitant"], ["3C", "XB"], "XB"),
    ],
)
def test_the_card_edges(edges, drawn, kept):
    session = seated("Ann")
    give(session, "p1", edges=edges)
    deal(session, *drawn)
    assert (session.state.players[0].cards, session.state.combat.drawn) == ([kept], drawn)


def test_a_group_shares_a_card_and_a_turn_but_each_is_shaken_or_out_alone():
    session = seated("Ann")
    session.do(AddFoes(name="Rat", number=3))
    deal(session, "9C", "2C")
    stack(session, "KS")
    session.do(Redraw(character="f2"))
    assert (cards(session), acting(session)) == (["9C", "KS", "KS", "KS"], ["Rat 1", "Rat 2", "Rat 3"])
    fell(session, "f1")
    session.do(SetShaken(character="f2", shaken=True))
    shown = [(each.group, each.out, each.shaken) for each in session.view.figures]
    assert shown == [(1, True, False), (1, False, True), (1, False, False), (None, False, False)]
    pass_turn(session)
    assert acting(session) == ["Ann"]
    session.do(EditFoe(foe="f3", leave_group=True))
    deal(session, "3C", "4C", "5C")
    assert cards(session) == ["3C", None, "4C", "5C"]


def test_a_hidden_group_is_revealed_whole_and_takes_no_number_from_those_in_sight():
    session = seated("Ann")
    session.do(AddFoes(name="Ghoul", number=2, hidden=True))
    session.do(AddFoes(name="Rat", number=2))
    deal(session, "9C", "2C", "AS")
    assert [each.group for each in session.view.figures] == [None, 1, 1]
    session.do(SetHidden(foe="f2", hidden=False))
    assert acting(session) == ["Ghoul 1", "Ghoul 2"]


def test_an_ally_is_on_the_players_side():
    session = seated("Ann")
    session.do(AddFoes(name="Deputy", ally=True))
    session.do(AddFoes(name="Marshal", ally=True, wild_card=True))
    session.do(AddFoes(name="Boss", wild_card=True))
    session.do(AddFoes(name="Thug"))
    deal(session, "KS", "XR", "QS", "JS", "TS")
    assert [each.kind for each in session.view.figures] == ["ally", "hero", "ally", "wild_card", "extra"]
    assert (piles(session), session.state.gm_bennies) == ([4], 1)
    assert why_not(session, Spend(character="f1")) == "Deputy has no Bennies left."
    assert why_not(session, SetHidden(foe="f1", hidden=True)) == "An ally cannot be hidden from the players."
    session.do(RollTrait(character="f1", sides=6, faces=[3]))
    assert session.view.roll.total == 5


@pytest.mark.parametrize("hidden", [False, True])
def test_a_foe_added_with_an_ace_waits_for_the_turn_to_end(hidden):
    session = seated("Ann", "Bo")
    deal(session, "9C", "2C")
    stack(session, "AS")
    session.do(AddFoes(name="Wolf", hidden=hidden))
    assert session.state.whose_turn(secrets=True).name == "Ann"
    pass_turn(session)
    assert session.state.whose_turn(secrets=True).name == "Wolf"


def test_a_latecomer_does_not_take_the_turn_from_another():
    session = seated("Ann")
    deal(session, "9C")
    pass_turn(session)
    for name, card in (("Wolf", "2C"), ("Bear", "AS")):
        stack(session, card)
        session.do(AddFoes(name=name))
    assert acting(session) == ["Wolf"]


def test_a_finished_roll_leaves_with_the_turn_but_a_waiting_hit_stays():
    session = seated("Ann", "Bo")
    deal(session, "9C", "2C")
    session.do(RollDamage(character="p1", damage="2d6", victims=["p2"], faces=[3, 3]))
    pass_turn(session)
    assert (session.view.roll, session.view.figures[1].struck) == (None, True)
    session.do(apply_hit(session, "p2"), by="p2")
    assert (session.view.figures[1].shaken, session.view.figures[1].struck) == (True, False)


def test_a_joker_in_a_fights_last_round_is_shuffled_in_at_the_next_deal():
    session = seated("Ann")
    deal(session, "XR")
    session.do(EndCombat())
    assert session.state.combat.drawn == ["XR"]
    deal(session, "2C")
    assert session.state.combat.drawn == ["2C"]


def test_a_player_may_start_the_night_with_more_or_fewer():
    session = seated()
    session.do(SetLuck(player="p1", luck=2))
    session.do(SetLuck(player="p2", luck=-1))
    session.do(NewNight())
    assert piles(session) == [5, 2, 3]


@pytest.mark.parametrize("faces", [[2, 3], [7, 2]], ids=["missed", "hit"])
def test_an_attack_rules_out_holding_until_the_next_turn(faces):
    session = seated("Ann", "Bo")
    deal(session, "AS", "KS")
    session.do(RollTrait(character="p1", sides=8, faces=faces))
    assert why_not(session, Hold(character="p1")) is None
    session.do(Attack(character="p1", victim="p2", sides=8, faces=faces))
    assert why_not(session, Hold(character="p1")) == "Ann has attacked, so it is too late to hold."
    pass_turn(session)
    pass_turn(session)
    deal(session, "QS", "JS")
    assert why_not(session, Hold(character="p1")) is None


def test_a_foe_revealed_in_its_own_turn_leaves_a_hero_the_hit_that_he_made_meanwhile():
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Ghoul", number=2, hidden=True))
    deal(session, "KH", "2C", "AS")
    session.do(Attack(character="p1", victim="p2", sides=8, faces=[7, 2]))
    session.do(SetHidden(foe=session.state.foes[0].id, hidden=False))
    assert acting(session) == ["Ghoul 1", "Ghoul 2"]
    pass_turn(session)
    assert (acting(session), len(session.state.players[0].strikes)) == (["Ann"], 1)
