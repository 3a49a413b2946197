from itertools import product
from typing import get_args

import pytest
from PySide6.QtGui import QTextDocument

from royaltable.ui.games.registry import SCREENS
from royaltable.ui.kit.paint.colours import contrast, palette
from royaltable.ui.kit.paint.type import BODY, fit
from royaltable.ui.kit.widgets.button import Button, ButtonKind
from royaltable.ui.kit.words import tooltip

SURFACES = ("window", "panel", "card", "raised", "hover", "secret", "wash")
INKS = ("text", "muted", "gold_text", "accent_text", "secret_text", "good", "bad")


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
@pytest.mark.parametrize("dark", [True, False])
@pytest.mark.parametrize(
    "accent", [*(entry.accent for entry in SCREENS.values()), "#000080", "#ffff00", "nonsense"]
)
def test_all_text_has_enough_contrast(dark, accent, high_contrast, least):
    tones = palette(dark, accent, high_contrast)
    pairs = [*product(INKS, SURFACES), ("on_gold", "gold"), ("on_accent", "accent"), ("ink", "paper")]
    assert [(ink, ground) for ink, ground in pairs if contrast(tones[ink], tones[ground]) < least] == []


def test_a_tooltip_shows_markup_as_text(qapp):
    document = QTextDocument()
    document.setHtml(tooltip("<h1>Tom & Jerry"))
    assert document.toPlainText().strip() == "<h1>Tom & Jerry"


def test_an_ampersand_is_no_shortcut(qapp):
    assert Button("Tom &Jerry").shortcut().isEmpty()


def test_a_line_that_ends_at_a_hyphen_splits_no_word(qapp):
    width = int(fit("Wilhelmina", BODY, 999).lines[0][1]) + 10
    assert not fit("Eleonora-Wilhelmina", BODY, width, 2).splits_a_word
    assert fit("EleonoraWilhelmina", BODY, width, 2).splits_a_word


@pytest.mark.parametrize("text", ["😀 " * 30, "W" * 90, "محمد عبد الله " * 6])
def test_wrapping_loses_no_character_and_eliding_says_so(qapp, text):
    run = fit(text, BODY, 120, 0)
    assert "".join(line for line, _ in run.lines).replace(" ", "") == text.replace(" ", "")
    assert max(width for _, width in run.lines) <= 121
    cut = fit(text, BODY, 120, 2)
    assert (len(cut.lines), cut.whole) == (2, False)


def test_a_name_that_is_cut_keeps_its_number():
    ((line, width),) = fit("Saltmarsh Lanternbearer 12", BODY, 100).lines
    assert line.endswith("… 12")
    assert width <= 101


@pytest.mark.parametrize("kind", get_args(ButtonKind))
@pytest.mark.parametrize("icon_only", [False, True])
def test_a_button_that_cannot_be_pressed_looks_it(app, qtbot, kind, icon_only):
    button = Button("Raise", kind=kind, icon="plus", icon_only=icon_only)
    qtbot.addWidget(button)
    enabled = button.grab().toImage()
    button.block("It is as high as it goes.")
    assert button.grab().toImage() != enabled
