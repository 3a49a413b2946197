"""The cast, kept scenes, zones, the journal and the dials, with clicks and keys."""

import pytest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.preparation import DescribeScene, PrepareScene
from royaltable.games.fate.commands.scenes import EndScene
from royaltable.games.fate.commands.struggles import StartConflict
from royaltable.games.fate.commands.zones import AddZone
from royaltable.games.fate.dials import PRESETS
from tests.games.fate.table import ANN, BO, OGRE, add_aspect, in_play
from tests.support.app import (
    click,
    dialog,
    drag,
    find,
    find_all,
    fits,
    photograph,
    pick,
    press,
    select,
    type_into,
    words,
)
from tests.support.bots import example, new_session


def titles(scenes):
    return [scene.title for scene in scenes]


def test_a_few_letters_bring_back_one_of_the_cast_with_their_sheet(app):
    window = app.play(in_play())
    session = window.session
    click(window, "Cast")
    type_into(window, "Find or add to the cast", "Madame Zora")
    type_into(window, "High concept", "Queen of the Docks")
    type_into(window, "Notes on them", "Hums when she lies", enter=False)
    click(window, "Ally")
    photograph(window, "cast")
    assert fits(window)
    session.do(EndScene())
    type_into(window, "Add to the scene", "zor", enter=False)
    photograph(window, "cast-call")
    press(window, "Up", "Return")
    type_into(window, "Add to the scene", "6 ra", enter=False)
    click(window, "Bring in Rats ×6")
    zora, rats = session.state.scene.foes
    assert (zora.aspects[0].text, zora.notes, zora.friendly) == (
        "Queen of the Docks",
        "Hums when she lies",
        True,
    )
    assert (rats.mooks, window.focusWidget().text()) == (6, "")


def test_the_cast_is_not_suggested_while_secrets_are_hidden(app):
    session = in_play()
    session.do(EndScene())
    window = app.play(session)
    type_into(window, "Add to the scene", "og", enter=False)
    assert "Bring in Ogre" in words(window)
    press(window, "Esc", "Esc")
    assert "Ogre" not in words(window.panel)


def test_a_scene_is_kept_and_can_be_gone_back_to(app):
    session = in_play()
    session.do(DescribeScene(scene="s0", part="title", text="The Bridge"))
    session.do(DescribeScene(scene="s0", part="notes", text="The toll is a song"))
    for text in ("On Fire", "Thick Fog"):
        add_aspect(session, text)
    window = app.play(session)
    click(window, "End scene…")
    assert "The scene is kept, with its notes." in words(dialog(window))
    click(dialog(window), "On Fire")
    photograph(dialog(window), "end-scene")
    click(dialog(window), "End the scene")
    click(window, "Scenes")
    click(window, "Scene: The Bridge")
    photograph(window, "finished-scene")
    assert find(window, "Scene notes", QPlainTextEdit).toPlainText() == "The toll is a song"
    click(window, "Thick Fog")
    pick(window, "Untitled")
    assert [aspect.text for aspect in session.state.scene.aspects] == ["On Fire", "Thick Fog"]
    click(window, "Go back to it")
    click(dialog(window), "End the scene")
    assert (session.view.scene, window.panel.tab) == ("The Bridge", "table")
    assert find(window, "Ogre: Forceful")


def test_coming_scenes_are_reordered_duplicated_and_cut_to(app):
    session = in_play()
    session.do(StartConflict())
    for title in ("Docks", "Tower", "Crypt"):
        session.do(PrepareScene(title=title))
    window = app.play(session)
    click(window, "Scenes")
    drag(find(window, "Scene: Crypt"), find(window, "Scene: Docks"))
    find(window, "Scene: Docks").setFocus()
    press(window, "Shift+Down")
    assert titles(session.state.coming) == ["Crypt", "Tower", "Docks"]
    click(window, "Scene: Tower")
    click(window, "Duplicate this scene")
    assert titles(session.state.coming) == ["Crypt", "Tower", "Tower 2", "Docks"]
    photograph(window, "coming-scenes")
    click(window, "Cut to it")
    assert (session.view.scene, session.state.struggle) == ("Tower", None)
    press(window, "U")
    press(QApplication.activePopupWidget(), "Down", "Return")
    assert (session.state.scene.id, session.state.struggle.kind) == ("s0", "conflict")


def with_zones():
    session = in_play()
    add_aspect(session)
    for name in ("Bank", "Ford"):
        session.do(AddZone(scene="s0", name=name))
    return session, *(zone.id for zone in session.state.scene.zones)


def test_people_and_aspects_are_dragged_onto_zones(app):
    session, bank, ford = with_zones()
    window = app.play(session)
    drag(find(window, "Ann"), find(window, "Zone: Bank"))
    drag(find(window, "Ogre"), find(window, "Zone: Bank"))
    drag(find(window, "In Bank: Ogre"), find(window, "Zone: Ford"))
    assert [session.state.actor(who).zone for who in (ANN, OGRE)] == [bank, ford]
    for target, place in (("Zone: Ford", ford), ("Bo: Fate Points", BO), ("Ogre", OGRE)):
        drag(find(window, "On Fire"), find(window, target))
        assert session.state.scene.aspects[0].on == place
    before = session.state
    drag(find(window, "Ann the Bold"), find(window, "Zone: Ford"))
    drag(find(window, "Ann"), find(window, "Add to the scene"))
    assert (session.state, QApplication.activePopupWidget()) == (before, None)


def test_keys_move_people_and_aspects_between_zones(app):
    session, bank, ford = with_zones()
    window = app.play(session)
    find(window, "On Fire").setFocus()
    press(window, "Shift+Right", "Shift+Right")
    assert (session.state.scene.aspects[0].on, window.focusWidget().accessibleName()) == (ford, "On Fire")
    press(window, "G")
    press(QApplication.activePopupWidget(), "Down", "Right", "Return")
    assert session.state.player(ANN).zone == bank
    find(window, "In Bank: Ann").setFocus()
    press(window, "Shift+Right")
    assert window.focusWidget().accessibleName() == "In Ford: Ann"


@pytest.mark.parametrize(("choice", "note"), [("Away", "Away"), ("Not in this scene", "Elsewhere")])
def test_a_player_steps_out_and_comes_back(app, choice, note):
    window = app.play(in_play())
    click(window, "Bo")
    pick(window, choice)
    photograph(window, f"absent-{note}")
    assert (find_all(window, "Bo: Quick"), window.session.state.pool) == ([], 1)
    click(window, f"{note}: Bo")
    pick(window, "Bring into the scene")
    assert (len(find_all(window, "Bo: Quick")), window.session.state.pool) == (1, 2)


def test_the_journal_opens_the_next_night_and_keys_put_aids_on_the_table_screen(app):
    window = app.play(example("fate"))
    session = window.session
    click(window, "Journal")
    type_into(window, "Summary of the night", "The Warden woke.", enter=False)
    photograph(window, "journal")
    assert str(session.state.nights[-1].deeds[-1]) in words(window.panel)
    press(window, "Esc")
    pick(window, "New night")
    click(dialog(window), "Start the night")
    assert "The Warden woke." in map(str, session.view.last_time)
    shown = [session.view.card]
    for key in ("Shift+L", "Shift+L", "J", "J"):
        press(window, key)
        shown.append(session.view.card)
    assert shown == ["last_time", "ladder", None, "last_time", None]


def test_a_new_group_sees_neither_the_dials_nor_the_journal(app):
    window = app.play("fate")
    assert [step.name for step in window.panel.steps()] == ["World", "Characters", "Scenes", "Table", "Cast"]
    assert "dials" not in words(window)


def test_the_dials_take_a_group_s_own_words(app):
    window = app.play(in_play())
    pick(window, "House rules")
    type_into(dialog(window), "Approaches or skills", "Brawn, Brains, Charm", enter=False)
    type_into(dialog(window), "The spread", "+2 one")
    assert "“one” is not a number" in words(dialog(window))
    type_into(dialog(window), "Name of track 2", "Nerve", enter=False)
    type_into(dialog(window), "Boxes of track 2", "1 1", enter=False)
    type_into(dialog(window), "The spread", "+2, +1")
    assert [box.worth for box in window.session.state.player(ANN).stress] == [1, 2, 3, 1, 1]
    click(window, "Ann: Brawn")
    assert window.session.state.roll.actor.method == "Brawn"


@pytest.mark.parametrize("preset", ["Fate Core", "Fate Condensed"])
def test_a_preset_gives_skills_and_two_tracks_that_fit_the_table(app, preset):
    window = app.play(in_play(["Ann", "Bo", "Cy", "Di"]))
    pick(window, "House rules")
    click(dialog(window), f"Preset: {preset}")
    photograph(dialog(window), "dials")
    click(dialog(window), "Set the dials")
    assert window.session.state.dials.preset == preset.split()[1].lower()
    click(window, "Ann: any other")
    pick(window, "Will")
    assert find(window, "Ann: Will").look.chosen
    for key in ("Ctrl+4", "Ctrl+2", "Ctrl+5"):
        press(window, key)
        photograph(window, f"{preset}-{key[-1]}")
        assert fits(window), key


def test_hidden_secrets_do_not_rank_an_opponent_s_skills(app):
    session = in_play()
    session.do(SetDials(dials=PRESETS["core"]))
    window = app.play(session)
    press(window, "H")
    assert (
        list(window.panel.page.scene.foes.widgets[OGRE].methods.chips)[:5] == PRESETS["core"].approaches[:5]
    )


def test_contests_have_sides(app):
    window = app.play(in_play())
    pick(window, "Start a contest")
    select(dialog(window), "Side of Bo", "Helps Ann")
    click(dialog(window), "Rats")
    photograph(dialog(window), "contest")
    click(dialog(window), "Start the contest")
    assert [entrant.members for entrant in window.session.state.struggle.entrants] == [[ANN, BO], [OGRE]]


def test_the_cast_can_be_written_before_play(app):
    window = app.play(new_session("fate"))
    click(window, "Cast")
    assert "The cast" in words(window)
