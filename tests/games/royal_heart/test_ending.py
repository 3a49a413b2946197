from royaltable.core.recap import recap
from royaltable.games.royal_heart.commands.affection import CorrectAffection
from royaltable.games.royal_heart.commands.comings import Arrive, Withdraw
from royaltable.games.royal_heart.commands.ending import EndCourtship, PlayAgain, Proclaim, RevealPlace
from royaltable.games.royal_heart.commands.moments import JotNote, StarMoment
from royaltable.games.royal_heart.commands.preparing import NamePrincess
from royaltable.games.royal_heart.commands.scenes import AwardCharm, TryEvent
from royaltable.games.royal_heart.lots import played_before
from tests.games.royal_heart.table import NAMES, in_scene, scene, suitor
from tests.games.royal_heart.test_play import finish_scene
from tests.support.bots import why_not


def ended(*successes):
    session = in_scene(NAMES[: len(successes)])
    finish_scene(session, *successes)
    session.do(EndCourtship())
    return session


def test_places_come_from_the_last_up_and_the_last_two_together():
    session = ended(3, 6, 1, 5)
    assert why_not(session, RevealPlace(player="p1")) == "The lowest place comes first."
    for player in ("p3", "p1"):
        session.do(RevealPlace(player=player))
    view = session.view
    assert [(one.place, one.suitor.player, one.affection) for one in view.places] == [
        (3, "Ann", 1),
        (4, "Cy", -1),
    ]
    assert [course.player for course in view.courses] == ["Ann", "Cy"]
    assert "proclaimed together" in why_not(session, RevealPlace(player="p4"))
    assert "being proclaimed" in why_not(session, CorrectAffection(player="p3", by=9))
    session.do(Proclaim(player="p2"))
    assert [one.player for one in session.view.standings] == ["Bo", "Di", "Ann", "Cy"]


def test_a_revealed_place_says_nothing_of_those_above_it():
    one, other = ended(3, 3, 1), ended(3, 3, 1)
    one.do(CorrectAffection(player="p1", by=4))
    other.do(CorrectAffection(player="p2", by=1))
    for session in (one, other):
        session.do(RevealPlace(player="p3"))
    assert (one.view, recap(one, "")) == (other.view, recap(other, ""))


def test_one_whom_she_put_out_of_a_tie_cannot_win():
    session = ended(3, 3, 3)
    session.do(RevealPlace(player="p2"))
    assert why_not(session, Proclaim(player="p2")) == "Bo has been given his place."


def test_the_recap_is_a_chronicle_with_titles_epilogues_stars_and_those_who_left():
    session = in_scene()
    late = suitor("Late").model_copy(update={"if_he_wins": "He reigned.", "if_he_loses": "He sulked."})
    for move in (
        NamePrincess(name="Wilhelmina"),
        Arrive(names=["Di"], suitor=late),
        AwardCharm(player="p4", charm=0),
        TryEvent(player="p2", event=0, passed=False),
        StarMoment(text="The goose got in."),
        JotNote(text="A private thought"),
    ):
        session.do(move)
    session.do(AwardCharm(player="p4", charm=1))
    finish_scene(session, 2, 1, 0, 5)
    for move in (Withdraw(player="p3"), EndCourtship(), Proclaim(player="p4")):
        session.do(move)
    story = recap(session, "").partition("## What happened")[0]
    for line in (
        "## Princess Wilhelmina",
        "- Cy as Suitor 3, with Affection −2. He withdrew.",
        "- Scene 1. Di shone, with Charm 0 and Charm 1. Bo came to grief at Waltz. ★ The goose got in.",
        "- Third: Suitor 2 (Bo), the Undaunted, with Affection −1. He failed a test, in public.",
        "- First: Late (Di), the Tireless, with Affection 3. He turned on the Charm 2 times. He reigned.",
    ):
        assert line in story.splitlines()
    assert "private" not in recap(session, "")
    assert [course.withdrawn for course in session.view.courses] == [False, False, True, False]
    session.do(PlayAgain())
    assert [played_before(session.state, scene(name)) for name in ("Scene 1", "Scene 2")] == [True, False]
