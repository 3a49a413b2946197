"""Rolling in a game's side panel."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from royaltable.dice.notation import parse
from royaltable.storage.preferences import Preferences
from royaltable.ui.kit import theme
from royaltable.ui.tools.dice.examples import examples
from tests.support.app import click, dialog, find, photograph, pick, pixels, press, type_into, words

BOX = "Dice to roll"


def last_line(window):
    return window.session.log.text(window.session.log.lines[-1])


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20, 100])
def test_one_click_rolls_a_usual_die(window, tray, dice, sides):
    dice.faces = [3]
    click(tray, f"Roll d{sides}")
    assert [(face.sides, face.value) for face in tray.drawer.landing.throw.faces] == [(sides, 3)]
    assert last_line(window) == f"Rolled d{sides}: 3"
    assert f"Roll 1 die of {sides} sides." in words(tray)
    assert window.session.undo_steps == []


def test_coins_and_fate_dice_are_told_in_their_own_terms(window, tray, dice):
    dice.faces = [2, 1, -1, -1, 0, -1]
    click(tray, "Roll a coin")
    assert last_line(window) == "Rolled coin: Heads"
    press(window, "Shift+D")
    assert last_line(window) == "Rolled coin: Tails"
    click(tray, "Roll 4dF")
    assert last_line(window) == "Rolled 4dF: −3 (−, −, 0, −)"


def test_a_die_of_any_other_size(window, tray, dice):
    dice.faces = [7]
    click(tray, "A die of another size")
    for bad in ("seven", "0", "1000001", "²"):
        type_into(dialog(window), "Another die", bad)
        assert "from 1 to 1,000,000" in words(dialog(window))
    type_into(dialog(window), "Another die", "7")
    assert last_line(window) == "Rolled d7: 7"


@pytest.mark.parametrize(
    ("text", "faces", "looks", "told"),
    [
        ("3d6kh2", [5, 2, 6], "plain dropped plain", "11 (5, 6; dropped 2)"),
        ("d6ro1", [1, 4], "dropped plain", "4 (4; rerolled 1)"),
        ("3d6>=4", [4, 1, 6], "success miss success", "2 successes (4, 1, 6)"),
        ("d6>=4", [5], "success", "1 success (5)"),
        ("d6!", [6, 2], "plain! plain", "8 (6!, 2)"),
        ("2 coins", [2, 1], "success miss", "1 head (H, T)"),
        ("d20+5", [9], "plain", "14 (9)"),
        ("2+2", [], "", "4"),
    ],
)
def test_every_face_is_drawn_and_logged_as_it_fell(window, tray, dice, text, faces, looks, told):
    dice.faces = list(faces)
    type_into(tray, BOX, text)
    assert [face.look + "!" * face.exploded for face in tray.drawer.landing.throw.faces] == looks.split()
    assert last_line(window) == f"Rolled {text}: {told}"


def test_a_thousand_dice_make_a_short_line_and_can_all_be_seen(window, tray, dice):
    dice.faces = [1] * 999 + [6]
    type_into(tray, BOX, "1000d6kh1")
    assert last_line(window) == "Rolled 1000d6kh1: 6"
    click(tray, "Last roll")
    sheet = dialog(window)
    assert "Kept: 1 · Dropped (struck out): 999" in words(sheet)
    area = sheet.findChild(QScrollArea)
    top = pixels(area.viewport())
    assert area.widget().width() * area.widget().height() >= 1000 * 40 * 40
    area.verticalScrollBar().setValue(area.verticalScrollBar().maximum())
    assert pixels(area.viewport()) != top
    photograph(sheet, "every-face")


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [("2d6r1+3", "r", "Use ro to reroll once"), ("d6+6/0", "0", "divides by zero"), ("d6+🎲", "🎲", "found")],
)
def test_a_mistake_is_pointed_at_and_nothing_is_rolled(tray, text, place, message):
    type_into(tray, BOX, text, enter=False)
    assert message in tray.drawer.forecast.words.text()
    marked = pixels(tray.entry)
    tray.entry.mark(None)
    assert pixels(tray.entry) != marked
    type_into(tray, BOX, text)
    assert (tray.entry.text(), tray.entry.selectedText()) == (text, place)
    assert tray.throws == []


def test_the_keyboard_alone_rolls_and_goes_back_through_the_history(window, tray):
    press(window, "D", "D", "4", "Return", "D", "8", "Return", "Return", "3")
    assert [throw.text for throw in tray.throws] == ["d8", "d8", "d4"]
    seen = []
    for key in ("Up", "Up", "Up", "Down", "Down"):
        press(window, key)
        seen.append(tray.entry.text())
    assert seen == ["d8", "d4", "d4", "d8", "3"]
    press(window, "Ctrl+Shift+H")
    pick(window, "d4: ")
    assert [throw.text for throw in tray.throws] == ["d4", "d8", "d8", "d4"]


def test_favourites_are_named_kept_rolled_and_removed(window, tray, dice):
    name = "<b>Tom</b> & Jerry"
    type_into(tray, BOX, "d6+2", enter=False)
    for typed in (name, name.upper()):
        click(tray, "Favourite rolls")
        pick(window, "Keep this roll")
        type_into(dialog(window), "Keep as a favourite", typed)
    assert "is already the name of d6+2" in words(dialog(window))
    click(dialog(window), "Cancel")
    assert Preferences().favourite_rolls == {name: "d6+2"}
    dice.faces = [4]
    click(tray, "Favourite rolls")
    pick(window, "<b>Tom</b> && Jerry: d6+2")
    assert last_line(window) == f"Rolled {name} (d6+2): 6 (4)"
    click(tray, "Roll d4")
    click(tray, "Favourite rolls")
    menu = QApplication.activePopupWidget()
    menu.actions()[-1].menu().actions()[0].trigger()
    menu.close()
    assert Preferences().favourite_rolls == {}
    assert tray.entry.text() == "d6+2"


def test_a_damaged_favourite_explains_itself(app, window, tray):
    app.preferences.favourite_rolls["Odd"] = "2d"
    click(tray, "Favourite rolls")
    pick(window, "Odd")
    assert "ends too soon" in words(tray)
    assert tray.throws == []


def test_every_example_is_a_roll_and_goes_into_the_box(window, tray):
    for example in examples(parse):
        example.run()
    click(tray, "Examples of rolls")
    pick(window, "Count successes")
    assert (tray.entry.text(), tray.throws) == ("6d6>=4", [])


def test_keys_say_why_they_do_nothing(window):
    press(window, "Shift+D")
    assert window.notice.text == "Nothing has been rolled yet."
    press(window, "L", "Ctrl+Shift+F")
    assert "folded away" in window.notice.text


@pytest.mark.parametrize("look", ["dark", "light"])
def test_the_tray_keeps_its_size_whatever_is_typed(app, window, tray, jobs, look):
    app.preferences.theme = look
    theme.apply(app.preferences)
    pixels(window)
    size = tray.size()
    assert size.width() == 220
    assert size.height() <= 335
    for place, text in enumerate(
        ["6d6>=4", "{d8!,d6!}kh1+4dF", "2d6r", "d6+" * 40 + "1", "9" * 190 + "*d4", "x" * 300]
    ):
        type_into(tray, BOX, text)
        if tray.drawer.forecast.working:
            jobs.finish(tray)
        photograph(window.side, f"tray-{look}-{place}")
        assert tray.size() == size, text
        assert find(tray, "Target to reach").geometry().right() < 220
