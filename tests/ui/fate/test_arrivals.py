"""What players send from their phones shows, and never takes the GM's page, focus or typing."""

import pytest
from PySide6.QtTest import QTest

from royaltable.games.fate.commands.harm import Absorb, DealHit
from royaltable.games.fate.commands.invokes import Invoke
from royaltable.games.fate.commands.points import DeclareDetail, OfferCompel
from royaltable.games.fate.commands.queue import AskToRoll
from royaltable.games.fate.commands.scenes import NewNight
from royaltable.ui.kit.widgets.label import Label
from tests.games.fate.table import ANN, BO, in_play, points, roll_by
from tests.support.app import click, find, photograph, press, settle, type_into, words


def compel_ann(session):
    trouble = session.state.player(ANN).aspects[1].id
    return OfferCompel(character=ANN, aspect=trouble, by=BO, complication="The bailiff knocks")


SENT = {
    "roll": lambda _: AskToRoll(character=BO, method="quick", action="advantage"),
    "real dice": lambda _: AskToRoll(character=BO, method="quick", real=True),
    "compel": compel_ann,
    "detail": lambda _: DeclareDetail(player=BO, text="It rains"),
}


@pytest.mark.parametrize("sent", SENT)
@pytest.mark.parametrize(
    ("page", "name"), [("Ctrl+1", "Your notes"), ("Ctrl+4", "Scene notes"), ("Ctrl+4", "Add to the scene")]
)
def test_she_types_on(app, sent, page, name):
    window = app.play(in_play())
    session = window.session
    press(window, page)
    type_into(window, name, "The ogre ", enter=False)
    shown, box = window.panel.page, window.focusWidget()
    session.do(SENT[sent](session), by=BO)
    settle()
    QTest.keyClicks(window.focusWidget(), "weeps")
    assert (window.panel.page, window.focusWidget(), box.isVisible()) == (shown, box, True)
    assert (box.text() if name == "Add to the scene" else box.toPlainText()) == "The ogre weeps"
    assert ("Table: 1 waiting" in words(window)) == (page == "Ctrl+1")


def test_the_roll_shows_once_she_leaves_her_notes(app):
    window = app.play(in_play())
    type_into(window, "Scene notes", "Lonely", enter=False)
    window.session.do(AskToRoll(character=BO, method="quick"), by=BO)
    assert "A player has moved the game on" in window.notice.text
    press(window, "Esc")
    assert find(window, "Side of Bo")
    assert window.session.state.scene.notes == "Lonely"


def test_she_keeps_her_box_when_a_player_takes_the_hit_that_she_was_naming(app):
    window = app.play(in_play())
    session = window.session
    session.do(DealHit(character=ANN, shifts=4))
    type_into(window, "Name the mild", "Win", enter=False)
    session.do(Absorb(hit=session.state.hit.id, consequences=(("moderate", "Cut"),)), by=ANN)
    press(window, "K")
    assert (window.focusWidget().text(), session.state.struggle) == ("Wink", None)


def test_she_keeps_the_name_that_she_is_typing_when_a_player_rerolls_with_real_dice(app):
    session = in_play()
    roll_by(session, 1, "advantage")
    window = app.play(session)
    type_into(window, "Name of the aspect", "Open ", enter=False)
    concept = session.state.player(ANN).aspects[0].id
    session.do(
        Invoke(roll=session.state.roll.id, aspect=concept, role="actor", reroll=True, real=True), by=ANN
    )
    press(window, "K")
    assert (window.focusWidget().text(), session.state.struggle) == ("Open k", None)


def test_requests_wait_in_order_beside_her_roll_and_she_answers_each(app):
    session = in_play()
    roll_by(session, 1)
    window, mine = app.play(session), session.state.roll.id
    for sent in ("detail", "compel", "roll"):
        session.do(SENT[sent](session), by=BO)
    settle()
    photograph(window, "inbox")
    assert find(window, "Side of Ann")
    assert find(window, "1 more waits")
    click(window, "Veto: Bo declares: It rains")
    assert points(session) == [3, 3]
    assert find(window, "Roll: Bo waits to roll").obstacle == "Settle the open roll first."
    click(window, "Allow: Bo would compel Ann")
    assert "The bailiff knocks" in words(window)
    click(window, "Accept")
    assert (points(session), session.state.roll.id) == ([4, 2], mine)
    click(window.panel.page.gold)
    click(window, "Difficulty: +4")
    click(window, "Roll for Bo")
    roll = session.state.roll
    assert (roll.actor.character, roll.opposition.rating, session.state.queue) == (BO, 4, [])


def test_a_roll_from_a_phone_meets_the_difficulty_that_she_has_picked_until_the_scene_ends(app):
    window = app.play(in_play())
    session = window.session
    click(window, "Difficulty: +6")
    session.do(AskToRoll(character=BO, method="quick"), by=BO)
    assert session.state.roll.opposition.rating == 6
    session.do(NewNight())
    session.do(AskToRoll(character=BO, method="quick"), by=BO)
    assert session.state.roll.opposition.rating == 2


def test_she_can_read_the_whole_of_a_long_request(app):
    window = app.play(in_play())
    text = "My family built this library, and I know where the lever of the sluice is hidden, and who oils it"
    window.session.do(DeclareDetail(player=BO, text=text))
    window.session.do(compel_ann(window.session), by=BO)
    settle()
    (label,) = [label for label in window.findChildren(Label) if text in label.text() and label.isVisible()]
    assert label.heightForWidth(label.width()) <= label.height()
    click(window, "Allow: Bo declares")
    assert find(window, "Allow: Bo would compel Ann")
