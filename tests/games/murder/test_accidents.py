"""Someone has to go, a slip is seen, someone comes late; and what the dead do meanwhile."""

from collections import Counter

import pytest

from royaltable.core.recap import recap
from royaltable.games.murder import prompts
from royaltable.games.murder.commands.accidents import Misdeal
from royaltable.games.murder.commands.draw import FillHat, KeepSlip, LookAtSlip
from royaltable.games.murder.commands.ending import CallOff, Unmask
from royaltable.games.murder.commands.guess import Guess
from royaltable.games.murder.commands.gun import ShowGun
from royaltable.games.murder.commands.notes import BeginNotes, GoOn, ReadNotes, WriteNote
from royaltable.games.murder.commands.seating import AddPlayers, RemovePlayer
from royaltable.games.murder.commands.speak import NextSpeaker
from tests.games.murder.party import NAMES, Party

both_ways = pytest.mark.parametrize("medium", ["screen", "paper"])


def names(party, players):
    return [party.view.name(player) for player in players]


@both_ways
def test_a_bystander_who_goes_is_neither_dead_nor_living(medium):
    party = Party(medium=medium).draw().go("Ed", "bystander").round(note="Di").round(note="Cy")
    assert (party.view.winner, party.view.story.points, party.dead()) == ("murderer", 2, ["Bo", "Cy", "Di"])
    assert "Ed" not in [standing.name for standing in party.view.standings]
    assert [chair.name for chair in party.draw().view.chairs] == NAMES[:4]


@both_ways
def test_if_the_knife_goes_the_game_counts_for_nothing(medium):
    party = Party(medium=medium).draw().round(note="Ed").go("Ann", "knife")
    assert (party.view.phase, party.view.game, party.view.standings) == ("seat", 1, [])
    assert "The Murderer had to go" in str(prompts.prompt(party.view).line)
    party.session.undo()
    party.session.redo()
    assert party.view.corrections == 1


def test_a_dropped_gun_goes_to_any_living_bystander_and_never_to_the_murderer():
    party, heirs = Party(NAMES[:6]).draw().round(note="Flo", show_gun=True), Counter()
    for _ in range(90):
        party.go("Bo")
        assert party.view.gun_holder is None
        heirs[party.view.name(party.session.state.deal.gun)] += 1
        party.session.undo()
    assert set(heirs) == {"Cy", "Di", "Ed"}
    assert min(heirs.values()) > 15


def test_after_a_dropped_gun_everyone_looks_again_for_free_and_writes_again():
    party = Party(NAMES[:6]).draw().write("Cy")
    party.shoot("Flo")
    party.go("Bo")
    assert party.why_not(KeepSlip(player=party.id("Ann"))) == "Ann has not looked at the slip yet."
    assert party.seat_view("Ann").role is None
    party.look()
    assert not any(chair.second_looks for chair in party.view.chairs)
    assert (party.view.phase, names(party, party.view.waiting)) == ("write", ["Ann", "Cy", "Di", "Ed"])
    party.do(CallOff())
    assert party.view.story.points == -3
    assert "Round 1: Bo shot Flo. No note was read." in recap(party.session, "Night")


def test_a_gun_dropped_after_the_notes_leads_into_the_next_round():
    party = Party(NAMES[:6]).draw().write("Cy")
    party.read()
    party.go("Bo").look()
    assert (party.view.phase, party.view.round, party.view.name(party.view.turn)) == ("speak", 2, "Di")


def test_on_paper_a_dropped_gun_means_a_new_deal_and_the_slip_must_fit():
    party = Party(medium="paper").draw().round(note="Ed", show_gun=True)
    assert party.why_not(RemovePlayer(player=party.id("Cy"))) == "Say which slip Cy turns up."
    for name, slip in ("Cy", "gun"), ("Bo", "knife"):
        assert party.why_not(RemovePlayer(player=party.id(name), slip=slip)) == "It is Bo who has the gun."
    party.go("Bo", "gun")
    assert (party.view.phase, party.view.game) == ("draw", 1)
    assert names(party, party.view.living) == ["Ann", "Cy", "Di", "Ed"]


def test_notes_are_written_again_without_the_name_of_whoever_went():
    party = Party().draw().write("Ed").go("Ed")
    assert names(party, party.view.waiting) == NAMES[:4]
    assert party.why_not(WriteNote(player=party.id("Ann"), pick=party.id("Ed")))


@pytest.mark.parametrize("name", ["Bo", "Cy"])
def test_going_can_leave_the_last_two(name):
    party = Party(NAMES[:3]).draw().go(name)
    party.do(GoOn())
    assert (party.view.ending, party.view.story.points) == ("last_two", 0)


def test_on_paper_the_last_two_are_asked_for_their_roles():
    party = Party(NAMES[:3], medium="paper").draw().go("Cy", "bystander")
    assert party.why_not(Unmask(player=party.id("Cy"), role="knife")) == "Cy is not in this game."
    party.do(Unmask(player=party.id("Ann"), role="knife"))
    assert party.view.winner == "murderer"


def test_a_draw_that_is_left_too_small_counts_for_nothing():
    party = Party(NAMES[:3])
    party.do(FillHat())
    assert (party.go("Cy").view.phase, party.view.standings) == ("seat", [])


@pytest.mark.parametrize(("name", "speaker"), [("Cy", "Di"), ("Di", "Ed"), ("Ed", "Di")])
def test_nobody_loses_a_turn_to_speak(name, speaker):
    party = Party().draw()
    for _ in range(3):
        party.do(NextSpeaker())
    assert party.go(name).view.name(party.view.turn) == speaker


def test_the_dead_stay_dead_when_they_go_and_nobody_goes_in_the_middle_of_the_reading():
    party = Party().draw().round(note="Ed").go("Ed").write().wait()
    assert (party.dead(), party.view.phase) == (["Ed"], "gun")
    party.do(ReadNotes())
    assert party.why_not(RemovePlayer(player=party.id("Cy"))) == "Finish reading the notes first."


@both_ways
def test_a_misdeal_deals_again_and_is_on_offer_until_the_first_shot_or_note(medium):
    party = Party(medium=medium).draw().write("Cy")
    party.do(Misdeal())
    assert (party.view.phase, party.view.game, party.view.standings) == ("draw", 1, [])
    party.look().write().shoot("Cy")
    assert "too late" in party.why_not(Misdeal())
    party = Party(medium=medium).draw().write().wait()
    party.do(ReadNotes())
    assert "too late" in party.why_not(Misdeal())


def test_looks_are_not_carried_from_a_misdeal_into_the_deal_before_it():
    party = Party().draw()
    party.do(Misdeal())
    for _ in range(3):
        party.do(LookAtSlip(player=party.id("Ann")))
    party.session.undo()
    assert (party.chair("Ann").second_looks, party.view.corrections) == (0, 1)


@both_ways
def test_a_latecomer_waits_for_the_next_deal(medium):
    party = Party(NAMES[:3], medium=medium).draw()
    party.do(AddPlayers(names=["Zed"]))
    (zed,) = party.view.latecomers
    assert party.why_not(ShowGun(player=zed)) == "Zed is not in this game."
    party.round(note="Cy")
    assert (party.view.story.points, len(party.view.standings)) == (1, 3)
    assert zed in party.draw().view.living


def test_someone_who_went_and_came_back_waits_too():
    party = Party().draw().go("Ed")
    party.do(AddPlayers(names=["ed"]))
    party.do(BeginNotes())
    assert party.view.latecomers == [party.id("Ed")]
    assert party.id("Ed") not in party.view.waiting


def test_the_warning_before_calling_off_gives_the_score_that_follows():
    party = Party(NAMES[:8]).draw()
    assert str(prompts.calling_off(party.view)).endswith("as they stand: −8.")
    party.do(CallOff())
    assert party.view.story.points == -8


def test_the_dead_guess_once_a_round_and_nobody_hears_of_it_until_afterwards():
    party = Party().draw().round(note="Ed")
    ed, before = party.id("Ed"), (party.view, party.session.log.public())
    assert party.why_not(Guess(player=party.id("Cy"), suspect=party.id("Ann"))) == "Only the dead may guess."
    party.do(Guess(player=ed, suspect=party.id("Cy")))
    assert (party.view, party.session.log.public()) == before
    assert party.why_not(Guess(player=ed, suspect=party.id("Ann")))
    party.round().do(Guess(player=ed, suspect=party.id("Ann")))
    party.round(shot="Ann")
    assert "Ed: Ann; from the grave: Cy, then Ann" in recap(party.session, "Night")


def test_when_a_shot_leaves_two_the_notes_are_read_before_anyone_goes():
    party = Party(NAMES[:3]).draw().write()
    party.shoot("Cy")
    assert "Read the notes first" in party.why_not(RemovePlayer(player=party.id("Bo")))
