"""The table screen tells a player with no phone all that he needs, large and whole."""

import pytest

from royaltable.games.fate.cast import Box
from royaltable.games.fate.commands.aspects import AddAspect, SetFreeInvokes
from royaltable.games.fate.commands.characters import AddCharacters
from royaltable.games.fate.commands.contests import CorrectEntrant, StartContest
from royaltable.games.fate.commands.dials import SetDials
from royaltable.games.fate.commands.harm import AddConsequence, DealHit
from royaltable.games.fate.commands.journal import WriteJournal
from royaltable.games.fate.commands.milestones import OFFERS, ReachMilestone
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.scenes import Begin, NewNight
from royaltable.games.fate.commands.sheets import AddSheets
from royaltable.games.fate.commands.struggles import GiveTurn, StartConflict
from royaltable.games.fate.commands.zones import AddZone, EnterZone
from royaltable.games.fate.dials import PRESETS
from royaltable.games.fate.sheet import Sheet, SheetStunt
from royaltable.games.fate.terms import ACTION_GUIDE, LADDER
from royaltable.ui.frame.table_canvas import TIMER, TableCanvas
from tests.games.fate.table import roll_by
from tests.games.fate.test_srd import SAMPLES
from tests.support.app import photograph, pixels, press
from tests.support.bots import new_session
from tests.support.fitting import drawn, watch_fitting
from tests.support.sheets import RATINGS, STUNT

PARTY = {name: sample[0] for name, sample in SAMPLES.items()}
ZONES = ("The Deck", "The Rigging", "The Hold", "The Dock")
SCENE = ("On Fire", "Slippery Planks", "Thick Smoke", "Loose Cannon", "A Crowd Is Watching")


def party(aspects=PARTY):
    session = new_session("fate")
    stunts = [SheetStunt(name="Fog Sense", text=STUNT)]
    sheets = [Sheet(name=n, aspects=aspects[n], approaches=RATINGS, stunts=stunts) for n in aspects]
    session.do(AddSheets(players=sheets))
    return session


def fight(aspects=PARTY):
    session = party(aspects)
    for name in ("Gustaf", "The Bosun", "4 thugs"):
        session.do(AddFoe(scene="s0", name=name, mooks=name == "4 thugs"))
    for text in SCENE:
        session.do(AddAspect(scene="s0", text=text, kind="plain"))
    for name in ZONES:
        session.do(AddZone(scene="s0", name=name))
    session.do(Begin())
    for place, actor in enumerate(session.state.present):
        session.do(EnterZone(character=actor.id, zone=session.state.scene.zones[place % 4].id))
    return session


@pytest.fixture
def read(app, monkeypatch):
    """The words on each page of a window's table screen. None may be small, cut off or under the timer."""
    texts, faults, draw = [], [], TableCanvas.text

    def note(canvas, rect, text, *args, **more):
        with watch_fitting() as fitted:
            height = draw(canvas, rect, text, *args, **more)
        run, style, *_ = fitted[-1][1]
        texts.append(text)
        if text and (style.size < 20 or not run.whole or rect.intersects(TIMER)):
            faults.append(text)
        return height

    def pages(window, name):
        screen, found = app.table(window), []
        monkeypatch.setattr(TableCanvas, "text", note)
        monkeypatch.setattr(screen, "_paint_news", lambda _: None)
        screen.playing.start(0)
        photograph(screen, f"fate-table-{name}")
        while not found or len(found) < screen.most_pages:
            texts.clear()
            pixels(screen)
            found.append(" ".join(texts))
            screen.turn_page()
        assert faults == []
        return found

    return pages


def missing(pages, *texts):
    return [str(text) for text in texts if not any(str(text) in page for page in pages)]


def test_an_ordinary_fight_shows_every_aspect_and_the_acting_players_sheet(app, read):
    window = app.play(fight())
    window.session.do(StartConflict(mental=False))
    window.session.do(GiveTurn(character="p1"))
    pages = read(window, "fight")
    assert missing(pages, *(aspect for aspects in PARTY.values() for aspect in aspects)) == []
    assert missing(pages[:1], *SCENE, "The Deck Reth Gustaf", "The Dock Bethesda", "Quick +3", STUNT) == []


def test_a_roll_shows_its_verdict_and_the_rollers_stunts(app, read):
    window = app.play(fight())
    roll_by(window.session, 2, "attack", opponent="f1")
    assert missing(read(window, "roll")[:1], window.session.view.roll.verdict, STUNT) == []


def test_a_hit_shows_each_way_to_absorb_it(app, read):
    window = app.play(fight())
    window.session.do(DealHit(character="p2", shifts=5))
    ways = [way.words for way in window.session.view.hit.ways]
    assert len(ways) > 2
    assert missing(read(window, "hit"), "Voltaire must absorb 5 shifts", *ways) == []


def test_a_compel_shows_its_complication(app, read):
    window = app.play(fight())
    aspect = window.session.state.players[1].aspects[1].id
    window.session.do(OfferCompel(character="p2", aspect=aspect, complication="The real captain is aboard"))
    assert missing(read(window, "compel"), "A compel for Voltaire", "The real captain is aboard") == []


def test_a_contest_is_a_race(app, read):
    window = app.play(fight())
    window.session.do(StartContest(entrants=["p2", "f1"]))
    window.session.do(CorrectEntrant(character="p2", victories=2, total=None))
    assert missing(read(window, "contest"), "Voltaire 2 Gustaf 0") == []


def test_creation_asks_each_player_the_next_question(app, read):
    window = app.play(party({"Reth": PARTY["Reth"]}))
    window.session.do(AddCharacters(names=["Ann", "Bo", "Cy"]))
    question = window.session.view.characters[1].slots[0].question
    assert missing(read(window, "creation"), f"High concept {question}", "Ready") == []


def test_a_milestone_lists_its_choices(app, read):
    window = app.play(fight())
    window.session.do(ReachMilestone(size="major"))
    assert missing(read(window, "milestone"), *OFFERS.values()) == []


def test_a_new_night_opens_with_last_time(app, read):
    window = app.play(fight())
    window.session.do(WriteJournal(night=1, text="We burned the ship.\nGustaf swam for it."))
    window.session.do(NewNight())
    assert missing(read(window, "last-time"), "Last time…", "We burned the ship. Gustaf swam for it.") == []


def test_a_key_shows_the_ladder_and_puts_it_away(app, read):
    window = app.play(fight())
    press(window, "Shift+L")
    assert missing(read(window, "ladder"), *LADDER, *ACTION_GUIDE.values()) == []
    press(window, "Shift+L")
    assert window.session.view.card is None


def test_boxes_and_invokes_too_many_to_draw_are_counted(app, read):
    session = party({f"P{n}": ["Bold"] for n in range(5)})
    boxes = [Box(worth=1, marked=n < 3) for n in range(10)]
    session.do(AddSheets(players=[Sheet(name="Rock", stress=boxes)]))
    session.do(SetFreeInvokes(aspect=session.state.players[0].aspects[0].id, free=7, gm_free=0))
    assert missing(read(app.play(session), "counted"), "S 7/10", "7 Bold") == []


def test_a_crowd_with_long_aspects_takes_pages_and_loses_no_word(app, read):
    aspects = {f"Player {n}": [f"{'very ' * 35}long{n}x{slot}" for slot in range(5)] for n in range(8)}
    window = app.play(fight(aspects))
    window.session.do(SetDials(dials=PRESETS["condensed"]))
    ends = [text.split()[-1] for texts in aspects.values() for text in texts]
    assert missing(read(window, "crowd"), *ends) == []


def test_long_names_are_shortened_by_words_and_the_turn_and_each_zone_stay_whole(app, read):
    names = (
        "Brother Ignatius Vellum-Harrowgate",
        "Captain Marisol Quennevière",
        "Lady Theodosia Finch-Hatton",
    )
    window = app.play(fight({**{name: ["Bold"] for name in names}, "Reth of the Andrali Steppes": ["Calm"]}))
    window.session.do(AddFoe(scene="s0", name="The Harbour Master", mooks=False))
    window.session.do(StartConflict())
    window.session.do(GiveTurn(character="f1"))
    pages = read(window, "long-names")
    assert len(pages) > 1
    assert all("GM 4 Gustaf" in page for page in pages)
    assert missing(pages, "The Deck Brother Ignatius Gustaf", "Also here The Harbour Master") == []


def test_long_news_takes_a_second_line_and_loses_no_word(app):
    window = app.play(fight())
    screen = app.table(window)
    name = "Pinned Beneath the Great Brass Sphere of Saturn, with the Tide Coming In and No Help in Sight"
    window.session.do(AddConsequence(character="p1", severity="moderate", name=name))
    _, whole = drawn(screen)[screen.accessibleDescription()]
    assert whole
    assert name in screen.accessibleDescription()
