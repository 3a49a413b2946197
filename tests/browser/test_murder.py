"""Whole games of Murder in real browsers."""

import pytest

from royaltable.games.murder.commands.draw import FillHat
from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.commands.notes import BeginNotes, EnterNotes, ReadNotes
from royaltable.games.murder.commands.seating import AddPlayers
from tests.games.murder.party import NAMES, Party
from tests.support.app import find
from tests.ui.murder.host import Host
from tests.ui.murder.test_looks import HOSTILE


class Evening:
    """Ann has the Knife and Bo the Gun. Those named in `on_phones` join from a browser."""

    def __init__(self, app, open_phone, players=3, on_phones=None, **rules):
        self.app, self.host = app, Host(app, Party(NAMES[:players], **rules))
        app.phones(self.host.window)
        self.phones = {name: open_phone(self.link) for name in on_phones or NAMES[:players]}
        for name, phone in self.phones.items():
            phone.tap(name)
            phone.sees("suspects")

    @property
    def link(self):
        return self.host.window.game.phones.link

    @property
    def view(self):
        return self.host.view

    def draw(self):
        slips = {}
        for name, phone in reversed(self.phones.items()):
            slips[name] = phone.hold("Hold to see your slip").split()[0]
            phone.tap("I have seen it")
        return slips

    def write(self, *names, note="Innocent"):
        for name in names or self.phones:
            self.phones[name].tap(note if name == "Ann" else "Innocent")
            self.phones[name].tap("Fold it")

    def read(self, phone):
        self.host.wait(10)
        phone.tap("Read the first note")
        phone.tap("Read the rest")

    def restart(self):
        self.host.window = self.app.reopen(self.host.window)


def confirm(phone, name):
    phone.tap(name)
    phone.tap("Tap again")


def shoot(phone, target):
    phone.tap(target)
    confirm(phone, "Fire")


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("shot", "The Bystanders win"),
        ("backfired", "The Bystanders win"),
        ("last_two", "The Murderer wins"),
        ("called_off", "Called off"),
    ],
)
def test_a_whole_game_from_phones_alone_to_each_ending(app, phone, ending, verdict):
    evening = Evening(app, phone)
    ann, bo, cy = evening.phones.values()
    cy.tap("Deal")
    assert evening.draw() == {"Ann": "Knife", "Bo": "Gun", "Cy": "Bystander"}
    confirm(bo, "Skip to the notes")
    evening.write(note="Bo" if ending == "backfired" else "Cy")
    if ending == "called_off":
        cy.tap("The table")
        cy.tap("Call it off")
        confirm(cy, "End the game")
    else:
        shoot(bo, "Ann") if ending == "shot" else evening.read(cy)
        ann.tap("The whole story")
    for each in ann, bo, cy:
        each.sees(verdict)
    assert evening.view.ending == ending
    bo.tap("Deal again")
    ann.sees("Your slip, Ann")


def test_a_reload_a_lock_a_lost_reply_and_a_restart_lose_no_seat_and_do_nothing_twice(app, phone):
    evening = Evening(app, phone)
    ann, bo, cy = evening.phones.values()
    ann.tap("Deal")
    bo.reload()
    evening.draw()
    cy.lock()
    ann.lose_next_reply()
    ann.tap("Next speaker")
    cy.wake()
    cy.sees("Bo, make your case")
    bo.tap("Next speaker")
    bo.tap("Begin the notes")
    evening.write("Ann", note="Cy")
    evening.restart()
    bo.sees("1 of 3")
    bo.until(lambda: len(evening.host.window.game.phones.room.phones) == 3, "everyone to be back")
    evening.write("Cy", "Bo")
    evening.restart()
    bo.until(lambda: len(evening.host.window.game.phones.room.phones) == 3, "everyone to be back")
    bo.tap("Resume the countdown")
    evening.read(ann)
    cy.tap("The whole story")
    ann.sees("Ann named Cy, who was stabbed.")
    assert not any(chair.second_looks for chair in evening.view.chairs)
    assert [standing.games for standing in evening.view.standings] == [1, 1, 1]


def test_a_game_with_the_laptop_a_death_and_a_guess_fits_every_screen(app, phone):
    evening = Evening(app, phone, 4, ["Ann", "Bo", "Di"])
    host, (ann, bo, di) = evening.host, evening.phones.values()

    def see(phone, text, name):
        phone.sees(text)
        phone.photograph(f"murder-{name}")

    def cy_writes():
        host.open_note()
        host.click("Innocent")
        host.wait(3)
        host.click("Fold the note")

    see(ann, "4 suspects", "seat")
    ann.tap("Deal")
    see(ann, "Your slip", "draw")
    assert find(host.panel, "Hold to look: Cy")
    evening.draw()
    see(ann, "Waiting for Cy", "drawn")
    host.wait(1)
    with host.holding() as role:
        assert role == "bystander"
    host.wait(2)
    host.click("Begin round 1")
    host.party.do(AddPlayers(names=["W" * 40]))
    see(bo, "make your case", "speak")
    confirm(ann, "Skip to the notes")
    see(ann, "Write your note", "note")
    cy_writes()
    evening.write(note="Di")
    see(bo, "take aim", "gun")
    host.wait(10)
    bo.tap("Read the first note")
    see(bo, "Note 1 of 4", "reveal")
    bo.tap("Next note")
    bo.until(lambda: bo.evaluate("document.getElementById('spoken').textContent") == "Note 2 of 4")
    bo.tap("Read the rest")
    see(bo, "Murder!", "aftermath")
    bo.tap("Round 2")
    see(di, "You are dead", "dead")
    di.tap("Ann")
    di.tap("Guess")
    bo.tap("The table")
    bo.tap("I have to go")
    see(bo, "Leave the table", "table")
    confirm(ann, "Skip to the notes")
    evening.write("Ann", "Bo")
    cy_writes()
    shoot(bo, "Ann")
    di.tap("The whole story")
    see(di, "from the grave: Ann", "over")


@pytest.mark.parametrize("medium", ["screen", "paper"])
def test_a_full_table_with_hostile_names_fits(app, phone, medium):
    party = Party([*NAMES[:10], *HOSTILE], medium=medium)
    ann = phone(app.phones(app.play(party.session)))

    def see(text, name):
        ann.sees(text)
        ann.photograph(f"murder-16-{medium}-{name}")

    ann.tap("Ann")
    see("16 suspects", "seat")
    party.do(FillHat())
    if medium == "screen":
        ann.look(320)
        with ann.holding("Hold to see your slip"):
            see("You are the Murderer", "slip")
    party.look().do(BeginNotes())
    see("Everyone writes" if medium == "paper" else "Write your note", "note")
    party.session.undo()
    party.write(HOSTILE[0])
    see("take aim", "gun")
    if medium == "screen":
        party.read()
        see("Murder!", "aftermath")
    else:
        party.wait().do(ReadNotes())
        see("The notes say", "enter")
        party.do(EnterNotes(named=party.id(HOSTILE[0])))
        see("hold the gun?", "ask")
        party.session.undo()
        party.do(CallOff())
        see("Who had the Knife?", "roles")


def test_a_game_in_webkit(app, webkit_phone):
    evening = Evening(app, webkit_phone)
    ann, bo, cy = evening.phones.values()
    ann.tap("Deal")
    assert evening.draw() == {"Ann": "Knife", "Bo": "Gun", "Cy": "Bystander"}
    confirm(cy, "Skip to the notes")
    evening.write(note="Cy")
    shoot(bo, "Ann")
    cy.tap("The whole story")
    ann.sees("The Bystanders win")
