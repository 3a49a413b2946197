import errno
import shutil

import pytest
from PySide6.QtGui import QColor

from royaltable import paths
from royaltable.core.roster import RenamePlayer
from royaltable.messages import msg
from royaltable.storage import disk
from royaltable.storage.preferences import Preferences
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.app.crash import CrashReporter
from royaltable.ui.kit import theme
from tests.games.royal_heart.table import in_scene
from tests.storage.test_session_file import failing
from tests.support.app import click, dialog, find, photograph, pick, pixels, press, settle, type_into, words
from tests.support.bots import example


@pytest.fixture
def window(app):
    window = app.play(in_scene())
    click(window, "Ann: Toast")
    return window


def pool_on_disk(path):
    return SessionFile.open(path).session.view.suitors[0].pool


def run_timer(window, seconds):
    for _ in range(seconds):
        window.session.clock.advance(1)
        window.host.timer.poll()


def test_saved_shows_only_once_the_move_is_on_the_disk(window):
    find(window, "Ann: Charm 0").click()
    assert (window.status.saving.text(), pool_on_disk(window.file.path)) == ("Saving…", 1)
    settle()
    assert (window.status.saving.text(), pool_on_disk(window.file.path)) == ("Saved", 3)


def test_play_goes_on_through_a_full_disk_and_the_save_catches_up(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(disk, "_sync", failing(errno.ENOSPC))
        click(window, "Ann: Charm 0")
        photograph(window, "frame-not-saved")
        assert "NOT SAVED" in words(window)
        assert "the disk is full" in words(window)
        assert window.windowTitle().startswith("NOT SAVED")
        assert pixels(window).pixelColor(3, window.menuBar().height() + 3) == theme.colours(window)["bad"]
        assert not window.close()
        photograph(dialog(window), "frame-rescue")
        click(dialog(window), "Cancel")
    click(window, "Ann: Charm 1")
    assert (window.status.saving.text(), pool_on_disk(window.file.path)) == ("Saved", 4)
    assert "NOT SAVED" not in words(window) + window.windowTitle()


def test_closing_after_its_folder_has_vanished_asks_for_another_place(app, window, tmp_path, chosen_file):
    (stick := tmp_path / "stick").mkdir()
    window.game.saver.move_to(stick / "game.royaltable")
    shutil.rmtree(stick)
    click(window, "Ann: Charm 0")
    press(window, "Ctrl+W")
    chosen_file(tmp_path / "rescued.royaltable")
    click(dialog(window), "Choose a place")
    assert (app.windows.games, pool_on_disk(tmp_path / "rescued.royaltable")) == ([], 3)


def test_both_versions_are_kept_when_cloud_sync_changes_the_file(window):
    path = window.file.path
    theirs = path.read_bytes().replace(b"Cy", b"Cyd")
    path.write_bytes(theirs)
    click(window, "Ann: Charm 0")
    assert "changed by another program" in words(window)
    click(window, "Save somewhere else")
    click(dialog(window), "Keep as a new session")
    assert (path.read_bytes(), pool_on_disk(window.file.path), window.status.saving.text()) == (
        theirs,
        3,
        "Saved",
    )


def test_half_typed_text_is_kept_on_closing_and_keys_wait_while_typing(app):
    window = app.play("royal-heart")
    type_into(window, "What is your pet", "the hippo", enter=False)
    press(window, "H", "T")
    assert (window.host.secrets_hidden, window.table.screen) == (False, None)
    assert app.reopen(window).session.view.answers[0].answer == "the hippoht"


def test_the_roster_is_remembered_and_a_repeated_name_is_queried(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann\nBo")
    type_into(window, "Add players", "ann, Cy")
    photograph(dialog(window), "frame-same-name")
    click(dialog(window), "Yes, number them")
    assert Preferences().roster == ["Ann", "Bo", "ann 2", "Cy"]
    other = app.play("royal-heart")
    click(other, "As last time")
    assert len(other.session.state.players) == 4


def test_a_name_can_be_corrected_mid_game(window):
    press(window, "F2")
    sheet = dialog(window)
    type_into(sheet, "Ann", "bo")
    assert "already at the table" in words(sheet)
    photograph(sheet, "frame-names")
    type_into(sheet, "Ann", "<b>Anne</b>")
    assert dialog(window) is None
    assert window.side.log.entries()[0].text == "<b>Anne</b> earned 1 die: Toast"


def test_undone_lines_are_struck_and_secret_lines_hide(window):
    window.session.note(msg("For her eyes"), "host")
    press(window, "Ctrl+Z")
    assert window.side.log.entries()[:2] == [
        ("For her eyes", True, False),
        ("Ann earned 1 die: Toast", False, True),
    ]
    press(window, "Esc")
    assert window.side.log.entries()[0].text == "Ann earned 1 die: Toast"


def test_the_timer_chimes_logs_and_makes_no_move(window, sounds):
    state, steps = window.session.state, len(window.session.undo_steps)
    click(window, "Set")
    pick(window, "0:30")
    press(window, "P")
    run_timer(window, 30)
    assert (sounds, window.session.log.public()[-1]) == (["warning", "over"], "Time is up")
    assert (window.session.state, len(window.session.undo_steps)) == (state, steps)
    click(window, "Mute the chimes")
    click(window, "+1:00")
    run_timer(window, 60)
    assert (len(sounds), window.session.timer.cue) == (2, "over")


def test_a_typed_timer_length_survives_a_restart_paused(app, window):
    pick(window, "Another length")
    type_into(dialog(window), "Set the timer", "1:30")
    click(window, "Start")
    run_timer(window, 5)
    timer = app.reopen(window).session.timer
    assert (timer.reading, timer.running) == ("1:25", False)


def test_the_table_screen_follows_blacks_out_and_closes_with_the_game(window):
    press(window, "T")
    table = window.table.screen
    before = pixels(table)
    click(window, "Bo: Toast")
    assert pixels(table) != before
    press(window, "B")
    assert {pixels(table).pixel(x, 100) for x in range(0, table.width(), 90)} == {QColor("black").rgb()}
    window.close()
    assert window.table.screen is None


def test_secrets_hide_when_the_screens_change(qapp, window):
    qapp.screenAdded.emit(qapp.primaryScreen())
    assert "Purity 2" not in words(window)


def test_the_about_box_gives_qts_copyright_and_the_place_of_the_licences(window):
    pick(window, "About Royal Table")
    text = find(dialog(window), "Help text").toPlainText()
    assert "Copyright © The Qt Company" in text
    assert "Licences.txt" in text


def test_the_recap_is_exported_without_secrets(window, tmp_path, chosen_file):
    chosen_file(tmp_path / "story.md")
    press(window, "Ctrl+E")
    story = (tmp_path / "story.md").read_text(encoding="utf-8")
    assert "- Ann earned 1 die: Toast" in story
    assert "Wedding" not in story


def test_theme_text_size_and_side_panel_are_remembered(window):
    dark, height = pixels(window), find(window, "Undo").height()
    pick(window, "Light")
    pick(window, "130%")
    press(window, "L")
    assert pixels(window).pixelColor(3, 300).lightness() > 200 > dark.pixelColor(3, 300).lightness()
    assert find(window, "Undo").height() > height
    stored = Preferences()
    assert (stored.theme, stored.text_size, stored.side_panel, window.side.isVisible()) == (
        "light",
        130,
        False,
        False,
    )


def test_a_fault_is_logged_and_told_once_without_its_text(window, capsys):
    report = CrashReporter()
    for _ in range(2):
        report(KeyError, KeyError("the knife"), None)
    settle()
    assert "KeyError" in words(dialog(window))
    assert "knife" not in words(dialog(window))
    click(dialog(window), "OK")
    assert dialog(window) is None
    assert paths.error_log().read_text(encoding="utf-8").count("KeyError: 'the knife'") == 2


def test_undo_says_whose_move_it_would_take_back_even_next_week(app):
    window = app.play(example("bennies"))
    player = window.session.state.players[0]
    window.session.do(RenamePlayer(player=player.id, name="Zed"), by=player.id)
    window = app.reopen(window)
    assert find(window, "Undo").accessibleDescription() == "Undo: Correct a name, by Zed"
