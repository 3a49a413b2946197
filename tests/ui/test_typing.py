"""Saving text as it is typed."""

from unittest.mock import Mock

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from royaltable import paths
from royaltable.core.text import NOTES_LIMIT
from royaltable.errors import FileError
from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.preparation import PrepareScene
from royaltable.messages import msg
from royaltable.storage.sessions import catalog
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.app.shutdown import log_out
from royaltable.ui.kit import theme
from tests.games.fate.table import in_play
from tests.support.app import click, dialog, find, photograph, pick, press, settle, type_into, words
from tests.support.fitting import drawn


def on_disk(window):
    return SessionFile.open(window.file.path).session.state


@pytest.mark.parametrize(("name", "part"), [("Your notes", "notes"), ("The world's name", "title")])
def test_a_pause_saves_and_leaves_the_typing_alone(app, qtbot, name, part):
    window = app.play("fate")
    box = find(window, name)
    box.setFocus()
    for keys, saved in (("The ", "The"), ("queen ", "The queen"), ("lies", "The queen lies")):
        QTest.keyClicks(box, keys)
        assert window.status.saving.text() == "Saving…"
        qtbot.waitUntil(lambda: window.status.saving.text() == "Saved")
        assert getattr(on_disk(window).world, part) == saved
    assert len(window.session.undo_steps) == 1
    window.body.setFocus()
    type_into(window, name, "Another", enter=False)
    click(window, "Undo")
    assert getattr(window.session.state.world, part) == "The queen lies"


def test_the_rules_and_the_log_meet_only_the_finished_words():
    session = in_play()
    aspect = session.state.players[0].aspects[2].id
    session.do(WriteAspect(aspect=aspect, text="Landlubber"))
    session.end_run()
    lines, steps = len(session.log.lines), len(session.undo_steps)
    for text in ("Sw", "Sworn to", "Sworn to the Sea"):
        session.do(WriteAspect(aspect=aspect, text=text))
    assert list(map(session.log.text, session.log.lines[lines:])) == [
        "“Landlubber” is now “Sworn to the Sea”."
    ]
    assert len(session.undo_steps) == steps + 1
    session.undo()
    assert session.state.players[0].aspects[2].text == "Landlubber"


def test_notes_over_the_limit_wait_while_another_scene_is_open(app):
    session = in_play()
    session.do(PrepareScene(title="Docks"))
    window, text = app.play(session), "é " * (NOTES_LIMIT // 2) + "over"
    window.panel.open_tab("scenes")
    settle()
    type_into(window, "Scene notes", text, enter=False)
    click(window, "Scene: Docks")
    assert find(window, "Scene notes").toPlainText() == ""
    assert window.status.saving.text() == "Typed, not saved yet: Scene notes"
    click(window, "Scene: Untitled")
    assert find(window, "Scene notes").toPlainText() == text
    assert "100,004 / 100,000" in words(window)
    type_into(window, "Scene title", "é" * 170, enter=False)
    photograph(window, "over-the-limit")
    assert not window.close()
    photograph(dialog(window), "over-the-limit-closing")
    click(dialog(window), "Discard it and close")
    assert app.windows.games == []


def test_logging_out_saves_the_last_keys(app):
    window, manager = app.play("fate"), Mock()
    type_into(window, "Your notes", "The butler", enter=False)
    log_out(manager)
    assert on_disk(window).world.notes == "The butler"
    manager.cancel.assert_not_called()


def test_logging_out_stops_to_ask_about_a_failed_save(app, monkeypatch):
    window, manager = app.play("fate"), Mock()
    monkeypatch.setattr(window.file, "save", Mock(side_effect=FileError(msg("The disk is full."))))
    type_into(window, "Your notes", "The butler", enter=False)
    log_out(manager)
    manager.cancel.assert_called_once()
    assert "The last moves are not saved" in words(dialog(window))


@pytest.mark.parametrize("opener", ["Another length…", "Roll a die of another size…"])
def test_a_mistyped_number_is_not_kept(app, opener):
    window = app.play("bennies")
    pick(window, opener)
    type_into(dialog(window), dialog(window).focusWidget().accessibleName(), "0")
    press(dialog(window), "Esc")
    assert window.typing.unsaved() == []


def test_text_that_was_put_in_a_file_is_offered_until_the_next_move(app, qtbot):
    window = app.play("fate")
    type_into(window, "Your notes", "Saved words", enter=False)
    type_into(window, "The world's name", "Long " * 99, enter=False)
    assert not window.save_everything()
    window.salvage()
    window.typing.abandon()
    window = app.reopen(window)
    assert "Long Long" not in words(dialog(window))
    click(dialog(window), "Copy it")
    assert "Long " * 99 in QApplication.clipboard().text()
    qtbot.wait(50)
    type_into(window, "The world's name", "Short")
    assert dialog(app.reopen(window)) is None


def test_the_setting_editor_asks_about_a_name_that_was_put_away(app):
    window = app.windows.show_editor()
    window.new()
    type_into(dialog(window), "New setting", "The Moon Court", enter=False)
    press(dialog(window), "Esc")
    assert not window.save_everything()
    assert not window.close()
    click(dialog(window), "Keep it and close")
    assert ["The Moon Court" in file.read_text("utf-8") for file in paths.sessions().glob("*.txt")] == [True]


@pytest.mark.parametrize("name", ["Saturday", "game night", "Game night, part 2"])
def test_kept_text_follows_its_session_through_renaming_and_deleting(app, name):
    window = app.play("fate")
    type_into(window, "Your notes", "Saved words", enter=False)
    type_into(window, "The world's name", "Long " * 99, enter=False)
    assert not window.close()
    click(dialog(window), "Keep it and close")
    path = catalog.undelete(catalog.delete(app.windows.rename(window.file.path, name)))
    assert [file.name for file in paths.sessions().glob("*.txt")] == [f"{name} (typed text).txt"]
    window = app.windows.open(path)
    settle()
    click(dialog(window), "Copy it")
    assert "Long " * 99 in QApplication.clipboard().text()


def test_refused_text_is_marked_in_its_box_and_named_with_its_sheet(app):
    def edge():
        settle()
        return box.grab().toImage().pixelColor(box.width() // 2, 0)

    session = in_play()
    session.do(ReachMilestone(size="minor"))
    window = app.play(session)
    press(window, "Ctrl+2")
    box, bad = find(window, "High concept"), theme.colours(window)["bad"]
    type_into(window, "High concept", "Queen of Thieves")
    assert edge() == bad
    click(window, "Sheet of Bo")
    pick(window, "150%")
    press(window, "Esc")
    assert drawn(window.status)["Typed, not saved yet: High concept of Ann"][1]
    click(window, "Sheet of Ann")
    type_into(window, "High concept", session.state.players[0].aspects[0].text)
    assert (edge() != bad, window.typing.unsaved()) == (True, [])
