import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from royaltable import paths
from royaltable.games.registry import GAMES
from royaltable.storage.phone_book import read_phone_book
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions import catalog
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.kit.widgets.focus import controls
from tests.games.royal_heart.table import in_scene
from tests.support.app import (
    activate,
    click,
    dialog,
    double_click,
    find,
    photograph,
    pick,
    press,
    settle,
    type_into,
    words,
)


@pytest.fixture
def saved():
    file = SessionFile.named("Friday", in_scene())
    file.save()
    file.back_up()
    return file.path


@pytest.fixture
def launcher(app, saved):
    launcher = app.windows.show_launcher()
    activate(launcher)
    return launcher


def listed(launcher):
    return [listing.path.stem for listing in launcher.sessions.list.listings]


def test_it_lists_game_players_and_progress_and_names_its_controls(launcher):
    row = launcher.sessions.list.currentIndex().data()
    assert row == "Friday, To Win the Royal Heart · Ann, Bo, Cy, Scene 1 of 4"
    assert all(control.accessibleName() for control in controls(launcher))


def test_continuing_an_open_session_raises_its_window(app, launcher):
    press(launcher, "Return")
    click(launcher, "Continue")
    click(launcher, "New game of Murder")
    assert [window.session.game.id for window in app.windows.games] == ["royal-heart", "murder"]
    assert app.windows.games[0].host.secrets_hidden


def test_what_is_typed_while_a_new_game_opens_reaches_its_box(app, launcher):
    window = app.windows.new_game("royal-heart")
    QTest.keyClick(launcher.windowHandle(), "W")
    activate(window)
    QTest.keyClick(window.windowHandle(), "i")
    activate(launcher)
    QTest.keyClick(launcher.windowHandle(), "x")
    assert find(window, "Add players").text() == "Wi"


def test_a_new_game_leaves_no_file_until_something_happens(app, launcher):
    click(launcher, "New game of To Win")
    app.windows.games[0].close()
    assert listed(launcher) == ["Friday"]


@pytest.mark.parametrize("game", GAMES)
def test_an_example_opens_as_a_copy(app, launcher, game):
    click(launcher, f"Example of {GAMES[game].title}")
    file = app.windows.games[0].file
    assert (file.path.parent, file.session.game.id) == (paths.sessions(), game)


def test_renaming_an_open_session_moves_its_window_along(app, launcher):
    click(launcher, "Continue")
    click(launcher, "Rename")
    type_into(dialog(launcher), "Rename the session", " ")
    assert "cannot be empty" in words(dialog(launcher))
    type_into(dialog(launcher), "Rename the session", "Tom & Jerry")
    window = app.windows.games[0]
    click(window, "Ann: Toast")
    assert window.windowTitle().startswith("Tom & Jerry")
    assert [path.stem for path in paths.sessions().iterdir()] == listed(launcher) == ["Tom & Jerry"]


def test_duplicate_find_delete_and_restore(launcher):
    click(launcher, "Duplicate")
    type_into(launcher, "Find a session", "COPY", enter=False)
    assert listed(launcher) == ["Friday (copy)"]
    click(launcher, "Delete")
    assert listed(launcher) == []
    click(launcher, "Show: Deleted")
    assert not find(launcher, "Duplicate").isEnabled()
    click(launcher, "Restore")
    assert listed(launcher) == ["Friday (copy)"]


def test_deleting_an_open_session_closes_it_and_can_be_undone(app, launcher):
    click(launcher, "Continue")
    press(launcher, "Del")
    assert (app.windows.games, listed(launcher)) == ([], [])
    press(launcher, "Ctrl+Z")
    assert listed(launcher) == ["Friday"]


def test_a_copy_can_be_saved_dropped_back_and_is_then_listed(app, launcher, tmp_path, chosen_file):
    chosen_file(tmp_path / "Für später")
    click(launcher, "Save a copy")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "Für später.royaltable"))])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    launcher.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    app.windows.games[0].close()
    assert sorted(listed(launcher)) == ["Friday", "Für später"]


def test_a_damaged_session_offers_its_newest_good_backup(app, launcher, saved):
    saved.write_bytes(saved.read_bytes()[:900])
    click(launcher, "Continue")
    photograph(dialog(launcher), "launcher-damaged")
    assert "cut short" in words(dialog(launcher))
    assert "backup was played" in words(dialog(launcher))
    click(dialog(launcher), "Open the backup")
    assert app.windows.games[0].file.path.stem == "Friday (restored)"
    assert len(saved.read_bytes()) == 900


def test_a_newer_session_is_explained_and_offers_no_backup(app, launcher, saved):
    saved.write_bytes(saved.read_bytes().replace(b'"format": 2', b'"format": 9'))
    click(launcher, "Continue")
    assert "newer Royal Table" in words(dialog(launcher))
    assert "backup" not in words(dialog(launcher))
    assert app.windows.games == []


def test_backups_can_be_browsed_and_restored(app, launcher):
    click(launcher, "Backups")
    photograph(dialog(launcher), "launcher-backups")
    click(dialog(launcher), "Restore")
    assert app.windows.games[0].session.view.phase == "scene"


def test_the_about_box_credits_the_authors(launcher):
    pick(launcher, "About")
    settle()
    photograph(dialog(launcher), "about")
    text = find(dialog(launcher), "Help text").toPlainText()
    assert "Gene Freak" in text
    assert "Evil Hat Productions" in text


def test_a_double_click_deletes_one_session_and_starts_one_game(app, launcher):
    click(launcher, "Duplicate")
    double_click(find(launcher, "Delete"))
    double_click(find(launcher, "New game of Murder"))
    assert (listed(launcher), len(app.windows.games)) == (["Friday"], 1)


def test_a_session_is_found_by_keys_and_by_words_in_any_order(app, saved):
    catalog.duplicate(saved)
    launcher = app.windows.show_launcher()
    press(launcher, "Ctrl+F")
    assert launcher.focusWidget() is find(launcher, "Find a session")
    type_into(launcher, "Find a session", "royal copy friday")
    assert [window.file.path.stem for window in app.windows.games] == ["Friday (copy)"]


def test_the_cards_of_a_short_launcher_give_way_to_its_sessions(app, saved):
    catalog.duplicate(saved)
    launcher = app.windows.show_launcher()
    launcher.resize(1076, 566)
    settle()
    assert launcher.sessions.list.height() >= 3 * 56


def test_a_deleted_session_takes_its_phones_with_it(app, saved):
    app.phones(app.windows.open(saved))
    assert list(read_phone_book().games) == [str(saved)]
    click(app.windows.show_launcher(), "Delete")
    assert read_phone_book().games == {}


@pytest.mark.parametrize("text", ['{"theme": "dark",}', '{"text_size": "big"}'])
def test_damaged_preferences_are_told_of_once(app, text):
    assert not Preferences().report_damage()
    paths.home().mkdir(exist_ok=True)
    paths.preferences().write_text(text)
    app.windows.preferences = Preferences()
    assert "“preferences.json” is damaged" in app.windows.show_launcher().notice.text
    assert not app.windows.show_dice().notice.text


def test_the_game_that_was_just_closed_is_the_one_to_continue(app, launcher):
    window = app.play(in_scene(), "Saturday")
    window.file.save()
    window.close()
    assert launcher.sessions.list.current.name == "Saturday"
