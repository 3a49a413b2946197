"""Accidents, copies and phones, from the laptop's side."""

from PySide6.QtTest import QTest

from royaltable import paths
from royaltable.games.murder.commands.notes import BeginNotes
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.frame import file_actions
from royaltable.ui.kit.widgets.fields import Line
from tests.games.murder.party import NAMES, Party
from tests.support.app import (
    click,
    dialog,
    find,
    photograph,
    pick,
    pixels,
    press,
    select,
    settle,
    type_into,
    words,
)
from tests.support.phones import seated
from tests.support.visitor import until
from tests.ui.murder.host import Host


def on_phones(app, host, *names):
    app.phones(host.window)
    phones = [seated(host.window.game.phones.room, host.party.id(name)) for name in names]
    settle()
    return phones


def test_someone_goes_and_someone_comes_late(app):
    host = Host(app, Party(medium="paper").draw())
    pick(host.window, "Someone has to go")
    asked = dialog(host.window)
    select(asked, "Who has to go", "Ed")
    click(asked, "Leave the table")
    assert "Say which slip Ed turns up." in words(asked)
    select(asked, "Which slip", "Bystander")
    photograph(asked, "murder-going")
    click(asked, "Leave the table")
    assert find(host.panel, "Ed:").accessibleName() == "Ed: Had to go"
    pick(host.window, "Seat a latecomer")
    type_into(dialog(host.window), "Seat a latecomer", "Zed")
    assert "In the next deal: Zed" in words(host.panel)
    photograph(host.window, "murder-latecomer")


def test_calling_off_says_what_it_will_score_and_offers_a_misdeal(app):
    host = Host(app, Party().draw())
    host.click("Call it off")
    assert "on the dead and the living as they stand: −5." in words(dialog(host.window))
    click(dialog(host.window), "Misdeal")
    assert "The last deal was a misdeal" in words(host.panel)
    host.click("Call it off")
    assert "it counts for nothing" in words(dialog(host.window))
    click(dialog(host.window), "Call it off")
    assert (host.view.phase, host.view.standings) == ("seat", [])


def test_a_saved_copy_comes_without_the_deal(app, monkeypatch, tmp_path):
    path = tmp_path / "copy.royaltable"
    monkeypatch.setattr(file_actions, "path_to_save", lambda *details: path)
    host = Host(app, Party().draw())
    pick(host.window, "Save now")
    pick(host.window, "Save a copy")
    assert SessionFile.open(path).session.state.deal is None
    assert "without the game that is in play" in host.window.notice.text


def test_so_does_a_duplicate(app):
    SessionFile.named("Friday", Party().draw().session).save()
    click(app.windows.show_launcher(), "Duplicate")
    assert SessionFile.open(paths.sessions() / "Friday (copy).royaltable").session.view.mishap == "copy"


def test_the_laptop_visits_only_those_with_no_phone_and_names_the_slow_after_a_while(app):
    host = Host(app, Party(NAMES[:4]).draw())
    ann, bo, _ = on_phones(app, host, "Ann", "Bo", "Di")
    table = app.table(host.window)
    host.party.do(BeginNotes())
    settle()
    assert find(host.panel, "Press to write: Cy")
    host.open_note()
    ann.tap("Fold it", {"Your note": "Di"})
    settle()
    one = pixels(table)
    host.click("Innocent")
    host.wait(3)
    host.click("Fold the note")
    assert "2 of 4" in words(host.panel)
    assert "Has written" not in words(host.panel)
    photograph(host.window, "murder-phones-write")
    photograph(table, "murder-phones-write-table")
    host.wait(30)
    assert "Waiting for Bo and Di." in words(host.panel)
    assert "Waiting for Bo and Di." in ann.words
    assert pixels(table) != one
    photograph(table, "murder-phones-slow-table")
    host.seat("Bo")
    pick(host.window, "Use the laptop instead")
    assert find(host.panel, "Press to write: Bo")
    assert "Write your note" in bo.words


def test_the_table_screen_does_not_show_who_wrote_first(app):
    def after(writer):
        host = Host(app, Party(NAMES[:3]).draw())
        phones = on_phones(app, host, *NAMES[:3])
        # Each game has a code of its own, which is off the screen once the door is closed.
        phones[0].room.close_door(True)
        host.party.do(BeginNotes())
        phones[writer].tap("Fold it", {"Your note": "Innocent"})
        settle()
        return pixels(app.table(host.window)), words(host.panel)

    assert after(0) == after(2)


def test_no_phone_reads_the_notes_while_the_laptop_takes_aim(app):
    host = Host(app, Party().draw().write().wait())
    (murderer,) = on_phones(app, host, "Ann")
    reading = murderer.find("Read the first note")["offer"]
    host.click("Shoot")
    assert "refused" in murderer.send(reading)
    assert murderer.find("Read the first note")["obstacle"] == "Someone is taking aim at the laptop."
    host.click("Back out")
    assert "offer" in murderer.find("Read the first note")
    host.click("Shoot")
    host.seat("Bo", "Cy")
    host.click("Fire")
    murderer.tap("Read the first note")
    assert (host.party.dead(), len(host.view.notes)) == (["Cy"], 1)


def test_an_aim_does_not_outlast_its_game(app):
    host = Host(app, Party().draw().write().wait())
    (phone,) = on_phones(app, host, "Ann")
    host.click("Shoot")
    phone.tap("End the game")
    settle()
    assert host.window.session.countdown_hold is None


def test_a_click_on_a_seat_lets_its_player_go(app):
    host = Host(app, Party().draw())
    host.seat("Ed")
    pick(host.window, "Has to go")
    click(dialog(host.window), "Leave the table")
    assert host.party.chair("Ed").left


def test_set_up_says_so_when_the_laptop_need_not_go_round(app):
    host = Host(app, Party(NAMES[:3]))
    on_phones(app, host, *NAMES[:3])
    assert "Everyone draws and writes on a phone." in words(host.panel)


def test_a_name_is_mended_at_its_seat(app):
    host = Host(app, Party(NAMES[:3]))
    host.seat("Cy")
    pick(host.window, "Rename")
    QTest.keyClicks(find(dialog(host.window), "Rename", Line), "Cyril")
    press(dialog(host.window), "Return")
    assert [chair.name for chair in host.party.view.chairs] == [*NAMES[:2], "Cyril"]


def test_a_silent_phone_is_marked_only_when_the_table_waits_for_it_by_name(app):
    def silent():
        host.window.session.clock.advance(31)
        host.window.game.phones.soon()
        settle()
        return [line.split(":")[0] for line in words(host.panel).splitlines() if "asleep" in line]

    host = Host(app, Party(NAMES[:3]).draw())
    on_phones(app, host, *NAMES[:3])
    assert silent() == [host.window.session.view.name(host.window.session.view.turn)]
    host.party.do(BeginNotes())
    assert "asleep" not in words(host.panel)
    silent()
    until(lambda: words(host.panel).count("asleep") == 3)
