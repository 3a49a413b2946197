"""The tray and the timer without a game."""

import pytest
from PySide6.QtGui import QAction

from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.focus import controls
from tests.support.app import activate, click, dialog, find_all, photograph, pixels, press, type_into


@pytest.fixture
def alone(app, jobs):
    window = app.windows.show_dice()
    window.resize(1160, 680)
    activate(window)
    return window


def test_it_rolls_and_times_by_keyboard(app, alone):
    press(alone, "D", "2", "D", "6", "Ctrl+Return", "Esc", "Shift+D", "P")
    assert [throw.text for throw in alone.tray.throws] == ["2d6", "2d6"]
    assert alone.timer.timer.running
    assert app.windows.games == []
    keys = [key.toString() for action in alone.findChildren(QAction) for key in action.shortcuts()]
    assert sorted(keys) == sorted(set(keys))


def test_its_history_lists_like_rolls_apart_and_rolls_them_again(alone):
    type_into(alone, "Dice to roll", "d1")
    click(alone, "Roll again")
    assert [row.accessibleName() for row in find_all(alone, "Roll again")] == ["Roll again, d1: 1"] * 2


def test_favourites_are_one_click_away(app, alone):
    click(alone, "Keep this roll")
    assert alone.notice.text == "Type a roll first."
    type_into(alone, "Dice to roll", "8d6", enter=False)
    click(alone, "Keep this roll")
    type_into(dialog(alone), "Keep as a favourite", "Fireball")
    click(alone, "Fireball: 8d6")
    assert alone.tray.throws[0].title == "Fireball (8d6)"
    click(alone, "Remove Fireball")
    assert find_all(alone, "Fireball") == []
    assert app.preferences.favourite_rolls == {}


def test_the_dice_drop_and_come_to_rest(app, alone, qtbot):
    type_into(alone, "Dice to roll", "d1")
    at_rest = pixels(alone.tray.drawer.landing)
    app.preferences.animations = True
    theme.apply(app.preferences)
    alone.tray.roll("d1")
    assert alone.tray.drawer.landing.grab().toImage() != at_rest
    qtbot.waitUntil(lambda: pixels(alone.tray.drawer.landing) == at_rest)


@pytest.mark.parametrize("look", ["dark", "light"])
def test_it_fits_a_laptop_and_names_its_controls(app, alone, jobs, look):
    app.preferences.theme = look
    theme.apply(app.preferences)
    app.preferences.favourite_rolls["W" * 40] = "d6+" * 40 + "1"
    alone.tray.favourites.changed.emit()
    for text in ("coin", "100d20", "{d8!,d6!}kh1", "14d10!cs>=8"):
        type_into(alone, "Dice to roll", text)
    jobs.finish(alone.tray)
    photograph(alone, f"dice-window-{look}")
    assert alone.area.horizontalScrollBar().maximum() == alone.area.verticalScrollBar().maximum() == 0
    assert [control for control in controls(alone) if not control.accessibleName()] == []


def test_a_roll_can_be_typed_without_going_to_its_box(alone):
    press(alone, "4", "D", "6", "Return")
    assert [throw.text for throw in alone.tray.throws] == ["4d6"]
