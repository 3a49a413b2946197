"""One test or more for each way in which the window could give a player away."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from royaltable.ui.games.murder import panel
from royaltable.ui.games.murder.widgets import slip
from royaltable.ui.kit.widgets.held_keys import HeldKeys
from tests.games.murder.party import NAMES, Party
from tests.support.app import activate, click, find, pixels, press, settle, words
from tests.support.screen_reader import operate
from tests.ui.murder.host import LEFT, Host


class OneInstant(QObject):
    def eventFilter(self, watched, event):
        if isinstance(event, QKeyEvent):
            event.setTimestamp(1)
        return False


def lose_focus():
    other = QWidget()
    other.show()
    activate(other)
    other.close()


def open_a_menu(window):
    menu = window.menuBar().actions()[0].menu()
    menu.popup(window.pos())
    settle()
    menu.close()


def brightness(widget):
    grey = pixels(widget).convertToFormat(QImage.Format.Format_Grayscale8)
    return sum(bytes(grey.constBits())) / grey.sizeInBytes()


def at_first_slip(app, **deal):
    host = Host(app, Party(NAMES[:3], **deal))
    host.click("Deal")
    host.wait(1)
    return host


def at_first_note(app, names=NAMES[:3], **deal):
    host = Host(app, Party(names, **deal).draw())
    host.click("Skip to the notes")
    return host


def test_the_same_public_moves_look_and_sound_the_same_under_every_deal(app, sounds):
    def watched(knife, gun):
        seen = []

        def watch(host):
            window = host.window
            tips = [widget.toolTip() for widget in window.findChildren(QWidget) if widget.isVisible()]
            pictures = [hash(bytes(image.constBits())) for image in (pixels(window), pixels(table))]
            seen.append((pictures, words(window), tips, window.windowTitle(), list(sounds)))

        sounds.clear()
        host = Host(app, Party(NAMES[:4], knife, gun), watch)
        table = app.table(host.window)
        activate(host.window)
        host.draw()
        host.click("Next speaker", "Show the gun", "Bo:", "Back out")
        host.write("Di")
        host.click("Shoot", "Ann:", "Cy:", "Back out")
        host.first_note()
        host.click("Next note", "Next note", "Next note", "Round 2")
        host.window.close()
        host.window.file.path.unlink()
        settle()
        return seen

    first = watched("Ann", "Bo")
    assert len({str(step[0]) for step in first}) > 20
    assert watched("Bo", "Cy") == first
    assert watched("Cy", "Ann") == first


def test_every_slip_lights_the_room_alike_and_takes_the_same_time(app):
    host, glows = at_first_slip(app), {}
    for onward in "Pass to Bo", "Pass to Cy", "Begin round 1":
        assert not find(host.panel, onward, QAbstractButton).isEnabled()
        with host.holding() as role:
            glows[role] = brightness(host.panel)
        host.wait(1)
        assert not find(host.panel, onward, QAbstractButton).isEnabled()
        host.wait(1)
        host.click(onward)
        host.wait(1)
    assert len(glows) == 3
    assert max(glows.values()) / min(glows.values()) < 1.01


def test_an_open_note_is_the_same_for_every_role_and_takes_the_same_time(app):
    def opened(knife, gun):
        host = at_first_note(app, knife=knife, gun=gun)
        host.open_note()
        blank = brightness(host.panel)
        click(host.panel, "Cy")
        assert brightness(host.panel) == pytest.approx(blank, rel=0.01)
        host.wait(2)
        assert not host.can("Fold the note")
        host.wait(1)
        assert host.can("Fold the note")
        return pixels(host.panel)

    assert opened("Ann", "Bo") == opened("Bo", "Ann") == opened("Bo", "Cy")


def test_each_list_is_shuffled_and_each_note_ends_on_the_same_button(app):
    host, places, spots = at_first_note(app, NAMES[:6]), set(), set()
    for _ in range(6):
        places.add(host.open_note().index("Innocent"))
        line = find(host.panel, "Innocent")
        line.setFocus()
        click(line)
        host.wait(3)
        fold = find(host.panel, "Fold the note")
        spots.add(fold.geometry().getRect())
        click(fold)
        assert (line.isChecked(), line.hasFocus(), line.accessibleName()) == (False, False, "")
    assert len(places) > 2
    assert len(spots) == 1


def test_a_double_click_does_not_open_the_next_players_slip_or_note(app):
    host = at_first_slip(app)
    with host.holding():
        host.wait(2)
    host.click("Pass to Bo")
    with host.holding() as role:
        assert role is None
    assert host.view.turn not in host.view.looked

    host = at_first_note(app)
    click(host.panel, host.open_note()[0])
    host.wait(3)
    host.click("Fold the note")
    QTest.mouseDClick(host.slip, LEFT)
    press(host.window, "Ctrl+Return", "Space")
    assert host.panel.page.note.isHidden()


@pytest.mark.parametrize(
    "interruption",
    [
        lambda host: QTest.mouseRelease(host.slip, LEFT),
        lambda host: press(host.window, "Esc"),
        lambda host: press(host.window, "Ctrl+Z", "Ctrl+Y"),
        lambda host: lose_focus(),
        lambda host: open_a_menu(host.window),
    ],
    ids=["release", "escape", "undo", "focus", "menu"],
)
def test_a_slip_is_covered_again(app, interruption):
    host = at_first_slip(app)
    with host.holding():
        assert "You are the Murderer" in words(host.panel)
        interruption(host)
        assert host.slip.role is None
        assert "You are the Murderer" not in words(host.panel)


def test_a_screen_readers_press_opens_the_slip_until_the_next_or_for_a_while(app, monkeypatch, qtbot):
    host, said = at_first_slip(app), []
    monkeypatch.setattr(slip, "announce", lambda text, source: said.append(text))
    operate(host.window, "Hold to look: Ann")
    assert (host.slip.role, said) == ("knife", [host.slip.accessibleName()])
    operate(host.window, said[0])
    assert (host.slip.role, host.party.chair("Ann").second_looks) == (None, 0)
    monkeypatch.setattr(slip, "UNHELD_MS", 10)
    operate(host.window, "Hold to look: Ann")
    qtbot.waitUntil(lambda: host.slip.role is None)
    assert host.party.chair("Ann").second_looks == 1


def test_a_held_key_is_one_look_however_often_it_repeats(app):
    host = at_first_slip(app)
    handle, space = host.window.windowHandle(), Qt.Key.Key_Space
    QTest.keyPress(handle, space)
    for kind in QEvent.Type.KeyRelease, QEvent.Type.KeyPress:
        QApplication.sendEvent(host.slip, QKeyEvent(kind, space, Qt.KeyboardModifier.NoModifier, " ", True))
        assert host.slip.role == "knife"
    QTest.keyRelease(handle, space)
    assert (host.slip.role, host.party.chair("Ann").second_looks) == (None, 0)


def test_so_is_a_held_key_whose_repeats_come_unmarked_as_on_x11(app, qtbot):
    host = at_first_slip(app)
    handle, space = host.window.windowHandle(), Qt.Key.Key_Space
    HeldKeys(handle)
    handle.installEventFilter(OneInstant(handle))
    for _ in range(3):
        QTest.keyPress(handle, space)
        QTest.keyRelease(handle, space)
    assert host.slip.role == "knife"
    qtbot.waitUntil(lambda: host.slip.role is None)
    assert host.party.chair("Ann").second_looks == 0


@pytest.mark.parametrize("interruption", [lambda window: press(window, "Esc"), lambda window: lose_focus()])
def test_an_open_note_is_covered_again_and_forgets_its_pick(app, interruption):
    host = at_first_note(app)
    host.open_note()
    click(host.panel, "Cy")
    interruption(host.window)
    assert host.panel.page.note.isHidden()
    host.open_note()
    host.wait(3)
    assert not host.can("Fold the note")


def test_a_second_look_is_counted_on_the_table(app):
    host = Host(app, Party().draw())
    table = app.table(host.window)
    before = pixels(table)
    host.click("Look again", "Bo:")
    host.wait(1)
    with host.holding() as role:
        assert role == "gun"
    host.click("Back to the game")
    assert "second looks: 1" in find(host.panel, "Bo:").accessibleName()
    assert table.accessibleDescription() == "Bo’s slip was opened again"
    assert pixels(table) != before


def test_the_whole_gun_window_runs_and_shooting_outlasts_it(app):
    host = Host(app, Party(NAMES[:3]).draw())
    host.write("Bo")
    host.wait(9)
    press(host.window, "Space", "A", "Ctrl+Return")
    assert host.view.phase == "gun"
    host.wait(1)
    assert host.can("Read the first note")
    host.click("Shoot", "Bo:", "Ann:", "Fire")
    assert host.view.ending == "shot"


def test_reopening_does_not_cut_the_gun_window_short(app):
    host = Host(app, Party(NAMES[:3]).draw())
    host.write()
    host.wait(4)
    host.window = app.reopen(host.window)
    host.click("Resume the countdown")
    host.wait(5)
    assert not host.can("Read the first note")
    host.wait(1)
    assert host.can("Read the first note")


def test_a_countdown_that_gave_way_to_a_stopwatch_starts_afresh(app):
    host = Host(app, Party(NAMES[:3]).draw())
    host.write()
    host.window.host.timer.set(None)
    host.click("Start the countdown")
    press(host.window, "P")
    host.click("Resume the countdown")
    assert not host.can("Read the first note")


def test_anyone_may_reach_for_the_gun_and_only_a_confirmed_claim_is_checked(app):
    host = Host(app, Party().draw())
    state = host.window.session.state
    for name in NAMES[:5]:
        host.click("Show the gun", f"{name}:")
        assert host.can("I show the gun")
        host.click("Back out")
    assert host.window.session.state == state
    host.click("Show the gun", "Cy:", "I show the gun")
    assert "fouls: 1" in find(host.panel, "Cy:").accessibleName()


def test_undo_shows_no_written_note_and_is_marked_on_the_table_screen(app):
    host = at_first_note(app)
    table = app.table(host.window)
    heading = pixels(table).copy(0, 0, 1280, 160)
    host.open_note()
    click(host.panel, "Cy")
    host.wait(3)
    host.click("Fold the note")
    press(host.window, "Ctrl+Z")
    assert host.panel.page.note.isHidden()
    host.open_note()
    assert not any(line.isChecked() for line in host.panel.page.note.lines)
    assert "Corrections: 1" in words(host.panel)
    assert pixels(table).copy(0, 0, 1280, 160) != heading


def test_the_warning_about_a_mirroring_tv_comes_before_the_draw(app):
    host = Host(app, Party())
    assert "TV that mirrors" in words(host.panel)
    host.click("Deal")
    assert "TV that mirrors" in words(host.panel)


def test_reopening_in_the_middle_of_a_look_lands_on_the_cover(app):
    host = at_first_slip(app)
    host.slip.hold()
    assert host.slip.role == "knife"
    host.window = app.reopen(host.window)
    assert find(host.panel, "Hold to look: Ann").role is None
    host.wait(1)
    with host.holding():
        assert host.view.chairs[0].second_looks == 1


def test_reopening_in_the_middle_of_a_note_lands_on_the_cover(app):
    host = at_first_note(app)
    click(host.panel, host.open_note()[0])
    host.window = app.reopen(host.window)
    assert find(host.panel, "Press to write: Ann")
    assert host.panel.page.note.isHidden()


def test_the_window_is_refused_the_state(app):
    window = app.play(Party().draw().session)
    with pytest.raises(PermissionError, match="only views"):
        _ = window.panel.host.state


def test_only_the_covered_pages_ask_for_a_seats_view():
    askers = {
        (path.name, name)
        for path in Path(panel.__file__).parent.rglob("*.py")
        for name in re.findall(r"\b(seat_view|behind_cover)\(", path.read_text(encoding="utf-8"))
    }
    covered = {(name, "behind_cover") for name in ("host.py", "look.py", "note.py")}
    assert askers == {("host.py", "seat_view"), *covered}
