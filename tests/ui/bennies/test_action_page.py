from pathlib import Path

import pytest

from royaltable.core.roster import RenamePlayer
from royaltable.games.bennies.commands.cast import AddFoes, AddPlayers, EditFoe
from royaltable.games.bennies.commands.chips import SetBennies, SetRules
from royaltable.games.bennies.commands.combat import Deal, Redraw
from royaltable.games.bennies.commands.rolling import RollDamage
from royaltable.games.bennies.commands.wounds import SetShaken, SetWounds
from royaltable.games.bennies.state import Rules
from royaltable.storage.sessions import session_format
from royaltable.ui.games.bennies.widgets.figure_tile import FigureTile
from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.focus import controls
from tests.games.bennies.table import piles, seated, stack
from tests.support.app import (
    click,
    find_all,
    fits,
    photograph,
    pick,
    pixels,
    press,
    select,
    type_into,
    words,
)
from tests.support.bots import example
from tests.support.fakes import LoadedDice


def gold(window):
    return [
        b.accessibleName() for b in window.panel.findChildren(Button) if b.kind == "gold" and b.isVisible()
    ]


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_a_round_with_a_joker_a_reroll_and_a_soak(app):
    window = app.play(seated("Ann", "Bo"))
    session, panel = window.session, window.panel
    click(window, "Action")
    click(panel, "Wild Card")
    type_into(panel, "Add foes", "Ogre")
    stack(session, "XR", "4D", "KS")
    click(panel, "Deal round 1")
    assert piles(session) == [4, 4]
    assert "Round 1: Ann" in words(panel)
    assert "Added for you: +2 Joker" in words(panel)

    click(panel, "Modifier: less")
    session.rng = LoadedDice(2, 1, 8, 3, 2)
    click(panel, "Trait roll: d8")
    assert "3: Failure" in words(panel)
    assert "92% to succeed, 2% to fail critically" in words(panel)
    click(panel, "Spend a Benny to reroll")
    assert "12: Success, 2 raises. Reroll: 12. Best so far: 12." in words(panel)
    click(panel, "Next turn")

    click(panel, "Roll: Damage")
    select(panel, "Against", "Bo")
    session.rng = LoadedDice(6, 3, 4, 7, 2)
    type_into(panel, "Damage dice", "2d6")
    assert "2 Wounds and Shaken: Bo" in words(panel)
    assert gold(window) == ["Apply"]
    select(panel, "Vigor", "Vigor d8")
    click(panel, "Spend a Benny to Soak: 81%")
    assert "1 Wound and Shaken: Bo" in words(panel)
    click(panel, "Apply")
    click(panel, "Next turn")
    assert "Added for you: −1 Wounds" in words(panel)
    click(panel, "Recover")
    click(panel, "Next turn")
    bo = session.state.players[1]
    assert (piles(session), bo.wounds, bo.shaken) == ([3, 2], 1, False)
    assert gold(window) == ["Deal round 2"]
    assert "shuffle next" in words(panel)


def test_a_hidden_foe_leaves_no_trace_on_the_table_screen_until_it_is_revealed(app):
    plain, haunted = app.play(seated("Ann", "Bo"), "Plain"), app.play(seated("Ann", "Bo"), "Haunted")
    screens = app.table(plain), app.table(haunted)

    def same():
        return pixels(screens[0]) == pixels(screens[1])

    press(haunted, "Ctrl+2")
    click(haunted.panel, "Hidden")
    type_into(haunted.panel, "Add foes", "Sniper")
    haunted.panel.setFocus()
    assert same()
    for window in (plain, haunted):
        stack(window.session, "2H", "2C", "XR")
        press(window, "K")
    assert "Round 1: Sniper" in words(haunted.panel)
    assert same()
    for key in ("W", "Alt+3", "Space"):
        press(haunted, key)
        assert same(), key
    for window in (plain, haunted):
        press(window, "Space", "Esc")
    assert same()
    assert pixels(plain.panel) == pixels(haunted.panel)
    assert words(plain.panel) == words(haunted.panel)
    press(haunted, "H")
    click(haunted.panel, "Select Sniper")
    click(haunted.panel, "Reveal")
    assert not same()


def test_a_fight_by_keyboard_alone(app):
    window = app.play("bennies")
    session = window.session
    press(window, "A", "L", ",", "B", "O", "Return", "1", "G", "N", "O", "R", "C", "Return", "Esc")
    stack(session, "AS", "2C", "9H")
    press(window, "Ctrl+Return")
    session.rng = LoadedDice(2, 2, 5, 1, 6, 5, 3, 2)
    press(window, "Alt+2", "A", "Space", "X")
    pick(window, session.state.players[0].name)
    press(window, "D", "6", "Return", "S", "Ctrl+Return")
    al = session.state.players[0]
    assert (al.bennies, al.wounds, al.shaken) == (2, 1, True)
    press(window, "U", "Space", "Space", "Space")
    assert (session.state.combat.round, session.state.players[0].shaken) == (2, False)
    press(window, "Shift+E")
    assert session.state.combat.round == 0


def test_a_foe_that_was_typed_but_not_entered_is_dealt_in_and_space_then_passes_the_turn(app):
    window = app.play(seated("Ann"))
    press(window, "N", "O", "R", "C", "Ctrl+Return", "Space")
    assert sorted(each.acted for each in window.session.state.characters) == [False, True]


def test_number_keys_select_and_brackets_move_the_target(app):
    window = app.play(seated())
    window.session.do(AddFoes(name="Ogre", number=2, wild_card=True))
    press(window, "2")
    assert piles(window.session) == [3, 3, 3]
    press(window, "G", "Ctrl+2", "3", "G", "]", "]", "[", "Alt+2", "0", "0", "G")
    assert piles(window.session) == [3, 4, 4]
    assert window.session.state.players[2].roll.target == 5
    assert [foe.bennies for foe in window.session.state.foes] == [2, 3]


def test_a_tile_offers_its_menu_but_not_a_foes_while_secrets_are_hidden(app):
    window = app.play(seated("Ann"))
    window.session.do(AddFoes(name="Ogre"))
    press(window, "Ctrl+2", "Esc")
    for choice in ("Show secrets", "Wild Card"):
        window.panel.page.grid.tiles["f1"].setFocus()
        press(window, "Shift+Return")
        pick(window, choice)
    assert window.session.state.foes[0].wild_card


def test_real_dice_are_asked_for_and_a_slip_costs_nothing(app):
    window = app.play(seated())
    click(window, "Roll for Bo")
    click(window.panel, "Real dice")
    click(window, "Trait roll: d10")
    assert "in order: d10, d6" in words(window.panel)
    type_into(window, "The faces rolled", "10 2")
    assert window.notice.text == "The face of a d6 is missing."
    type_into(window, "The faces rolled", "3 2")
    press(window, "A")
    click(window, "Cancel the roll")
    assert piles(window.session) == [3, 3, 3]
    press(window, "A")
    type_into(window, "The faces rolled", "10 2 4")
    assert (piles(window.session), window.session.view.roll.total) == ([3, 2, 3], 12)


def test_a_soak_that_waits_for_real_dice_is_still_waiting_after_a_restart(app):
    window = app.play(seated())
    window.session.do(RollDamage(character="p1", damage="13", victims=["p3"]))
    click(window, "Roll for Ann")
    click(window.panel, "Real dice")
    select(window.panel, "Vigor", "Vigor d10")
    click(window.panel, "Spend a Benny to Soak")
    again = app.play(session_format.load(session_format.dump(window.session), Path("Again")), "Again")
    press(again, "Esc")
    assert "in order: d10, d6" in words(again.panel)
    type_into(again, "The faces rolled", "7 2")
    assert "1 Wound and Shaken: Cy" in words(again.panel)
    assert piles(again.session) == [3, 3, 2]


def test_nothing_that_costs_a_benny_is_offered_to_someone_with_none(app):
    window = app.play(seated())
    window.session.do(SetBennies(character="p1", bennies=0))
    window.session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    window.session.rng = LoadedDice(2, 3, 1, 1)
    press(window, "Alt+2")
    assert not find_all(window.panel, "Spend a Benny to")
    assert "Ann has no Bennies left." in words(window.panel)
    click(window, "Free reroll")
    assert "Critical failure" in words(window.panel)
    assert not find_all(window.panel, "Free reroll")


def test_a_redraw_reorders_the_tiles_and_tab_follows_them(app):
    window = app.play(seated())
    stack(window.session, "3C", "9H", "5D")
    press(window, "K")
    click(window, "Select Ann")
    stack(window.session, "KS")
    click(window, "Redraw")

    def order():
        names = (control.accessibleName() for control in controls(window.panel))
        return [name.removeprefix("Select ") for name in names if name.startswith("Select ")]

    assert order() == ["Ann", "Bo", "Cy"]
    click(window, "Card…")
    pick(window, "3 of clubs")
    assert order() == ["Bo", "Cy", "Ann"]


def test_with_secrets_hidden_a_foes_toughness_shows_in_no_chance_and_no_key_acts_for_it(app):
    window = app.play(seated("Ann"))
    window.session.do(AddFoes(name="Ogre", toughness=11))
    window.session.do(RollDamage(character="p1", damage="2d6", victims=["f1"], faces=[3, 4]))
    press(window, "Ctrl+2")
    assert "to Shake" in words(window.panel)
    press(window, "Esc")
    assert "to beat 7" in words(window.panel)
    assert "11" not in words(window.panel)
    press(window, "J", "Alt+2")
    assert window.notice.text == "H shows secrets, to act for a foe."


@pytest.mark.parametrize("look", ["dark", "light"])
def test_six_players_and_ten_foes_fit_with_the_worst_names_and_the_fullest_panel(app, look):
    app.preferences.theme = look
    theme.apply(app.preferences)
    session = example("bennies")
    for player, name in enumerate(("W" * 40, "<b>Bo</b>", "Tom & Jerry", "ليلى"), 1):
        session.do(RenamePlayer(player=f"p{player}", name=name))
    for move in (
        EditFoe(foe="f9", name="M" * 40),
        SetRules(rules=Rules(player_awards=True)),
        SetBennies(character="p1", bennies=99),
        SetWounds(character="p1", wounds=3),
        SetShaken(character="p1", shaken=True),
        Deal(),
        Redraw(character="f9"),
        RollDamage(character="f9", damage="12d6", victims=["p1"], faces=[6, 6, 6, 1] + [2] * 11),
    ):
        session.do(move)
    window = app.play(session)
    click(window, "Select MMM")
    for key, name in (("Ctrl+2", "action"), ("Ctrl+1", "chips"), ("Ctrl+3", "fairness")):
        press(window, key)
        photograph(window, f"bennies-full-{name}-{look}")
        assert fits(window), name
        assert len(gold(window)) == 1
        assert all(control.accessibleName() for control in controls(window))
    press(window, "Ctrl+2")
    grid = window.panel.page.grid
    assert len(grid.tiles) == 16
    assert grid.height() <= grid.parentWidget().height()
    assert in_sight(window.panel.page.panel)


def test_with_the_largest_text_a_waiting_hit_is_scrolled_into_sight(app):
    app.preferences.text_size = 150
    theme.apply(app.preferences)
    session = seated()
    session.do(Deal())
    window = app.play(session)
    acting = session.state.whose_turn(secrets=True).id
    session.do(RollDamage(character=acting, damage="2d6+9", victims=[acting], faces=[2, 3]))
    press(window, "Ctrl+2")
    assert fits(window)
    assert in_sight(window.panel.page.panel.hit)


def test_the_largest_table_scrolls_its_tiles_and_not_the_page(app):
    session = example("bennies")
    session.do(AddPlayers(names=list("UVWXYZ")))
    session.do(AddFoes(name="Rat", number=20, wild_card=True))
    window = app.play(session)
    photograph(app.table(window), "bennies-largest-table")
    for key in "132":
        press(window, f"Ctrl+{key}")
        photograph(window, f"bennies-largest-{key}")
        assert fits(window), key
    press(window, *["Shift+J"] * 12)
    page = window.panel.page
    assert not page.grid.tiles[page.selected].visibleRegion().isEmpty()


def skirmish(app):
    session = seated("Ann", "Bo")
    session.do(AddFoes(name="Rat", number=2))
    stack(session, "KH", "9S", "4D")
    session.do(Deal())
    window = app.play(session)
    click(window, "Action")
    return window


def targets(window):
    return [tile.look.figure.name for tile in window.findChildren(FigureTile) if tile.look.aimed]


def test_the_tile_that_is_aimed_at_is_marked_until_the_damage_is_rolled(app):
    window = skirmish(app)
    click(window, "Roll: Melee")
    click(window, "Select Rat 1")
    assert targets(window) == ["Rat 1"]
    select(window, "Attack whom", "Rat 2")
    window.session.rng = LoadedDice(7, 2)
    click(window, "Trait roll: d8")
    assert targets(window) == ["Rat 2"]
    type_into(window, "Damage dice", "9")
    assert targets(window) == []


def test_a_hit_still_waits_for_its_damage_after_someone_has_cut_in(app):
    window = skirmish(app)
    click(window, "Hold")
    click(window, "Roll: Melee")
    click(window, "Select Rat 2")
    window.session.rng = LoadedDice(7, 2)
    click(window, "Trait roll: d8")
    click(window, "Select Ann")
    click(window, "Act now")
    click(window, "Next turn")
    assert (gold(window), targets(window)) == (["Roll damage"], ["Rat 2"])


@pytest.mark.parametrize("fighting", [True, False])
def test_being_shaken_lasts_into_the_next_night_only_in_an_unfinished_fight(app, fighting):
    window = skirmish(app)
    click(window, "Shaken")
    if not fighting:
        click(window, "End the fight")
    pick(window, "New night")
    assert window.session.state.players[0].shaken == fighting


def test_foes_who_come_together_are_numbered_from_one_and_latecomers_follow_on(app):
    window = skirmish(app)
    for typed in ("Rat", "Ogre", "Rat x2"):
        type_into(window, "Add foes", typed)
    assert [foe.name for foe in window.session.state.foes] == [
        "Rat 1",
        "Rat 2",
        "Rat 3",
        "Ogre",
        "Rat 4",
        "Rat 5",
    ]
