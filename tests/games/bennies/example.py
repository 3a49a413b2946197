"""The second night of a western, in the middle of a gunfight."""

from royaltable.games.bennies.bestiary import Squad
from royaltable.games.bennies.commands.bestiary import KeepEncounter, KeepFoes
from royaltable.games.bennies.commands.cast import AddFoes, AddPlayers, BringFoes
from royaltable.games.bennies.commands.chips import Award, AwardEveryone, NewNight, Spend
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.rolling import RollDamage, RollTrait
from royaltable.games.bennies.commands.sheets import SetToughness
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.games.bennies.stats import Die, Profile
from tests.games.bennies.table import apply_hit, reroll, soak

FIRST_NIGHT = (
    "p1 roleplay, p2 joke, p3 idea, p1 heroics, p4 hindrance, p6 roleplay, p2 joke, p5 idea, p1 idea"
)
SECOND_NIGHT = "p3 hindrance, p1 roleplay, p2 joke, p4 heroics, p2 joke, p2 joke, p6 idea, p2 joke"
MABEL = Profile(
    name="Black Hat Mabel",
    wild_card=True,
    traits={name: Die(sides=8) for name in ("Spirit", "Vigor", "Fighting")} | {"Shooting": Die(sides=10)},
    parry=6,
    toughness=7,
    armour=1,
    edges=["quick"],
    weapon="2d8 AP2",
)
RUSTLER = Profile(
    name="Rustler",
    traits={name: Die(sides=6) for name in ("Spirit", "Vigor", "Fighting", "Shooting")},
    weapon="2d6+1",
)


def award(session, awards):
    for player, reason in map(str.split, awards.split(", ")):
        session.clock.advance(7 * 60)
        session.do(Award(player=player, reason=reason))


def play(session):
    do = session.do
    do(AddPlayers(names=["Ann", "Bo", "Cyrus", "Delia", "Ezra", "Flo"]))
    for player, toughness in (("p1", 6), ("p3", 7), ("p4", 6)):
        do(SetToughness(character=player, toughness=toughness))
    award(session, FIRST_NIGHT)
    do(AwardEveryone())
    session.clock.advance(7 * 24 * 3600)
    do(NewNight())
    award(session, SECOND_NIGHT)
    do(Spend(character="p2"))
    do(KeepFoes(profiles=[MABEL, RUSTLER]))
    do(KeepEncounter(name="Ambush at the ford", squads=[Squad(profile=RUSTLER, number=4, hidden=True)]))
    do(BringFoes(squads=[Squad(profile=MABEL)]))
    do(AddFoes(name="The Preacher", toughness=6, wild_card=True))
    do(BringFoes(squads=[Squad(profile=RUSTLER, number=6)]))
    do(AddFoes(name="Rooftop Sniper", wild_card=True, hidden=True))
    do(AddFoes(name="Thing in the Well", toughness=9, hidden=True))
    do(Deal())
    do(RollDamage(character="p1", damage="2d6+1", victims=["f3"], faces=[5, 4]))
    do(apply_hit(session, "f3"))
    do(RollDamage(character="f1", damage="2d8", victims=["p3"], faces=[8, 3, 5]))
    do(soak(session, "p3", vigor=8, faces=[5, 2]))
    do(apply_hit(session, "p3"))
    do(Deal())
    while (acting := session.state.whose_turn(secrets=True).id).startswith("f"):
        do(SetActed(character=acting))
    do(RollTrait(character=acting, trait="Shooting", sides=8, modifier=-2, faces=[3, 2]))
    do(reroll(session, acting, faces=[8, 3, 4]))
