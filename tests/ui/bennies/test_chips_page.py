from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.ui.kit.widgets.choices import Choice
from tests.games.bennies.table import piles, seated
from tests.support.app import click, dialog, find, find_all, pick, pixels, press, type_into, words
from tests.support.bots import example


def test_a_list_of_names_and_one_click_award_a_benny(app):
    window = app.play("bennies")
    click(window, "Each player starts a night with: less")
    type_into(window, "Add players", "Ann, <b>Bo</b>, Tom & Jerry")
    click(window, "Give Ann a Benny")
    click(window, "Joke: Give <b>Bo</b> a Benny")
    click(window, "Give everyone one")
    click(window, "Tom & Jerry spends a Benny")
    assert piles(window.session) == [4, 4, 2]
    assert "<b>Bo</b> gets a Benny for a good joke." in window.session.log.public()
    press(window, "Ctrl+Shift+N")
    assert piles(window.session) == [2, 2, 2]
    assert "Night 2" in words(window.panel)


def test_names_typed_one_by_one_never_fall_on_the_shortcuts(app):
    window = app.play("bennies")
    press(window, "A", "L", "Return", "E", "D", "Return")
    assert [player.name.lower() for player in window.session.state.players] == ["al", "ed"]


def test_players_awards_appear_with_their_switch(app):
    window = app.play(seated())
    assert not find_all(window, "From a player")
    click(window, "Players' awards")
    click(window, "From a player: Give Bo")
    pick(window, "Cy")
    assert window.session.log.public()[-1] == "Cy awards Bo a Benny from the bank."


def test_the_menu_awards_with_a_note_corrects_a_pile_and_sends_a_player_away(app):
    window = app.play(seated())
    click(window, "More for Ann")
    pick(window, "Award with a note")
    click(dialog(window), "Reason: Heroics")
    type_into(dialog(window), "Note", "Held the door")
    assert window.session.log.public()[-1] == "Ann gets a Benny for heroics: “Held the door”"
    click(window, "More for Bo")
    pick(window, "Correct the Bennies")
    type_into(dialog(window), "Correct the Bennies", "100")
    assert "0 to 99" in words(dialog(window))
    type_into(dialog(window), "Correct the Bennies", "0")
    assert find(window, "Bo spends a Benny").obstacle == "Bo has no Bennies left."
    click(window, "More for Cy")
    pick(window, "Away")
    press(window, "E")
    assert piles(window.session) == [5, 1, 3]


def test_house_rules_change_mid_campaign(app):
    window = app.play(seated())
    click(window, "House rules")
    for _ in range(2):
        click(dialog(window), "The GM, for each player: more")
    click(dialog(window), "Done")
    click(window, "New night")
    assert window.session.state.gm_bennies == 9


def test_the_gms_and_foes_piles_are_behind_the_screen(app):
    window = app.play(seated())
    window.session.do(AddFoes(name="Ogre", wild_card=True))
    click(window, "Give The GM a Benny")
    find(window, "Give Ogre a Benny").setFocus()
    press(window, "+", "+", "-")
    assert (window.session.state.gm_bennies, window.session.state.foes[0].bennies) == (4, 3)
    press(window, "Esc")
    assert "Ogre" not in words(window.panel)
    assert "The GM" not in words(window.panel)


def test_the_fairness_page_names_the_overlooked_and_mends_it_in_one_click(app):
    window = app.play(example("bennies"))
    click(window, "Fairness")
    page = window.panel.page
    assert all(
        hint in words(page) for hint in ("Ezra may be overlooked", "Bo may be a favourite", "for jokes")
    )
    assert "Bo: 4, Joke 4, just now" in page.by_player.accessibleDescription()
    click(page, "Awards: Whole campaign")
    assert "Joke: 6" in page.by_reason.accessibleDescription()
    click(page, "Give Ezra a Benny")
    assert "Ezra may" not in words(page)
    press(window, "Esc")
    assert window.panel.page is not page
    press(window, "Ctrl+3")
    assert "Bo" not in words(page)


def test_the_fairness_page_is_translated(app, reader):
    window = app.play(example("bennies"))
    reader.follow(window.session)
    press(window, "Ctrl+3")
    for span in window.panel.page.findChild(Choice).buttons.values():
        click(span)
        reader.read(window.panel)
        pixels(window.panel)
    assert reader.english() == []


def test_an_old_award_is_taken_back_from_the_pile_and_the_charts(app):
    window = app.play(seated())
    for award in ("Joke: Give Ann a Benny", "Idea: Give Bo a Benny"):
        click(window, award)
    click(window, "More for Ann")
    pick(window, "Joke")
    state = window.session.state
    assert piles(window.session) == [3, 4, 3]
    assert [(each.tonight, each.passed_over) for each in state.players] == [
        ({}, 1),
        ({"idea": 1}, 0),
        ({}, 1),
    ]
    assert ([given.reason for given in state.recent], state.players[0].last_award) == (["idea"], None)
