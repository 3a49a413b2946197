"""The log, the resting tray and the short countdown."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from royaltable.core.roster import RenamePlayer
from royaltable.messages import msg
from tests.games.bennies.table import seated
from tests.support.app import click, dialog, find, photograph, pick, pixels, press, settle, type_into


@pytest.fixture
def window(app):
    window = app.play("royal-heart")
    window.body.setFocus()
    return window


@pytest.fixture
def log(window):
    for number in range(2000):
        window.session.log.add(msg("Line {number}", number=number), "table", 0)
    window.refresh()
    settle()
    return window.side.log


def texts(log):
    return [line.text for line in log.entries()]


def wait(window, seconds):
    for _ in range(seconds):
        window.session.clock.advance(1)
        window.game.timer.poll()
        window.game.short_countdown.poll()


def test_the_log_has_most_of_the_panel_and_reaches_back_only_as_it_is_scrolled(window, log):
    assert log.height() > window.side.height() / 2
    reach, bar = len(texts(log)), log.list.verticalScrollBar()
    assert reach < 40
    for _ in range(10):
        bar.setValue(bar.maximum())
        settle()
    assert len(texts(log)) > 2 * reach
    assert texts(log) == [f"Line {1999 - back}" for back in range(len(texts(log)))]
    reading = texts(log)[log.list.first_in_sight]
    window.session.note(msg("News"))
    settle()
    assert (texts(log)[0], texts(log)[log.list.first_in_sight]) == ("News", reading)


@pytest.mark.parametrize("search", ["", "line 1234"])
def test_a_move_reads_only_a_few_lines_of_a_long_log(window, log, monkeypatch, search):
    type_into(window, "Search the log", search)
    read, text = set(), window.session.log.text
    monkeypatch.setattr(window.session.log, "text", lambda line: read.add(line.id) or text(line))
    window.session.note(msg("News"))
    settle()
    assert 0 < len(read) < 40


def test_a_search_finds_old_and_new_lines_and_no_hidden_secret(window, log):
    window.session.note(msg("Line 77 is a lie"), "host")
    press(window, "Ctrl+F", *"777")
    assert texts(log) == ["Line 1777", "Line 777"]
    window.session.note(msg("Room 777"))
    assert texts(log) == ["Room 777", "Line 1777", "Line 777"]
    type_into(window, "Search the log", "LIE 77")
    assert texts(log) == ["Line 77 is a lie"]
    click(window, "Hide secrets")
    assert (log.search.text(), log.search.isUndoAvailable()) == ("", False)
    type_into(window, "Search the log", "lie")
    assert texts(log) == []


def test_a_search_needs_no_accents_and_one_click_clears_it(window, log):
    window.session.note(msg("María’s turn"))
    type_into(window, "Search the log", "maria's")
    assert texts(log) == ["María’s turn"]
    click(window, "Clear the search")
    assert texts(log)[:2] == ["María’s turn", "Line 1999"]


def test_lines_are_copied_in_the_order_that_they_happened(window, log):
    window.session.note(msg("For her eyes"), "host")
    settle()
    spot = log.list.visualItemRect(log.list.item(0)).center()
    QTest.mouseClick(log.list.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    press(window, "Shift+Down", "Ctrl+C")
    photograph(window, "log-selected")
    assert QApplication.clipboard().text() == "Line 1999\nSecret: For her eyes"
    click(window, "Hide secrets")
    pick(window, "Copy the log")
    assert QApplication.clipboard().text().splitlines() == [f"Line {number}" for number in range(2000)]


def test_a_screen_reader_can_walk_the_log_past_what_was_loaded(window, log):
    log.list.setFocus()
    press(window, "Home", *["Down"] * 60)
    reader = QAccessible.queryAccessibleInterface(log.list)
    line = reader.child(log.list.currentRow())
    assert (reader.role(), line.role()) == (QAccessible.Role.List, QAccessible.Role.ListItem)
    assert line.text(QAccessible.Text.Name) == "Line 1939"


def test_the_tray_opens_when_used_and_rests_at_the_next_move(window):
    tray = window.side.tray
    assert tray.height() < 40
    type_into(tray, "Dice to roll", "d6")
    assert tray.drawer.landing.isVisible()
    photograph(window, "tray-open")
    window.body.setFocus()
    type_into(window, "Add players", "Ann")
    settle()
    assert tray.height() < 40
    window.body.setFocus()
    press(window, "Shift+D")
    assert tray.drawer.landing.isVisible()


def test_a_tray_opened_by_its_button_stays_open(window):
    click(window, "Open the dice tray")
    type_into(window, "Add players", "Ann")
    click(window, "Roll d20")
    click(window, "Close the dice tray")
    assert not window.side.tray.drawer.landing.isVisible()


def test_the_short_countdown_restarts_with_one_key_and_leaves_the_timer_alone(app, window, sounds):
    short, table = window.game.short_countdown, app.table(window)
    press(window, "P", "Z")
    wait(window, 12)
    assert (short.timer.reading, window.session.timer.reading) == ("0:08", "4:48")
    before = pixels(table)
    photograph(table, "short-countdown-table")
    photograph(window, "short-countdown")
    press(window, "Z")
    assert (short.timer.reading, window.session.timer.reading) == ("0:20", "4:48")
    assert pixels(table) != before
    wait(window, 21)
    assert (sounds, window.session.timer.running, texts(window.side.log)) == (["over"], True, [])
    assert short.lingering.isActive()
    press(window, "Shift+Z")
    assert not short.timer.in_use


def test_a_bare_number_is_seconds_for_the_short_countdown(window):
    click(window, "Length of the short countdown")
    pick(window, "Another length")
    type_into(dialog(window), "Length of the short countdown", "25")
    click(find(window, "0:25 each"))
    assert window.game.short_countdown.timer.reading == "0:25"


def test_a_search_takes_the_room_of_the_dice_tray(app):
    window = app.play("bennies")
    type_into(window, "Dice to roll", "2d6")
    cramped = window.side.log.height()
    type_into(window, "Search the log", "rolled", enter=False)
    assert window.side.log.height() > cramped + 100


def test_the_log_follows_a_corrected_name_and_an_undo(app):
    window = app.play(seated("Ann", "Bo"))
    click(window.panel, "Give Ann a Benny")
    window.session.do(RenamePlayer(player="p1", name="Anne"))
    assert window.side.log.entries()[0].text.startswith("Anne ")
    press(window, "Ctrl+Z", "Ctrl+Z")
    newest = window.side.log.entries()[0]
    assert (newest.text[:4], newest.struck) == ("Ann ", True)


def test_a_line_that_replaces_half_typed_words_is_shown_in_their_place(window):
    log = window.session.log
    window.session.note(msg("Once upon"))
    log.retract([log.lines[-1].id])
    window.session.note(msg("Once upon a time"))
    assert [line.text for line in window.side.log.entries()] == ["Once upon a time"]
