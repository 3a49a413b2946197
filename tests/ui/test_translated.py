"""With a pseudo-language loaded, no English is left but what users and settings wrote."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from royaltable.core.recap import recap
from royaltable.games.registry import GAMES
from tests.support import pseudo
from tests.support.app import click
from tests.support.bots import attempt, each_phase, example, new_session, next_move
from tests.support.monkey import move_along, something_to_click

every_game = pytest.mark.parametrize("game", GAMES)


def test_the_search_finds_english_and_passes_over_users_text():
    texts = [pseudo.accented("{who} rolls 2d6").replace("{who}", "Ann"), "Ann rolls", "Anne"]
    assert pseudo.english_in(texts, ["Ann"]) == ["Ann rolls", "Anne"]


@every_game
def test_every_phase_is_translated(app, reader, game):
    for _, session in each_phase(game):
        # Older lines may quote text that has since left the state; the rules' own test reads them all.
        session.log.lines.clear()
        reader.follow(session)
        window = app.play(session)
        reader.read(app.table(window))
        for real_dice in (False, True):
            window.host.use_real_dice(real_dice)
            window.host.hide_secrets(real_dice)
            reader.read(window)
        window.host.use_real_dice(False)
        window.close()
    assert reader.english() == []


@every_game
def test_whatever_clicking_reaches_is_translated(app, reader, game):
    window, rng = app.play(example(game)), Random(4)
    window.session.log.lines.clear()
    for _ in range(120):
        reader.follow(window.session)
        if steps := [step for step in window.panel.steps() if step.go and rng.random() < 0.05]:
            steps[0].go()
        if button := something_to_click(window, rng):
            click(button)
        reader.follow(window.session)
        reader.read(window)
        if popup := QApplication.activePopupWidget():
            reader.read(popup)
        move_along(window, rng)
    assert reader.english() == []


@every_game
def test_refusals_log_lines_undo_labels_and_recaps_are_translated(reader, game):
    for seed in range(4):
        session, rng = new_session(game, seed), Random(seed)
        for _ in range(400):
            command = next_move(session, rng)
            reader.written |= set(pseudo.written_in(command))
            reader.texts |= {attempt(session, command) or "", str(command.label)}
            reader.follow(session)
            reader.texts |= {
                str(say(session.view)) for say in (session.game.progress, session.game.house_rules)
            }
        reader.texts |= set(map(session.log.text, session.log.lines))
        reader.texts |= set(recap(session, "Game night").replace("\\", "").splitlines())
    assert reader.english() == []


def test_the_launcher_and_the_dice_window_are_translated(app, reader):
    for game in GAMES:
        window = app.play(example(game), name="Game night")
        reader.follow(window.session)
        window.game.saver.soon()
        window.close()
    reader.read(app.windows.show_launcher())
    reader.read(app.windows.show_dice())
    assert reader.english() == []
