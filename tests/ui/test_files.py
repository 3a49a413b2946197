"""What the windows do when files change behind their backs, and how files get their names and places."""

import pytest
from PySide6.QtWidgets import QFileDialog

from royaltable import paths
from royaltable.core.roster import RenamePlayer
from royaltable.storage.sessions import catalog
from royaltable.storage.sessions.session_file import SessionFile
from tests.games.royal_heart.table import in_scene
from tests.support.app import activate, click, dialog, photograph, pick, settle, type_into, words
from tests.support.bots import example


@pytest.fixture
def window(app):
    window = app.play(in_scene())
    pick(window, "Save now")
    return window


def first_names():
    return {one.name: one.players[0] for one in catalog.in_folder(paths.sessions())}


def test_a_deleted_file_is_written_again_on_closing(window):
    window.file.path.unlink()
    assert window.close()
    assert first_names() == {"Game night": "Ann"}


@pytest.mark.parametrize(
    ("answer", "kept"), [("Keep as a new session", {"Game night 2": "Anne"}), ("Close without saving", {})]
)
def test_a_replaced_file_is_asked_about_on_closing(app, window, answer, kept):
    older = window.file.path.read_bytes()
    window.session.do(RenamePlayer(player="p1", name="Anne"))
    pick(window, "Save now")
    window.file.path.write_bytes(older)
    assert not window.close()
    settle()
    assert "changed by another program" in words(dialog(window))
    click(dialog(window), answer)
    assert (app.windows.games, first_names()) == ([], {"Game night": "Ann"} | kept)


def test_shutting_down_looks_at_the_file_too(window):
    window.file.path.unlink()
    assert window.save_everything()
    assert first_names() == {"Game night": "Ann"}
    window.file.path.write_bytes(b"{}")
    assert not window.save_everything()


def test_backups_whose_session_is_gone_are_restored_from_the_launcher(app, window, tmp_path):
    window.file.save_as(path := tmp_path / "On a stick.royaltable")
    window.close()
    path.unlink()
    activate(launcher := app.windows.show_launcher())
    click(launcher, "Show: Deleted")
    photograph(launcher, "launcher-only-backups")
    assert launcher.sessions.list.currentIndex().data().startswith("On a stick, Only its backups are left")
    click(launcher, "Restore")
    click(dialog(launcher), "Restore")
    assert app.windows.games[0].file.path.stem == "On a stick (restored)"


def test_file_dialogs_start_where_the_last_one_ended(window, tmp_path, chosen_file, monkeypatch):
    (folder := tmp_path / "Récits").mkdir()
    chosen_file(folder / "recap.md")
    pick(window, "Export the recap")
    starts = []
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *args: starts.append(args[2]) or ("", ""))
    pick(window, "Save a copy")
    pick(window, "Open a file")
    assert starts == [str(folder / "Game night.royaltable"), str(folder)]


def test_a_session_takes_its_worlds_name_until_it_is_renamed(app):
    def call_the_world(window, name):
        activate(window)
        type_into(window, "The world's name", name)
        pick(window, "Save now")
        return [path.stem for path in paths.sessions().iterdir()]

    window = app.windows.new_game("fate")
    assert call_the_world(window, "Salt and smoke") == ["Salt and smoke"]
    window = app.reopen(window)
    assert call_the_world(window, "Salt and Smoke") == ["Salt and Smoke"]
    assert window.windowTitle().startswith("Salt and Smoke")
    window.files.rename("Tuesdays")
    assert call_the_world(app.reopen(window), "Ash") == ["Tuesdays"]


def test_sessions_of_one_setting_are_numbered():
    files = [SessionFile.named("New", example("royal-heart"), for_now=True) for _ in range(2)]
    for file in files * 2:
        file.save()
    setting = files[0].session.view.setting
    assert [file.path.stem for file in files] == [setting, f"{setting} 2"]
