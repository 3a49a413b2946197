"""With a pseudo-language loaded, no English is left but what users and settings wrote."""

import gettext
from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QMenu, QWidget

from royaltable import messages
from royaltable.core.recap import recap
from royaltable.games.registry import GAMES
from royaltable.storage.settings.library import load_library
from royaltable.ui.kit.paint.canvas import Canvas
from tests.support import pseudo
from tests.support.app import click, pixels
from tests.support.bots import attempt, each_phase, example, new_session, next_move
from tests.support.monkey import move_along, something_to_click

every_game = pytest.mark.parametrize("game", GAMES)


class Reader:
    """Gathers every word that is painted, or offered to a pointer or a screen reader."""

    def __init__(self):
        self.texts = set()
        self.written = {"Game night", *pseudo.written_in(list(load_library().settings.values()))}

    def follow(self, session):
        self.written |= {*pseudo.written_in(session.state), *session.log.names.values()}

    def read(self, window):
        for widget in [window, *window.findChildren(QWidget)]:
            if isinstance(widget, QMenu):
                widget.aboutToShow.emit()
                self.texts |= {text for entry in widget.actions() for text in (entry.text(), entry.toolTip())}
                widget.aboutToHide.emit()
            elif widget.isVisible():
                self.texts |= {widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()}
                self.texts |= {widget.windowTitle(), widget.property("placeholderText") or ""}
                if isinstance(widget, QLabel):
                    self.texts.add(widget.text())
                if isinstance(widget, QComboBox):
                    self.texts |= set(map(widget.itemText, range(widget.count())))
                if widget.isWindow():
                    pixels(widget)

    def english(self):
        assert len(self.texts) > 20
        return pseudo.english_in(self.texts, self.written)


@pytest.fixture
def reader(monkeypatch):
    reader, draw = Reader(), Canvas.text

    def text(canvas, rect, words, *args, **options):
        reader.texts.add(words)
        return draw(canvas, rect, words, *args, **options)

    monkeypatch.setattr(Canvas, "text", text)
    messages.speak(pseudo.language())
    yield reader
    messages.speak(gettext.NullTranslations())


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
