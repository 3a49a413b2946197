"""Claims, her pencil and the ending, in her window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from royaltable.games.royal_heart.commands.affection import Vote
from royaltable.games.royal_heart.commands.claims import ClaimDeed
from royaltable.games.royal_heart.commands.pencil import StrikeCharm, WriteCharm
from royaltable.games.royal_heart.commands.preparing import AddScene
from royaltable.games.royal_heart.commands.seating import AddPlayers, ChooseSuitor
from royaltable.games.royal_heart.courses import Course
from royaltable.games.royal_heart.setting import Charm, Scene
from royaltable.storage.settings.library import load_library
from royaltable.ui.games.royal_heart.widgets.chart import line_colours
from royaltable.ui.games.royal_heart.widgets.crest import field_colour
from tests.games.royal_heart.table import NAMES, begun, court_setting, in_scene
from tests.games.royal_heart.test_ending import ended
from tests.games.royal_heart.test_pencil import affections, two_scenes
from tests.games.royal_heart.test_play import pools
from tests.support.app import (
    click,
    dialog,
    find,
    find_all,
    fits,
    photograph,
    pick,
    press,
    reach,
    select,
    settle,
    type_into,
    words,
)
from tests.support.bots import example


def right_click(window, name):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(4, 4), QPoint())
    QApplication.sendEvent(find(window, name), event)
    settle()


def test_a_first_time_princess_sees_no_more_controls_on_the_grid_than_in_version_1_0(app):
    page = app.play(in_scene()).panel.page
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    controls = [widget for kind in kinds for widget in page.findChildren(kind) if widget.isVisible()]
    # For each Suitor: six Charms, five Events, −, +, Favor and his menu. Above: the card, Real dice, End.
    assert len(controls) <= 3 * 15 + 3


def test_claims_are_settled_oldest_first_with_a_key(app):
    window = app.play(in_scene())
    for player, place in (("p2", 0), ("p1", 1), ("p3", 2)):
        window.session.do(ClaimDeed(player=player, kind="charm", place=place), by=player)
    settle()
    assert "Bo claims “Charm 0” (2 more waiting)" in words(window)
    assert "He claims it" in find(window, "Ann: Charm 1").accessibleDescription()
    photograph(window, "royal-heart-claims")
    press(window, "G", "X")
    click(window, "Cy: Charm 2")
    assert (pools(window.session), window.session.state.claims) == ([0, 2, 1], [])


def test_events_line_up_whatever_the_number_of_charms(app):
    window = app.play(in_scene())
    for _ in range(3):
        window.session.do(StrikeCharm(player="p2", place=0))
    settle()
    for event in ("Waltz", "First to ask"):
        assert len({find(window, f"{name}: {event}").mapTo(window, QPoint()).y() for name in NAMES[:3]}) == 1


def test_favor_that_he_holds_can_be_taken_back(app):
    window = app.play(in_scene())
    click(window, "Give Favor to Ann")
    click(window, "Ann has 1 Favor")
    pick(window, "Take Favor back")
    assert window.session.view.favor == 3


def test_a_test_takes_real_faces(app):
    app.preferences.real_dice = True
    window = app.play(in_scene())
    reach(window, "Ann: Waltz")
    press(window, "Return")
    type_into(dialog(window), "The faces rolled", "1 2")
    assert "This roll has 3 dice" in words(dialog(window))
    type_into(dialog(window), "The faces rolled", "126")
    assert (pools(window.session)[0], window.session.view.suitors[0].last_test.throw.faces) == (2, [1, 2, 6])


def test_she_writes_a_contest_and_holds_it(app):
    window = app.play(in_scene())
    pick(window, "Write an Event")
    for name in ("Worth: 2 dice", "A contest"):
        click(dialog(window), name)
    type_into(dialog(window), "Label", "Tug of war")
    assert "needs a Virtue" in words(dialog(window))
    click(dialog(window), "Test: Machismo")
    photograph(dialog(window), "royal-heart-event")
    click(dialog(window), "Write it in")
    click(window, "Ann: Tug of war")
    pick(window, "Against Cy (31%)")
    assert pools(window.session) in ([2, 0, 0], [0, 0, 2])


def test_what_she_pencils_is_kept_in_one_copy_of_a_built_in_setting(app):
    window = app.play(example("royal-heart"))
    jester = court_setting().suitors[0]
    right_click(window, f"Ann: {jester.charms[0].label}")
    pick(window, "Reword or strike")
    click(dialog(window), "Keep it in a setting")
    type_into(dialog(window), "Label", "Yodel")
    right_click(window, f"Ann: {jester.charms[1].label}")
    pick(window, "Reword or strike")
    click(dialog(window), "Keep it in a setting")
    click(dialog(window), "Strike it")
    labels = ["Yodel", *(charm.label for charm in jester.charms[2:])]
    (mine,) = (one for one in load_library().settings.values() if "(mine)" in one.name)
    assert [charm.label for charm in mine.suitors[0].charms] == labels
    assert [charm.label for charm in window.session.view.suitors[0].charms] == labels


def test_she_names_herself_and_adds_a_question_in_play(app):
    window = app.play(in_scene())
    pick(window, "Her name and story")
    story = dialog(window)
    click(story, "A new question")
    type_into(dialog(window), "The question", "Why geese?")
    photograph(story, "royal-heart-story")
    type_into(story, "Why geese?", "Why not?", enter=False)
    type_into(story, "Her name", "Wilhelmina")
    view = window.session.view
    assert (view.princess, view.answers[0].answer) == ("Wilhelmina", "Why not?")


def test_the_roll_shows_his_deeds_and_a_virtue_is_mended_with_no_reroll(app):
    window = app.play(in_scene(NAMES[:2]))
    for name in ("Ann: Charm 0", "Ann: Toast", "End the Scene", "Ann: Purity"):
        click(window, name)
    assert "Charm 0 · Toast" in words(window)
    window.session.do(Vote(player="p1", suitor="p2", virtue="purity"), by="p1")
    click(window, "Follow the votes")
    click(window, "Roll for everyone")
    rolls, before = [one.roll for one in window.session.view.suitors], affections(window.session)
    click(window, "Ann: Intelligence")
    assert [one.roll for one in window.session.view.suitors] == rolls
    assert affections(window.session) == [before[0] + 1, before[1]]


def test_an_old_roll_is_mended_in_a_dialog(app):
    window = app.play(two_scenes())
    click(window, "Ann: more")
    pick(window, "Mend a Scene")
    select(dialog(window), "Scene", "1. ")
    type_into(dialog(window), "The right faces", "9 9")
    assert "no face 9" in words(dialog(window))
    type_into(dialog(window), "The right faces", "6 1")
    click(dialog(window), "He targeted: Independence")
    photograph(dialog(window), "royal-heart-mend")
    assert "1 success" in words(dialog(window)).splitlines()
    assert affections(window.session) == [-1, -1]


def test_a_scene_is_read_privately_with_its_cautions(app):
    app.play(in_scene()).close()
    session = begun()
    session.do(AddScene(scene=Scene(name="Wake", bereavement=True, special="He is only asleep.")))
    window = app.play(session, "Another night")
    assert "Played before by Ann, Bo and Cy" in find(window, "Scene 1").accessibleDescription()
    assert "Played" not in find(window, "Scene 2").accessibleDescription()
    click(window, "Wake")
    assert "bereavement" in words(dialog(window))
    assert "only asleep" in words(dialog(window))
    assert session.view.scene is None
    click(dialog(window), "Play this Scene")
    assert session.view.scene.name == "Wake"


def test_a_star_and_a_note_come_back_in_the_last_scene(app):
    session = two_scenes()
    window = app.play(session)
    press(window, "N")
    type_into(dialog(window), "A note", "Bring back the goose")
    press(window, "Ctrl+Return", "Ctrl+Return")
    click(window, "Ann: Charm 0")
    press(window, "K", "S")
    assert "Scene 2: Bring back the goose" in words(window)
    assert "Scene 3: ★ Ann earned 2 dice: Charm 0" in words(window)
    press(window, "H")
    assert "goose" not in words(window)


def test_one_who_joins_mid_scene_never_takes_her_page(app):
    window = app.play(in_scene())
    window.session.do(AddPlayers(names=["Di"]))
    settle()
    assert "Di has arrived" in words(window)
    press(window, "Ctrl+L")
    click(dialog(window), "Welcome him")
    assert not find_all(window, "Choose for Ann")
    click(window, "Court Jester")
    click(window, "Back to the game")
    click(window, "Di: Princess laughs")
    assert (pools(window.session), window.session.view.favor) == ([0, 0, 0, 2], 4)


def test_the_table_gets_the_gallery_and_the_suitor_that_was_chosen(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann, Bo")
    click(window, "Choose Suitors")
    click(window, "Black Knight")
    view = window.session.view
    assert ([one.suitor for one in view.gallery], view.highlighted.name) == (
        court_setting().suitors,
        "Black Knight",
    )


@pytest.mark.parametrize(("successes", "torn"), [((5, 4, 1), False), ((3, 3, 3), True)])
def test_she_paces_the_ending(app, successes, torn):
    window = app.play(ended(*successes))
    click(window, "Reveal place 3")
    if torn:
        click(dialog(window), "Suitor 3 (Cy)")
    assert "Third: Suitor 3, the " in words(window)
    click(window, "Show: Scene by Scene")
    assert (window.session.view.chart_shown, len(window.session.view.places)) == (True, 1)
    assert fits(window)


def test_a_line_of_the_chart_has_the_hue_of_his_crest():
    courses = [Course(player=name, suitor="Twin", crest="", points=[], withdrawn=False) for name in "AB"]
    first, second = line_colours(courses, dark=True)
    assert first.hslHue() == second.hslHue() == field_colour("Twin").hslHue()
    assert first != second


def test_lines_of_crests_that_are_nearly_one_hue_differ_in_shade():
    names = ("Black Knight", "Three Gnomes in a Coat")
    courses = [Course(player=name, suitor=name, crest="", points=[], withdrawn=False) for name in names]
    first, second = line_colours(courses, dark=True)
    assert abs(first.lightness() - second.lightness()) > 40


def test_the_table_screen_stays_with_the_player_whom_she_is_helping(app):
    window = app.play("royal-heart")
    type_into(window, "Add players", "Ann, Bo")
    click(window, "Choose Suitors")
    click(window, "Black Knight")
    session, jester = window.session, court_setting().suitors[0]
    bo = session.view.suitors[1].id
    session.do(ChooseSuitor(player=bo, suitor=jester), by=bo)
    assert session.view.highlighted.name == "Black Knight"
    click(window, "Choose for Bo")
    assert session.view.highlighted == jester


def test_a_charm_is_reworded_from_his_menu_in_a_box_that_shows_it_all(app):
    session = begun()
    long = "Tell her about drains, at the greatest length, and without once drawing breath. " * 2
    session.do(WriteCharm(player="p1", place=0, charm=Charm(label="Drains", text=long.strip())))
    window = app.play(session)
    click(window, "Ann: more")
    pick(window, "Reword or strike")
    box = find(dialog(window), "What he must do")
    assert (box.verticalScrollBar().maximum(), box.unsaved()) == (0, None)
    type_into(dialog(window), "What he must do", "Mention drains.")
    assert (dialog(window), session.view.suitors[0].charms[0].text) == (None, "Mention drains.")


def test_a_long_answer_shows_its_start_once_she_moves_on(app):
    window = app.play("royal-heart")
    question = court_setting().princess_questions[0]
    type_into(window, question, "Keeper of the Royal Geese, " * 4, enter=False)
    press(window, "Tab")
    assert find(window, question).cursorPosition() == 0


def test_his_dice_stay_in_sight_while_a_scene_is_mended(app):
    window = app.play(two_scenes())
    pick(window, "Mend a Scene")
    select(dialog(window), "Scene", "1. ")
    faces = find(dialog(window), "The right faces")
    assert faces.visibleRegion().boundingRect() == faces.rect()


def test_the_gold_button_keeps_its_height_through_a_scene(app):
    window, heights = app.play(begun()), set()
    for _ in range(4):
        heights.add(window.panel.page.gold.mapTo(window, QPoint()).y())
        press(window, "Ctrl+Return")
    assert len(heights) == 1
