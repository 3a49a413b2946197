import pytest

from royaltable.games.registry import GAMES
from tests.support.app import click, dialog, find, type_into, words


def at_the_roster(app, game):
    window = app.play(game)
    if game == "fate":
        click(window, "Characters")
    return window


def names(window):
    return [player.name for player in window.session.state.players]


@pytest.mark.parametrize("game", GAMES)
def test_a_numbered_list_from_word_seats_only_the_names(app, game):
    window = at_the_roster(app, game)
    type_into(window, "Add players", "1.\tAnn\r\n2.\tBo\r\n3.\tCy")
    assert names(window) == ["Ann", "Bo", "Cy"]


def test_two_readings_are_shown_and_the_host_picks(app):
    window = at_the_roster(app, "bennies")
    type_into(window, "Add players", "Smith, Ann\nJones, Bo")
    assert names(window) == []
    click(dialog(window), "Ann Smith · Bo Jones")
    assert names(window) == ["Ann Smith", "Bo Jones"]


def test_thousands_of_names_are_refused_and_stay_in_the_box(app):
    window = at_the_roster(app, "bennies")
    type_into(window, "Add players", "\n".join(f"P{number}" for number in range(5000)))
    assert "far more names" in words(dialog(window))
    box = find(window, "Add players")
    assert (names(window), box.text().split()[-1]) == ([], "P4999")
    box.clear()


def test_the_addresses_of_an_email_are_not_players(app):
    window = at_the_roster(app, "bennies")
    type_into(window, "Add players", "Ann Lee <ann@example.org>, Bo\t<bo@example.org>; Cy")
    assert names(window) == ["Ann Lee", "Bo", "Cy"]
