"""Esc, double clicks and single keys do the same in every game."""

import math
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from royaltable.ui.games.bennies.widgets.player_card import ReasonTile
from royaltable.ui.games.royal_heart.widgets.deed_tile import DeedTile
from royaltable.ui.kit.widgets.latin_keys import latin_key
from royaltable.ui.kit.widgets.tokens import Pile
from tests.support.app import click, dialog, double_click, find, press, settle
from tests.support.bots import each_phase, example

NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
RUSSIAN_H, RUSSIAN_P = "\N{CYRILLIC CAPITAL LETTER ER}", "\N{CYRILLIC CAPITAL LETTER ZE}"


def key_event(letter, scan_code=0, mac_code=0, modifiers=NONE):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, scan_code, mac_code, 0, letter.lower())


def first(window, kind):
    return next(w for w in window.panel.findChildren(kind) if w.isVisible() and w.isEnabled())


def test_esc_leaves_a_box_and_keeps_its_text_before_it_hides_secrets(app):
    window = app.play(example("fate"))
    press(window, "D", "D", "6", "Esc")
    assert (window.focusWidget(), window.host.secrets_hidden) == (window.body, False)
    assert window.side.tray.entry.text().endswith("d6")
    press(window, "Esc")
    assert window.host.secrets_hidden


def test_esc_closes_a_dialog_before_it_hides_secrets(app):
    window = app.play(example("fate"))
    press(window, "F2")
    press(dialog(window), "Esc")
    assert (dialog(window), window.host.secrets_hidden) == (None, False)


def test_a_double_click_awards_a_deed_and_does_not_take_it_back(app):
    window = app.play(next(session for phase, session in each_phase("royal-heart") if phase == "scene"))
    moves = len(window.session.undo_steps)
    double_click(first(window, DeedTile))
    assert len(window.session.undo_steps) == moves + 1


@pytest.mark.parametrize(("kind", "given"), [(ReasonTile, 1), (Pile, 2)])
def test_a_double_click_gives_one_benny_for_a_reason_and_two_on_a_pile(app, kind, given):
    window = app.play(example("bennies"))
    window.panel.open_tab("chips")
    settle()
    pile = first(window, Pile)
    before = pile.count
    double_click(first(window, kind))
    assert pile.count == before + given


def test_the_second_half_of_a_double_click_leaves_a_menu_open(app, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: math.inf)
    window = app.play(example("fate"))
    button = find(window, "Story")
    spot = button.mapToGlobal(button.rect().center())
    QCursor.setPos(spot)
    click(button)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.mapFromGlobal(spot))
    assert menu.isVisible()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.mapFromGlobal(spot - QPoint(200, 0)))
    assert QApplication.activePopupWidget() is None


def test_single_keys_work_under_a_russian_layout_but_not_in_a_box(app, monkeypatch):
    def strike(*key, **options):
        QApplication.sendEvent(window.focusWidget(), key_event(*key, **options))

    window = app.play(example("fate"))
    monkeypatch.setattr(sys, "platform", "linux")
    window.body.setFocus()
    strike(RUSSIAN_P, 33)
    assert window.session.timer.running
    strike(RUSSIAN_P, 33, modifiers=SHIFT)
    assert not window.session.timer.running
    press(window, "D")
    strike(RUSSIAN_H, 43)
    assert window.side.tray.entry.text() == RUSSIAN_H.lower()
    assert not window.host.secrets_hidden
    press(window, "Esc")
    strike(RUSSIAN_H, 43)
    assert window.host.secrets_hidden


@pytest.mark.parametrize(("platform", "codes"), [("linux", (43, 0)), ("win32", (35, 0)), ("darwin", (0, 4))])
def test_a_key_is_found_by_its_place_only_if_its_letter_is_not_latin(qapp, monkeypatch, platform, codes):
    monkeypatch.setattr(sys, "platform", platform)
    assert latin_key(key_event(RUSSIAN_H, *codes)) == Qt.Key.Key_H
    assert latin_key(key_event("D", *codes)) == Qt.Key.Key_D
