import pytest

from royaltable import paths
from royaltable.storage.settings.library import read_setting
from tests.support.app import activate, click, dialog, pick, press, select, type_into


@pytest.fixture
def game_with_sir_newt(app):
    """A game in its first Scene, and the editor in which one of its Suitors was written."""
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann, Bo")
    click(window, "Choose Suitors")
    pick(window, "Write a setting")
    editor_window = app.windows.show_editor()
    click(editor_window, "New setting")
    type_into(dialog(editor_window), "New setting", "Pond")
    click(editor_window, "Add a Suitor")
    type_into(editor_window, "Name", "Sir Newt")
    type_into(editor_window, "Charm 1 label", "Regrow a tail")
    click(editor_window, "Charm 1 dice: more")
    activate(window)
    select(window, "Suitors from", "Pond")
    click(window, "Sir Newt")
    click(window, "Next: Bo")
    select(window, "Suitors from", "Gothic")
    click(window, "Count Dracula")
    for step in ("Begin the game", "Play the next Scene", "Start the Scene"):
        click(window, step)
    return window, editor_window


def test_a_suitor_written_in_the_editor_plays_a_scene(game_with_sir_newt):
    window, editor_window = game_with_sir_newt
    editor_window.close()
    click(window, "Ann: Regrow a tail")
    assert [(suitor.name, suitor.pool) for suitor in window.session.view.suitors] == [
        ("Sir Newt", 3),
        ("Count Dracula", 0),
    ]
    click(window, "End the Scene")
    press(window, "R")
    click(window, "Ann: Purity")
    type_into(window, "Ann: faces", "6 5 1")
    court = window.session.state
    assert court.players[0].affection == 2 - court.virtues["purity"]


def test_editing_or_deleting_a_setting_never_changes_a_saved_game(app, game_with_sir_newt):
    window, editor_window = game_with_sir_newt
    before = window.session.state.model_copy(deep=True)
    type_into(editor_window, "Name", "Sir Toad")
    click(editor_window, "Charm 1 dice: less")
    click(editor_window, "Done")
    assert read_setting(paths.settings() / "Pond.toml").suitors[0].name == "Sir Toad"
    assert window.session.state == before
    window = app.reopen(window)
    assert window.session.state == before
    click(editor_window, "Delete Pond")
    window = app.reopen(window)
    assert window.session.state == before
    click(window, "Ann: Regrow a tail")
    assert window.session.view.suitors[0].pool == 3
