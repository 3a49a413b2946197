"""A large file is written on another thread."""

import threading

import pytest

from royaltable.errors import FileError
from royaltable.messages import msg
from royaltable.storage.sessions import session_file
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.frame import saver
from tests.support.app import click, settle, type_into


@pytest.fixture
def window(app, monkeypatch):
    window = app.play("bennies")
    type_into(window, "Add players", "Ann, Bo")
    monkeypatch.setattr(saver, "LARGE", 1)
    return window


@pytest.fixture
def slow_disk(monkeypatch):
    """No write ends until this is set."""
    ready, write = threading.Event(), session_file.write_safely

    def held_back(*arguments, **options):
        assert ready.wait(30)
        write(*arguments, **options)

    monkeypatch.setattr(session_file, "write_safely", held_back)
    yield ready
    ready.set()


def give_ann_a_benny(window):
    click(window, "Give Ann a Benny")


def saved_bennies(window):
    return SessionFile.open(window.file.path).session.state.players[0].bennies


def test_play_goes_on_during_a_write_and_saved_means_every_move(window, slow_disk, qtbot):
    give_ann_a_benny(window)
    give_ann_a_benny(window)
    assert (window.session.state.players[0].bennies, saved_bennies(window)) == (5, 3)
    assert window.status.saving.text() != "Saved"
    slow_disk.set()
    qtbot.waitUntil(lambda: window.status.saving.text() == "Saved")
    assert saved_bennies(window) == 5


def test_closing_waits_for_the_write_and_for_what_came_after_it(window, slow_disk):
    give_ann_a_benny(window)
    give_ann_a_benny(window)
    slow_disk.set()
    assert window.close()
    assert saved_bennies(window) == 5
    settle()


def test_a_write_that_fails_there_is_reported(window, monkeypatch, qtbot):
    def full(*arguments, **options):
        raise FileError(msg("The disk is full."))

    monkeypatch.setattr(session_file, "write_safely", full)
    give_ann_a_benny(window)
    qtbot.waitUntil(lambda: "NOT SAVED" in window.windowTitle())
