from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QScrollArea

from royaltable import paths
from royaltable.errors import FileError
from royaltable.games.royal_heart.setting import Charm, Event, Virtues
from royaltable.storage.settings import setting_file
from royaltable.storage.settings.library import BUILT_IN, load_library, read_setting
from royaltable.ui.games.royal_heart.editor.boxes import TextBox
from royaltable.ui.kit import theme
from royaltable.ui.kit.window import Window
from tests.support.app import (
    activate,
    click,
    dialog,
    find,
    find_all,
    photograph,
    pick,
    press,
    select,
    settle,
    type_into,
    words,
)

SUNKEN = Path(__file__).parents[2] / "saves" / "settings" / "format-1.toml"


def ready(window):
    window.resize(1280, 720)
    activate(window)
    return window


@pytest.fixture
def window(app):
    return ready(app.windows.show_editor())


@pytest.fixture
def sunken(window):
    """The editor, open at the first Suitor of an imported setting."""
    window.import_file(SUNKEN)
    settle()
    click(window, "Admiral Haddock")
    return window


@pytest.fixture
def full_disk(monkeypatch):
    """Saves fail while this list holds anything."""
    full, write = [], setting_file.write_safely

    def write_or_fail(path, data, **options):
        if full and paths.home() in path.parents:
            raise FileError(f"Could not save “{path.name}”: the disk is full.")
        write(path, data, **options)

    monkeypatch.setattr(setting_file, "write_safely", write_or_fail)
    return full


def own():
    return {
        setting.name: setting for path, setting in load_library().settings.items() if path.parent != BUILT_IN
    }


def saved(window):
    press(window, "Ctrl+S")
    return read_setting(window.draft.file.path)


def write(window, name, text):
    type_into(window, name, text, enter=False)


def keys(window, *lines):
    """Type wherever the focus is, with Enter after each line."""
    for line in lines:
        QTest.keyClicks(window.focusWidget(), line)
        press(window, "Return")


def new_setting(window, name):
    press(window, "Ctrl+N")
    type_into(dialog(window), "New setting", name)
    activate(window)


def step_out(window, meanwhile):
    """Switch to another window, do something, and come back."""
    other = Window(window.preferences, window.size())
    other.show()
    activate(other)
    meanwhile()
    other.close()
    activate(window)


def save_to(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


def test_there_is_one_editor_at_a_time(app, window):
    assert app.windows.show_editor() is window
    window.close()
    assert app.windows.show_editor() is not window


def test_the_launcher_opens_the_editor(app):
    pick(app.windows.show_launcher(), "Write a Royal Heart setting")
    shown = [w for w in QApplication.topLevelWidgets() if w.isVisible() and "Settings" in w.windowTitle()]
    assert shown == [app.windows.show_editor()]


def test_play_this_starts_a_game_with_the_latest_edits(app, sunken):
    write(sunken, "Name", "Admiral Cod")
    click(sunken, "Play this")
    (game,) = app.windows.games
    assert game.session.state.world.name == "The Sunken Kingdom"
    activate(game)
    type_into(game, "Add players", "Ann, Bo")
    click(game, "Choose Suitors")
    assert find(game, "Admiral Cod").isEnabled()


def test_a_setting_that_cannot_be_saved_is_not_played(app, sunken, full_disk):
    full_disk.append(True)
    write(sunken, "Name", "Admiral Cod")
    click(sunken, "Play this")
    assert app.windows.games == []
    assert sunken.notice.text.startswith("It cannot be played until it is saved.")
    full_disk.clear()


def test_spares_leanings_and_epilogues_are_edited(sunken):
    select(sunken, "Charm 1 leans on", "Purity")
    click(sunken, "Add a spare")
    write(sunken, "Spare 1 terms", "Blow a bubble.")
    write(sunken, "If he wins", "A medal.")
    write(sunken, "If he loses", "Two medals.")
    suitor = saved(sunken).suitors[0]
    assert suitor.charms[0].leans == "purity"
    assert suitor.spare_charms == [Charm(label="Blow a bubble.", text="Blow a bubble.")]
    assert (suitor.if_he_wins, suitor.if_he_loses) == ("A medal.", "Two medals.")


def test_only_a_test_asks_for_its_outcomes(window):
    new_setting(window, "Pond")
    press(window, "Ctrl+2")
    write(window, "Rule for the table", "Whisper.")
    click(window, "About bereavement")
    write(window, "Event 4 label", "Dive")
    assert find_all(window, "Event 4 passed") == find_all(window, "Event 4: a contest") == []
    select(window, "Event 4 test", "Suave test")
    click(window, "Event 4: a contest")
    type_into(window, "Event 4 terms", "Describe it.")
    keys(window, "No splash.", "No pond.")
    assert window.focusWidget().accessibleName() == "Event 5 label"
    scene = saved(window).scenes[0]
    assert (scene.rule, scene.bereavement) == ("Whisper.", True)
    assert [(e.opposed, e.passed, e.failed) for e in scene.events] == [(True, "No splash.", "No pond.")]


def test_a_suitor_is_written_by_keyboard_alone(window):
    new_setting(window, "Pond")
    press(window, "Ctrl+1")
    keys(window, "Sir Newt", "Damp but noble.")
    for number in range(5):
        keys(window, f"Trick {number}", f"Do trick {number}.")
    assert window.focusWidget().accessibleName() == "Charm 6 label"
    keys(window, "", "")
    keys(window, "Why?", "Where?", "When?", "How?")
    assert "4 questions\nAim for 5 or more." in words(window)
    keys(window, "Who?")
    keys(window, "")
    assert window.focusWidget().accessibleName() == "Spare 1 label"
    for number in range(3):
        keys(window, f"Spare {number}", f"Do spare {number}.")
    for number, virtue in enumerate(("Independence", "Intelligence", "Purity"), 1):
        select(window, f"Spare {number} leans on", virtue)
    assert "Well balanced" in words(window)
    press(window, "Ctrl+Return")
    (newt,) = own()["Pond"].suitors
    assert (newt.name, newt.description) == ("Sir Newt", "Damp but noble.")
    assert newt.charms[0] == Charm(label="Trick 0", text="Do trick 0.", dice=2)
    assert [charm.dice for charm in newt.charms] == [2, 2, 1, 1, 1]
    assert newt.questions == ["Why?", "Where?", "When?", "How?", "Who?"]


def test_every_part_of_a_scene_can_be_written(window):
    new_setting(window, "Pond")
    click(window, "Jade")
    write(window, "Question 1", "Why a pond?")
    click(window, "Add a Scene")
    for box in ("Name", "Description", "It ends when", "Special rule", "Event 1 label", "Event 1 terms"):
        write(window, box, f"<b>{box}</b> & 池")
    click(window, "Minutes: more")
    click(window, "Only as the last Scene")
    select(window, "Event 1 test", "Cunning")
    click(window, "Event 1: one winner")
    click(window, "Event 1 dice: more")
    setting = saved(window)
    (scene,) = setting.scenes
    assert (setting.accent, setting.princess_questions) == ("#4cc2a8", ["Why a pond?"])
    assert [scene.name, scene.description, scene.ends, scene.special] == [
        f"<b>{box}</b> & 池" for box in ("Name", "Description", "It ends when", "Special rule")
    ]
    assert (scene.minutes, scene.only_last) == (9, True)
    label, text = "<b>Event 1 label</b> & 池", "<b>Event 1 terms</b> & 池"
    assert scene.events == [Event(label=label, text=text, dice=2, test="cunning", winner_only=True)]


def test_hints_follow_each_change(sunken):
    assert "Virtues add up to 9" in words(sunken)
    click(sunken, "Suave: more")
    click(sunken, "Crest")
    click(dialog(sunken), "Anchor")
    write(sunken, "Charm 1 label", "Far too long a label")
    assert "Virtues add up to 10\nAim for 9." in words(sunken)
    assert "has 20 characters" in words(sunken)
    haddock = saved(sunken).suitors[0]
    assert (haddock.virtues, haddock.crest) == (Virtues(machismo=4, suave=3, cunning=3), "anchor")


def test_typing_is_saved_unasked(qtbot, sunken):
    write(sunken, "Name", "Admiral Cod")
    qtbot.waitUntil(lambda: own()["The Sunken Kingdom"].suitors[0].name == "Admiral Cod")


def test_closing_in_mid_word_loses_nothing(app, sunken):
    click(sunken, "Add a Suitor")
    write(sunken, "Charm 2 terms", "Half a thou")
    assert sunken.close()
    settle()
    window = ready(app.windows.show_editor())
    click(window, "Open The Sunken Kingdom")
    click(window, "Unnamed Suitor")
    assert find(window, "Name").toPlainText() == ""
    assert find(window, "Charm 2 terms").toPlainText() == "Half a thou"


def test_undo_reaches_across_boxes_and_pages(sunken):
    before = saved(sunken)
    write(sunken, "Name", "Admiral Cod")
    click(sunken, "Move or remove Charm 1")
    pick(sunken, "Remove")
    assert find(sunken, "Charm 1 label").toPlainText() == "Bubble"
    click(sunken, "Low Tide")
    click(sunken, "Delete")
    after = saved(sunken)
    assert [scene.name for scene in after.scenes] == ["High Tide"]
    find(sunken, "Name").setFocus()
    press(sunken, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert find(sunken, "Name").toPlainText() == "Admiral Haddock"
    assert saved(sunken) == before
    press(sunken, "Ctrl+Shift+Z", "Ctrl+Shift+Z", "Ctrl+Y")
    assert saved(sunken) == after


def test_suitors_and_rows_are_moved_duplicated_and_all_deleted(sunken):
    click(sunken, "Move or remove Charm 2")
    pick(sunken, "Move up")
    click(sunken, "Move down")
    click(sunken, "Duplicate")
    write(sunken, "Charm 1 label", "Gurgle")
    suitors = saved(sunken).suitors
    assert [suitor.name for suitor in suitors] == ["A Passing Eel", "Admiral Haddock", "Admiral Haddock 2"]
    assert [suitor.charms[0].label for suitor in suitors[1:]] == ["Bubble", "Gurgle"]
    for _ in suitors:
        click(sunken, "Delete")
    assert saved(sunken).suitors == []
    assert find(sunken, "Name").toPlainText() == "The Sunken Kingdom"


def test_a_built_in_setting_is_read_only_and_offers_a_copy(window):
    click(window, "Open Gothic")
    click(window, "Count Dracula")
    QTest.keyClicks(find(window, "Name"), "x")
    assert "Make a copy" in window.notice.text
    click(window, "Suave: less")
    press(window, "Ctrl+1")
    assert window.draft.setting == read_setting(BUILT_IN / "gothic.toml")
    assert not find_all(window, "Delete")
    click(window, "Make a copy")
    type_into(dialog(window), "Copy the setting", "My Gothic")
    assert own()["My Gothic"].suitors == read_setting(BUILT_IN / "gothic.toml").suitors
    assert not find(window, "Name").isReadOnly()


def test_suitors_and_scenes_are_borrowed_as_copies(sunken):
    gothic = read_setting(BUILT_IN / "gothic.toml").model_copy(deep=True)
    for kind, name in (("Scenes", "The Angry Mob"), ("Suitors", "Count Dracula")):
        click(sunken, f"Borrow {kind}")
        select(dialog(sunken), "From", "Gothic")
        click(dialog(sunken), name)
        click(dialog(sunken), "Done")
    write(sunken, "Charm 1 label", "Swim")
    setting = saved(sunken)
    assert setting.scenes[-1] in gothic.scenes
    assert (setting.suitors[-1].name, setting.suitors[-1].charms[0].label) == ("Count Dracula", "Swim")
    assert read_setting(BUILT_IN / "gothic.toml") == gothic


def test_a_deleted_setting_is_restored(sunken):
    click(sunken, "Done")
    click(sunken, "Delete The Sunken Kingdom")
    assert own() == {}
    click(sunken, "Restore")
    pick(sunken, "The Sunken Kingdom")
    assert own() == {"The Sunken Kingdom": read_setting(SUNKEN)}
    assert find(sunken, "Open The Sunken Kingdom")


def test_an_exported_setting_is_imported_by_dropping_it(sunken, monkeypatch, tmp_path):
    write(sunken, "Name", "Admiral Cod")
    save_to(monkeypatch, tmp_path / "gift.toml")
    click(sunken, "Export")
    click(sunken, "Done")
    click(sunken, "Delete The Sunken Kingdom")
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(tmp_path / "gift.toml")])
    plainly = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    sunken.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, files, *plainly))
    assert own()["The Sunken Kingdom"].suitors[0].name == "Admiral Cod"


def test_a_broken_file_is_not_imported_and_the_message_says_why(window, tmp_path):
    (tmp_path / "bad.toml").write_text('nmae = "Oops"', encoding="utf-8")
    window.import_file(tmp_path / "bad.toml")
    assert "“bad.toml”, line 1: “nmae” is not a key here" in words(dialog(window))
    assert load_library().problems == []


def test_a_change_in_notepad_is_taken_in(sunken):
    path = sunken.draft.file.path
    step_out(sunken, lambda: path.write_text('name = "Drained"', encoding="utf-8"))
    assert find(sunken, "Name").toPlainText() == "Drained"
    assert list(own()) == ["Drained"]


def test_a_file_broken_in_notepad_is_listed_and_left_alone(sunken):
    path = sunken.draft.file.path
    step_out(sunken, lambda: path.write_text("name = “Oops”", encoding="utf-8"))
    assert "“The Sunken Kingdom.toml”, line 1: Curly quotes" in words(sunken)
    assert sunken.close()
    assert path.read_text(encoding="utf-8") == "name = “Oops”"


def test_when_both_have_changed_it_both_are_kept(sunken):
    sunken.draft.file.path.write_text('name = "Theirs"', encoding="utf-8")
    write(sunken, "Name", "Admiral Cod")
    assert saved(sunken).suitors[0].name == "Admiral Cod"
    assert set(own()) == {"Theirs", "The Sunken Kingdom (my edits)"}
    assert "Both are kept" in sunken.notice.text


def test_a_failed_save_is_shown_until_it_succeeds(sunken, full_disk):
    full_disk.append(True)
    write(sunken, "Name", "Admiral Cod")
    assert saved(sunken).suitors[0].name == "Admiral Haddock"
    assert "Not saved" in words(sunken)
    assert "the disk is full" in words(sunken)
    photograph(sunken, "editor-not-saved")
    full_disk.clear()
    click(sunken, "Try again")
    assert own()["The Sunken Kingdom"].suitors[0].name == "Admiral Cod"
    assert "Not saved" not in words(sunken)


def test_closing_with_a_failed_save_asks_for_another_place(qtbot, sunken, full_disk, monkeypatch, tmp_path):
    full_disk.append(True)
    write(sunken, "Name", "Admiral Cod")
    assert not sunken.close()
    click(dialog(sunken), "Cancel")
    assert find(sunken, "Name").toPlainText() == "Admiral Cod"
    assert not sunken.close()
    save_to(monkeypatch, tmp_path / "rescued.toml")
    with qtbot.waitSignal(sunken.closed):
        click(dialog(sunken), "Save a copy elsewhere")
    assert read_setting(tmp_path / "rescued.toml").suitors[0].name == "Admiral Cod"


def test_a_whole_setting_is_printed_and_the_guide_opens(sunken):
    press(sunken, "Ctrl+P")
    assert "Page 1 of 3" in words(dialog(sunken))
    click(dialog(sunken), "Close")
    press(sunken, "F1")
    assert "Nothing is lost" in find(dialog(sunken), "Help text").toPlainText()


def test_a_new_row_is_scrolled_into_view(qtbot, window):
    click(window, "Copy The Royal Court")
    press(dialog(window), "Return")
    activate(window)
    click(window, "Add a question")
    box = QApplication.focusWidget()
    qtbot.waitUntil(lambda: 0 < box.mapTo(window, QPoint(0, box.height())).y() <= window.height())


def test_a_built_in_setting_fits_a_small_screen_with_large_text(window):
    window.preferences.text_size = 150
    theme.apply(window.preferences)
    click(window, "Open The Royal Court")
    photograph(window, "editor-built-in")
    assert window.minimumSizeHint().width() <= 1280
    play = find(window, "Play this")
    assert play.width() >= play.sizeHint().width()


@pytest.mark.parametrize(("look", "text_size"), [("dark", 100), ("light", 150)])
def test_nothing_is_clipped(qtbot, sunken, look, text_size):
    def all_in_sight():
        bars = [area.horizontalScrollBar() for area in sunken.findChildren(QScrollArea) if area.isVisible()]
        bars += [box.verticalScrollBar() for box in sunken.findChildren(TextBox) if box.isVisible()]
        assert {bar.maximum() for bar in bars} == {0}

    sunken.notice.hide()
    sunken.preferences.theme, sunken.preferences.text_size = look, text_size
    theme.apply(sunken.preferences)
    for page in range(5):
        write(sunken, "Name", "Wolfeschlegelsteinhausenbergerdorff Snr.")
        write(sunken, "Description", "A long story.\n" + "It goes on and on. " * 20)
        qtbot.waitUntil(all_in_sight)
        photograph(sunken, f"editor-{look}-{page}")
        assert (sunken.width(), sunken.height()) == (1280, 720)
        press(sunken, "Ctrl+PgDown")
