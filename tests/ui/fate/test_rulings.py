"""Helpers, stunts, owned free invokes and the finer points of a roll, as the window shows them."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from royaltable.games.fate.commands.characters import WriteStunt
from royaltable.games.fate.commands.contests import StartContest
from royaltable.games.fate.commands.harm import DealHit
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.results import Settle
from royaltable.games.fate.commands.scenes import NewNight
from royaltable.games.fate.commands.struggles import AddTask
from tests.games.fate.table import ANN, BO, OGRE, add_aspect, in_play, points, roll_by
from tests.support.app import click, dialog, find, photograph, pick, press, type_into, words
from tests.support.fakes import LoadedDice


def test_a_helper_is_named_and_can_be_taken_back(app):
    session = in_play()
    roll_by(session, 0)
    window, margins = app.play(session), []
    for _ in range(2):
        click(window, "Name a helper")
        pick(window, "Bo helps Ann")
        margins.append((session.state.roll.margin(), session.state.roll.actor.helpers))
    assert margins == [(1, [BO]), (0, [])]


def test_a_stunt_names_several_approaches_or_is_free_text(app):
    window = app.play(in_play())
    click(window, "Characters")
    click(window, "Add a stunt")
    for name in ("Approach: Quick", "Approach: Sneaky", "Action: attack", "Action: defend"):
        click(dialog(window), name)
    photograph(dialog(window), "stunt")
    type_into(dialog(window), "Stunt name", "Knife Fighter")
    click(window, "Add a stunt")
    click(dialog(window), "Kind: In your own words")
    type_into(dialog(window), "Stunt text", "I never fall on a deck", enter=False)
    type_into(dialog(window), "Stunt name", "Sea Legs")
    knife, legs = window.session.state.player(ANN).stunts
    assert (knife.approaches, knife.actions, legs.kind) == (["quick", "sneaky"], ["attack", "defend"], "free")


def test_a_free_invoke_belongs_to_its_maker_who_may_pass_it(app):
    session = in_play()
    roll_by(session, 1, "advantage")
    session.do(Settle(roll=session.state.roll.id, name="Open Window"))
    window = app.play(session)
    assert "held by Ann" in find(window, "Open Window").accessibleDescription()
    find(window, "Open Window").offer()
    menu = QApplication.activePopupWidget()
    (passing,) = (
        each for each in menu.findChildren(QMenu) if each.title() == "Pass the free invoke of Ann to"
    )
    next(action for action in passing.actions() if action.text() == "Bo").trigger()
    menu.close()
    assert "held by Bo" in find(window, "Open Window").accessibleDescription()


def test_an_entrant_who_invokes_after_the_other_has_rolled_scores(app):
    session = in_play()
    session.do(StartContest(entrants=[ANN, OGRE]))
    window = app.play(session)
    session.rng = LoadedDice(-1, 0, 0, 0, 0, 0, 0, 0)
    for name in ("Ann: Clever", "Enter +2", "Ogre: Forceful", "Enter +3", "Ann the Bold"):
        click(window, name)
    click(window, "Score the exchange")
    assert ([e.victories for e in session.state.struggle.entrants], points(session)) == ([1, 0], [2, 3])


def test_a_scene_s_aspect_works_against_an_opponent_who_rolls_alone(app):
    session = in_play(["Ann"])
    add_aspect(session)
    roll_by(session, 1, character=OGRE)
    click(app.play(session), "On Fire")
    assert (session.state.roll.margin(), points(session)) == (-1, [2])


def test_a_defender_reads_the_shifts_that_an_invoke_saves(app):
    session = in_play()
    roll_by(session, 4, "attack", OGRE, ANN)
    window = app.play(session)
    photograph(window, "soften")
    assert "spares a consequence" in find(window, "Next invoke: +2: saves 2 shifts").accessibleDescription()


def test_a_serious_cost_is_recorded_as_such(app):
    session = in_play()
    session.do(AddTask(text="Bail"))
    roll_by(session, -2)
    window = app.play(session)
    click(window, "Serious cost")
    assert session.state.struggle.tasks[0].outcome == "cost"
    assert "serious cost" in find(window, "Challenge").accessibleName().lower()


def test_one_player_s_milestone_pick_is_changed_alone(app):
    session = in_play()
    session.do(ReachMilestone(size="significant"))
    window = app.play(session)
    press(window, "Ctrl+2")
    for name in ("Raise Quick", "Sheet of Bo", "Raise Quick", "Sheet of Ann", "Choose again", "Raise Clever"):
        click(window, name)
    ann, bo = (player.approaches for player in session.state.players)
    assert (ann["quick"], ann["clever"], bo["quick"]) == (1, 4, 2)


def test_the_difficulty_starts_afresh_each_night(app):
    window = app.play(in_play())
    click(window, "Difficulty: +6")
    window.session.do(NewNight())
    assert "Against Fair (+2)" in words(window)


def test_what_the_rules_would_refuse_is_disabled_and_says_why(app):
    session = in_play()
    session.do(DealHit(character=BO, shifts=1))
    window = app.play(session)
    assert find(window, "Ann: Quick").obstacle == "There is a hit for Bo to take first."
    click(window, "Take the hit")
    click(window, "Ann: Quick")
    assert find(window, "Roll against Ann").obstacle
    click(window, "Drop the roll")
    click(window, "Characters")
    for _ in range(2):
        click(window, "Refresh: less")
    for number in range(3):
        session.do(WriteStunt(character=ANN, name=f"Trick {number}", text="It works"))
    assert all(find(window, name).obstacle for name in ("Refresh: less", "Add a stunt"))


def test_naming_the_boost_of_an_attack_takes_it(app):
    session = in_play()
    roll_by(session, 4, "attack", opponent=OGRE)
    window = app.play(session)
    type_into(window, "Name of the aspect or boost", "Off Balance")
    assert find(window, "Off Balance").look.aspect.kind == "boost"
    assert session.state.hit.shifts == 3


@pytest.mark.parametrize("undone_by", ["H", "emptying"])
def test_an_aspect_that_is_half_typed_is_veiled_with_the_secrets(app, undone_by):
    window = app.play(in_play())
    type_into(window, "Add to the scene", "The butler did it", enter=False)
    press(window, "Esc", "H")
    box = find(window, "Add to the scene")
    assert (box.text(), len(set(box.displayText()))) == ("The butler did it", 1)
    if undone_by == "H":
        press(window, "H")
    else:
        box.clear()
        type_into(window, "Add to the scene", "On Fire", enter=False)
    assert box.displayText() == box.text()
