"""Pasting stat blocks, and taking foes from another campaign."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from royaltable.games.bennies.bestiary import Squad
from royaltable.games.bennies.commands.bestiary import KeepEncounter, KeepFoes
from royaltable.games.bennies.commands.cast import AddFoes
from royaltable.games.bennies.stats import Profile
from royaltable.storage.sessions.session_file import SessionFile
from tests.games.bennies.table import seated
from tests.games.bennies.test_stat_blocks import FROM_A_PDF
from tests.support.app import click, dialog, find, find_all, photograph, pick, select, type_into, words


def paste(window, text):
    pick(window, "Paste stat blocks…")
    type_into(dialog(window), "Stat blocks", text, enter=False)
    return dialog(window)


def kept(window):
    return [foe.profile.name for foe in window.session.state.bestiary.value.foes]


def test_pasted_foes_are_previewed_kept_and_brought_in(app):
    window = app.play(seated())
    sheet = paste(window, FROM_A_PDF.replace("Fighting d4", "Fighting d5"))
    photograph(sheet, "bennies-paste")
    for line in (
        "3 stat blocks were read. Check Giant leech.",
        "Parry 5, Toughness 7 (1)",
        "Not read: “Fighting d5”",
    ):
        assert line in words(sheet)
    click(sheet, "How many of Eel Catcher: more")
    click(sheet, "How many of Giant leech: less")
    click(find_all(sheet, "Wild Card")[0])
    click(sheet, "Hidden")
    click(sheet, "Keep and bring in")
    assert kept(window) == ["Mother O’Reed", "Eel Catcher", "Giant leech"]
    foes = [(foe.toughness, foe.wild_card, foe.hidden) for foe in window.session.state.foes]
    assert foes == [(7, False, True), (5, False, True), (5, False, True)]


def test_text_with_no_stat_block_says_so_and_cannot_be_kept(app):
    sheet = paste(app.play(seated()), "Dear diary")
    assert "No stat block was found" in words(sheet)
    assert not find(sheet, "Keep for later", QAbstractButton).isEnabled()


def test_foes_that_a_full_fight_has_no_room_for_are_still_kept(app):
    session = seated()
    session.do(AddFoes(name="Rat", number=29))
    window = app.play(session)
    sheet = paste(window, FROM_A_PDF)
    click(sheet, "Keep and bring in")
    assert "There is room for 30 foes" in words(sheet)
    assert (len(kept(window)), len(window.session.state.foes)) == (3, 29)


def test_foes_and_encounters_are_taken_from_another_campaign_which_is_left_as_it_was(app):
    other, ogre = seated(), Profile(name="Ogre", toughness=11)
    other.do(KeepFoes(profiles=[ogre, Profile(name="<b>Imp & co")]))
    other.do(KeepEncounter(name="The bridge", squads=[Squad(profile=ogre, number=2)]))
    source = SessionFile.named("Old war", other)
    source.save()
    SessionFile.named("Bare", seated()).save()
    before, window = source.path.read_bytes(), app.play(seated())
    pick(window, "Take foes from another campaign…")
    sheet = dialog(window)
    select(sheet, "Campaign", "Bare")
    assert "“Bare” keeps no foes or encounters." in words(sheet)
    select(sheet, "Campaign", "Old war")
    photograph(sheet, "bennies-take")
    click(sheet, "Ogre (Extra)")
    click(sheet, "Take them")
    assert kept(window) == ["<b>Imp & co"]
    assert [each.name for each in window.session.state.bestiary.value.encounters] == ["The bridge"]
    assert source.path.read_bytes() == before
    assert "They are kept in Foes and encounters" in words(window)


def test_keeping_foes_for_later_says_where_they_went(app):
    window = app.play(seated())
    click(paste(window, FROM_A_PDF), "Keep for later")
    assert "3 foes are kept in Foes and encounters" in words(window)


@pytest.mark.parametrize(
    "clicks", [["Bring in Ogre"], ["Bring in The bridge"], ["Paste stat blocks…", "Keep and bring in"]]
)
@pytest.mark.parametrize("switched_in_dialog", [False, True])
def test_hidden_holds_for_every_way_of_bringing_foes_in(app, clicks, switched_in_dialog):
    session, ogre = seated(), Profile(name="Ogre")
    session.do(KeepFoes(profiles=[ogre]))
    session.do(KeepEncounter(name="The bridge", squads=[Squad(profile=ogre, number=2)]))
    window, public = app.play(session), session.log.public()
    click(window, "Action")
    if not switched_in_dialog:
        click(window.panel, "Hidden")
    click(window.panel, "Foes and encounters…")
    if switched_in_dialog:
        click(dialog(window), "Hidden")
    for name in clicks:
        click(dialog(window), name)
        if name.startswith("Paste"):
            type_into(dialog(window), "Stat blocks", FROM_A_PDF, enter=False)
    assert {foe.hidden for foe in session.state.foes} == {True}
    assert session.log.public() == public
