"""Every screen fits a laptop, with one character and with six, whatever they are called."""

import pytest

from royaltable.games.fate.commands.aspects import SetFreeInvokes, WriteAspect
from royaltable.games.fate.commands.characters import AddCharacters, WriteStunt
from royaltable.games.fate.commands.contests import StartContest
from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.harm import AddConsequence, DealHit
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.points import DeclareDetail, OfferCompel
from royaltable.games.fate.commands.rolls import DropRoll, StartRoll
from royaltable.games.fate.commands.scenes import NewNight
from royaltable.games.fate.commands.struggles import AddTask, EndStruggle, GiveTurn
from royaltable.games.fate.dials import PRESETS
from royaltable.games.fate.terms import SHIFTS
from royaltable.ui.kit import theme
from royaltable.ui.kit.widgets.focus import controls
from tests.games.fate.table import ANN, OGRE, in_play
from tests.support.app import click, dialog, find, fits, photograph, pick, press, settle
from tests.support.bots import example


def alone():
    return in_play(["Ann"])


def six():
    session = example("fate")
    session.do(DropRoll(roll=session.state.roll.id))
    session.do(AddCharacters(names=["W" * 40, "<b>Tom</b> & Jerry"]))
    crowded = session.state.players[-1]
    for aspect in crowded.aspects:
        session.do(WriteAspect(aspect=aspect.id, text="Sworn to the <i>Lantern</i> & Its Keeper"))
    session.do(SetFreeInvokes(aspect=crowded.aspects[0].id, free=2, gm_free=1))
    for severity in SHIFTS:
        session.do(AddConsequence(character=crowded.id, severity=severity, name="Singed Eyebrows"))
    return session


def in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def check(window, name):
    assert fits(window), name
    top = dialog(window) or window
    photograph(top, name)
    for control in controls(top):
        assert control.accessibleName(), name
        squashed = control.height() < control.minimumSizeHint().height() - 4
        assert not squashed, (name, control.accessibleName())


def condensed():
    session = six()
    session.do(SetDials(dials=PRESETS["condensed"]))
    session.do(DeclareDetail(player=ANN, text="The porter and I went to school together"))
    session.do(DeclareDetail(player=ANN, text="W" * 200))
    return session


@pytest.mark.parametrize(("group", "look"), [(alone, "dark"), (six, "light"), (condensed, "dark")])
def test_every_screen_fits(app, group, look):
    app.preferences.theme = look
    theme.apply(app.preferences)
    session = group()
    window, name = app.play(session), f"{group.__name__}-{look}"
    table = app.table(window)
    foe = session.state.scene.foes[1].id if group is not alone else OGRE
    method = session.state.dials.approaches[1]

    def after(screen, *moves):
        for move in moves:
            session.do(move)
        check(window, f"{name}-{screen}")
        photograph(table, f"{name}-{screen}-tv")

    after("table")
    after("roll", StartRoll(character=ANN, method=method, action="advantage", opponent=foe))
    after("real", DropRoll(roll=session.state.roll.id), StartRoll(character=ANN, method=method, real=True))
    after("hit", DropRoll(roll=session.state.roll.id), DealHit(character=ANN, shifts=7))
    after("worst-hit", DealHit(character=ANN, shifts=13))
    after(
        "compel",
        DealHit(character=ANN, shifts=0),
        OfferCompel(character=ANN, aspect=session.state.players[0].aspects[1].id),
    )
    press(window, "Ctrl+Return")
    if session.state.struggle:
        session.do(EndStruggle())
    after("contest", StartContest(entrants=[actor.id for actor in session.state.present]))
    after("challenge", EndStruggle(), AddTask(text="Bail the hold"), AddTask(text="Calm the goats"))
    session.do(EndStruggle())
    for number, page in enumerate(("world", "characters", "scenes", "table", "cast", "journal"), 1):
        press(window, f"Ctrl+{number}")
        check(window, f"{name}-{page}")
    window.panel.draft.open_sheet(session.state.players[-1].id)
    check(window, f"{name}-last-sheet")
    for who in session.state.scene.foes[:2]:
        window.panel.draft.open_sheet(who.id)
        check(window, f"{name}-foe-{who.mooks}")
    for question in (
        "Start a contest",
        "Declare",
        "End scene",
        "New night",
        "Reach a milestone",
        "Character sheets",
        "House rules",
    ):
        pick(window, question)
        check(window, f"{name}-{question[:7]}")
        dialog(window).reject()
        settle()
    session.do(WriteStunt(character=ANN, name="W" * 60, text="w " * 80))
    after("milestone", NewNight(), ReachMilestone(size="major"))
    click(window, "Add a stunt")
    check(window, f"{name}-stunt")


def test_a_large_screen_is_filled(app):
    window = app.play(example("fate"))
    small = [card.size() for card in window.panel.page.cards.widgets.values()]
    photograph(window, "example")
    window.resize(1920, 1080)
    check(window, "example-large")
    for card, before in zip(window.panel.page.cards.widgets.values(), small, strict=True):
        assert card.width() > before.width()
        assert card.height() > before.height()


def test_eight_characters_are_all_in_view(app):
    session = six()
    session.do(AddCharacters(names=["Gus", "Hal"]))
    window = app.play(session)
    check(window, "eight")
    for card in window.panel.page.cards.widgets.values():
        assert in_view(card)


def test_a_crowded_scene_scrolls_to_the_opponent_whose_turn_it_is(app):
    session = six()
    for name in ("Imp", "Ghoul", "Wight", "Shade", "Troll"):
        session.do(AddFoe(scene=session.state.scene.id, name=name, mooks=False))
    window = app.play(session)
    *_, last = window.panel.page.scene.foes.widgets.values()
    assert not in_view(last)
    session.do(GiveTurn(character=last.who))
    settle()
    assert in_view(last.methods.chips["quick"])
    assert in_view(find(window, "Its True Shelf Mark"))


def test_the_example_needs_no_scrolling(app):
    window = app.play(example("fate"))
    assert all(map(in_view, window.panel.page.scene.foes.widgets.values()))
