from fractions import Fraction

import pytest

from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import FollowVotes, NameTarget, Vote
from royaltable.games.royal_heart.commands.claims import ClaimDeed, GrantClaim, WaveOff
from royaltable.games.royal_heart.commands.duels import Contest, RollDuel
from royaltable.games.royal_heart.commands.pencil import WriteEvent
from royaltable.games.royal_heart.commands.scenes import EndScene, TryEvent
from royaltable.games.royal_heart.setting import Event
from tests.games.royal_heart.table import NAMES, his_roll, in_scene
from tests.games.royal_heart.test_play import pools
from tests.support.bots import why_not


def claim(session, player, kind, place):
    session.do(ClaimDeed(player=player, kind=kind, place=place), by=player)
    return session.state.claims[-1].id if session.state.claims else None


def test_a_claim_pays_only_when_she_grants_it():
    session = in_scene()
    first, second = claim(session, "p1", "charm", 0), claim(session, "p1", "event", 3)
    assert (pools(session)[0], session.view.suitors[0].charms[0].standing) == (0, "claimed")
    assert why_not(session, GrantClaim(claim=first), by="p1") == "That move is not yours to make."
    session.do(GrantClaim(claim=first))
    session.do(WaveOff(claim=second))
    ann = session.view.suitors[0]
    assert (ann.pool, ann.waved_off, [deed.label for deed in ann.deeds]) == (2, "Toast", ["Charm 0"])
    assert why_not(session, GrantClaim(claim=first)) == "That claim has been settled."


def test_on_their_honour_a_claim_pays_at_once_and_only_once():
    session = in_scene(honour=True)
    assert (claim(session, "p1", "charm", 0), pools(session)[0]) == (None, 2)
    assert "has earned that" in why_not(session, ClaimDeed(player="p1", kind="charm", place=0))
    assert "needs a Virtue test" in why_not(session, ClaimDeed(player="p1", kind="event", place=0))


def test_claims_lapse_when_a_rival_wins_the_event_or_he_rolls():
    session = in_scene()
    claim(session, "p1", "event", 4)
    session.do(GrantClaim(claim=claim(session, "p2", "event", 4)))
    assert [one.events[4].standing for one in session.view.suitors] == ["gone", "earned", "gone"]
    claim(session, "p1", "charm", 1)
    for move in (EndScene(), NameTarget(player="p1", virtue="purity")):
        session.do(move)
    assert len(session.state.claims) == 1
    session.do(his_roll(session, "p1"))
    assert session.state.claims == []


def test_a_majority_names_his_virtue_and_she_settles_disputes():
    session = in_scene(NAMES[:4])
    session.do(EndScene())
    targets = []
    for voter in ("p1", "p2", "p3"):
        session.do(Vote(player=voter, suitor="p1", virtue="purity"), by=voter)
        targets.append(session.view.suitors[0].target)
    assert targets == [None, None, "purity"]
    session.do(NameTarget(player="p1", virtue="intelligence"))
    assert (
        why_not(session, Vote(player="p4", suitor="p1", virtue="purity")) == "The Princess has settled that."
    )


def test_following_the_votes_leaves_a_tie_to_her():
    session = in_scene()
    session.do(EndScene())
    for voter, suitor, virtue in (
        ("p1", "p1", "purity"),
        ("p1", "p2", "purity"),
        ("p2", "p2", "independence"),
    ):
        session.do(Vote(player=voter, suitor=suitor, virtue=virtue))
    session.do(FollowVotes())
    assert [one.target for one in session.view.suitors] == ["purity", None, None]


@pytest.mark.parametrize(("rival", "chance"), [(2, Fraction(21, 32)), (3, Fraction(1, 2))])
def test_four_dice_win_a_duel_as_often_as_the_ruling_says(rival, chance):
    ann, bo, _ = in_scene().state.players
    bo.suitor.virtues.cunning = rival
    assert chances.to_outduel(ann, bo, "cunning") == chance


def wrestle(session, challenger, defender, *successes):
    session.do(Contest(challenger=challenger, defender=defender, event=5, real_dice=True), by=challenger)
    for hits in successes:
        session.do(RollDuel(request=session.view.duel.request, successes=hits), by=session.view.duel.roller)


@pytest.fixture
def wrestling():
    session = in_scene()
    event = Event(label="Wrestle", dice=2, test="machismo", opposed=True, passed="Crunch.", failed="Ouch.")
    session.do(WriteEvent(event=event))
    return session


@pytest.mark.parametrize(
    ("successes", "after", "told"), [((2, 1), [2, 0, 0], "Crunch."), ((1, 1), [0, 2, 0], "Ouch.")]
)
def test_a_contest_pays_one_of_two_and_is_the_one_try_of_both(wrestling, successes, after, told):
    assert "choose a rival" in why_not(wrestling, TryEvent(player="p1", event=5))
    wrestle(wrestling, "p1", "p2", *successes)
    assert (pools(wrestling), wrestling.view.suitors[0].last_test.narration) == (after, told)
    assert "one try" in why_not(wrestling, Contest(challenger="p2", defender="p3", event=5))


@pytest.mark.parametrize(("successes", "after"), [((1, 0), [2, 0, 2]), ((0, 2), [2, 0, 0])])
def test_the_odd_one_out_faces_a_rival_who_only_defends(wrestling, successes, after):
    wrestle(wrestling, "p1", "p2", 2, 0)
    wrestle(wrestling, "p3", "p1", *successes)
    assert pools(wrestling) == after
