"""What could give a player away through the rules. The window's own guards are tested with the window."""

import json
from collections import Counter
from itertools import permutations

import pytest

from royaltable.core.recap import recap
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip
from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.commands.gun import Shoot, ShowGun
from royaltable.games.murder.commands.notes import BeginNotes, ReadNotes, UnfoldNote, WriteNote
from royaltable.storage.sessions import session_format
from tests.games.murder.party import NAMES, Party
from tests.support.bots import why_not


def everything_public(party):
    session = party.session
    seats = [chair.id for chair in party.view.chairs]
    probes = [ShowGun(player=seat) for seat in seats]
    probes += [Shoot(player=one, target=other) for one in seats for other in seats]
    probes += [WriteNote(player=one, pick=other) for one in seats for other in [*seats, None]]
    return (
        session.view,
        [session.log.text(line) for line in session.log.lines],
        [step.label for step in session.undo_steps + session.redo_steps],
        [why_not(session, probe) for probe in probes],
        json.loads(session_format.dump(session))["summary"],
        recap(session, "Night"),
        session.rng.getstate(),
    )


def test_no_view_log_label_refusal_summary_or_random_draw_depends_on_the_deal():
    def seen(knife, gun):
        party = Party(NAMES[:4], knife, gun).draw()
        yield everything_public(party)
        party.do(BeginNotes())
        yield everything_public(party)
        party.session.undo()
        party.write("Di").wait()
        while party.view.phase != "aftermath":
            yield everything_public(party)
            party.do(ReadNotes())
        yield everything_public(party)
        party.session.undo()
        yield everything_public(party)

    first, *others = (list(seen(*deal)) for deal in permutations(NAMES[:3], 2))
    assert all(other == first for other in others)


def test_a_hidden_gun_is_on_the_list_and_a_known_one_is_not():
    party = Party().draw()
    party.do(BeginNotes())
    assert party.id("Bo") in party.choices
    party.session.undo()
    party.do(ShowGun(player=party.id("Bo")))
    party.do(BeginNotes())
    assert party.id("Bo") not in party.choices


def test_a_restless_round_takes_innocent_off_everyones_list():
    party = Party(restless=True).draw().round().round()
    party.do(BeginNotes())
    while writer := party.view.turn:
        assert None not in party.choices
        party.do(WriteNote(player=writer, pick=party.choices[0]))
    assert party.view.phase == "gun"


def test_the_gun_window_opens_even_when_the_murderer_is_already_doomed():
    party = Party().draw().write("Bo")
    assert (party.view.phase, party.view.ending, party.view.loaded) == ("gun", None, True)


def test_the_named_note_may_lie_anywhere_in_the_pile():
    party, places = Party(NAMES[:3]).draw(), Counter()
    for _ in range(90):
        party.write("Cy")
        party.read()
        places[party.view.notes.index(party.id("Cy"))] += 1
        while party.view.phase != "speak":
            party.session.undo()
    assert min(places[place] for place in range(3)) > 15


def test_a_false_claim_is_a_public_foul_and_harms_nobody():
    party = Party().draw()
    party.do(ShowGun(player=party.id("Ann")))
    party.write()
    party.do(Shoot(player=party.id("Cy"), target=party.id("Ann")))
    assert party.session.log.public()[-1] == "Foul: Cy reaches for the gun, and does not have it"
    assert [chair.fouls for chair in party.view.chairs] == [1, 0, 1, 0, 0]
    assert (party.dead(), party.view.gun_holder, party.view.loaded) == ([], None, True)


def test_a_slip_does_not_open_without_a_counted_look():
    party = Party()
    party.do(FillHat())
    assert party.seat_view("Ann").role is None
    party.do(LookAtSlip(player=party.id("Ann")))
    assert (party.seat_view("Ann").role, party.seat_view("Bo").role) == ("knife", None)


def test_a_list_is_shuffled_at_each_opening_and_comes_without_the_role():
    party, places = Party().draw(), Counter()
    party.do(BeginNotes())
    for _ in range(100):
        party.do(UnfoldNote(player=party.id("Ann")))
        seat = party.seat_view("Ann")
        assert (seat.role, Counter(seat.choices)) == (None, Counter(party.choices))
        places[seat.choices.index(None)] += 1
    assert min(places[place] for place in range(5)) > 8
    assert party.seat_view("Bo").choices == []
    party.do(LookAtSlip(player=party.id("Ann")))
    assert party.seat_view("Ann").role == "knife"


def test_undo_does_not_bring_back_the_order_of_a_list():
    party = Party().draw()
    ann = party.id("Ann")
    for command in BeginNotes(), UnfoldNote(player=ann), WriteNote(player=ann, pick=None):
        party.do(command)
    party.session.undo()
    assert party.seat_view("Ann").choices == []


def test_neither_undo_nor_redo_lowers_the_count_of_looks():
    party = Party()
    look = LookAtSlip(player=party.id("Ann"))
    for command in FillHat(), look, KeepSlip(player=party.id("Ann")), look:
        party.do(command)
    party.session.undo()
    party.do(look)
    party.session.undo()
    party.session.redo()
    party.session.redo()
    assert party.chair("Ann").second_looks == 2
    assert party.session.log.public().count("Ann’s slip was opened again") == 2


@pytest.mark.parametrize(
    "reveal",
    [
        lambda party: party.do(ShowGun(player=party.id("Bo"))),
        lambda party: party.do(ShowGun(player=party.id("Cy"))),
        lambda party: party.do(CallOff()),
        lambda party: party.write(),
        lambda party: party.write().wait().do(ReadNotes()),
        lambda party: party.write().shoot("Cy"),
        lambda party: party.write().shoot("Ann"),
    ],
    ids=["show", "foul", "call-off", "note", "read", "shot", "last-shot"],
)
def test_undo_after_a_reveal_is_a_correction_that_stays(reveal):
    party = Party().draw()
    reveal(party)
    party.session.undo()
    assert party.view.corrections == 1
    party.session.redo()
    assert party.view.corrections == 1


def test_fishing_for_a_better_slip_is_a_correction_but_a_slip_of_the_hand_is_not():
    party = Party()
    party.do(FillHat())
    party.session.undo()
    assert party.view.corrections == 0
    party.do(FillHat())
    party.do(LookAtSlip(player=party.id("Ann")))
    party.session.undo()
    party.do(FillHat())
    assert party.view.corrections == 1


def test_undoing_a_draw_to_open_the_last_slip_is_a_correction_that_blames_nobody():
    party = Party().draw()
    party.session.undo()
    party.do(LookAtSlip(player=party.id("Ed")))
    assert party.view.corrections == 1
    assert party.session.log.public()[-1] == "Ed’s slip was opened again"
