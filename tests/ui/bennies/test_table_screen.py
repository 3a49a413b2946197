import pytest

from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.combat import Deal
from royaltable.games.bennies.commands.conditions import SetCondition
from royaltable.games.bennies.commands.rolling import Attack, RollDamage, RollTrait
from royaltable.games.bennies.commands.turns import Hold, SetActed
from royaltable.games.bennies.commands.wounds import SetFatigue, SetShaken, SetWounds
from tests.games.bennies.table import seated, soak, stack
from tests.support.app import photograph, pixels

NAMES = [
    "Ann",
    "Bo",
    "Wilhelmina Featherstone",
    "Dev",
    "Elif",
    "Flo",
    "Gus",
    "Hana",
    "Ivo",
    "Jo",
    "Kit",
    "Lu",
]


def brawl(players, loners=0, parry=7):
    session = seated(*NAMES[:players])
    session.do(AddFoes(name="Black Hat Mabel", wild_card=True, parry=parry, toughness=parry + 4))
    session.do(AddFoes(name="Guard", number=6))
    session.do(AddFoes(name="Deputy", number=2, ally=True))
    if loners:
        session.do(AddFoes(name="Rat", number=loners, grouped=False))
    stack(session, "AS", "KH", "QD")
    session.do(Deal())
    mabel, *guards = (foe.id for foe in session.state.foes)
    session.do(Hold(character="p1"))
    session.do(SetShaken(character=guards[1], shaken=True))
    session.do(SetCondition(character=mabel, condition="vulnerable", on=True))
    session.do(SetWounds(character="p2", wounds=2))
    session.do(SetFatigue(character="p2", fatigue=1))
    session.do(RollDamage(character=mabel, damage="13", victims=["p2"]))
    session.do(Attack(character="p2", victim=mabel, sides=8, trait="Fighting", faces=[2, 3]))
    return session


@pytest.mark.parametrize(("players", "loners"), [(3, 0), (4, 0), (6, 3), (12, 20)])
def test_a_fight_of_any_size_is_in_large_type(app, written, players, loners):
    screen = app.table(app.play(brawl(players, loners)))
    photograph(screen, f"bennies-table-{players}-{loners}")
    drawn = written(screen)
    assert {text: size for text, (size, _) in drawn.items() if size < 20} == {}
    assert "Bo against Black Hat Mabel" in drawn
    assert any("A Soak cancels at least one 31%" in text for text in drawn)
    if players <= 6:
        assert [text for text, (_, whole) in drawn.items() if not whole] == []
        assert {"On Hold", "Vulnerable", "Shaken: #2", "Wild Card", "6 Extras", "2 allies"} <= drawn.keys()


@pytest.mark.parametrize("players", [3, 12])
def test_the_chips_are_in_large_type(app, written, players):
    session = seated(*NAMES[:players])
    session.do(SetWounds(character="p2", wounds=2))
    session.do(SetShaken(character="p2", shaken=True))
    session.do(RollTrait(character="p1", sides=8, trait="Notice", target=6, faces=[8, 3, 2]))
    screen = app.table(app.play(session))
    photograph(screen, f"bennies-chips-{players}")
    drawn = written(screen)
    assert [text for text, (size, whole) in drawn.items() if size < 20 or not whole] == []
    assert any("against 6" in text for text in drawn)


def test_a_foes_numbers_change_no_pixel(app):
    one, other = (app.table(app.play(brawl(3, parry=parry), f"Parry {parry}")) for parry in (7, 9))
    assert pixels(one) == pixels(other)


def test_a_finished_roll_leaves_with_the_turn(app, written):
    window = app.play(brawl(3))
    window.host.do(SetActed(character="p2"))
    assert not any("Fighting" in text for text in written(app.table(window)) if "Bo attacks" not in text)


def test_a_soak_that_can_be_rerolled_shows_that_chance(app, written):
    session = seated("Ann", "Bo")
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    session.do(soak(session, "p1", faces=[2, 3]))
    drawn = written(app.table(app.play(session)))
    assert "Ann faces 2 Wounds. A reroll Soaks more 75% of the time." in drawn


def test_long_names_are_whole_in_six_places(app, written):
    names = ["Maximiliana Featherstonehaugh", "Bartholomew Oyelaran-Whitcombe", *NAMES[:4]]
    session = seated(*names)
    session.do(Deal())
    drawn = written(app.table(app.play(session)))
    assert [(size >= 20, whole) for size, whole in map(drawn.get, names[:2])] == [(True, True)] * 2
