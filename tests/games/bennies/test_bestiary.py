from royaltable.games.bennies.bestiary import Squad
from royaltable.games.bennies.commands.bestiary import (
    BringEncounter,
    Discard,
    KeepEncounter,
    KeepFoes,
    TakeBestiary,
    squads_in_play,
)
from royaltable.games.bennies.commands.cast import BringFoes
from royaltable.games.bennies.stats import Die, Profile
from tests.games.bennies.table import seated
from tests.support.bots import why_not

TROLL = Profile(name="Troll", wild_card=True, traits={"Vigor": Die(sides=12, plus=2)}, toughness=11, armour=2)
RAT = Profile(name="Rat", toughness=3, notes="Bites.")
BRIDGE = [Squad(profile=TROLL, hidden=True), Squad(profile=RAT, number=3)]


def kept(session):
    return [(foe.profile.name, foe.profile.toughness) for foe in session.state.bestiary.value.foes]


def test_a_namesake_is_numbered_unless_it_replaces_and_a_twin_is_skipped():
    session, tougher = seated(), RAT.model_copy(update={"toughness": 4})
    session.do(KeepFoes(profiles=[RAT, RAT, tougher]))
    assert kept(session) == [("Rat", 3), ("Rat 2", 4)]
    session.do(KeepFoes(profiles=[tougher], replace=True))
    session.do(Discard(kept="k2"))
    assert kept(session) == [("Rat", 4)]
    assert why_not(session, Discard(kept="k2")) == "That is no longer kept."


def test_an_encounter_comes_into_play_as_it_was_kept_and_nothing_is_told_or_carried_in_each_move():
    session = seated()
    told = session.log.public()
    session.do(KeepEncounter(name="The bridge", squads=BRIDGE))
    assert "Troll" not in session.snapshot
    session.do(BringEncounter(encounter="k1"))
    assert [(foe.name, foe.bennies) for foe in session.state.foes] == [
        ("Troll", 2),
        ("Rat 1", 0),
        ("Rat 2", 0),
        ("Rat 3", 0),
    ]
    assert (squads_in_play(session.state), session.log.public()) == (BRIDGE, told)


def test_another_campaigns_foes_are_taken_once_in_one_step():
    theirs, ours = seated(), seated()
    theirs.do(KeepFoes(profiles=[TROLL]))
    theirs.do(KeepEncounter(name="The bridge", squads=BRIDGE))
    for _ in range(2):
        ours.do(TakeBestiary(bestiary=theirs.state.bestiary.value))
    assert ours.state.bestiary == theirs.state.bestiary
    ours.undo()
    assert kept(ours) == []


def test_what_cannot_come_into_play_is_refused_by_its_cause():
    def refusal(**terms):
        return why_not(seated(), BringFoes(squads=[Squad(**{"profile": RAT} | terms)]))

    assert refusal(number=31) == "There is room for 30 foes at a time."
    assert refusal(ally=True, hidden=True) == "An ally cannot be hidden from the players."
    assert "Armour is a part of Toughness" in refusal(profile=Profile(name="Tank", armour=5))
