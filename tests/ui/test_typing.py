"""Saving text as it is typed."""

from unittest.mock import Mock

import pytest
from PySide6.QtTest import QTest

from royaltable.core.text import NOTES_LIMIT
from royaltable.errors import FileError
from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.preparation import PrepareScene
from royaltable.messages import msg
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.app.shutdown import log_out
from tests.games.fate.table import in_play
from tests.support.app import click, dialog, find, photograph, settle, type_into, words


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
