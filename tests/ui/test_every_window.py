"""What must hold for every game's window, in every phase."""

import re
from random import Random

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from royaltable import paths
from royaltable.core.recap import recap
from royaltable.core.roster import RenamePlayer
from royaltable.games.registry import GAMES
from royaltable.storage.sessions.session_file import SessionFile
from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.button import Button
from royaltable.ui.kit.widgets.focus import controls
from royaltable.ui.kit.window import FRAME
from tests.support.app import (
    activate,
    click,
    dialog,
    fits,
    in_sight,
    photograph,
    pixels,
    press,
    settle,
    type_into,
    undressed,
    words,
)
from tests.support.bots import attempt, each_phase, example, next_move, twin
from tests.support.monkey import move_along, something_to_click
from tests.support.screen_reader import unreadable

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_every_phase_fits_a_laptop_and_names_its_controls(app, game):
    for phase, session in each_phase(game):
        window = app.play(session)
        photograph(window, f"{game}-{phase}")
        assert fits(window), phase
        assert (window.width(), window.height()) == (1280, 720)
        assert [control for control in controls(window) if not control.accessibleName()] == [], phase
        buttons = [button for button in window.panel.findChildren(QAbstractButton) if button.isVisible()]
        mute = [b.accessibleName() for b in buttons if not b.isEnabled() and not b.accessibleDescription()]
        assert mute == [], f"disabled in {phase} without saying why"
        assert [b.accessibleName() for b in buttons if b.isEnabled() and b not in controls(window)] == []
        photograph(app.table(window), f"{game}-{phase}-table")
        window.close()


@pytest.mark.parametrize(("screen", "text_size"), [((1366, 768), 150), ((1024, 600), 100)])
def test_every_phase_fits_a_small_screen_with_its_gold_button_in_sight(app, game, screen, text_size):
    app.preferences.text_size = text_size
    theme.apply(app.preferences)
    size = QSize(*screen) - FRAME
    for phase, session in each_phase(game):
        window = app.play(session)
        window.resize(size)
        for hidden in (False, True, False):
            window.host.hide_secrets(hidden)
            settle()
            photograph(window, f"small-{screen[0]}-{game}-{phase}")
            assert window.size() == size, phase
            assert window.minimumSizeHint().boundedTo(size) == window.minimumSizeHint(), phase
            assert window.panel_area.area.horizontalScrollBar().maximum() == 0, phase
            assert in_sight(window.status), phase
            gold, stand_in = window.panel.page.gold, window.panel_area.stand_in
            if gold and gold.isVisible() and not in_sight(gold):
                assert in_sight(stand_in), phase
                assert stand_in.accessibleName() == gold.accessibleName(), phase
        window.close()


def test_whatever_shows_words_or_takes_a_click_has_a_role_and_a_name(app, game):
    for phase, session in each_phase(game):
        window = app.play(session)
        for _ in range(2):
            assert unreadable(window) == [], phase
            window.host.hide_secrets(True)
        window.close()


def test_what_qt_paints_wears_the_theme(app, game):
    for phase, session in each_phase(game):
        window = app.play(session)
        assert undressed(window) == [], phase
        window.resize(800, 500)
        assert undressed(window) == [], phase
        window.close()


def test_each_page_names_its_gold_button(app, game):
    for phase, session in each_phase(game):
        window = app.play(session)
        for _ in range(2):
            shown = [b for b in window.panel.findChildren(Button) if b.kind == "gold" and b.isVisible()]
            named = window.panel.page.gold
            assert named in shown if shown else not (named and named.isVisible()), phase
            press(window, "H")
        window.close()


def test_swapped_secrets_change_no_pixel_while_they_are_hidden(app, game):
    def seen(session):
        window = app.play(session)
        press(window, "Esc", "Esc")
        shown = [window.windowTitle(), words(window), pixels(window)]
        shown.append(
            [button.toolTip() for button in window.findChildren(QAbstractButton) if button.isVisible()]
        )
        shown.append(pixels(app.table(window)))
        window.game.saver.give_up()
        window.close()
        return shown

    for phase, session in each_phase(game):
        other = twin(session, Random(phase))
        other.log, other.undo_steps = session.log, session.undo_steps
        assert seen(session) == seen(other), phase


def test_the_window_keeps_up_with_random_play_and_undo(app, game):
    window, rng = app.play(game), Random(5)
    table = app.table(window)
    for step in range(200):
        attempt(window.session, next_move(window.session, rng))
        if step % 7 == 0 and window.session.undo_steps:
            window.session.undo()
        if step % 11 == 0:
            window.host.hide_secrets(not window.host.secrets_hidden)
        if step % 17 == 0:
            window.host.use_real_dice(not window.host.real_dice)
        settle()
    press(window, "Esc", "Esc")
    state, shown = window.session.state, pixels(table)
    window = app.reopen(window)
    assert window.session.state == state
    assert pixels(app.table(window)) == shown


def test_a_new_game_takes_typing_without_a_click(app, game):
    window = app.play(game)
    press(window, *"THE", "Return")
    assert '"the"' in window.session.snapshot.lower()
    assert not window.host.secrets_hidden


def test_a_large_window_shrinks_back_to_a_laptop(app, game):
    for phase, session in each_phase(game):
        window = app.play(session)
        for size in ((1920, 1080), (1280, 720)):
            window.resize(*size)
            settle()
            assert fits(window), (phase, size)
        window.close()


def test_numbers_below_zero_are_logged_with_a_minus_sign(game):
    session, rng = example(game), Random(3)
    for _ in range(900):
        attempt(session, next_move(session, rng))
    said = map(session.log.text, session.log.lines)
    assert [line for line in said if re.search(r"\s-\d", line)] == []


def test_no_two_actions_share_a_key_and_f1_opens_the_rules(app, game):
    window = app.play(example(game))
    keys = [key.toString() for action in window.findChildren(QAction) for key in action.shortcuts()]
    assert sorted(keys) == sorted(set(keys))
    press(window, "F1")
    rules = dialog(window)
    activate(rules)
    for name in rules.tabs.buttons:
        rules.turn_to(name)
        photograph(rules, f"{game}-help-{name[:8]}")
    assert "Keys" in rules.tabs.buttons


def test_random_clicking_raises_nothing_and_loses_nothing(app, game):
    window, rng = app.play(example(game)), Random(3)
    for _ in range(250):
        if button := something_to_click(window, rng):
            click(button)
        move_along(window, rng)
    assert len(window.session.log.lines) > len(example(game).log.lines)
    assert SessionFile.open(window.file.path).session.state == window.session.state


def test_awkward_names_stay_text_and_clip_nothing(app, game):
    names = [
        "<h1>Bo</h1>",
        "W" * 40,
        "Tom & Jerry",
        "../CON",
        "*Di*",
        "😀 {name} %s",
        "محمد عبد الله",
        "名" * 40,
    ]
    for phase, session in each_phase(game, seed=1):
        # A bot may have given one of these names to someone further down the table.
        for player in session.state.players:
            session.do(RenamePlayer(player=player.id, name=player.id))
        for player, name in zip(session.state.players, names, strict=False):
            session.do(RenamePlayer(player=player.id, name=name))
        window = app.play(session, name="../CON")
        photograph(window, f"names-{game}-{phase}")
        photograph(app.table(window), f"names-{game}-{phase}-table")
        assert fits(window), phase
        assert window.file.path.parent == paths.sessions()
        for widget in window.findChildren(QWidget):
            assert "<h1>" not in widget.toolTip()
            assert not isinstance(widget, QLabel) or widget.textFormat() == Qt.TextFormat.PlainText
            assert not isinstance(widget, QAbstractButton) or widget.shortcut().isEmpty()
        assert "<h1>" not in recap(session, "<h1>")
        window.close()


def test_the_game_menu_fits_a_laptop_and_ends_as_in_every_game(app, game):
    window = app.play(example(game))
    (menu,) = (entry.menu() for entry in window.menuBar().actions() if entry.text() == "&Game")
    assert menu.sizeHint().height() < 680
    names = [entry.text() for entry in menu.actions() if entry.text() not in ("Go to", "Print")]
    assert names[-2:] == ["Seat a latecomer…", "House rules…"]


def test_a_latecomer_is_seated_by_the_same_key(app, game):
    window = app.play(example(game))
    press(window, "Ctrl+L")
    type_into(dialog(window), "The player's name" if game == "royal-heart" else "Seat a latecomer", "Zed")
    assert window.session.state.players[-1].name == "Zed"
