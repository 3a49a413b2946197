import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from royaltable.games.bennies import lineup
from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.commands.chips import Award, NewNight
from royaltable.games.bennies.commands.conditions import SetCondition, SetConviction, SpendConviction
from royaltable.games.bennies.commands.rolling import RollDamage, Soak
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.games.bennies.commands.wounds import SetFatigue, SetShaken, SetWounds
from royaltable.games.bennies.trait_notation import write_traits
from royaltable.ui.games.bennies.widgets import figure_tile
from royaltable.ui.kit import theme
from tests.games.bennies.table import acting, deal, give, piles, seated
from tests.support.app import (
    click,
    dialog,
    find,
    find_all,
    fits,
    in_sight,
    photograph,
    pick,
    press,
    select,
    settle,
    type_into,
    words,
)
from tests.support.bots import example
from tests.support.fakes import LoadedDice


@pytest.fixture
def window(app):
    """Ann is to act, then Bo, and then three Rats on one card."""
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Rat", number=3, parry=6))
    deal(session, "AS", "KS", "2C")
    return app.play(session)


@pytest.mark.parametrize("reach", ["Melee", "Ranged"])
def test_an_attack_through_to_applied_damage_takes_five_clicks(window, reach):
    session = window.session
    give(session, "p1", weapon="2d6+1 AP2")
    session.rng = LoadedDice(8, 3, 2, 2, 3, 4)
    for name in (f"Roll: {reach}", "Select Rat 2", "Trait roll: d8", "Roll damage", "Apply"):
        click(window.panel, name)
        photograph(window, f"bennies-attack-{name.split()[0].strip(':')}")
    ann = session.state.players[0]
    assert (ann.roll.dice, ann.roll.total) == ([6, 6, 6], 10)
    assert [foe.out for foe in session.state.foes] == [False, True, False]
    assert write_traits(ann.traits) == {"Melee": "Fighting d8", "Ranged": "Shooting d8"}[reach]


def test_a_shot_offers_the_ranged_damage_and_its_roll_is_the_gold_step(window):
    session = window.session
    give(session, "p1", weapon="d8+d6", ranged_weapon="2d4")
    session.rng = LoadedDice(5, 2, 3, 3)
    for name in ("Roll: Ranged", "Select Rat 2", "Trait roll: d8"):
        click(window.panel, name)
    assert session.log.public()[-1] == "Ann attacks Rat 2, Shooting d8 against 4: 5 (5, 2). Hit."
    press(window, "Ctrl+Return")
    ann = session.state.players[0]
    assert (ann.roll.dice, ann.weapon, ann.ranged_weapon) == ([4, 4], "d8+d6", "2d4")


def test_damage_is_aimed_by_a_click_on_a_tile(window):
    click(window.panel, "Roll: Damage")
    click(window.panel, "Select Rat 2")
    press(window, "9", "Return", "Ctrl+Return")
    assert [foe.out for foe in window.session.state.foes] == [False, True, False]


def test_a_roll_to_recover_is_the_gold_step_and_uses_up_the_modifier(window):
    session = window.session
    session.do(SetShaken(character="p1", shaken=True))
    click(window.panel, "Modifier: more")
    assert find_all(window.panel, "Roll for free: 89%")
    session.rng = LoadedDice(3, 2)
    press(window, "Ctrl+Return")
    assert (session.state.players[0].shaken, acting(session)) == (False, ["Ann"])
    assert window.panel.page.panel.trait.modifier.value == 0


def test_notes_are_in_sight_until_secrets_are_hidden(window):
    give(window.session, "p1", notes="Cursed")
    tray = find(window.panel, "The dice land here.")
    assert tray.accessibleDescription() == "Cursed"
    press(window, "H")
    assert tray.accessibleDescription() == tray.toolTip() == ""


def test_a_stat_block_pasted_where_foes_are_added_is_read(window):
    QApplication.clipboard().setText(
        "Corsair\nAttributes: Strength d8\nParry: 6; Toughness: 7\n"
        "Gear: Knife (Range 3/6/12, Damage Str+d4), pistol (Damage 2d6), cutlass (Str+d6)."
    )
    press(window, "N", "Ctrl+V")
    click(dialog(window), "Keep and bring in")
    foe = window.session.state.foes[-1]
    assert (foe.name, foe.weapon, foe.ranged_weapon) == ("Corsair", "Str+d6", "Str+d4")
    assert find(window.panel, "Add foes").text() == ""


def test_the_table_keeps_the_fallen_with_their_group_and_says_what_is_owed(window):
    session = window.session
    session.do(SetWounds(character="f2", wounds=1))
    session.do(SetShaken(character="p1", shaken=True))
    deal(session, "AH", "2D", "KH")
    assert [place.name for place in lineup.places(session.view)] == ["Ann", "Rat", "Bo"]
    assert list(map(str, lineup.asked_of_players(session.view))) == ["Ann · Shaken: roll Spirit to recover"]


def test_an_attack_by_keyboard_asks_for_the_damage_once(window):
    window.session.rng = LoadedDice(7, 2, 5, 4)
    press(window, "Q")
    pick(window, "Rat 3")
    press(window, "Alt+3", "2", "D", "6", "Return", "Ctrl+Return")
    assert (window.session.state.foes[2].out, window.session.state.players[0].weapon.lower()) == (True, "2d6")


def test_with_secrets_hidden_an_attack_shows_no_parry_and_no_chance(window):
    press(window, "Esc")
    click(window.panel, "Roll: Melee")
    click(window.panel, "Select Rat 2")
    assert "%" not in words(window.panel)
    assert not find_all(window.panel, "The target's Parry")
    window.session.rng = LoadedDice(3, 2)
    click(window.panel, "Trait roll: d8")
    assert "to beat 3" in words(window.panel)
    assert "against 6" not in words(window.panel)


def test_a_waiting_hit_stays_on_its_tile_when_the_turn_moves_on_and_a_harmless_one_is_gone(window):
    window.session.do(RollDamage(character="p1", damage="6", victims=["f1"]))
    window.session.do(RollDamage(character="p1", damage="4", victims=["f2"]))
    press(window, "Space")
    tiles = window.panel.page.grid.tiles
    assert ["Shaken?" in tiles[who].accessibleDescription() for who in ("f1", "f2")] == [True, False]
    click(tiles["f2"])
    assert not find_all(window.panel, "Apply")
    click(tiles["f1"])
    click(window.panel, "Apply")
    assert window.session.state.foes[0].shaken


def test_a_hit_can_still_be_applied_after_a_phone_ends_the_turn(window):
    session = window.session
    session.do(RollDamage(character="p1", damage="6", victims=["f1"]))
    session.do(SetActed(character="p1"), by="p1")
    assert (window.panel.page.selected, "Shaken: Rat 1" in words(window.panel)) == ("p2", True)
    press(window, "Ctrl+Return")
    assert (session.state.foes[0].shaken, acting(session)) == (True, ["Bo"])
    assert find_all(window.panel, "Trait roll: d8")


def test_a_hit_that_a_phone_left_behind_is_covered_with_the_secrets(window):
    window.session.do(RollDamage(character="p1", damage="6", victims=["f1"]))
    window.session.do(SetActed(character="p1"), by="p1")
    press(window, "H")
    assert "against Toughness" not in words(window.panel)


def test_hits_that_phones_leave_while_secrets_are_hidden_are_offered_in_turn_after_h(window):
    session = window.session
    press(window, "H")
    session.do(RollDamage(character="p1", damage="6", victims=["f1"]))
    session.do(SetActed(character="p1"), by="p1")
    session.do(RollDamage(character="p2", damage="6", victims=["f2"]))
    session.do(SetActed(character="p2"), by="p2")
    press(window, "H", "Ctrl+Return", "Ctrl+Return")
    assert [foe.shaken for foe in session.state.foes] == [True, True, False]


def test_a_hit_can_still_be_applied_after_a_phone_soaks_some_of_it(window):
    session = window.session
    click(window.panel, "Select Rat 1")
    session.do(RollDamage(character="f1", damage="13", victims=["p2"]))
    bo = session.state.players[1]
    session.rng = LoadedDice(4, 2)
    session.do(Soak(character="p2", hit=bo.hit.id, vigor=6), by="p2")
    assert "13 against Toughness 5, 1 soaked" in words(window.panel)
    click(window.panel, "Apply")
    assert session.state.players[1].wounds == 1


@pytest.mark.parametrize("weapon", ["", "2d6"])
def test_a_hit_with_real_dice_asks_for_the_damage_too(window, weapon):
    give(window.session, "p1", weapon=weapon)
    for name in ("Real dice", "Roll: Melee", "Select Rat 2", "Trait roll: d8"):
        click(window.panel, name)
    press(window, "7", "Space", "2", "Return", "9", "Return", "Ctrl+Return")
    assert [foe.out for foe in window.session.state.foes] == [False, True, False]


def test_rerolling_a_hit_with_real_dice_asks_for_the_faces_first(window):
    for name in ("Real dice", "Roll: Melee", "Select Rat 2", "Trait roll: d8"):
        click(window.panel, name)
    press(window, "6", "Space", "2", "Return")
    click(window.panel, "Spend a Benny to reroll")
    press(window, "7", "Space", "2", "Return")
    assert window.session.state.players[0].roll.total == 7


def test_one_damage_for_several_victims_is_applied_to_each(window):
    click(window.panel, "Roll: Damage")
    select(window.panel, "Against", "Rat 2")
    click(window.panel, "More victims")
    pick(window, "Rat 3")
    type_into(window.panel, "Damage dice", "9")
    press(window, "Ctrl+Return", "Ctrl+Return")
    assert [foe.out for foe in window.session.state.foes] == [False, True, True]


def test_hold_and_act_now(window):
    click(window.panel, "Hold")
    press(window, "Space")
    assert "Round 1: Rat +2" in words(window.panel)
    click(window.panel, "Select Ann")
    click(window.panel, "Act now")
    assert acting(window.session) == ["Ann"]


def test_a_turn_starts_with_whoever_owes_a_roll_and_a_success_costs_nothing(window):
    session = window.session
    session.do(SetShaken(character="f2", shaken=True))
    press(window, "Space", "Space")
    assert (window.panel.page.selected, "Shaken: roll Spirit" in words(window.panel)) == ("f2", True)
    select(window.panel, "The die to recover with", "Spirit d8")
    photograph(window, "bennies-owed")
    session.rng = LoadedDice(4)
    click(window.panel, "Roll for free: 63%")
    assert (session.state.foes[1].shaken, session.state.gm_bennies) == (False, 2)
    assert not find_all(window.panel, "Roll for free")


def test_a_fallen_hero_is_asked_for_vigor_and_a_death_stays_in_sight_for_a_benny(window):
    session = window.session
    session.do(RollDamage(character="p1", damage="30", victims=["p2"]))
    click(window.panel, "Apply")
    session.rng = LoadedDice(2, 3, 2, 3, 6, 5, 2)
    press(window, "V", "Space")
    assert "Bleeding Out: roll Vigor" in words(window.panel)
    press(window, "V")
    assert session.state.players[1].fate == "dead"
    click(window.panel, "Spend a Benny to reroll")
    assert (session.state.players[1].fate, piles(session)) == ("injured", [3, 2])


def test_conditions_and_conviction_are_set_and_shown(window):
    session = window.session
    click(window.panel, "Conditions")
    pick(window, "Distracted")
    click(window.panel, "Actions: more")
    session.do(SetConviction(character="p1", conviction=1))
    session.do(SpendConviction(character="p1"))
    assert "Added for you: −2 Distracted −2 actions +d6 Conviction" in words(window.panel)
    deal(session, "AH", "KH", "3C")
    click(window.panel, "Spend a Benny to keep Conviction")
    assert piles(session) == [2, 3]


def test_a_trait_is_named_as_it_is_first_rolled_and_then_rolled_by_name(window):
    session = window.session
    session.rng = LoadedDice(3, 2, 3, 2, 7, 2)
    click(window.panel, "By name")
    pick(window, "Notice")
    click(window.panel, "Trait roll: d10")
    click(window.panel, "Trait roll: d4")
    click(window.panel, "By name")
    pick(window, "Notice d10")
    assert session.log.public()[-1] == "Ann rolls Notice d10 against 4: 7 (7, 2). Success."


def open_numbers(window):
    click(window.panel.page.panel, "More")
    pick(window, "Dice and numbers…")
    return dialog(window)


def test_a_characters_numbers_are_corrected_in_one_dialog(window):
    form = open_numbers(window)
    type_into(form, "Traits", "Fighting d13")
    assert "“Fighting d13” is not a trait" in words(form)
    type_into(form, "Traits", "Fighting d12+1", enter=False)
    type_into(form, "Notes", "Owes Bo a horse", enter=False)
    for name in (
        "Parry: more",
        "Armour, within Toughness: more",
        "Wild Die: d8",
        "Quick",
        "Bennies at the start of a night: more",
    ):
        click(form, name)
    assert find(form, "Notes").toPlainText() == "Owes Bo a horse"
    photograph(form, "bennies-numbers")
    click(form, "Save")
    ann = window.session.state.players[0]
    assert (write_traits(ann.traits), ann.notes) == ("Fighting d12+1", "Owes Bo a horse")
    assert (ann.parry, ann.armour, ann.wild_die, ann.edges, ann.luck) == (6, 1, 8, ["quick"], 1)


def test_foes_are_kept_and_brought_back(window):
    session = window.session
    assert not find_all(window.panel, "Foes and encounters")
    click(window.panel, "Select Rat 2")
    click(window.panel.page.panel, "More")
    pick(window, "Keep for later")
    click(window.panel, "Foes and encounters…")
    kept = dialog(window)
    type_into(kept, "The encounter's name", "Cellar")
    click(kept, "How many: more")
    click(kept, "Allies")
    click(kept, "Bring in Rat")
    click(kept, "Bring in Cellar")
    photograph(kept, "bennies-kept")
    assert [(foe.parry, foe.ally) for foe in session.state.foes[3:]] == [(6, True)] * 2 + [(6, False)] * 3
    click(kept, "Discard Cellar")
    assert not find_all(kept, "Bring in Cellar")
    click(kept, "Paste stat blocks…")
    assert find_all(dialog(window), "Stat blocks")


def test_the_guards_after_a_villain_arrive_as_ordinary_extras(window):
    click(window.panel, "Wild Card")
    click(window.panel, "New foes' Toughness: more")
    window.session.rng = LoadedDice(9, 9)
    for name in ("Villain", "Guard x2"):
        type_into(window.panel, "Add foes", name)
    added = [(foe.wild_card, foe.toughness) for foe in window.session.state.foes[3:]]
    assert added == [(True, 6), (False, 5), (False, 5)]


def test_a_phones_move_does_not_take_the_damage_that_is_being_typed(window):
    click(window.panel, "Roll: Damage")
    type_into(window.panel, "Damage dice", "2d", enter=False)
    window.session.do(SetActed(character="p1"), by="p1")
    assert find(window.panel, "Damage dice").text() == "2d"


def test_fairness_on_a_new_night_urges_nothing(app):
    session = seated()
    session.do(Award(player="p1"))
    session.do(NewNight())
    window = app.play(session)
    press(window, "Ctrl+3")
    assert "Nothing stands out" in words(window.panel)
    assert "just now" not in words(window.panel)
    click(window.panel, "Back to the chips")
    assert (window.panel.tab, piles(session)) == ("chips", [3, 3, 3])


@pytest.mark.parametrize("size", [100, 150])
def test_the_fullest_attack_fits_with_what_is_owed_in_sight(app, size):
    app.preferences.text_size = size
    theme.apply(app.preferences)
    session = example("bennies")
    who = session.state.whose_turn(secrets=True).id
    for move in (
        SetWounds(character=who, wounds=2),
        SetFatigue(character=who, fatigue=1),
        SetShaken(character=who, shaken=True),
        SetCondition(character=who, condition="stunned"),
        RollDamage(character="f1", damage="10", victims=["f4"]),
    ):
        session.do(move)
    window = app.play(session)
    press(window, "Q")
    pick(window, "Black Hat Mabel")
    photograph(window, f"bennies-fullest-attack-{size}")
    assert fits(window)
    assert in_sight(window.panel.page.panel.owed)


@pytest.mark.parametrize("size", [(204, 125), (204, 170)])
def test_a_tile_shows_a_long_name_and_every_condition_whole(app, written, monkeypatch, size):
    monkeypatch.setattr(
        figure_tile, "paint_kept", lambda canvas, rect, paint, look: paint(canvas, rect, look)
    )
    name = "Mother Verdigris, the Drowned Abbess"
    session = seated(name)
    session.do(SetShaken(character="p1", shaken=True))
    session.do(SetFatigue(character="p1", fatigue=1))
    session.do(SetConviction(character="p1", conviction=2))
    deal(session, "AS")
    tile = find(app.play(session).panel, f"Select {name}")
    tile.resize(*size)
    drawn = written(tile)
    assert all(drawn[text][1] for text in (name, "Shaken", "Fatigue 1", "2 Conviction"))


def test_damage_that_is_typed_and_not_rolled_waits_while_someone_else_is_selected(window):
    click(window.panel, "Roll: Damage")
    type_into(window.panel, "Damage dice", "3d8+2", enter=False)
    page = window.panel.page
    page.select("p2")
    click(window.panel, "Roll: Damage")
    assert find(window.panel, "Damage dice").text() == ""
    page.select("p1")
    click(window.panel, "Roll: Damage")
    assert find(window.panel, "Damage dice").text() == "3d8+2"


def test_apply_stays_where_it_is_through_a_soak(window):
    def place():
        return find(window.panel, "Apply").mapTo(window, QPoint())

    window.session.do(RollDamage(character="f1", damage="13", victims=["p2"]))
    click(window.panel, "Select Bo")
    before, window.session.rng = place(), LoadedDice(4, 2)
    press(window, "S")
    assert "1 soaked" in words(window.panel)
    assert place() == before


def test_a_half_typed_foe_joins_at_the_deal_and_not_in_mid_round(window):
    session = window.session
    session.do(RollDamage(character="p1", damage="6", victims=["f1"]))
    type_into(window.panel, "Add foes", "Ogre", enter=False)
    for name in ("Apply", "Next turn", "Next turn", "Next turn"):
        click(window.panel, name)
    assert [foe.name for foe in session.state.foes] == ["Rat 1", "Rat 2", "Rat 3"]
    click(window.panel, "Deal round 2")
    assert (session.state.foes[-1].name, len(session.state.foes[-1].cards)) == ("Ogre", 1)


def test_mistyped_damage_is_refused_when_it_is_written_down(window):
    form = open_numbers(window)
    type_into(form, "Damage at range", "2d6+l")
    assert "“2d6+l” cannot be rolled." in words(form)
    type_into(form, "Damage at range", "Str+d4 AP1")
    assert (dialog(window), window.session.state.players[0].ranged_weapon) == (None, "Str+d4 AP1")


def test_unreadable_damage_from_a_file_blocks_no_other_correction(window):
    window.session.state.players[0].weapon = "a big stick"
    give(window.session, "p1", parry=9)
    assert window.session.state.players[0].parry == 9


def test_the_turn_is_not_the_gold_step_while_real_dice_are_awaited(window):
    window.session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    for name in ("Real dice", "Spend a Benny to Soak"):
        click(window.panel, name)
    assert (find(window.panel, "Next turn").kind, window.panel.page.gold) == ("plain", None)
    assert "Soak. Type, in order: d6, d6" in words(window.panel)
    type_into(window, "The faces rolled", "5 2")
    assert window.panel.page.gold.accessibleName() == "Apply"


def test_whoever_acts_stays_in_sight_and_large_text_folds_the_side_panel(app):
    session = seated("Ann", "Bo")
    for number in range(15):
        session.do(AddFoes(name=f"Rat {chr(65 + number)}"))
    deal(session, *(rank + suit for rank in "23456789" for suit in "CD"), "AS")
    window = app.play(session)
    page = window.panel.page

    def acting_in_sight():
        settle()
        return in_sight(page.grid.tiles[session.state.whose_turn(secrets=True).id])

    press(window, *["Space"] * 16)
    pick(window, "150%")
    assert (acting_in_sight(), window.side.isVisible()) == (True, False)
    assert page.foes.entry.width() > 300
    photograph(window, "bennies-large-fight")
    press(window, "Space")
    deal(session, "AH", *(rank + suit for rank in "23456789" for suit in "HS"))
    assert (acting(session), acting_in_sight()) == (["Ann"], True)


def test_enter_in_the_damage_box_goes_on_to_the_faces_so_that_space_passes_no_turn(window):
    for name in ("Real dice", "Roll: Melee", "Select Rat 2", "Trait roll: d8"):
        click(window.panel, name)
    press(window, "7", "Space", "2", "Return", "2", "D", "6", "Return", "4", "Space", "5", "Return")
    assert (acting(window.session), window.session.state.players[0].roll.total) == (["Ann"], 9)
