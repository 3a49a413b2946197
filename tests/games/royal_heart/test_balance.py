from collections import Counter
from random import Random

import pytest

from royaltable.games.royal_heart.balance import (
    dice_by_virtue,
    hints,
    scene_checks,
    setting_checks,
    suitor_checks,
)
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, VIRTUES, Charm, Event, Virtues
from royaltable.games.royal_heart.state import HouseRules
from royaltable.paths import known_crests
from royaltable.storage.settings.library import BUILT_IN, read_setting

AUTHORS_SUITORS = {
    "court": ["Court Jester"],
    "gothic": ["Count Dracula", "Frankenstein's Monster", "Slimy Gillman"],
    "shogun": ["Wandering Ronin", "Elite Ninja Master", "Wise Old Sage"],
}
GAMES = 5000
# Charms are equally easy. These chances give the 6 to 9 dice a Scene that play best.
CHARM_CHANCE, EVENT_CHANCE = 0.6, 0.65


def ours(name):
    return read_setting(BUILT_IN / f"{name}.toml").model_copy(deep=True)


@pytest.fixture(params=AUTHORS_SUITORS)
def setting(request):
    return ours(request.param)


def test_suitors_keep_to_the_figures(setting):
    assert len(setting.suitors) >= 8
    for suitor in setting.suitors:
        dice, every = [charm.dice for charm in suitor.charms], suitor.charms + suitor.spare_charms
        ratings = [suitor.virtues.rating(virtue) for virtue in SUITOR_VIRTUES]
        assert sorted(dice) in ([1, 1, 1, 2, 2], [1, 1, 1, 1, 1, 2]), suitor.name
        assert sorted(ratings) in ([2, 3, 4], [3, 3, 3]), suitor.name
        assert len(suitor.questions) >= 5
        assert all(charm.text and len(charm.label) <= 18 for charm in every)
        assert len({charm.label for charm in every}) == len(every), suitor.name
        assert sorted(spare.dice for spare in suitor.spare_charms) == [1, 1, 2], suitor.name
        assert {charm.leans for charm in every} >= set(VIRTUES), suitor.name
        assert "" not in (suitor.if_he_wins, suitor.if_he_loses), suitor.name


def test_scenes_vary_in_shape(setting):
    assert {len(scene.events) for scene in setting.scenes} == {3, 4, 5, 6}
    assert {sum(bool(event.test) for event in scene.events) for scene in setting.scenes} == {1, 2, 3}


def test_arm_wrestling_is_a_contest():
    events = [event for scene in ours("court").scenes for event in scene.events]
    assert [(e.test, e.opposed) for e in events if e.label == "Arm wrestle"] == [("machismo", True)]


def test_scenes_about_bereavement_are_flagged():
    flagged = [scene.name for name in AUTHORS_SUITORS for scene in ours(name).scenes if scene.bereavement]
    assert flagged == ["Meet the Late Parents", "A Graveyard Picnic", "The Danse Macabre"]


def test_scenes_keep_to_the_figures(setting):
    assert len(setting.scenes) >= 10
    assert sum(scene.only_last for scene in setting.scenes) == 1
    for scene in setting.scenes:
        assert len(scene.events) in (3, 4, 5, 6), scene.name
        assert sum(event.dice for event in scene.events) in (5, 6, 7), scene.name
        assert any(event.test for event in scene.events), scene.name
        assert "" not in (scene.rule, scene.special), scene.name
        assert all(bool(e.test) == bool(e.passed) == bool(e.failed) for e in scene.events), scene.name
        assert all(event.text and len(event.label) <= 18 for event in scene.events)
    tested = dice_by_virtue(setting.scenes).values()
    assert max(tested) - min(tested) <= 1


def test_our_settings_earn_no_hint(setting):
    assert len(setting.princess_questions) >= 10
    assert hints(setting, known_crests()) == []


@pytest.mark.parametrize("name", AUTHORS_SUITORS)
def test_the_authors_suitors_are_there(name):
    assert set(AUTHORS_SUITORS[name]) <= {suitor.name.removeprefix("The ") for suitor in ours(name).suitors}


def test_every_suitor_has_a_crest_of_his_own_and_every_setting_an_accent():
    settings = [ours(name) for name in AUTHORS_SUITORS]
    crests = [suitor.crest for setting in settings for suitor in setting.suitors]
    assert set(crests) <= known_crests()
    assert len(set(crests)) == len(crests)
    assert len({setting.accent for setting in settings} - {""}) == 3


def contest(suitors, virtue, rng):
    """The seats that win an opposed test, when the Suitors pair off."""
    seats = rng.sample(range(len(suitors)), len(suitors))
    hits = {seat: rng.getrandbits(suitors[seat].virtues.rating(virtue)).bit_count() for seat in seats}
    return [max(pair, key=hits.get) for pair in zip(seats[::2], seats[1::2], strict=True)]


def play_scene(suitors, scene, rng):
    """Each Suitor's pool. Every die is even, so a random bit stands for one."""
    pools = [sum(charm.dice for charm in suitor.charms if rng.random() < CHARM_CHANCE) for suitor in suitors]
    for event in scene.events:
        earners = [
            seat
            for seat, suitor in enumerate(suitors)
            if rng.random() < EVENT_CHANCE
            and (not event.test or rng.getrandbits(suitor.virtues.rating(event.test)))
        ]
        if event.opposed:
            earners = contest(suitors, event.test, rng)
        for seat in rng.sample(earners, 1) if event.winner_only and earners else earners:
            pools[seat] += event.dice
    return pools


def win_shares(setting):
    rng, rules, played, won = Random(1), HouseRules(), Counter(), Counter()
    *others, wedding = sorted(setting.scenes, key=lambda scene: scene.only_last)
    for _ in range(GAMES):
        suitors, affection = rng.sample(setting.suitors, 4), [0] * 4
        for scene in [*rng.sample(others, 4), wedding]:
            for seat, pool in enumerate(play_scene(suitors, scene, rng)):
                result = rules.result(rng.getrandbits(pool).bit_count(), rng.choice((1, 2, 3)))
                affection[seat] = rules.affection_after(affection[seat], result)
        played.update(suitor.name for suitor in suitors)
        # The seats were drawn at random, so the first of those who tie is a fair choice.
        won[suitors[affection.index(max(affection))].name] += 1
    return {name: won[name] / games for name, games in played.items()}


def test_no_suitor_wins_under_18_or_over_32_percent_of_four_way_games(setting):
    shares = win_shares(setting)
    assert len(shares) == len(setting.suitors)
    assert all(0.18 <= share <= 0.32 for share in shares.values()), shares


def test_the_simulation_notices_an_unfair_suitor():
    setting = ours("court")
    setting.suitors[0].charms.append(Charm(label="Cheat", dice=2))
    assert win_shares(setting)["Court Jester"] > 0.32


def unmet(checks):
    return [str(check.figure) for check in checks if not check.met]


def test_hints_for_a_suitor():
    suitor = ours("court").suitors[0]
    suitor.name, suitor.crest, suitor.questions = " ", "jestre", ["Why?", "Why? ", ""]
    suitor.virtues = Virtues(machismo=5)
    suitor.charms += [
        Charm(label="Nineteen characters", dice=3),
        Charm(label="", text="Bow."),
        Charm(label=""),
    ]
    assert unmet(suitor_checks(suitor, known_crests())) == [
        "No name",
        "7 Charms",
        "11 Charm dice in all",
        "A Charm is not worth 1 or 2 dice",
        "Virtues add up to 11",
        "A Virtue is out of range",
        "1 question",
        "No spare is worth 3 dice",
        "The label “Nineteen characters” has 19 characters",
        "A label is missing",
        "There is no crest called “jestre”",
    ]


def test_hints_for_spares_and_leanings():
    suitor = ours("court").suitors[0]
    suitor.spare_charms = [Charm(label="Hop"), Charm(label="", leans="independence")]
    figures = ["1 spare Charm", "No spare is worth 2 dice", "Nothing leans on Independence"]
    assert unmet(suitor_checks(suitor, known_crests())) == figures


def test_scenes_of_one_shape_earn_a_hint():
    setting = ours("court")
    for scene in setting.scenes:
        scene.events = [Event(label=virtue, dice=2, test=virtue) for virtue in SUITOR_VIRTUES]
    assert unmet(setting_checks(setting)) == ["Most Scenes have the same shape"]


def test_hints_for_a_scene():
    scene = ours("court").scenes[0]
    scene.ends, scene.events = "", [Event(label="Waltz", opposed=True)]
    figures = ["1 Event", "1 Event die in all", "0 tests", "An opposed Event has no test", "No ending"]
    assert unmet(scene_checks(scene)) == figures


def test_hints_for_a_setting():
    setting = ours("court")
    setting.princess_questions, setting.suitors = [], setting.suitors[:1] * 2
    setting.scenes = setting.scenes[:1]
    setting.scenes[0].events = [Event(label="Lift", dice=2, test="machismo")]
    assert unmet(setting_checks(setting)) == [
        "0 questions for the Princess",
        "2 Suitors",
        "1 Scene",
        "Test dice: Machismo 2, Suave 0, Cunning 0",
        "More than one Suitor is called “Court Jester”",
    ]
