"""The odds shown while typing, and the thread that works them out."""

import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from royaltable.dice import odds as odds_module
from royaltable.dice.notation import parse
from royaltable.ui.tools.dice.odds_worker import OddsWorker
from tests.support.app import activate, settle, type_into

BOX = "Dice to roll"


@pytest.mark.parametrize(
    ("text", "target", "chance", "summary"),
    [
        ("2d6", "10", "17%", "Mean 7 · 2 to 12"),
        ("4d6kh3", "18", "2%", "Mean 12.24 · 3 to 18"),
        ("4dF-1", "-5", "100%", "Mean −1 · −5 to 3"),
        ("d20", "21", "0%", "Mean 10.5 · 1 to 20"),
        ("d6!", "7", "17%", "From 1, no maximum"),
        ("0-d6!", "-1", "17%", "No minimum, up to −1"),
        ("2d1000000", "3", ">99%", "Estimate · Mean 1,000,001 · 2 to 2,000,000"),
    ],
)
def test_typing_shows_the_odds_without_rolling(tray, jobs, text, target, chance, summary):
    type_into(tray, "Target to reach", target, enter=False)
    type_into(tray, BOX, text, enter=False)
    jobs.finish(tray)
    assert (tray.drawer.forecast.chance.text(), tray.drawer.forecast.summary.text()) == (chance, summary)
    assert ("trial rolls" in tray.drawer.forecast.chance.toolTip()) == summary.startswith("Estimate")
    assert tray.throws == []


def test_the_target_is_the_bar_pointed_at_or_typed_or_rolled(tray, jobs, dice):
    forecast, chart = tray.drawer.forecast, tray.drawer.forecast.chart
    dice.faces = [1, 2]
    type_into(tray, BOX, "2d6", enter=False)
    jobs.finish(tray)
    assert (forecast.target.placeholderText(), forecast.chance.text()) == ("7", "58%")
    QTest.keyClick(tray.entry, Qt.Key.Key_Return)
    assert (forecast.target.placeholderText(), forecast.chance.text()) == ("3", "97%")
    last_bar = QPoint(chart.width() - 3, 10)
    QTest.mouseMove(tray.window().windowHandle(), chart.mapTo(tray.window(), last_bar))
    assert (forecast.target.placeholderText(), forecast.chance.text()) == ("12", "3%")
    assert "1/36" in forecast.chance.toolTip()
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=last_bar)
    QTest.mouseMove(tray.window().windowHandle(), QPoint(1, 1))
    assert (forecast.target.text(), forecast.chance.text()) == ("12", "3%")


@pytest.mark.parametrize("order", [(0, 0), (1, 0)])
def test_a_stale_answer_never_shows(tray, jobs, monkeypatch, order):
    # Deaf to cancellation, as work that is all but finished would be.
    real = odds_module.odds
    monkeypatch.setattr(odds_module, "odds", lambda expression, cancelled: real(expression))
    tray.entry.setText("d4")
    tray.entry.setText("d20")
    shown = []
    for place in order:
        jobs.finish(tray, place)
        shown.append(tray.drawer.forecast.summary.text())
    newest = "Mean 10.5 · 1 to 20"
    assert shown == [newest if order[0] else "Working out the odds…", newest]


def test_newer_text_and_closing_both_cancel_the_work(window, tray, jobs, monkeypatch):
    asked = []
    monkeypatch.setattr(odds_module, "odds", lambda expression, cancelled: asked.append(cancelled))
    for text in ("d4", "d6"):
        tray.entry.setText(text)
        jobs.pop()()
    assert [cancelled() for cancelled in asked] == [True, False]
    window.close()
    settle()
    assert asked[1]()


def test_a_fault_in_the_work_is_not_swallowed(jobs):
    reckoner = OddsWorker(lambda expression, cancelled: 1 / 0)
    reckoner.ask(parse("d6"))
    jobs.pop()()
    with pytest.raises(ZeroDivisionError):
        reckoner.answer.result()


def test_the_window_rolls_on_while_a_real_thread_works(app, qtbot, monkeypatch):
    real, go_on, threads = odds_module.odds, threading.Event(), []

    def held_up(expression, cancelled):
        threads.append(threading.current_thread())
        go_on.wait(30)
        return real(expression, cancelled)

    monkeypatch.setattr(odds_module, "odds", held_up)
    window = app.windows.show_dice()
    activate(window)
    type_into(window, BOX, "3d6")
    assert len(window.tray.throws) == 1
    assert window.tray.drawer.forecast.working
    go_on.set()
    qtbot.waitUntil(lambda: window.tray.drawer.forecast.summary.text() == "Mean 10.5 · 3 to 18")
    assert all(thread.daemon for thread in threads)


def test_an_untouched_tray_starts_no_work(tray, jobs):
    assert jobs == []
    assert not tray.drawer.forecast.working


def test_the_odds_are_imported_on_first_use():
    code = "import sys, royaltable.ui.tools.dice_window;"
    code += "print({'icepool', 'royaltable.dice.odds'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.strip() == "set()"
