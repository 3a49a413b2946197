"""What only a Mac does, with fakes in its place."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from royaltable.ui.frame import table_window
from royaltable.ui.kit.widgets import option_key
from royaltable.ui.kit.widgets.menus import Action
from royaltable.ui.tools.timer import app_nap
from tests.support.app import press, settle


class FakeRuntime:
    def __init__(self):
        self.activities = 0

    def send(self, receiver, selector, *arguments):
        self.activities += {"beginActivityWithOptions:reason:": 1, "endActivity:": -1}.get(selector, 0)
        return 1


def test_the_app_does_not_nap_while_a_timer_runs(app, monkeypatch):
    objc = FakeRuntime()
    monkeypatch.setattr(app_nap, "runtime", lambda: objc)
    window = app.play("bennies")
    window.body.setFocus()
    for key, held in (("P", 1), ("M", 1), ("P", 0), ("P", 1)):
        press(window, key)
        assert objc.activities == held
    window.close()
    assert objc.activities == 0


def test_the_table_fills_a_display_without_a_space_of_its_own(app, qapp, monkeypatch):
    monkeypatch.setattr(table_window, "FRAMELESS", True)
    table = app.play("bennies").table.open(qapp.primaryScreen())
    settle()
    assert (table.full, table.isFullScreen()) == (True, False)
    assert table.geometry() == qapp.primaryScreen().geometry()
    press(table, "F")
    assert (table.full, table.isVisible()) == (False, True)


@pytest.mark.parametrize(
    ("mac", "typing", "typed"), [(True, True, "#"), (True, False, ""), (False, True, "")]
)
def test_option_and_a_digit_types_in_a_box_and_is_a_shortcut_elsewhere(app, monkeypatch, mac, typing, typed):
    monkeypatch.setattr(option_key, "OPTION_TYPES", mac)
    window, fired = app.play("fate"), []
    window.add_menu("Trial", [Action("Roll", lambda: fired.append(True), "Alt+3")])
    window.body.setFocus()
    press(window, "D")
    box = window.focusWidget()
    if not typing:
        window.body.setFocus()
    QTest.sendKeyEvent(
        QTest.KeyAction.Click, window.focusWidget(), Qt.Key.Key_3, "#", Qt.KeyboardModifier.AltModifier
    )
    assert (box.text(), bool(fired)) == (typed, not typed)
