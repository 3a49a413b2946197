import pytest

from royaltable.errors import Refused
from royaltable.games.bennies.commands.cast import AddFoes, AddPlayers, RemovePlayer, SetAway, read_group
from royaltable.games.bennies.commands.chips import (
    Award,
    AwardEveryone,
    NewNight,
    PlayerAward,
    SetBennies,
    SetRules,
    Spend,
)
from royaltable.games.bennies.commands.wounds import SetWounds
from royaltable.games.bennies.state import Rules
from tests.games.bennies.table import piles, seated
from tests.support.bots import why_not


def test_names_are_enough_to_award_a_benny():
    session = seated()
    session.do(Award(player="p2", reason="idea", note=" The  rope trick "))
    assert (piles(session), session.state.gm_bennies) == ([3, 4, 3], 3)
    assert session.log.public()[-1] == "Bo gets a Benny for a clever idea: “The rope trick”"


def test_a_new_night_resets_every_pile_by_the_house_rules_and_keeps_wounds():
    session = seated()
    session.do(AddFoes(name="Ogre", wild_card=True))
    session.do(AwardEveryone())
    session.do(SetWounds(character="p1", wounds=2))
    session.do(SetRules(rules=Rules(per_player=2, gm_per_player=2, per_wild_card=1)))
    assert piles(session) == [4, 4, 4]
    session.do(NewNight())
    state = session.state
    assert (piles(session), state.gm_bennies, state.foes[0].bennies) == ([2, 2, 2], 6, 1)
    assert (state.night, state.players[0].wounds) == (2, 2)


def test_a_wild_card_spends_its_own_first_and_an_extra_only_the_gms():
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Ogre", wild_card=True))
    session.do(AddFoes(name="Goblin"))
    left = []
    for who in ("f1", "f2", "f1", "f1"):
        session.do(Spend(character=who))
        left.append((session.state.foes[0].bennies, session.state.gm_bennies))
    assert left == [(1, 2), (1, 1), (0, 1), (0, 0)]
    with pytest.raises(Refused, match="Neither Goblin nor the GM"):
        session.do(Spend(character="f2"))


def test_a_player_never_spends_the_gms():
    session = seated()
    session.do(SetBennies(character="p1", bennies=0))
    assert why_not(session, Spend(character="p1")) == "Ann has no Bennies left."


def test_players_award_from_the_bank_once_it_is_switched_on():
    session, award = seated(), PlayerAward(giver="p1", player="p2")
    assert why_not(session, award) == "Players' awards are switched off."
    session.do(SetRules(rules=Rules(player_awards=True)))
    session.do(award)
    assert piles(session) == [3, 4, 3]
    assert why_not(session, PlayerAward(giver="p1", player="p1")) == "Players cannot award themselves."


def test_the_gms_pile_follows_who_is_at_the_table():
    session = seated()
    session.do(SetAway(player="p3", away=True))
    session.do(AwardEveryone())
    assert (piles(session), session.state.gm_bennies) == ([4, 4, 3], 2)
    session.do(RemovePlayer(player="p3"))
    session.do(AddPlayers(names=["Di", "Ed"]))
    assert session.state.gm_bennies == 4


def test_a_long_campaign_stays_small():
    session = seated()
    for _ in range(60):
        for player in ("p1", "p2", "p3") * 3:
            session.do(Award(player=player, reason="joke"))
        session.do(NewNight())
    assert len(session.snapshot) - len(seated().snapshot) < 300


@pytest.mark.parametrize(
    ("text", "group"),
    [("Bandit x4", ("Bandit", 4)), ("Wolf × 12 ", ("Wolf", 12)), ("Rex 4", ("Rex 4", 1)), ("x3", ("x3", 1))],
)
def test_a_group_of_foes_is_read_from_its_name(text, group):
    assert read_group(text) == group
