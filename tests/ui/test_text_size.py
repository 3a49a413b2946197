"""Changing the text size in mid-game gives the window that opening it at that size would."""

import pytest
from PySide6.QtWidgets import QWidget

from royaltable.games.registry import GAMES
from royaltable.ui.kit import theme
from tests.support.app import dialog, pick, settle
from tests.support.bots import each_phase, example


def places(root):
    settle()
    return [
        (type(widget).__name__, widget.accessibleName(), widget.width(), widget.height())
        for widget in root.findChildren(QWidget)
        if widget.isVisible()
    ]


def set_size(app, size):
    app.preferences.text_size = size
    theme.apply(app.preferences)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("before", "after"), [(100, 150), (150, 100)])
def test_every_page_is_laid_out_afresh(app, game, before, after):
    for phase, session in each_phase(game):
        set_size(app, before)
        window = app.play(session)
        window.resize(1800, 1000)
        settle()
        pick(window, f"{after}%")
        changed = places(window.panel)
        window.close()
        window = app.play(session)
        window.resize(1800, 1000)
        assert changed == places(window.panel), phase
        window.close()


def test_an_open_dialog_grows_with_its_text(app):
    window = app.play(example("bennies"))
    pick(window, "House rules…")
    width = dialog(window).width()
    set_size(app, 130)
    settle()
    assert dialog(window).width() == pytest.approx(width * 1.3, abs=1)
