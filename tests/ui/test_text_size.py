"""Changing the text size in mid-game gives the window that opening it at that size would."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from royaltable.games.registry import GAMES
from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.label import Label
from tests.support.app import activate, dialog, find, pick, press, settle, type_into
from tests.support.bots import each_phase, example


def places(root):
    settle()
    return [
        (type(widget).__name__, widget.accessibleName(), widget.width(), widget.height())
        for widget in root.findChildren(QWidget)
        if widget.isVisible()
    ]


def set_size(app, size):
    app.preferences.text_size = size
    theme.apply(app.preferences)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("before", "after"), [(100, 150), (150, 100)])
def test_every_page_is_laid_out_afresh(app, game, before, after):
    for phase, session in each_phase(game):
        set_size(app, before)
        window = app.play(session)
        window.resize(1800, 1000)
        settle()
        pick(window, f"{after}%")
        changed = places(window.panel)
        window.close()
        window = app.play(session)
        window.resize(1800, 1000)
        assert changed == places(window.panel), phase
        window.close()


def test_an_open_dialog_grows_with_its_text(app):
    window = app.play(example("bennies"))
    pick(window, "House rules…")
    width = dialog(window).width()
    set_size(app, 130)
    settle()
    assert dialog(window).width() == pytest.approx(width * 1.3, abs=1)


def test_help_stays_on_its_display_and_comes_back_to_its_size(app):
    window = app.play(example("bennies"))
    press(window, "F1")
    sheet = dialog(window)
    sheet.resize(600, 600)
    set_size(app, 150)
    assert QApplication.primaryScreen().availableGeometry().contains(sheet.geometry())
    set_size(app, 100)
    assert sheet.size().toTuple() == (600, 600)


def test_a_count_of_characters_grows_too(app):
    window = app.play("royal-heart")
    type_into(window, "Her name", "A" * 56, enter=False)
    pick(window, "150%")
    gauge = find(window, "Her name").gauge
    assert (gauge.text(), gauge.elided) == ("56 / 40", False)


def test_a_settings_long_name_gives_way_to_the_editors_buttons(app):
    set_size(app, 150)
    window = app.windows.show_editor()
    window.import_file(Path(__file__).parents[1] / "saves" / "settings" / "format-1.toml")
    window.resize(1280, 720)
    activate(window)
    type_into(window, "Name", "The Drowned Court of the Selkie Queens", enter=False)
    settle()
    assert "The Drowned Court of the Selkie Queens" in [
        label.text() for label in window.findChildren(Label) if label.elided
    ]
    assert [name for name in ("All settings", "Export…", "Play this") if find(window, name).elided] == []
