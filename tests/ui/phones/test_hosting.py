import os
import shutil
import socket
import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from royaltable.phones.addresses import Interface
from royaltable.storage.phone_book import read_phone_book
from royaltable.ui.frame.phones import hub
from royaltable.ui.games.murder.widgets.round_table import SeatTile
from tests.support.app import (
    activate,
    click,
    dialog,
    find_all,
    photograph,
    pixels,
    press,
    settle,
    type_into,
    words,
)
from tests.support.bots import example
from tests.support.visitor import Visitor, meanwhile, read_qr, until


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(hub, "USUAL_PORT", 0)


@pytest.fixture
def second_address(interfaces):
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("This system has one loopback address.")
    interfaces.append(Interface("Ethernet", "127.0.0.2"))


def open_dialog(window):
    click(window, "Phones")
    return dialog(window)


def is_listening(visitor):
    with socket.socket() as probe:
        return probe.connect_ex(visitor.address) == 0


def test_the_firewall_is_explained_once_and_before_anything_listens(app):
    window = app.play("murder")
    assert "firewall" in words(open_dialog(window))
    assert window.game.phones.link == ""
    click(dialog(window), "Turn phones on")
    sheet = dialog(window)
    assert not sheet.isModal()
    link, _ = read_qr(pixels(sheet))
    assert link.removeprefix("http://") in words(sheet)
    ann = Visitor(link).join("Ann")
    assert "Ann\nConnected" in words(sheet)
    assert window.host.on_phones == {window.session.state.players[0].id}
    photograph(sheet, "phones-dialog")
    click(sheet, "Turn phones off")
    assert (dialog(window), window.host.on_phones, is_listening(ann)) == (None, frozenset(), False)
    assert read_qr(pixels(open_dialog(window)))[0] == link


def test_a_player_joins_by_the_code_on_the_table_screen_which_then_steps_aside(app):
    window = app.play("murder")
    screen = app.table(window)
    assert read_qr(pixels(screen)) is None
    app.phones(window)
    link, width = read_qr(pixels(screen))
    assert width > 350
    for name in ("Ann", "Bartholomew the Younger", "Cy", "Di", "Ed"):
        Visitor(link).join(name)
    assert read_qr(pixels(screen)) == (link, width)
    photograph(screen, "phones-table-joining")
    click(window, "Deal")
    found, width = read_qr(pixels(screen))
    assert found == link
    assert 60 < width < 120
    photograph(screen, "phones-table-playing")
    click(open_dialog(window), "Close the door")
    assert read_qr(pixels(screen)) is None
    assert Visitor(link).ask("/view").status == 409


def test_a_knock_takes_neither_focus_nor_typing_and_moves_the_seat_on_a_yes(app):
    window = app.play("murder")
    link = app.phones(window)
    old, new = Visitor(link).join("Ann"), Visitor(link)
    box = window.side.tray.entry
    activate(window)
    box.setFocus()
    QTest.keyClicks(box, "2d")
    new.tap("Ann")
    assert "A phone asks for Ann’s seat" in words(window)
    assert (QApplication.focusWidget(), box.text(), dialog(window)) == (box, "2d", None)
    photograph(window, "phones-knock")
    click(window, "Turn away")
    assert "Who are you?" in new.names()
    new.tap("Ann")
    click(window, "Let in")
    assert not find_all(window, "Let in")
    assert "I am not Ann" in new.names()
    assert "Who are you?" in old.names()


def test_a_removed_phone_hears_of_it_at_once(app):
    window = app.play("murder")
    ann = Visitor(app.phones(window)).join("Ann")
    waiting = meanwhile(ann.send, "/view", headers={"X-Tag": ann.ask("/view").json["tag"]})
    sheet = open_dialog(window)
    click(sheet, "Close the door")
    click(sheet, "Remove the phone of Ann")
    assert waiting().status == 409
    assert window.host.on_phones == frozenset()


def test_the_checklist_comes_after_half_a_minute_with_nobody(app):
    window = app.play("murder")
    link, sheet = app.phones(window), open_dialog(window)
    assert "hotspot" not in words(sheet)
    window.session.clock.advance(30)
    until(lambda: "hotspot" in words(sheet))
    photograph(sheet, "phones-checklist")
    Visitor(link).names()
    assert "hotspot" not in words(sheet)


def test_a_taken_port_is_walked_past_and_remembered(app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        visitor = Visitor(app.phones(app.play("murder"), port))
    assert port < visitor.address[1] == read_phone_book().port
    assert "Who are you?" in visitor.names()


@pytest.mark.usefixtures("second_address")
def test_another_address_by_choice_and_when_the_network_changes(app, interfaces):
    window = app.play("murder")
    first, sheet = Visitor(app.phones(window)), open_dialog(window)
    click(sheet, "Try another address")
    second = Visitor(read_qr(pixels(sheet))[0])
    assert (second.address[0], is_listening(first)) == ("127.0.0.2", False)
    assert "Who are you?" in second.names()
    interfaces.pop()
    app.windows.phone_service.hub.check_address()
    assert "address has changed" in window.notice.text
    assert Visitor(read_qr(pixels(sheet))[0]).address == first.address
    click(sheet, "Try another address")
    assert "no other address" in words(sheet)


def test_with_no_network_the_host_is_told(app, interfaces):
    interfaces.clear()
    window = app.play("murder")
    click(open_dialog(window), "Turn phones on")
    assert "on no network" in words(dialog(window))


def test_seats_outlast_renaming_and_reopening_but_a_copy_admits_nobody(app):
    window = app.play("murder")
    ann = Visitor(app.phones(window)).join("Ann")
    app.windows.rename(window.file.path, "Friday")
    window = app.reopen(window)
    assert "I am not Ann" in ann.names()
    window.close()
    assert not is_listening(ann)
    path = app.windows.rename(window.file.path, "Saturday")
    copy = app.windows.open(shutil.copy(path, path.with_stem("Copy")))
    assert copy.game.phones.link == ""
    app.phones(copy)
    assert ann.ask("/view").status == 503
    window = app.windows.open(path)
    assert "I am not Ann" in ann.names()
    window.game.phones.turn_off()
    assert app.reopen(window).game.phones.link == ""


@pytest.mark.parametrize("closed_first", [False, True])
def test_phones_come_along_to_another_game(app, closed_first):
    first = app.play("murder", "Early")
    ann = Visitor(app.phones(first)).join("Ann")
    if closed_first:
        first.close()
    second = app.play("bennies", "Late")
    second.session.do(second.session.game.add_players(names=["Bob", "Ann"]))
    click(open_dialog(second), "Bring the phones from “Early”")
    assert "I am not Ann" in ann.names()
    assert first.game.phones.link == ""
    assert "Bring" not in words(dialog(second))


def test_a_tv_gets_the_table_screen_its_timer_and_its_blackout(app):
    window = app.play(example("fate"))
    link = app.phones(window)
    tv = Visitor(link)

    def next_after(shown):
        shown = tv.ask("/tv", headers={"X-Tag": shown["tag"]}).json
        return shown, QImage.fromData(tv.ask(f"/{tv.code}/picture/{shown['picture']}").body)

    assert b"tv.js" in tv.ask(f"/{tv.code}/tv").body
    shown, picture = next_after({"tag": ""})
    assert read_qr(picture)[0] == link
    window.game.timer.set(90, start=True)
    shown, picture = next_after(shown)
    assert (shown["timer"]["length"], shown["timer"]["running"]) == (90, True)
    press(window, "B")
    shown, picture = next_after(shown)
    black = QImage(1280, 720, picture.format())
    black.fill(QColor("black"))
    assert (picture, shown["timer"]) == (black, None)
    assert app.table(window).blacked_out
    press(window, "B")
    window.game.timer.reset()
    settle()
    shown, picture = next_after(shown)
    assert picture.convertToFormat(pixels(window.table.screen).format()) == pixels(window.table.screen)


def test_with_phones_off_nothing_of_them_is_loaded():
    script = """
import sys
from royaltable.ui.app import application
app, windows = application.start()
windows.new_game("murder").table.open(None)
app.processEvents()
heavy = ("aiohttp", "segno", "royaltable.phones", "PySide6.QtNetwork")
print([name for name in sys.modules if name.startswith(heavy)])
app.closeAllWindows()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=True
    )
    assert done.stdout == "[]\n"


def test_the_flag_prints_the_link_whether_or_not_the_app_is_running():
    def command(game, where):
        return [sys.executable, "-m", "royaltable", "--game", game, "--phones", where]

    options = {"text": True, "env": os.environ, "stdin": subprocess.DEVNULL}
    with subprocess.Popen(command("murder", "127.0.0.1:0"), stdout=subprocess.PIPE, **options) as running:
        try:
            first = Visitor(running.stdout.readline().strip())
            assert first.send("/view").json["screen"]["kicker"] == "Murder"
            later = subprocess.run(
                command("bennies", "127.0.0.1"), capture_output=True, timeout=60, **options
            )
            second = Visitor(later.stdout.splitlines()[-1])
            assert second.address == first.address
            assert second.send("/view").json["screen"]["kicker"] == "Bennies"
        finally:
            running.kill()


def test_murders_seats_show_who_has_a_phone(app):
    window = app.play("murder")
    type_into(window, "Add players", "Bo, Cy, Di")
    Visitor(app.phones(window)).join("Bartholomew the Younger")
    seats = [tile.accessibleName() for tile in window.findChildren(SeatTile)]
    assert [seat.split(":")[0] for seat in seats if "on a phone" in seat] == ["Bartholomew the Younger"]
    window.session.clock.advance(31)
    Visitor(window.game.phones.link).join("Ed")
    until(lambda: "Seat 4, phone asleep or away" in words(window.panel))
    assert "Ed: Seat 5, on a phone" in words(window.panel)
    photograph(window, "phones-seats")
