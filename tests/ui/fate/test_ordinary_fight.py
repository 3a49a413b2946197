"""Four players, five aspects, four zones and three foes fit a laptop, and nothing jumps."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QScrollArea

from royaltable.games.fate.commands.aspects import SetFreeInvokes, WriteAspect
from royaltable.games.fate.commands.characters import DescribeCharacter
from royaltable.games.fate.commands.harm import AddConsequence, DealHit
from royaltable.games.fate.commands.opposition import AddFoe, DescribeFoe
from royaltable.games.fate.commands.points import DeclareDetail, OfferCompel
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.rolls import DropRoll, StartRoll
from royaltable.games.fate.commands.struggles import StartConflict
from royaltable.games.fate.commands.zones import AddZone, EnterZone, RenameZone
from royaltable.ui.kit.widgets.focus import controls
from royaltable.ui.kit.window import FRAME
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play
from tests.support.app import click, fits, in_sight, photograph, settle, type_into
from tests.support.fitting import drawn

HEROES = ("Reth of the Andrali", "Voltaire", "Abigail Zhao", "Bethesda Flushing")
TRUTHS = (
    "Chief Field Agent of IGEMA",
    "I'll Get You, Dr. von Schendel!",
    "My Grad Students Come Through",
    "Steel Assassins Want Me Dead",
    "The Cirrus Skimmer Is My Home",
)
SCENERY = (
    "Slippery Rooftops",
    "Thick Black Smoke",
    "Crates Stacked High",
    "The Crowd Is Panicking",
    "On Fire",
)


def ordinary_fight():
    session = in_play(["Ann", "Bo", "Cy", "Di"])
    session.do(DescribeScene(scene="s0", part="title", text="The Warehouse on Fishmonger Row"))
    session.do(AddFoe(scene="s0", name="Captain von Schendel", mooks=False))
    session.do(DescribeFoe(character=RATS, part="good_at", text="Swarming, biting"))
    for player, name in zip(session.state.players, HEROES, strict=True):
        session.do(DescribeCharacter(player=player.id, part="character", text=name))
        for aspect, text in zip(player.aspects, TRUTHS, strict=True):
            session.do(WriteAspect(aspect=aspect.id, text=text))
    for foe in session.state.scene.foes[::2]:
        for aspect, text in zip(foe.aspects, ("Scourge of the Skies", "Vain to a Fault"), strict=False):
            session.do(WriteAspect(aspect=aspect.id, text=text))
    for text in SCENERY:
        session.do(SetFreeInvokes(aspect=add_aspect(session, text), free=1, gm_free=0))
    for name in ("The Loading Dock", "The Floor", "The Catwalk", "The Office"):
        session.do(AddZone(scene="s0", name=name))
    for actor, zone in zip(session.state.present, (0, 1, 1, 2, 1, 3, 2), strict=True):
        session.do(EnterZone(character=actor.id, zone=session.state.scene.zones[zone].id))
    session.do(StartConflict())
    return session


@pytest.mark.parametrize("phones", [False, True])
def test_it_needs_no_scrolling_and_the_gold_button_stays_put(app, monkeypatch, phones):
    session = ordinary_fight()
    window, places = app.play(session), set()
    monkeypatch.setattr(type(window.host), "on_phones", frozenset([BO] * phones))
    window.resize(QSize(1366, 768) - FRAME)
    page = window.panel.page

    def after(name, *moves):
        for move in moves:
            session.do(move)
        window.refresh()
        settle()
        photograph(window, f"fight-{phones}-{name}")
        assert fits(window), name
        assert window.side.isVisible(), name
        areas = [area for area in page.findChildren(QScrollArea) if area.isVisible()]
        assert not any(a.verticalScrollBar().maximum() or a.horizontalScrollBar().maximum() for a in areas), (
            name
        )
        assert [c.accessibleName() for c in controls(page) if not in_sight(c)] == [], name
        places.add(QRect(page.gold.mapTo(window, QPoint()), page.gold.size()).getRect())

    after("ready")
    add_aspect(session, "Off Balance", "boost")
    add_aspect(session, "Sun in His Eyes", "boost")
    after("roll", StartRoll(character=ANN, method="clever", action="advantage", opponent=OGRE))
    after("dice", DropRoll(roll=session.state.roll.id), StartRoll(character=ANN, method="quick", real=True))
    after("hit", DropRoll(roll=session.state.roll.id), DealHit(character=ANN, shifts=5))
    type_into(window, "Name the mild", "Winded")
    after(
        "wounds",
        AddConsequence(character=ANN, severity="moderate", name="Deep Cut"),
        AddConsequence(character=OGRE, severity="mild", name="Singed Eyebrows"),
    )
    after("compel", OfferCompel(character=BO, aspect=session.state.player(BO).aspects[1].id))
    click(page.gold)
    after("detail", DeclareDetail(player=BO, text="The night watchman and I went to school together"))
    assert len(session.state.player(ANN).consequences) == 2
    assert len(places) == 1


def test_long_aspects_and_names_lose_no_word_and_stay_readable(app):
    session = ordinary_fight()
    texts = (
        "The Tide Court Hears Every Word Spoken Over Water",
        "The Court Holds My Daughter as Surety for My Debts",
        "The Collapsed Gallery of Telescopes",
        "Cracked Spectacles and a Bleeding Brow",
    )
    session.do(RenameZone(zone=session.state.scene.zones[0].id, name=texts[2]))
    session.do(AddConsequence(character=OGRE, severity="mild", name=texts[3]))
    add_aspect(session, texts[0])
    session.do(WriteAspect(aspect=session.state.player(ANN).aspects[1].id, text=texts[1]))
    window = app.play(session)
    window.resize(QSize(1366, 768) - FRAME)
    found = drawn(window)
    sizes, whole = ({text: look[part] for text, look in found.items()} for part in (0, 1))
    assert [text for text in (*texts, "Captain von Schendel") if not whole[text]] == []
    assert sizes[texts[0]] >= 12
