from fractions import Fraction
from itertools import product

import pytest
from PySide6.QtWidgets import QWidget

from royaltable.games import economies
from royaltable.ui.games.economies import EconomiesPage
from royaltable.ui.kit.help import show_help
from tests.support.app import click, dialog, photograph, settle


@pytest.mark.parametrize("difficulty", economies.DIFFICULTIES)
def test_a_fate_point_is_worth_what_counting_every_roll_says(difficulty):
    totals = [sum(faces) + 2 for faces in product((-1, 0, 1), repeat=4)]
    wins = sum(first + 2 >= difficulty or second >= difficulty for first, second in product(totals, totals))
    alone = Fraction(sum(total >= difficulty for total in totals), 81)
    assert economies.fate_point(2, difficulty) == (alone, Fraction(wins, 81**2))


@pytest.mark.parametrize("sides", economies.TRAIT_DICE)
def test_a_benny_is_worth_what_counting_every_roll_says(sides):
    rolls = list(product(range(1, sides + 1), range(1, 7)))
    wins = sum(max(one) >= 4 or (one != (1, 1) and max(two) >= 4) for one, two in product(rolls, rolls))
    assert economies.benny(sides, 4).with_token == Fraction(wins, len(rolls) ** 2)


def test_the_charts_follow_the_approach_and_the_die(app):
    parent = QWidget()
    show_help(parent, "Help", {"Economies": EconomiesPage}, "Economies")
    settle()
    window = dialog(parent)
    page = window.findChild(EconomiesPage)
    photograph(window, "economies")
    assert page.bennies.bars["4"].alone == Fraction(13, 16)
    click(window, "Trait die: d4")
    click(window, "Approach: +0")
    assert "4: 63%, or 83% with it" in page.bennies.accessibleDescription()
    assert page.fate.bars["+6"] == (0, Fraction(1, 81))
    window.close()
