import math

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLineEdit

from royaltable.games.royal_heart.commands.ending import EndCourtship, Proclaim, RevealPlace
from royaltable.games.royal_heart.commands.scenes import AwardCharm
from royaltable.ui.frame.table_canvas import TableCanvas
from royaltable.ui.games.royal_heart.table.painter import RoyalHeartTablePainter
from royaltable.ui.kit import theme
from royaltable.ui.kit.paint.colours import palette
from tests.games.royal_heart.table import NAMES, begun, in_scene
from tests.games.royal_heart.test_play import finish_scene, pools, waiting_duel
from tests.support.app import (
    click,
    dialog,
    double_click,
    find,
    find_all,
    fits,
    in_sight,
    photograph,
    pick,
    press,
    reach,
    select,
    settle,
    type_into,
    words,
)
from tests.support.fakes import LoadedDice


@pytest.mark.parametrize("suitors", [2, 6, 8])
@pytest.mark.parametrize("real_dice", [False, True])
def test_six_charms_and_five_events_fit_a_laptop(app, suitors, real_dice):
    app.preferences.real_dice = real_dice
    window = app.play(in_scene([name.ljust(40, "W") for name in NAMES[:suitors]]))
    assert fits(window)
    click(window, "End the Scene")
    assert fits(window)


def test_one_click_rolls_a_test_and_a_second_offers_to_mend_it(app):
    window = app.play(in_scene())
    window.session.rng = LoadedDice(1, 2, 6)
    tile = find(window, "Ann: Waltz")
    assert "Suave 3 · 88%" in tile.accessibleDescription()
    click(tile)
    assert pools(window.session)[0] == 2
    click(tile)
    assert pools(window.session)[0] == 2
    pick(window, "Mend: he failed")
    assert pools(window.session)[0] == 0
    assert "Suave 3 · failed" in tile.accessibleDescription()


def test_with_real_dice_a_test_offers_pass_and_fail(app):
    window = app.play(in_scene())
    assert not find_all(window, "Pass")
    click(window, "Real dice")
    click(window, "Pass: Ann, Waltz")
    click(window, "Fail: Bo, Waltz")
    assert pools(window.session) == [2, 0, 0]
    assert not find_all(window, "Pass: Bo, Waltz")


def test_a_free_test_a_correction_and_another_die(app):
    window = app.play(in_scene())
    for item in ("Test Cunning (94%)", "Correct Affection: up", "Another…"):
        click(window, "Ann: more")
        pick(window, item)
    type_into(dialog(window), "Another die", "seven")
    assert "Type a number of sides" in words(dialog(window))
    type_into(dialog(window), "Another die", "d7")
    ann = window.session.state.players[0]
    assert (ann.wooing.last_test.virtue, ann.affection, ann.sides) == ("cunning", 1, 7)
    click(window, "End the Scene")
    assert find(window, "Ann: die").currentText() == "d7 · 57%"


def test_a_duel_waits_for_real_dice_even_over_a_restart(app):
    app.preferences.real_dice = True
    window = app.play(in_scene())
    pick(window, "House rules")
    click(dialog(window), "Duels")
    click(dialog(window), "Done")
    for player in ("p1", "p3"):
        window.session.do(AwardCharm(player=player, charm=0))
    click(window, "Ann: more")
    pick(window, "Challenge a rival")
    click(dialog(window), "Virtue: Suave")
    photograph(dialog(window), "royal-heart-duel")
    window.resize(1280, 400)
    settle()
    window.panel_area.area.verticalScrollBar().setValue(1000)
    click(dialog(window), "Fight")
    assert in_sight(find(window, "Ann: faces"))
    assert window.focusWidget() is find(window, "Ann: faces")
    type_into(window, "Ann: faces", "1 2 3")
    window = app.reopen(window)
    assert "A duel of Suave: 3 dice for Cy" in words(window)
    assert fits(window)
    photograph(window, "royal-heart-duel-dice")
    type_into(window, "Cy: successes", "1")
    assert pools(window.session) == [1, 0, 3]
    assert window.notice.text == "Cy wins the duel, and a die."
    assert not isinstance(window.focusWidget(), QLineEdit)


def test_a_waiting_duel_can_be_called_off(app):
    window = app.play(waiting_duel())
    assert not find_all(window, "End the Scene")
    click(window, "Call it off")
    click(window, "End the Scene")
    assert pools(window.session) == [1, 1, 1]


def test_a_late_arrival_and_a_withdrawal_offer_a_scene_and_favor(app):
    window = app.play(begun())
    click(window, "Seat a latecomer")
    photograph(dialog(window), "royal-heart-arrival")
    type_into(dialog(window), "The player's name", "Di")
    select(window, "Suitors from", "Gothic")
    click(window, "Count Dracula")
    click(window, "Back to the game")
    view = window.session.view
    assert (view.suitors[-1].name, view.scene_count, view.favor) == ("Count Dracula", 5, 4)
    click(window, "Bo: more")
    pick(window, "Withdraw")
    click(dialog(window), "Give up a Favor die")
    click(dialog(window), "Withdraw him")
    view = window.session.view
    assert (len(view.suitors), view.scene_count, view.favor) == (3, 4, 4)
    click(window, "Bring Bo back")
    click(dialog(window), "Welcome him")
    assert len(window.session.view.suitors) == 4


def test_a_game_can_mix_settings(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann; Bo")
    click(window, "The Masked Ball")
    select(window, "Setting", "Gothic")
    assert theme.accent(window) == "#9ccb6b"
    assert find(window, "The Masked Ball").isChecked()
    click(window, "Choose Suitors")
    select(window, "Suitors from", "Shogun")
    click(window, "Wandering Ronin")
    click(window, "Draw the rest by lot")
    view = window.session.view
    assert (view.phase, view.suitors[0].name) == ("suitors", "Wandering Ronin")
    assert view.suitors[1].name in find(window, "Choose for Bo").accessibleDescription()
    assert view.suitors[1].name in [suitor.name for suitor in window.session.state.gallery.value]


def test_her_odds_are_hidden_with_her_other_secrets(app):
    window = app.play(in_scene())
    click(window, "Ann: Charm 0")
    click(window, "End the Scene")
    assert "25%, or 50% with one more die" in find(window, "Ann: Intelligence").accessibleDescription()
    press(window, "H")
    assert find(window, "Ann: Intelligence").accessibleDescription() == ""


def test_the_proclamation_keeps_the_winner_back_until_the_last_moment(qapp, preferences):
    def frames(successes, winner):
        session = in_scene()
        finish_scene(session, *successes)
        for move in (EndCourtship(), RevealPlace(player="p3"), Proclaim(player=winner)):
            session.do(move)
            image = QImage(1280, 720, QImage.Format.Format_RGB32)
            image.fill(0)
            with QPainter(image) as painter:
                RoyalHeartTablePainter().paint(
                    TableCanvas(painter, palette(True, ""), math.inf), session.view
                )
            yield image

    pairs = zip(frames((5, 4, 1), "p1"), frames((4, 5, 1), "p2"), strict=True)
    assert [one == other for one, other in pairs] == [True, True, False]


def test_a_double_click_takes_one_gold_step_but_adds_two_dice(app):
    window = app.play(begun())
    double_click(find(window, "Play the next Scene"))
    assert window.session.view.phase == "opening"
    click(window, "Start the Scene")
    double_click(find(window, "Ann's pool: more"))
    assert pools(window.session)[0] == 2


def test_the_focus_moves_on_from_a_test_that_has_been_rolled(app):
    window = app.play(in_scene())
    reach(window, "Ann: Waltz")
    press(window, "Return")
    assert window.focusWidget() is find(window, "Ann: Lift")


def test_the_gold_step_enters_what_is_typed_and_stops_at_what_is_refused(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann, Bo")
    type_into(window, "Add players", "Cy", enter=False)
    type_into(window, "What is your pet", "é" * 5001, enter=False)
    click(window, "Choose Suitors")
    assert (window.session.view.phase, len(window.session.view.suitors)) == ("prepare", 3)
    assert "up to 5,000 characters" in window.notice.text


def test_closing_the_scene_enters_every_typed_roll_and_resets_the_timer(app):
    app.preferences.real_dice = True
    window = app.play(in_scene(NAMES[:2]))
    press(window, "P")
    window.session.clock.advance(5)
    click(window, "End the Scene")
    for name in NAMES[:2]:
        click(window, f"{name}'s pool: more")
        click(window, f"{name}: Intelligence")
    type_into(window, "Bo: faces", "2", enter=False)
    type_into(window, "Ann: successes", "1")
    assert window.focusWidget() is find(window, "Bo: successes")
    click(window, "Close the Scene")
    assert [seat.affection for seat in window.session.state.players] == [0, -1]
    assert (window.session.view.phase, window.session.timer.elapsed) == ("interlude", 0)


@pytest.mark.parametrize("key", ["H", "Esc"])
def test_secrets_hide_from_a_dialog_and_from_the_table_screen(app, key):
    window = app.play(begun())
    click(window, "Change the Scenes")
    press(dialog(window), key)
    assert (dialog(window), window.host.secrets_hidden) == (None, key == "H")
    press(window, "Esc")
    press(window, "H")
    press(app.table(window), key)
    assert window.host.secrets_hidden


def test_h_shows_an_evening_that_was_prepared_without_names(app):
    window = app.play("royal-heart")
    click(window, "Surprise me")
    window = app.reopen(window)
    assert window.host.secrets_hidden
    press(window, "H")
    assert not window.host.secrets_hidden


def test_surprise_me_never_replaces_secrets_unseen(app):
    window = app.play("royal-heart")
    press(window, "Esc", "Esc")
    pick(window, "Surprise me")
    assert window.session.state.virtues == {}


def test_both_screens_count_down_to_a_proclamation_but_not_to_an_old_one(app):
    theme.look.animations = True
    window = app.play(in_scene())
    finish_scene(window.session, 5, 4, 1)
    table = app.table(window)
    pick(window, "Skip to the proclamation")
    click(window, "Reveal place 3")
    click(window, "Proclaim…")
    click(dialog(window), "Proclaim")
    assert max(table.playing.elapsed, window.panel.page.tableau.playing.elapsed) < math.inf
    window = app.reopen(window)
    assert app.table(window).playing.elapsed == window.panel.page.tableau.playing.elapsed == math.inf


def test_the_last_scene_played_early_skips_the_rest_and_its_real_dice_fit(app):
    app.preferences.real_dice = True
    window = app.play(begun())
    window.resize(1280, 700)
    click(window, "Wedding")
    click(dialog(window), "Skip the rest and play this")
    assert (window.session.view.scene.name, window.session.view.scene_count) == ("Wedding", 1)
    click(window, "Start the Scene")
    click(window, "Ann: Charm 1")
    click(window, "End the Scene")
    assert fits(window)


def test_a_result_of_nothing_has_no_sign(app):
    app.preferences.real_dice = True
    window = app.play(in_scene())
    click(window, "End the Scene")
    click(window, "Ann's pool: more")
    click(window, "Ann: Intelligence")
    type_into(window, "Ann: successes", "1")
    assert "Result 0" in words(window)
    assert "+0" not in words(window)


def test_enter_goes_from_one_answer_to_the_next(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann; Bo")
    click(window, "Choose Suitors")
    click(window, "Court Jester")
    first, second, *_ = window.session.state.players[0].suitor.questions
    type_into(window, first, "Never")
    assert window.focusWidget().accessibleName() == second
    assert [one.answer for one in window.session.state.players[0].answers] == ["Never"]
    press(window, *["Return"] * 12)
    assert window.focusWidget().accessibleName() == window.session.state.players[0].suitor.questions[-1]
    assert in_sight(window.focusWidget())
    assert len(window.session.state.players[0].answers) == 1


def test_enter_goes_from_her_name_to_her_story(app):
    window = app.play("royal-heart")
    type_into(window, "Her name", "Euphemia")
    press(window, "X", "Return")
    assert [one.answer.lower() for one in window.session.state.answers] == ["x"]
