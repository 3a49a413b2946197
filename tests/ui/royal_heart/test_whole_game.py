"""Whole evenings, played with the mouse and with the keyboard."""

from PySide6.QtWidgets import QApplication

from royaltable.storage.sessions import catalog
from tests.support.app import activate, click, dialog, find, press, reach, select, type_into, words


def pools(window):
    return [suitor.pool for suitor in window.session.view.suitors]


def roll_with_real_dice(window, **successes):
    click(window, "End the Scene")
    for name, hits in successes.items():
        for _ in range(hits):
            click(window, f"{name}'s pool: more")
        click(window, f"{name}: Purity")
        type_into(window, f"{name}: successes", str(hits))
    click(window, "Close the Scene")


def test_an_evening_in_two_halves(app):
    launcher = app.windows.show_launcher()
    click(launcher, "New game of To Win the Royal Heart")
    window = app.windows.games[0]
    window.resize(1280, 720)
    activate(window)

    type_into(window, "Add players", "Ann, Bo")
    click(window, "Purity: 3")
    click(window, "The Masked Ball")
    click(window, "Surprise me")
    type_into(window, "What is your pet", "A goose. Everyone.")
    click(window, "Choose Suitors")
    click(window, "Court Jester")
    click(window, "Next: Bo")
    assert not find(window, "Court Jester").isEnabled()
    click(window, "Black Knight")
    select(window, "Bo: die", "d20")
    click(window, "Begin the game")

    click(window, "The Masked Ball")
    click(dialog(window), "Play this Scene")
    assert "A thousand candles" in words(window)
    click(window, "Start the Scene")
    assert window.session.timer.running
    click(window, "Ann: Princess laughs")
    click(window, "Ann: Burp")
    click(window, "Ann: Jingle")
    click(window, "Ann: Jingle")
    click(window, "Give Favor to Bo")
    assert pools(window) == [3, 0]

    path, state = window.file.path, window.session.state
    window = app.reopen(window)
    assert catalog.listing(path).progress == "Scene 1 of 3"
    assert window.session.state == state
    assert not window.session.timer.running
    assert "Purity 3" not in words(window)
    press(window, "H")
    assert "Purity 3" in words(window)

    press(window, "Ctrl+Z", "Ctrl+Y", "Ctrl+Return")
    assert "Favor to spend first? Bo" in words(window)
    click(window, "Bo: Favor, Spend")
    click(window, "Ann: Purity")
    click(window, "Bo: Purity")
    press(window, "R")
    type_into(window, "Ann: faces", "6 6")
    assert window.notice.text == "This roll has 3 dice, and you gave 2 faces."
    assert find(window, "Ann: faces").text() == "6 6"
    type_into(window, "Ann: faces", "665")
    type_into(window, "Bo: faces", "11")
    assert [seat.affection for seat in window.session.state.players] == [0, -2]
    click(window, "Close the Scene")

    for ann, bo in ((4, 5), (3, 4)):
        click(window, "Play the next Scene")
        click(window, "Start the Scene")
        roll_with_real_dice(window, Ann=ann, Bo=bo)
    assert window.session.view.played[-1] == "The Royal Wedding"
    assert "are tied" in words(window)
    click(window, "Proclaim…")
    assert "torn" not in words(dialog(window))
    click(dialog(window), "Proclaim")
    click(dialog(window), "Black Knight (Bo)")
    assert catalog.listing(path).progress == "Won by Bo"
    click(window, "Play again")
    assert (window.session.view.phase, [one.player for one in window.session.view.suitors]) == (
        "prepare",
        ["Ann", "Bo"],
    )


def test_an_evening_by_keyboard_alone(app):
    window = app.play("royal-heart")
    reach(window, "Add players")
    press(window, "A", ",", "B", "Return", "Ctrl+Return")
    reach(window, "Court Jester")
    press(window, "Space")
    reach(window, "Draw the rest by lot")
    press(window, "Return", "Ctrl+Return")
    for _ in range(3):
        press(window, "Ctrl+Return", "Ctrl+Return")
        reach(window, "a: Princess laughs")
        press(window, "Space", "Down", "Space", "Right")
        assert pools(window) == [4, 0]
        assert QApplication.focusWidget().accessibleName().startswith("b: ")
        press(window, "Ctrl+Return")
        reach(window, "a: Purity")
        press(window, "Space", "Right", "Space", "Ctrl+Return", "Ctrl+Return")
    press(window, "Ctrl+Return")
    press(dialog(window), "Return")
    assert window.session.view.standings[0].name == "Court Jester"
    assert window.session.view.phase == "over"
