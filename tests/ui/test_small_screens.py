"""What gives way when there is too little room, and what never does."""

import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize

from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.kit import theme
from royaltable.ui.kit import window as windows
from royaltable.ui.launcher.launcher_window import LauncherWindow
from royaltable.ui.tools.dice_window import DiceWindow
from tests.games.royal_heart.table import in_scene
from tests.support.app import click, fits, in_sight, photograph, press, settle, type_into
from tests.support.bots import each_phase, example
from tests.support.fitting import drawn


@pytest.mark.parametrize("text_size", [100, 150])
def test_windows_open_with_room_for_their_frame(app, monkeypatch, text_size):
    app.preferences.text_size = text_size
    theme.apply(app.preferences)
    monkeypatch.setattr(
        windows, "opening_display", lambda: SimpleNamespace(availableSize=lambda: QSize(1024, 600))
    )
    game = app.windows.play(SessionFile.named("Night", example("fate")))
    for window in (game, LauncherWindow(app.windows), DiceWindow(app.preferences)):
        window.show()
        settle()
        assert window.width() <= 1024 - 8, window
        assert window.height() <= 600 - 40, window


def test_the_side_panel_gives_way_to_a_wide_page_until_it_is_called_back(app):
    window = app.play(example("fate"))
    press(window, "P")
    window.resize(window.panel_area.width_needed + 100, 720)
    settle()
    assert (window.side.isVisible(), app.preferences.side_panel) == (False, True)
    assert window.status.clocks.text() == window.session.timer.reading
    window.resize(1280, 720)
    assert in_sight(window.side)
    window.resize(window.panel_area.width_needed + 100, 720)
    press(window, "L", "H")
    assert in_sight(window.side)


def test_a_gold_button_that_is_scrolled_away_has_a_stand_in(app):
    window = app.play(dict(each_phase("royal-heart"))["scene"])
    window.resize(1024, 400)
    assert not in_sight(window.panel_area.stand_in)
    window.panel_area.area.verticalScrollBar().setValue(1000)
    assert in_sight(window.panel_area.stand_in)
    photograph(window, "stand-in")
    click(window.panel_area.stand_in)
    assert window.session.state.phase == "affection"
    assert window.panel_area.area.verticalScrollBar().value() == 0


def test_a_notice_covers_nothing_and_moves_nothing(app):
    window = app.play(example("bennies"))
    before = window.panel_area.geometry()
    press(window, "B")
    assert in_sight(window.notice)
    photograph(window, "notice")
    assert window.panel_area.geometry() == before
    window.notice.notify("A very long story. " * 30)
    assert in_sight(window.notice)
    assert (
        window.notice.mapTo(window.body, window.notice.rect().topLeft()).y()
        > window.panel_area.geometry().bottom()
    )


def test_a_reopened_prepare_page_fits_once_secrets_are_shown(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann, Bo, Cy, Di, Ed, Flo")
    window = app.reopen(window)
    click(window, "Show secrets")
    photograph(window, "prepare-reopened")
    assert fits(window)


@pytest.mark.parametrize("rolling", [False, True])
def test_her_virtues_and_the_dice_switch_can_be_read_in_large_text(app, rolling):
    app.preferences.text_size = 150
    theme.apply(app.preferences)
    window = app.play(in_scene())
    if rolling:
        click(window, "End the Scene")
    photograph(window, f"heart-150-{window.session.state.phase}")
    texts = drawn(window.panel)
    virtues = [text for text in texts if text.startswith("Ind") and "·" in text]
    assert [texts[text][1] for text in (*virtues, "Real dice")] == [True, True]
    assert re.findall(r"\d+", virtues[0]) == [str(rating) for rating in window.session.state.virtues.values()]


@pytest.mark.parametrize(
    ("game", "key", "heading"),
    [
        ("royal-heart", "", "Prepare the evening"),
        ("fate", "Ctrl+2", "Aspects"),
        ("fate", "Ctrl+4", "Story"),
        ("fate", "Ctrl+3", "Scenes"),
        ("fate", "Ctrl+5", "The cast"),
    ],
)
def test_in_large_text_the_side_panel_gives_way_before_a_page_is_crushed(app, game, key, heading):
    app.preferences.text_size = 150
    theme.apply(app.preferences)
    window = app.play(example(game) if key else game)
    if key:
        press(window, key)
    photograph(window, f"large-{game}-{heading}")
    assert (window.side.isVisible(), drawn(window.panel)[heading][1]) == (False, True)
    assert window.panel_area.area.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize(("text", "stays"), [("", False), ("Ann", True)])
def test_the_side_panel_folds_again_when_a_search_is_given_up(app, text, stays):
    window = app.play(example("fate"))
    window.resize(window.panel_area.width_needed + 100, 720)
    press(window, "Ctrl+F", *text)
    assert window.side.isVisible()
    press(window, "Esc")
    assert window.side.isVisible() == stays
    press(window, "Esc")
    assert not window.side.isVisible()
