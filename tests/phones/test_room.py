import json

import pytest

from royaltable.core.roster import RenamePlayer
from royaltable.errors import Refused
from royaltable.messages import msg
from royaltable.phones.room import MOST_PHONES, QUIET_SECONDS, Room
from royaltable.storage.phone_book import PhoneBook, read_phone_book
from tests.support.bots import new_session
from tests.support.phones import Handset, room_for, seated, words_in


def table(game="bennies", names=("Ann", "Bo")):
    session = new_session(game)
    session.do(session.game.add_players(names=list(names)))
    return room_for(session)


def test_a_free_seat_is_taken_at_once_and_a_newcomer_types_a_name():
    room = table()
    Handset(room, "one").tap("Bo")
    Handset(room, "two").tap("Join", {"Your name": " Cy "})
    assert room.seating.seats == {"one": "p2", "two": "p3"}
    assert room.session.state.players[2].name == "Cy"
    assert "already at the table" in Handset(room, "three").tap("Join", {"Your name": "ann"})["refused"]


def test_a_seat_that_is_on_a_phone_needs_a_yes_and_the_table_is_told():
    room = table()
    old, new = seated(room, "p1"), Handset(room, "new")
    new.tap("Ann")
    assert "Waiting for the laptop" in new.words
    room.seating.answer("new", yes=False)
    assert (room.seating.seats, room.seating.knocks) == ({old.name: "p1"}, {})
    assert "You were not let in as Ann." in new.words
    new.tap("Ann")
    room.seating.answer("new", yes=True)
    assert room.seating.seats == {"new": "p1"}
    assert "Who are you?\nAnn’s seat has moved to another phone." in old.words
    assert room.session.log.public()[-1].startswith("Ann’s seat")
    new.tap("I am not Ann")
    assert "not let in" not in new.words


def test_a_repeated_request_gets_its_answer_again_and_a_second_tap_is_stale():
    room = table()
    phone, lines = seated(room, "p1"), len(room.session.log.lines)
    offer = phone.find("2d6")["offer"]
    first = phone.send(offer, request="same")
    assert phone.send(offer, request="same") == first
    assert "no longer on offer" in phone.send(offer)["refused"]
    assert len(room.session.log.lines) == lines + 1
    assert room.session.log.public()[-1].startswith(f"Ann rolled 2d6: {first['shown'][0]['total']} ")


def test_an_offer_from_before_a_restart_is_stale_and_the_seat_is_kept():
    room = table()
    offer = seated(room, "p1").find("d20")["offer"]
    again = Handset(Room(room.session, room.admissions, "#000"), "phone of p1")
    assert "refused" in again.send(offer)
    assert "shown" in again.tap("d20")


def test_a_bad_roll_is_explained_and_the_rules_can_be_read():
    phone = seated(table(), "p1")
    assert "Expected" in phone.tap("Roll", {"Or type a roll": "4d6kj3"})["refused"]
    assert "Wild Card" in words_in(phone.tap("The rules"))


def test_a_secret_line_and_a_ticking_timer_wake_no_phone():
    room = table()
    session, phone = room.session, seated(room, "p1")
    session.timer.start()
    assert json.loads(room.visit(phone.name).body)["timer"]["running"]
    session.note(msg("For the host"), "host")
    session.note(msg("For Bo"), ["p2"])
    session.clock.advance(5)
    assert room.publish() == {}
    session.note(msg("For Ann"), ["p1"])
    assert list(room.publish()) == [phone.name]
    assert "For Ann" in phone.words


def test_a_seat_outlasts_silence_and_a_removal_that_is_undone():
    room = table()
    phone = seated(room, "p1")
    room.visit(phone.name)
    room.session.clock.advance(QUIET_SECONDS * 100)
    assert (room.is_connected(phone.name), room.on_phones) == (False, {"p1"})
    room.session.do(room.session.game.remove_player(player="p1"))
    assert "Who are you?" in phone.words
    room.session.undo()
    room.session.do(RenamePlayer(player="p1", name="Anna"))
    assert phone.find("I am not Anna")


def test_a_closed_door_and_a_full_room_turn_away_only_strangers():
    room = table()
    room.seating.sit("seated", "p1")
    for number in range(MOST_PHONES - 1):
        room.visit(f"guest {number}")
    with pytest.raises(Refused, match="is full"):
        room.visit("late")
    room.session.clock.advance(QUIET_SECONDS)
    room.visit("late")
    room.close_door(True)
    with pytest.raises(Refused, match="closed the door"):
        room.visit("later")
    assert room.visit("seated")


def test_phones_come_along_to_another_game_by_name():
    old, new = table(), table("fate", ["bo", "Cy"])
    new.admissions.codes = ["OTHER"]
    for player in ("p1", "p2"):
        seated(old, player)
    new.bring_from(old)
    assert (new.seating.seats, old.seating.seats) == ({"phone of p2": "p1"}, {})
    assert "TEST2" in new.admissions.codes
    assert "TEST2" not in old.admissions.codes


def test_the_phone_book_goes_by_path_so_a_copy_admits_nobody(tmp_path):
    book = PhoneBook()
    book.admissions(tmp_path / "game").seats["hash"] = "p1"
    book.save()
    again = read_phone_book()
    game, copy = again.admissions(tmp_path / "game"), again.admissions(tmp_path / "copy")
    assert (game.seats, copy.seats) == ({"hash": "p1"}, {})
    assert game.codes != copy.codes


def test_a_watcher_is_still_watching_after_a_restart():
    room = table()
    Handset(room).tap("Just watch")
    back = Handset(Room(room.session, room.admissions, ""))
    back.tap("Take a seat")
    assert "Who are you?" in back.words


def test_seats_that_are_on_phones_come_after_the_name_box():
    room = table()
    seated(room, "p1")
    assert "Who are you?\nBo\nYour name\nJoin\nAlready playing?\nAnn" in Handset(room).words
