import pytest
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, Qt

from royaltable.games.registry import GAMES
from royaltable.messages import msg
from royaltable.ui.games.royal_heart.widgets.deed_tile import DeedTile
from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.button import Pressable
from royaltable.ui.kit.widgets.choices import Toggle
from tests.support.app import pixels, press
from tests.support.bots import each_phase, example
from tests.support.screen_reader import dictate, node_named, operate

Role = QAccessible.Role


@pytest.fixture
def heard(monkeypatch):
    """What is announced. Any other event, such as the Alert that makes Windows ding, fails."""
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


def test_a_press_on_hide_secrets_hides_them(app):
    window = app.play(example("royal-heart"))
    operate(window, "Hide secrets")
    assert window.host.secrets_hidden
    assert node_named(window, "Show secrets").state().checked
    operate(window, "Show secrets")
    assert not window.host.secrets_hidden


def test_a_tick_follows_the_game_and_not_the_press(qapp):
    clicks = []
    refusing, switch = Pressable(lambda: clicks.append("click")), Toggle("Wild Card")
    refusing.setCheckable(True)
    for control in (refusing, switch):
        QAccessible.queryAccessibleInterface(control).actionInterface().doAction("Toggle")
    assert (clicks, refusing.isChecked(), switch.isChecked()) == (["click"], False, True)
    refusing.setChecked(True)
    assert clicks == ["click"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_begun_through_accessibility_actions_alone(app, heard, game):
    window = app.play(game)

    def take_gold_step():
        left = window.panel.page
        operate(window, left.gold.accessibleName())
        assert window.panel.page is not left
        assert next(step.name for step in window.panel.steps() if step.current) in heard[-1]

    if game == "fate":
        operate(window, "Start from The Night Ferry")
        take_gold_step()
    dictate(window, "Add players", "Ann, Bo, Cy, Di")
    operate(window.panel, "Add")
    assert [player.name for player in window.session.state.players] == ["Ann", "Bo", "Cy", "Di"]
    if game == "bennies":
        operate(window, "Joke: Give Bo a Benny")
        assert heard[-1] == window.session.log.public()[-1]
        assert "Bo" in heard[-1]
    else:
        take_gold_step()


@pytest.mark.parametrize(
    ("game", "switch"),
    [("royal-heart", "Open scores"), ("murder", "Keep score"), ("bennies", "Players' awards")],
)
def test_a_press_on_a_switch_makes_its_move(app, game, switch):
    window = app.play(game)
    ticked = node_named(window, switch).state().checked
    operate(window, switch)
    assert len(window.session.undo_steps) == 1
    assert node_named(window, switch).state().checked != ticked


def test_a_deed_is_awarded_and_the_pool_is_a_named_group(app):
    window = app.play(next(session for phase, session in each_phase("royal-heart") if phase == "scene"))
    moves = len(window.session.undo_steps)
    deed = next(tile for tile in window.findChildren(DeedTile) if tile.isEnabled() and tile.isVisible())
    operate(window, deed.accessibleName())
    assert len(window.session.undo_steps) == moves + 1
    assert node_named(window, f"{window.session.state.players[0].name}'s pool").role() == Role.Grouping
    assert node_named(window, "Timer: ").role() == Role.StaticText


def test_a_notice_is_spoken(app, heard):
    press(app.play(example("fate")), "B")
    assert heard == ["The table screen is not open. T opens it."]


def test_new_log_lines_are_spoken_but_never_a_hidden_secret(app, heard):
    window = app.play(example("royal-heart"))
    window.session.note(msg("For her eyes"), "host")
    press(window, "H")
    window.session.note(msg("Behind the cover"), "host")
    window.session.note(msg("For all"))
    press(window, "H", "Ctrl+Z")
    assert heard[:4] == ["For her eyes", "Secrets are hidden.", "For all", "Secrets are showing."]
    assert f"Undone: {window.session.redo_steps[-1].label}" in heard[4]


def test_a_host_who_plays_hears_no_secret(app, heard):
    window = app.play(example("murder"))
    window.session.note(msg("Ann is the murderer"), "host")
    assert heard == []


def test_the_timers_cues_are_spoken_even_when_muted(app, heard, sounds):
    window = app.play(example("fate"))
    app.preferences.muted = True
    window.host.timer.set(120, start=True)
    for _ in range(120):
        window.session.clock.advance(1)
        window.host.timer.poll()
    assert (heard, sounds) == (["0:24 left", "Time is up"], [])


def test_the_short_countdown_speaks_only_at_its_end(app, heard):
    window = app.play(example("fate"))
    window.game.short_countdown.restart()
    for _ in range(20):
        window.session.clock.advance(1)
        window.game.short_countdown.poll()
    assert heard == ["Short countdown: Time is up"]


def test_the_systems_high_contrast_is_followed_as_it_changes(app, monkeypatch):
    window = app.play(example("fate"))
    usual = pixels(window)
    hints = QGuiApplication.styleHints()
    theme.follow_system(app.preferences)
    for wanted in (True, False):
        monkeypatch.setattr(theme, "_system_wants_contrast", lambda wanted=wanted: wanted)
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Unknown)
        assert (pixels(window).pixelColor(2, 300) == QColor("black")) == wanted
    hints.colorSchemeChanged.disconnect()
    assert pixels(window) == usual
