from collections import Counter
from random import Random

import pytest
from pydantic import ValidationError

from royaltable.core.move_context import MoveContext
from royaltable.core.recap import recap
from royaltable.core.roster import RenamePlayer
from royaltable.errors import Refused
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip, PassHat
from royaltable.games.murder.commands.ending import CallOff
from royaltable.games.murder.commands.gun import Shoot, ShowGun
from royaltable.games.murder.commands.notes import BeginNotes, GoOn, ReadNotes, UnfoldNote, WriteNote
from royaltable.games.murder.commands.seating import AddPlayers, Configure, MoveSeat, RemovePlayer, Reseat
from royaltable.games.murder.commands.speak import NextSpeaker
from royaltable.games.murder.state import Evening
from royaltable.games.murder.terms import PRESETS, Setup
from tests.games.murder.party import NAMES, Party


def waiting(party):
    return [party.view.name(player) for player in party.view.waiting]


@pytest.mark.parametrize(("seats", "critical"), [(3, 20.5), (5, 43.8), (16, 312.3)])
def test_the_knife_and_the_gun_fall_evenly_on_the_seats(seats, critical):
    """Chi-squared over every pair of seats, at the 0.1% level."""
    state, rng, pairs = Party(NAMES[:seats]).session.state, Random(seats), Counter()
    for _ in range(40 * seats * (seats - 1)):
        state.deal = None
        FillHat().apply(state, MoveContext(rng, 0, {}))
        pairs[state.deal.knife, state.deal.gun] += 1
    assert len(pairs) == seats * (seats - 1)
    assert all(knife != gun for knife, gun in pairs)
    assert sum((times - 40) ** 2 / 40 for times in pairs.values()) < critical


def test_the_table_seats_three_to_sixteen():
    party = Party(NAMES[:2])
    assert party.why_not(FillHat()) == "Murder needs at least 3 players."
    party.do(AddPlayers(names=NAMES[2:]))
    with pytest.raises(Refused, match="seats 16 players, and that would make 17"):
        party.do(AddPlayers(names=["Quin"]))


def test_seats_wrap_round_the_table():
    party = Party(NAMES[:3])
    party.do(MoveSeat(player=party.id("Ann"), to=-1))
    assert [chair.name for chair in party.view.chairs] == ["Bo", "Cy", "Ann"]


def test_only_the_timers_change_during_a_game():
    party = Party().draw()
    party.do(Configure(setup=party.view.setup.model_copy(update={"speech_seconds": 30})))
    assert party.view.setup.speech_seconds == 30
    for command in Configure(setup=Setup(rules=PRESETS["lively"])), MoveSeat(player=party.id("Bo"), to=0):
        assert "only between games" in party.why_not(command)


def test_nobody_is_passed_over_in_the_draw():
    party = Party()
    party.do(FillHat())
    assert party.why_not(PassHat()) == "Every player must look at a slip first."
    assert party.why_not(KeepSlip(player=party.id("Ann"))) == "Ann has not looked at the slip yet."
    for name in "Ed", "Ann", "Di", "Bo":
        party.do(LookAtSlip(player=party.id(name)))
        party.do(KeepSlip(player=party.id(name)))
    assert party.why_not(KeepSlip(player=party.id("Bo"))) == "Bo has already drawn."
    assert (party.view.phase, waiting(party)) == ("draw", ["Cy"])


def test_the_first_speaker_rotates_past_the_dead():
    party = Party(knife="Di", gun="Ed").draw()
    assert waiting(party) == ["Ann", "Bo", "Cy", "Di", "Ed"]
    party.round(note="Bo")
    assert waiting(party) == ["Cy", "Di", "Ed", "Ann"]
    party.do(NextSpeaker())
    assert waiting(party) == ["Di", "Ed", "Ann"]
    party.do(BeginNotes())
    assert waiting(party) == ["Cy", "Di", "Ed", "Ann"]


def test_each_note_is_opened_and_written_in_any_order_and_only_once():
    party = Party().draw()
    party.do(BeginNotes())
    cy = party.id("Cy")
    party.do(WriteNote(player=cy, pick=None))
    for player, why in (cy, "Cy has already written a note."), ("nobody", "That player is not in this game."):
        assert party.why_not(WriteNote(player=player, pick=None)) == why
        assert party.why_not(UnfoldNote(player=player)) == why
    assert waiting(party) == ["Ann", "Bo", "Di", "Ed"]


def test_a_slip_a_note_and_a_claim_are_ones_own_and_a_step_is_anyones():
    party = Party().draw().round(note="Ed")
    state, bo = party.session.state, party.id("Bo")
    own = [LookAtSlip(player=bo), UnfoldNote(player=bo), WriteNote(player=bo, pick=None)]
    for move in (
        *own,
        KeepSlip(player=bo),
        RemovePlayer(player=bo),
        ShowGun(player=bo),
        Shoot(player=bo, target=party.id("Ann")),
    ):
        assert list(move.actors(state)) == [bo]
    for move in FillHat(), NextSpeaker(), BeginNotes(), ReadNotes(), GoOn(), CallOff(), Reseat():
        assert list(move.actors(state)) == [party.id(name) for name in NAMES[:5]]
    for move in MoveSeat(player=bo, to=0), Configure(setup=Setup()):
        assert not move.actors(state)


@pytest.mark.parametrize("medium", ["screen", "paper"])
def test_no_note_is_read_until_the_guns_countdown_ends(medium):
    party = Party(medium=medium).draw().write()
    party.session.clock.advance(9)
    with pytest.raises(Refused, match="The gun has until the countdown ends"):
        party.do(ReadNotes())
    party.session.clock.advance(1)
    party.do(ReadNotes())
    assert party.view.phase == "reveal"


def test_neither_a_foul_nor_undo_nor_a_stopwatch_cuts_the_countdown_short():
    party, too_soon = Party().draw().write(), "The gun has until the countdown ends."
    party.do(Shoot(player=party.id("Cy"), target=party.id("Ann")))
    assert party.why_not(ReadNotes(all=True)) == too_soon
    party.shoot("Cy")
    party.session.undo()
    assert party.why_not(ReadNotes(all=True)) == too_soon
    party.session.timer.set(None)
    assert party.why_not(ReadNotes(all=True)) == too_soon


def test_nobody_waits_for_a_gun_that_cannot_fire():
    party = Party(bullets="one").draw().write()
    party.shoot("Cy")
    party.do(ReadNotes(all=True))
    party.do(GoOn())
    assert party.write().why_not(ReadNotes()) is None
    assert not party.session.timer.running


def test_the_gun_is_shown_before_the_notes_and_fired_before_the_first_is_read():
    party = Party().draw().write()
    assert "only while the table is speaking" in party.why_not(ShowGun(player=party.id("Bo")))
    party.wait().do(ReadNotes())
    assert party.why_not(Shoot(player=party.id("Bo"), target=party.id("Ann")))


def test_each_death_has_a_sentence_and_a_rename_reaches_it():
    party = Party().draw().write("Di")
    party.shoot("Cy")
    assert ["Cy" in str(sentence) for sentence in party.view.read_aloud] == [True]
    party.read()
    party.do(RenamePlayer(player=party.id("Di"), name="{Dido}"))
    assert ["{Dido}" in str(sentence) for sentence in party.view.read_aloud] == [True]
    assert party.session.log.public()[-1] == str(party.view.read_aloud[0])
    assert len(party.view.notes) == 5, "the note of the player who was shot is still read"


def test_a_bystanders_pick_is_read_as_innocent_and_told_afterwards():
    party = Party().draw().write()
    party.read()
    assert party.view.notes == [None] * 5
    party.do(GoOn())
    party.round(note="Cy", shot="Ann")
    assert [(s.name, s.picks, s.right) for s in party.view.story.suspicions] == [
        (name, ["Ann", "Ann"], 2) for name in ("Bo", "Cy", "Di", "Ed")
    ]
    told = recap(party.session, "Night")
    assert "Round 1: No shot. Ann wrote Innocent." in told
    assert "Round 2: Bo shot Ann. Ann named Cy, and never struck." in told


def test_calling_it_off_scores_the_game_as_it_stands():
    party = Party().draw().round(note="Cy")
    party.do(CallOff())
    assert (party.view.winner, party.view.story.points) == (None, -3)
    party.do(FillHat())
    party.do(CallOff())
    assert (party.view.phase, party.view.game) == ("seat", 2)
    assert {standing.games for standing in party.view.standings} == {1}


def test_the_standings_add_up_and_outlast_leaving():
    party = Party(NAMES[:3]).draw().round(note="Cy")
    party.do(Reseat())
    party.do(RemovePlayer(player=party.id("Ann")))
    party.do(AddPlayers(names=["Di"]))
    party.rig("Cy", "Di")
    party.draw().round(shot="Cy")
    party.do(Reseat())
    party.do(AddPlayers(names=["ann"]))
    party.rig("Ann", "Bo")
    party.draw().round(note="Cy").round(note="Di")
    assert [(s.name, s.points, s.wins, s.games) for s in party.view.standings] == [
        ("Ann", 3, 2, 2),
        ("Bo", 0, 1, 3),
        ("Di", 0, 1, 2),
        ("Cy", -1, 0, 3),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"knife": None},
        {"gun": "p99"},
        {"phase": "over"},
        {"phase": "draw"},
        {"phase": "ask_shot"},
        {"rounds": []},
    ],
)
def test_a_state_that_could_not_be_drawn_does_not_load(damage):
    stored = Party().draw().session.state.model_dump()
    stored["deal"] |= damage
    with pytest.raises(ValidationError):
        Evening.model_validate(stored)


def test_equal_wins_share_a_place_in_the_standings():
    party = Party(NAMES[:3]).draw().round(shot="Ann")
    assert [(s.place, s.name) for s in party.view.standings] == [(1, "Bo"), (1, "Cy"), (3, "Ann")]


def test_the_standings_rank_by_wins_whatever_the_points():
    party = Party(NAMES[:3]).draw().round(note="Cy").draw().round(shot="Ann").draw().round(shot="Ann")
    party.rig("Bo", "Ann")
    party.draw().do(CallOff())
    assert [(s.place, s.name, s.wins, s.points) for s in party.view.standings] == [
        (1, "Bo", 2, -3),
        (1, "Cy", 2, 0),
        (3, "Ann", 1, -1),
    ]
