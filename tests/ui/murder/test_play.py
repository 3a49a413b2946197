import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from royaltable.games.murder.terms import PRESETS
from royaltable.ui.kit import theme
from tests.games.murder.party import NAMES, Party
from tests.support.app import click, dialog, find, pick, pixels, press, select, settle, type_into, words
from tests.ui.murder.host import LEFT, Host


def seated(window):
    return [chair.name for chair in window.session.view.chairs]


def call_off(host):
    host.click("Call it off")
    click(dialog(host.window), "Call it off")


def test_a_known_roster_reaches_the_first_slip_in_one_click_from_the_seats(app):
    app.preferences.roster = NAMES[:4]
    window = app.play("murder")
    click(window.panel, "Deal to last time")
    assert find(window.panel, "Hold to look: Ann")


def test_setting_up(app):
    window = app.play("murder")
    assert find(window.panel, "Deal").accessibleDescription() == "Murder needs at least 3 players."
    type_into(window.panel, "Add players", "Ann, Bo; Cy, Di")
    for name in "Rules: Lively", "Slips: On paper", "Keep score":
        click(window.panel, name)
    assert window.session.view.setup.rules == PRESETS["lively"]
    click(window.panel, "One bullet")
    select(window.panel, "Hidden gun", "It is deadly, unless")
    assert "firing voids the note, one bullet, restless, scoring, on paper" in words(window)


def test_seats_move_by_dragging_by_keys_and_by_menu(app):
    window = app.play(Party(NAMES[:4]).session)
    ann, cy = find(window.panel, "Ann:"), find(window.panel, "Cy:")
    grip = QPoint(20, 20)
    QTest.mousePress(ann, LEFT, pos=grip)
    QTest.mouseMove(ann, cy.pos() - ann.pos() + grip)
    QTest.mouseRelease(ann, LEFT, pos=grip)
    settle()
    assert seated(window) == ["Bo", "Cy", "Ann", "Di"]
    assert QApplication.activePopupWidget() is None
    cy.setFocus()
    press(window, "Shift+Right", "Shift+Right")
    assert seated(window) == ["Bo", "Ann", "Di", "Cy"]
    press(window, "Del")
    click(window.panel, "Bo:")
    pick(window, "Move anticlockwise")
    assert seated(window) == ["Ann", "Di", "Bo"]


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("shot", "The Bystanders win"),
        ("backfired", "The Bystanders win"),
        ("last_two", "The Murderer wins"),
        ("called_off", "Called off"),
    ],
)
@pytest.mark.parametrize("medium", ["screen", "paper"])
def test_a_whole_game_to_each_ending(app, medium, ending, verdict):
    host, paper = Host(app, Party(NAMES[:4], "Cy", "Ann", medium)), medium == "paper"

    def read(name, answer):
        host.first_note()
        host.click(*([f"{name}:", answer] if paper else ["Read the rest"]))

    roles = host.draw()
    assert roles == ({} if paper else {"Ann": "gun", "Bo": "bystander", "Cy": "knife", "Di": "bystander"})
    host.write("Di")
    read("Di", "No gun")
    assert str(host.view.read_aloud[0]) in words(host.panel)
    host.click("Round 2")
    if ending == "called_off":
        call_off(host)
        host.seat(*["Cy", "Ann"] * paper)
    else:
        victim = "Ann" if ending == "backfired" else "Bo"
        host.write(victim)
        if ending == "shot":
            host.click("Shoot", "Ann:", "Cy:", "Yes, the Murderer" if paper else "Fire")
        else:
            read(victim, "Yes, the gun" if victim == "Ann" else "No gun")
            host.seat(*["Cy"] * paper)
        host.click("The whole story")
    assert host.view.ending == ending
    assert f"{verdict}. Knife: Cy. Gun: Ann." in words(host.panel)
    assert "Round 1: No shot. Cy named Di, who was stabbed." in words(host.panel)
    host.click("Deal again")
    assert (host.view.game, host.view.phase) == (2, "draw")


def test_a_whole_game_by_keyboard(app):
    host = Host(app, Party(NAMES[:3]))
    window = host.window
    press(window, "Ctrl+Return")
    for _ in range(3):
        host.wait(1)
        press(window, "Space")
        host.wait(2)
        press(window, "Return")
    press(window, "Space", "G", "Tab", "Tab", "Return", "Space")
    assert host.view.name(host.view.gun_holder) == "Bo"
    press(window, "Space", "Space")
    for _ in range(3):
        host.wait(1)
        press(window, "Space", "Tab", "Return")
        host.wait(3)
        press(window, "Ctrl+Return")
    press(window, "G", "Tab", "Return", "Ctrl+Return", "Space", "Space")
    assert host.view.story.murderer == "Ann"
    press(window, "C")
    assert host.view.phase == "seat"


def test_on_paper_an_impossible_entry_is_explained_and_a_mistake_is_undone(app):
    host = Host(app, Party(medium="paper").draw().round(note="Ed"))
    host.write()
    host.first_note()
    host.seat("Ed")
    assert host.window.notice.text == "Ed died in an earlier round, so no note can name them."
    host.click("Di:", "No gun")
    press(host.window, "Ctrl+Z", "Ctrl+Z")
    host.click("Every note says Innocent")
    assert host.party.dead() == ["Ed"]


def test_each_speaker_gets_a_fresh_timer_that_never_makes_a_move(app):
    host = Host(app, Party().draw())
    timer = host.window.session.timer
    pick(host.window, "15 s a speech")
    press(host.window, "Space")
    host.wait(15)
    assert (timer.cue, host.view.name(host.view.turn)) == ("over", "Bo")
    press(host.window, "Space")
    assert (timer.running, timer.reading) == (True, "0:15")
    press(host.window, "W")
    assert not timer.running


def test_a_seat_offers_its_own_moves(app):
    host = Host(app, Party().draw())
    host.seat("Bo")
    pick(host.window, "Show the gun")
    host.click("I show the gun")
    assert "holds the Gun" in find(host.panel, "Bo:").accessibleName()


def test_a_dead_players_seat_says_why_it_cannot_be_picked(app):
    host = Host(app, Party().draw().round(note="Ed"))
    host.click("Show the gun", "Ed:")
    assert host.window.notice.text == "Ed is already dead."
    assert not host.can("Pick a seat")


def test_a_player_called_innocent_can_be_told_from_the_word(app):
    host = Host(app, Party(["Ann", "Bo", "Innocent"]).draw())
    host.click("Skip to the notes")
    assert sorted(host.open_note()) == ["Bo", "Innocent", "Innocent (the player)"]


def test_a_slip_unfolds_and_the_hat_can_be_passed_once_the_wait_is_over(app, qtbot):
    app.preferences.animations = True
    theme.apply(app.preferences)
    host = Host(app, Party())
    host.click("Deal")
    host.wait(1)
    folded = pixels(host.slip)
    with host.holding():
        assert pixels(host.slip) != folded
    assert pixels(host.slip) == folded
    host.window.session.clock.advance(2)
    qtbot.waitUntil(lambda: host.can("Pass to Bo"))


def test_a_new_game_is_ready_for_names_to_be_typed(app):
    window = app.play("murder")
    press(window, "T", "D", "Return")
    assert [name.lower() for name in seated(window)] == ["td"]


def test_a_double_click_makes_one_move(app):
    def double_click(name):
        button = find(host.panel, name)
        spot = button.mapTo(host.window, button.rect().center())
        QTest.mouseDClick(host.window.windowHandle(), LEFT, pos=spot)
        settle()

    host = Host(app, Party(NAMES[:4]).draw())
    double_click("Next speaker")
    assert host.view.name(host.view.turn) == "Bo"
    for _ in range(2):
        double_click("Next speaker")
    assert host.view.phase == "speak"
    host.party.write().shoot("Ann")
    settle()
    double_click("The whole story")
    assert host.view.phase == "over"
