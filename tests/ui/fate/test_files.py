"""Importing, exporting and printing from the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from royaltable import paths
from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.dials import PRESETS
from royaltable.games.fate.sheet import Sheet, sheet_of
from royaltable.games.fate.terms import method_name
from royaltable.storage.characters.reader import read_characters
from royaltable.ui.kit.paint.canvas import Canvas
from tests.games.fate.table import OGRE, in_play
from tests.support.app import click, dialog, photograph, pick, pixels, press, select, settle, words
from tests.support.bots import example
from tests.support.sheets import ASPECTS, RATINGS, block, fari, fari_sections, foundry, saved


def drop(window, *files, over=None):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(file) for file in files])
    rest = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    spot = QPointF(over.mapTo(window, over.rect().center()) if over else window.rect().center())
    for event in (QDragEnterEvent(spot, *rest), QDropEvent(spot, *rest)):
        QApplication.sendEvent(window.windowHandle(), event)
    settle()
    return dialog(window)


def test_dropped_files_are_previewed_and_added_in_one_step(app, tmp_path):
    window = app.play(in_play())
    state = window.session.state
    gear = fari_sections() | {"Gear": [block("Numeric", "Gold", "12")]}
    files = (
        saved(tmp_path, fari(6, gear, "Tam"), "a"),
        saved(tmp_path, foundry(), "b"),
        saved(tmp_path, {}, "c"),
    )
    preview = drop(window, *files)
    assert all(text in words(preview) for text in (ASPECTS[0], "Gold: 12", "no Fate character"))
    assert "dials" not in words(preview)
    click(preview, "Marisol: Cast")
    photograph(preview, "fate-import")
    click(preview, "Add 2 characters")
    tam, (marisol,) = window.session.state.players[-1], window.session.state.cast_matching("Marisol")
    assert (tam.called, tam.approaches, tam.refresh) == ("Tam", RATINGS, 2)
    assert "drowned queen" in marisol.notes
    press(window, "Ctrl+Z")
    assert window.session.state == state


@pytest.mark.parametrize(("start", "preset"), [(lambda: "fate", "core"), (in_play, "accelerated")])
def test_dials_that_fit_are_offered_and_only_an_empty_campaign_takes_them_unasked(
    app, tmp_path, monkeypatch, start, preset
):
    window = app.play(start())
    path = saved(tmp_path, fari(sections=fari_sections({"Fight": 4, "Will": 3})))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    pick(window, "Import characters…")
    assert "Fate Core" in words(dialog(window))
    photograph(dialog(window), "fate-import-dials")
    click(dialog(window), "Add 1 character")
    marisol = window.session.state.players[-1]
    assert window.session.state.dials.preset == preset
    assert (marisol.approaches | marisol.shelved)["fight"] == 4


def test_sheets_that_no_dials_could_suit_are_still_added(app, tmp_path):
    window = app.play("fate")
    lists = [{f"{word} {number}": 1 for number in range(20)} for word in ("Art", "Craft")]
    preview = drop(window, saved(tmp_path, [fari(sections=fari_sections(skills)) for skills in lists]))
    click(preview, "Add 2 characters")
    assert [len(player.shelved) for player in window.session.state.players] == [20, 20]


def test_another_campaign_brings_whoever_is_not_left_out(app):
    window, theirs = app.play("fate"), example("fate").state
    preview = drop(window, paths.example("fate"))
    click(preview, f"{theirs.players[0].called}: Leave out")
    click(preview, "Add")
    ours = window.session.state
    assert list(map(sheet_of, ours.players)) == list(map(sheet_of, theirs.players[1:]))
    assert list(map(sheet_of, ours.cast)) == list(map(sheet_of, theirs.cast))


def test_a_file_that_is_none_of_these_says_so(app, tmp_path):
    window = app.play("fate")
    assert "a Fari file or a Foundry actor" in words(drop(window, saved(tmp_path, "hello")))


def test_a_file_dropped_on_a_text_box_is_imported_and_not_typed(app, tmp_path):
    window = app.play("fate")
    box = next(box for box in window.panel.findChildren(QLineEdit) if box.isVisible())
    assert "Marisol" in words(drop(window, saved(tmp_path, fari()), over=box))
    assert box.text() == ""


def test_a_dropped_picture_still_goes_to_the_table_screen(app, tmp_path):
    window = app.play("fate")
    pixels(window).save(str(tmp_path / "map"), "PNG")
    assert drop(window, tmp_path / "map") is None
    assert window.table.shows_picture


def test_a_character_is_exported(app, tmp_path, monkeypatch):
    window = app.play(in_play())
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "ogre"), ""))
    pick(window, "Export a character…")
    select(dialog(window), "Character", "Ogre")
    click(dialog(window), "Save…")
    assert read_characters(tmp_path / "ogre.json").found[0].sheet == sheet_of(
        window.session.state.actor(OGRE)
    )


@pytest.fixture
def written(monkeypatch):
    texts, draw = [], Canvas.text

    def spy(canvas, rect, text, *args, **more):
        texts.append(text)
        return draw(canvas, rect, text, *args, **more)

    monkeypatch.setattr(Canvas, "text", spy)
    return texts


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("item", ["A blank sheet…", "Character sheets…"])
def test_sheets_follow_the_dials(app, written, preset, item):
    window = app.play(in_play())
    window.session.do(SetDials(dials=PRESETS[preset]))
    pick(window, item)
    written.clear()
    pixels(dialog(window))
    photograph(dialog(window), f"fate-{preset}-{item.split()[1]}")
    assert {str(method_name(key)) for key in PRESETS[preset].approaches} <= set(written)


def test_the_cast_is_printed_whole_and_only_while_secrets_show(app, written):
    window = app.play(example("fate"))
    notes = "\n".join(f"Line {number}" for number in range(70))
    window.session.do(AddSheets(cast=[Sheet(name="Zed", notes=notes)]))
    pick(window, "The cast…")
    photograph(dialog(window), "fate-cast")
    for _ in range(3):
        pixels(dialog(window))
        click(dialog(window), "Page: more")
    assert set(notes.splitlines()) <= set(written)
    click(dialog(window), "Close")
    window.host.hide_secrets(True)
    (item,) = [item for item in window.panel.print_menu() if item.text == "The cast…"]
    assert "hidden" in item.obstacle()
