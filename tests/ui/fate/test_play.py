"""Playing Fate in the real window, with clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QPlainTextEdit

from royaltable.games.fate.commands.harm import DealHit
from royaltable.games.fate.commands.rolls import StartRoll
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.games.fate.commands.struggles import StartConflict
from royaltable.paths import RESOURCES
from royaltable.ui.games.fate.printout import NOTICE, sheets
from royaltable.ui.kit.printing import Printout, save_pdf
from royaltable.ui.kit.widgets.button import Button
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play, marks, points
from tests.support.app import (
    click,
    dialog,
    find,
    find_all,
    pick,
    press,
    select,
    settle,
    type_into,
    words,
)
from tests.support.bots import example
from tests.support.fakes import LoadedDice

BLANK = (0, 0, 0, 0)


def load(window, *faces):
    window.session.rng = LoadedDice(*faces)


def gold(window):
    (button,) = (b for b in window.panel.findChildren(Button) if b.kind == "gold" and b.isVisible())
    assert button is window.panel.page.gold
    return button


def more(window, name, choice):
    QTest.keyClick(find(window, name, QAbstractButton), Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    settle()
    pick(window, choice)


def test_from_two_names_through_a_conflict_to_the_next_night(app):
    window = app.play("fate")
    session = window.session
    click(window, "Start from The Night Ferry")
    type_into(window, "Add an aspect of the world", "The River Keeps Count")
    click(gold(window))
    assert gold(window).obstacle == "Add a character first. A name is enough."
    type_into(window, "Add players", "Ann, <b>Bo</b>")
    assert "What do you owe <b>Bo</b>" in words(window)
    type_into(window, "Character's name", "Wren")
    type_into(window, "High concept", "Pilot of the Dead")
    type_into(window, "Trouble", "Owes a Ghost")
    select(window, "Choose a spread", "The Daredevil")
    click(window, "Raise Quick")
    assert "would have +3 in place of +4" in words(window)
    click(window, "Lower Quick")
    click(window, "Add a stunt")
    click(dialog(window), "Action: attack")
    type_into(dialog(window), "Stunt name", "Boathook")
    click(window, "Sheet of <b>Bo</b>")
    type_into(window, "Trouble", "Seasick & Proud", enter=False)
    click(gold(window))

    type_into(window, "Add to the scene", "Thick Fog")
    type_into(window, "Add to the scene", "Toll Keeper", enter=False)
    click(window, "Villain")
    click(window, "Story")
    pick(window, "Start a physical conflict")
    load(window, *BLANK, *BLANK)
    click(window, "Roll against Toll Keeper")
    click(window, "Wren: Quick")
    click(window, "Stunt: Boathook")
    click(window, "Thick Fog")
    assert "Success with style: a hit for 6 shifts" in words(window)
    click(gold(window))
    click(window, "Box 2 + moderate")
    type_into(window, "Name the moderate", "Hooked")
    assert find(window, "Hooked").look.aspect.free == 1

    click(gold(window))
    load(window, 1, 1, 0, 0, *BLANK)
    click(window, "Toll Keeper: Forceful")
    assert str(session.view.roll.opposition.name) == "Wren"
    click(window, "Wren: Careful")
    click(gold(window))
    type_into(window, "Name the mild", "Soaked")
    assert marks(session.state.player(ANN)) == [False, False, True]

    click(window, "Seasick & Proud")
    type_into(window, "The complication", "He leans over the rail")
    click(window, "Wren")
    pick(window, "Concede, for 2 Fate Points")
    assert points(session) == [4, 4]
    click(window, "Wren: Fate Points")
    pick(window, "Take a Fate Point")

    window = app.reopen(window)
    press(window, "Ctrl+Shift+N")
    assert "Stress clears for Wren and Toll Keeper." in words(dialog(window))
    click(dialog(window), "Start the night")
    wren = window.session.state.player(ANN)
    assert (wren.out, wren.consequences, any(marks(wren))) == (False, [], False)
    assert (points(window.session), window.session.state.night) == ([3, 4], 2)
    assert "(He leans over the rail)" in "\n".join(window.session.log.public())


def test_the_main_loop_by_keyboard_alone(app):
    window = app.play("fate")
    session = window.session
    press(window, "Ctrl+Return")
    while window.focusWidget().accessibleName() != "Add players":
        press(window, "Tab")
    press(window, "A", ",", "B", "Return", "Ctrl+Return", "N", "F", "Return", "Esc", "K")
    load(window, *BLANK, *BLANK)
    press(window, "1", "Right", "Return", "X")
    press(QApplication.activePopupWidget(), "Up", "Return")
    press(window, "I")
    press(QApplication.activePopupWidget(), "Down", "Return")
    assert str(session.view.roll.verdict) == "Success with style: a hit for 4 shifts"
    press(window, "Ctrl+Return", "W", "Return")
    assert [wound.text for wound in session.state.player(BO).consequences] == ["w"]
    press(window, "Space", "C")
    press(QApplication.activePopupWidget(), "Down", "Right", "Return")
    press(window, "Ctrl+Return", "Shift+E", "Ctrl+Return")
    press(dialog(window), "Return")
    assert (points(session), session.state.scene_number) == ([2, 4], 2)


def test_a_roll_takes_one_click_and_can_be_reshaped_without_rerolling(app):
    window = app.play(in_play())
    load(window, -1, -1, -1, 0)
    click(window, "Difficulty: +3")
    click(window, "Ann: Clever")
    assert {"Next invoke: +2: 0%", "Next invoke: Reroll: 38%"} <= set(words(window).split("\n"))
    click(window, "Ann: Quick")
    click(window, "Acting side: +1")
    click(window, "Opposing side: −1")
    assert (window.session.view.roll.actor.total, window.session.view.roll.opposition.total) == (-1, 2)
    load(window, 1, 1, 0, 0)
    click(window, "Next invoke: Reroll")
    click(window, "Ann the Bold")
    click(window, "Action: Advantage")
    assert window.focusWidget().accessibleName() == "Name of the aspect or boost"
    type_into(window, "Name of the aspect", "Open Window")
    assert find(window, "Open Window").look.aspect.free == 1


def test_an_aspect_can_be_invoked_for_either_side_or_by_an_ally(app):
    session = in_play()
    add_aspect(session)
    window = app.play(session)
    load(window, *BLANK)
    click(window, "Ann: Clever")
    click(window, "Side of Difficulty")
    click(window, "On Fire")
    more(window, "On Fire", "Bo")
    roll = session.view.roll
    assert (roll.actor.total, roll.opposition.total, points(session), session.state.pool) == (5, 4, [3, 2], 1)


def test_real_dice_are_a_click_or_a_few_keys(app):
    window = app.play(in_play())
    click(window, "Real dice")
    click(window, "Roll against Rats")
    click(window, "Ann: Clever")
    click(window, "Dice total: −2")
    type_into(window, "The faces rolled", "++")
    assert "four faces" in window.notice.text
    type_into(window, "The faces rolled", "++0-")
    assert "Tie: done, at a minor cost" in words(window)


def test_a_roll_that_waits_for_real_dice_survives_a_restart(app):
    window = app.play(in_play())
    for name in ("Real dice", "Roll against Ogre", "Ann: Clever", "Dice total: +1"):
        click(window, name)
    window = app.reopen(window)
    press(window, "Ctrl+4")
    assert "What do the dice of Ogre add up to?" in words(window)
    load(window, -1, -1, 0, 0)
    click(gold(window))
    roll = window.session.state.roll
    assert (sum(roll.actor.dice), sum(roll.opposition.dice)) == (1, -2)


def test_each_of_two_compels_is_answered_with_its_own_complication(app):
    window = app.play(in_play())
    click(window, "Ann in Debt")
    type_into(window, "The complication", "The bailiff knocks", enter=False)
    click(window, "Bo in Debt")
    assert "A compel for Bo" in words(window)
    click(window, "Refuse")
    assert "A compel for Ann" in words(window)
    click(gold(window))
    assert points(window.session) == [4, 2]
    (line,) = (line for line in window.session.log.public() if "The bailiff knocks" in line)
    assert line.startswith("Ann")


def test_an_aspect_s_menu_leaves_out_what_does_not_apply(app):
    session = in_play()
    add_aspect(session)
    window, offered = app.play(session), {}
    for name in ("On Fire", "Ann the Bold"):
        find(window, name, QAbstractButton).offer()
        menu = QApplication.activePopupWidget()
        offered[name] = {entry.text() for entry in menu.actions()}
        menu.close()
    assert offered["On Fire"] - offered["Ann the Bold"] == {
        "Hide from the table",
        "Remove",
        "Put it on",
        "Carry it over to",
    }
    assert "Take one from the GM" not in offered["On Fire"]


def test_the_opposition_strikes_back_at_whoever_rolled_last(app):
    session = in_play()
    session.do(StartConflict())
    window = app.play(session)
    click(window, "Roll against Ogre")
    for chip, target in (
        ("Ann: Forceful", OGRE),
        ("Bo: Clever", OGRE),
        ("Rats: Bad", BO),
        ("Ogre: Clever", BO),
    ):
        load(window, -1, -1, 0, 0, *BLANK)
        click(window, chip)
        assert session.state.roll.opposition.character == target
        click(gold(window))


def test_a_contest_and_a_challenge(app):
    window = app.play(in_play())
    pick(window, "Start a contest")
    for name in ("Ogre", "Rats", "Start the contest"):
        click(dialog(window), name)
    for _ in range(2):
        load(window, *BLANK, *BLANK)
        for name in ("Ann: Clever", "Bo: Clever", "Enter +0", "Score the exchange"):
            click(window, name)
    assert "won the contest" in window.session.log.public()[-1]
    click(window, "End the contest")
    pick(window, "Start a challenge")
    assert not dialog(window).focusWidget().placeholderText()
    type_into(dialog(window), "Start a challenge", "Bail")
    assert window.focusWidget().accessibleName() == "Add a task"
    type_into(window, "Add a task", "Steer")
    load(window, *BLANK)
    click(window, "Ann: Clever")
    click(gold(window))
    assert "Next task: Steer" in words(window)
    click(window, "Challenge: Steer")
    pick(window, "Failure")
    assert gold(window).text() == "End the challenge"


def test_a_detail_its_veto_and_a_quiet_trouble(app):
    session = in_play()
    session.do(EndScene())
    session.do(EndScene())
    window = app.play(session)
    press(window, "S")
    select(dialog(window), "Who declares it", "Bo")
    type_into(dialog(window), "The detail", "It starts to rain")
    assert points(session) == [3, 2]
    click(window, "Veto")
    click(window, "Quiet trouble: Ann")
    select(window, "Proposed by", "Bo")
    click(gold(window))
    assert points(session) == [4, 2]
    assert [pill.accessibleName() for pill in find_all(window, "Quiet trouble")] == ["Quiet trouble: Bo"]


def test_preparing_a_scene_and_playing_it(app):
    window = app.play(in_play())
    session = window.session
    click(window, "Scenes")
    type_into(window, "Add to the scene", "Lurker", enter=False)
    click(window, "Villain")
    assert [str(foe.name) for foe in session.view.foes] == ["Ogre", "Rats ×4"]
    type_into(window, "Prepare a scene", "The Docks")
    for text, kind in (("6 sailors", "Mooks"), ("Trapdoor", "Hidden"), ("The Pier", "Zone")):
        type_into(window, "Add to the scene", text, enter=False)
        click(window, kind)
    click(window, "Sailors")
    pick(window, "Open the sheet")
    type_into(window, "Good at", "Brawling")
    click(window, "Mooks: less")
    click(window, "The scene")
    click(window, "Play it next")
    click(dialog(window), "End the scene")
    assert (session.view.scene, session.view.aspects, str(session.view.foes[0].name)) == (
        "The Docks",
        [],
        "Sailors ×5",
    )
    click(window, "Zone: The Pier")
    pick(window, "Move Ann here")
    click(window, "Trapdoor")
    pick(window, "Reveal")
    assert (session.view.characters[0].zone, str(session.view.aspects[0].text)) == ("The Pier", "Trapdoor")


def test_a_milestone_is_played_on_the_sheets(app):
    window = app.play(in_play())
    press(window, "Ctrl+Shift+M")
    click(dialog(window), "Milestone: Significant")
    assert "+1 to one approach" in words(dialog(window))
    click(dialog(window), "Reach it")
    for name in ("Clever +3", "Quick +1", "Raise Quick"):
        click(window, name)
    assert "has had that from this milestone" in find(window, "Raise Careful").obstacle
    click(gold(window))
    assert find(window, "Ann: Quick 4")


def test_hiding_secrets_covers_the_opposition_s_hit_and_the_coming_scenes(app):
    session = in_play()
    session.do(DealHit(character=RATS, shifts=2))
    window = app.play(session)
    press(window, "Esc")
    assert "Box 2" not in words(window)
    click(gold(window))
    assert "Box 2" in words(window)
    window = app.play(example("fate"))
    press(window, "Esc")
    for keys in ("Ctrl+1", "Ctrl+3", "Ctrl+4", "V", "Ctrl+Shift+E"):
        press(window, keys)
        shown = words(window) + "".join(
            box.currentText() for box in window.findChildren(QComboBox) if box.isVisible()
        )
        assert not [secret for secret in ("Seawater", "Porter", "Cellar", "Cannot Raise") if secret in shown]


def test_sheets_print_with_the_licence_notice(app, tmp_path):
    window = app.play(example("fate"))
    save_pdf(Printout("Sheets", sheets(window.host), "#7aa7ff"), "Letter", tmp_path / "sheets.pdf")
    assert b"/Count 4" in (tmp_path / "sheets.pdf").read_bytes()
    assert str(NOTICE) in " ".join((RESOURCES / "rules" / "fate.md").read_text(encoding="utf-8").split())


@pytest.mark.parametrize(
    "move", [DealHit(character=ANN, shifts=4), StartRoll(character=ANN, method="clever", real=True)]
)
def test_a_box_that_took_the_focus_lets_undo_and_escape_through(app, move):
    window = app.play(in_play())
    window.session.do(move)
    assert isinstance(window.focusWidget(), QLineEdit)
    press(window, "Ctrl+Z")
    assert (window.session.state.hit, window.session.state.roll) == (None, None)
    press(window, "Ctrl+Y")
    assert isinstance(window.focusWidget(), QLineEdit)
    press(window, "Esc", "Esc", "H")
    assert not window.host.secrets_hidden


def test_refused_words_on_a_sheet_that_is_undone_do_no_harm(app):
    window = app.play("fate")
    click(gold(window))
    type_into(window, "Add players", "Ann")
    type_into(window, "Trouble", "w" * 201)
    assert "up to 200 characters" in window.notice.text
    pick(window, "Undo")
    assert "Who is at the table?" in words(window)


def test_the_box_keeps_the_focus_after_adding_opposition(app):
    window = app.play(in_play())
    entry = find(window, "Add to the scene", QLineEdit)
    QTest.keyClicks(entry, "3 crows")
    click(window, "Mooks")
    assert window.session.state.scene.foes[-1].name == "Crows"
    assert window.focusWidget() is entry


def test_an_opponent_waits_off_stage_as_a_card_that_is_secret(app):
    window = app.play(example("fate"))
    window.host.hide_secrets(True)
    assert "Off stage" not in str(words(window))
    press(window, "H")
    click(window, "Off stage: The Porter")
    pick(window, "Bring on stage")
    assert "The Porter" in [str(foe.name) for foe in window.host.view.foes]


def test_notes_are_written_at_the_table_and_stay_with_their_scene(app):
    window = app.play(in_play())
    notes = find(window, "Scene notes", QPlainTextEdit)
    notes.setFocus()
    QTest.keyClicks(notes, "The ogre is lonely")
    click(window, "End scene…")
    assert window.session.state.scene.notes == "The ogre is lonely"
    click(dialog(window), "End the scene")
    assert find(window, "Scene notes", QPlainTextEdit).toPlainText() == ""
