"""Murder from phones with no browser."""

import pytest

from royaltable.games.murder.commands.draw import LookAtSlip
from royaltable.games.murder.commands.seating import AddPlayers
from tests.games.murder.party import NAMES, Party
from tests.support.phones import Handset, blocks_in, name_of, room_for, seated, words_in


def phones_at(party):
    room = room_for(party.session)
    return {chair.name: seated(room, chair.id) for chair in party.view.chairs}


def test_two_taps_on_one_step_take_it_once():
    party = Party().draw()
    phones = phones_at(party).values()
    taps = [(phone, phone.find("Next speaker")["offer"]) for phone in phones]
    assert ["refused" in phone.send(offer) for phone, offer in taps] == [False, True, True, True, True]
    assert party.view.name(party.view.turn) == "Bo"
    party.write().wait()
    taps[0][0].tap("Read the first note")
    for phone, offer in [(phone, phone.find("Next note")["offer"]) for phone in phones]:
        phone.send(offer)
    assert len(party.view.notes) == 2


def test_every_living_phone_has_the_same_controls_and_only_a_hold_shows_the_slip():
    party = Party()
    phones = phones_at(party)

    def alike():
        tabs = [phone.screen["tabs"][0] for phone in phones.values()]
        shapes = [[(block["kind"], "offer" in block) for block in blocks_in(tab)] for tab in tabs]
        assert all(shape == shapes[0] for shape in shapes)
        assert not any("You are" in phone.words for phone in phones.values())

    phones["Cy"].tap("Deal")
    alike()
    slips = [words_in(phone.tap("Hold to see your slip")).split("\n")[0] for phone in phones.values()]
    assert slips == ["Knife", "Gun", "Bystander", "Bystander", "Bystander"]
    alike()
    for phone in reversed(phones.values()):
        phone.tap("I have seen it")
    alike()
    phones["Di"].tap("Skip to the notes")
    alike()
    for phone in phones.values():
        phone.tap("Fold it", {"Your note": "Innocent"})
    alike()
    phones["Cy"].tap("Fire", {"If you have the gun": "Ann"})
    assert (party.chair("Cy").fouls, party.dead()) == (1, [])


def test_a_seat_needs_a_yes_only_while_it_holds_a_secret():
    party = Party()
    seating, ann = room_for(party.session).seating, party.id("Ann")
    assert not seating.needs_a_yes(ann)
    party.draw()
    assert seating.needs_a_yes(ann)
    party.round(shot="Ann")
    assert not seating.needs_a_yes(ann)


def test_a_latecomer_joins_someone_goes_and_the_dead_guess():
    party = Party().draw().round(note="Ed")
    phones = phones_at(party)
    zed = Handset(phones["Ed"].room)
    zed.tap("Join", {"Your name": "Zed"})
    assert "You are in the next deal" in zed.words
    assert "Call it off" not in zed.words
    phones["Ed"].tap("Guess", {"Who is the Murderer": "Ann"})
    assert "Your guess is in" in phones["Ed"].words
    phones["Di"].tap("Leave the table")
    assert "Who are you?\nDi has left the table." in phones["Di"].words
    phones["Cy"].tap("End the game")
    assert "from the grave: Ann" in zed.words
    zed.tap("Deal again")
    assert "Your slip, Zed" in zed.words


def test_a_countdown_that_stands_still_can_be_resumed_from_a_phone():
    party = Party().draw().write()
    party.session.timer.pause()
    ann = phones_at(party)["Ann"]
    ann.tap("Resume the countdown")
    assert party.session.timer.running
    assert "offer" not in ann.find("Read the first note")


@pytest.mark.parametrize("slip", ["Knife", "Gun"])
def test_a_game_on_paper_is_run_from_phones(slip):
    party = Party(NAMES[:4], medium="paper")
    ann, bo, *_ = phones_at(party).values()
    for step in "Deal", "Everyone has drawn", "Skip to the notes", "The notes are in":
        ann.tap(step)
    bo.tap("Fire", {"If you have the gun": "Cy"})
    ann.tap("No, innocent")
    ann.tap("Read the first note")
    ann.tap("Enter it", {"The notes say": "Di"})
    ann.tap("The whole story")
    assert (party.view.story.murderer, party.view.winner) == ("Ann", "murderer")
    party.do(AddPlayers(names=["Zed"]))
    ann.tap("Deal again")
    ann.tap("Leave the table", {"The slip that you turn up": slip})
    assert (party.view.game, party.view.phase) == (2, "seat" if slip == "Knife" else "draw")
    assert "Hold" not in [name_of(block)[:4] for block in bo.offers]


def test_the_dead_have_guess_under_the_thumb_and_a_card_is_headed_by_whom_it_tells_of():
    party = Party().draw().write("Ed")
    party.shoot("Di")
    di = phones_at(party)["Di"]
    di.tap("Read the first note")
    di.tap("Read the rest")
    now = di.screen["tabs"][0]
    assert [name_of(block) for block in now["foot"]] == ["Guess", "Round 2"]
    assert [block["title"] for block in now["blocks"] if block["kind"] == "card"] == ["Ed"]


def test_a_phone_tells_of_a_foul_a_peek_the_gun_and_a_leaver():
    party = Party().draw()
    phones = phones_at(party)

    def now():
        return words_in(phones["Ed"].screen["tabs"][0])

    phones["Cy"].tap("Show the gun")
    assert "Foul: Cy reaches for the gun" in now()
    party.do(LookAtSlip(player=party.id("Ed")))
    assert "Ed’s slip was opened again" in now()
    phones["Bo"].tap("Show the gun")
    assert "Bo has the gun." in now()
    phones["Bo"].tap("Skip to the notes")
    assert "Bo has the gun." in now()
    assert "Foul" not in now()
    phones["Ed"].tap("Fold it", {"Your note": "Innocent"})
    assert now().startswith("Now\nYour note is in")
    phones["Di"].tap("Leave the table")
    assert "Di has to go, and was a Bystander\nEveryone writes the note again" in now()


def test_a_second_look_in_the_draw_is_warned_of():
    ann = phones_at(Party())["Ann"]
    ann.tap("Deal")
    ann.tap("Hold to see your slip")
    assert "The table will be told." in ann.words


def test_points_stand_only_beside_those_who_have_had_the_knife():
    party = Party().draw().round(shot="Ann")
    cards = {name_of(block): block.get("badge") for block in blocks_in(phones_at(party)["Bo"].screen)}
    assert (cards["1. Bo"], cards["5. Ann"]) == (None, "−3 pts")


def test_the_last_card_is_not_headed_by_an_innocent_who_was_shot_before_it():
    party = Party().draw().write("Bo")
    party.shoot("Di")
    party.read()
    blocks = phones_at(party)["Ed"].screen["tabs"][0]["blocks"]
    assert [block["title"] for block in blocks if block["kind"] == "card"] == ["Ann"]
