"""A secret roll is for the host alone, and hiding secrets leaves no sign that there was one."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from royaltable.ui.tools.dice.history import REMEMBERED
from tests.support.app import click, dialog, find, find_all, pick, pixels, press, type_into, words

BOX = "Dice to roll"


def everything_in(tray):
    widgets = tray.findChildren(QWidget)
    said = [(w.toolTip(), w.accessibleName(), w.accessibleDescription(), w.isEnabled()) for w in widgets]
    return words(tray), said, pixels(tray), tray.throws, tray.entry.isUndoAvailable()


def test_every_way_of_rolling_in_secret_stays_off_the_table(app, window, tray):
    table, log = app.table(window), window.session.log
    before, public = pixels(table), list(log.newest_first("table"))
    type_into(tray, BOX, "3d6", enter=False)
    press(window, "Shift+Return", "Ctrl+Shift+D")
    click(tray, "Roll in secret")
    QTest.mouseClick(find(tray, "Roll d20"), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    window.body.setFocus()
    press(window, "Shift+D")
    click(tray, "History")
    pick(window, "3d6")
    assert [throw.secret for throw in tray.throws] == [True] * 6
    assert list(log.newest_first("table")) == public
    assert len(list(log.newest_first("host"))) == len(public) + 6
    assert pixels(table) == before
    click(tray, "Roll d20")
    assert pixels(table) != before


def test_hiding_secrets_leaves_no_trace_of_them(window, tray, jobs):
    type_into(tray, BOX, "2d8")
    press(window, "Esc", "Esc")
    jobs.finish(tray)
    innocent = everything_in(tray)
    press(window, "H")
    type_into(tray, "Target to reach", "17", enter=False)
    type_into(tray, BOX, "5d10+7", enter=False)
    press(window, *["Shift+Return"] * (REMEMBERED + 1))
    jobs.finish(tray)
    press(window, "Esc", "Esc")
    jobs.finish(tray)
    assert everything_in(tray) == innocent
    press(window, "D", "Up", "Up")
    assert tray.entry.text() == "2d8"
    press(window, "Esc", "H")
    assert (tray.entry.text(), tray.drawer.forecast.target.text()) == ("5d10+7", "17")
    assert tray.drawer.landing.throw.secret


def test_odds_still_being_worked_out_for_a_secret_never_arrive(window, tray, jobs):
    press(window, "Esc")
    innocent = everything_in(tray)
    press(window, "H")
    type_into(tray, BOX, "5d10", enter=False)
    press(window, "Shift+Return", "Esc", "Esc")
    while jobs:
        jobs.finish(tray)
    assert everything_in(tray) == innocent


def test_hiding_closes_whatever_lists_a_secret(window, tray):
    type_into(tray, BOX, "5d10", enter=False)
    press(window, "Shift+Return")
    for name in ("History", "Last roll"):
        click(tray, name)
        assert QApplication.activePopupWidget() or dialog(window)
        window.host.hide_secrets(True)
        assert (QApplication.activePopupWidget(), dialog(window)) == (None, None)
        window.host.hide_secrets(False)


def test_a_secret_roll_is_refused_rather_than_made_public_while_secrets_are_hidden(window, tray):
    press(window, "Esc", "D", "D", "6", "Shift+Return")
    assert tray.throws == []
    assert "H shows them" in words(tray)


def test_a_host_who_plays_is_offered_no_secret_rolls(app, jobs):
    window = app.play("murder")
    tray = window.side.tray
    assert find_all(tray, "Roll in secret") == []
    assert "Roll in secret" not in [item.text for item in tray.menu()]
    press(window, "Esc", "D", "D", "6", "Shift+Return")
    assert [throw.secret for throw in tray.throws] == [False]
