from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from royaltable.core.recap import recap
from royaltable.errors import Refused
from royaltable.games.royal_heart import chances
from royaltable.games.royal_heart.commands.affection import (
    CloseScene,
    CorrectAffection,
    NameTarget,
    RollForEveryone,
    SpendFavor,
)
from royaltable.games.royal_heart.commands.duels import CallOffDuel, Duel, RollDuel
from royaltable.games.royal_heart.commands.ending import EndCourtship, PlayAgain, Proclaim
from royaltable.games.royal_heart.commands.preparing import AddScene
from royaltable.games.royal_heart.commands.scenes import (
    AdjustPool,
    AwardCharm,
    AwardEvent,
    CallTest,
    ChooseScene,
    EndScene,
    GiveFavor,
    OpenScene,
    ResumeScene,
    TryEvent,
)
from royaltable.games.royal_heart.commands.seating import ChooseDie
from royaltable.games.royal_heart.prospects import Prospects, prospects
from royaltable.games.royal_heart.setting import Scene
from royaltable.storage.sessions import session_format
from tests.games.royal_heart.table import NAMES, begun, his_roll, in_scene, next_scene
from tests.support.bots import why_not


def pools(session):
    return [suitor.pool for suitor in session.view.suitors]


def finish_scene(session, *successes):
    session.do(EndScene())
    for seat, hits in zip(session.state.present, successes, strict=True):
        if hits:
            session.do(AdjustPool(player=seat.id, dice=hits))
        session.do(NameTarget(player=seat.id, virtue="purity"))
        session.do(his_roll(session, seat.id, successes=hits))
    session.do(CloseScene())


def test_a_charm_pays_once_and_can_be_taken_back():
    session = in_scene()
    session.do(AwardCharm(player="p1", charm=0))
    session.do(AwardCharm(player="p1", charm=1))
    assert pools(session) == [3, 0, 0]
    session.do(AwardCharm(player="p1", charm=0))
    assert pools(session) == [1, 0, 0]


def test_dice_already_lost_are_not_owed_again():
    session = in_scene()
    for move in (
        AwardCharm(player="p1", charm=0),
        AdjustPool(player="p1", dice=-2),
        AwardCharm(player="p1", charm=0),
    ):
        session.do(move)
    session.do(AwardCharm(player="p1", charm=1))
    assert pools(session)[0] == 1


@pytest.mark.parametrize(
    ("sides", "faces", "pool"),
    [
        (6, [3, 3, 3], 0),
        (6, [1, 1, 4], 2),
        (20, [10, 1, 1], 0),
        (20, [11, 1, 1], 2),
        (2, [1, 1, 2], 2),
        (3, [1, 1, 2], 2),
    ],
)
def test_one_face_over_half_the_sides_passes_a_test(sides, faces, pool):
    session = in_scene()
    session.do(ChooseDie(player="p1", sides=sides))
    session.do(TryEvent(player="p1", event=0, faces=faces))
    assert pools(session)[0] == pool


def test_a_test_has_one_try_that_only_undo_takes_back():
    session = in_scene()
    session.do(TryEvent(player="p1", event=0, passed=False))
    for again in (TryEvent(player="p1", event=0), AwardEvent(player="p1", event=0)):
        with pytest.raises(Refused, match="one try"):
            session.do(again)
    session.undo()
    session.do(TryEvent(player="p1", event=0, passed=True))
    assert pools(session)[0] == 2


def test_a_winner_only_event_pays_one_suitor():
    session = in_scene()
    session.do(TryEvent(player="p1", event=2, passed=False))
    session.do(TryEvent(player="p2", event=2, passed=True))
    session.do(AwardEvent(player="p1", event=4))
    for late in (TryEvent(player="p3", event=2), AwardEvent(player="p3", event=4)):
        with pytest.raises(Refused, match="Only one Suitor"):
            session.do(late)
    assert pools(session) == [1, 1, 0]


def test_a_free_test_rolls_his_rating_and_pays_nothing():
    session = in_scene()
    session.do(CallTest(player="p1", virtue="cunning"))
    assert (len(session.view.suitors[0].last_test.throw.faces), pools(session)[0]) == (4, 0)


def test_favor_is_kept_across_scenes_and_leaves_the_game_once_rolled():
    session = in_scene(NAMES[:2])
    session.do(GiveFavor(player="p1"))
    session.do(GiveFavor(player="p1"))
    with pytest.raises(Refused, match="all your Favor"):
        session.do(GiveFavor(player="p2"))
    finish_scene(session, 3, 0)
    next_scene(session).do(EndScene())
    session.do(SpendFavor(player="p1"))
    assert pools(session) == [1, 0]
    for player in ("p1", "p2"):
        session.do(NameTarget(player=player, virtue="purity"))
    session.do(RollForEveryone())
    session.do(CloseScene())
    assert (session.state.favor, session.state.players[0].favor, pools(session)) == (0, 1, [0, 0])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"faces": [4]}, "2 dice, and you gave 1 face"),
        ({"faces": [4, 7]}, "no face 7"),
        ({"successes": 3}, "cannot give"),
    ],
)
def test_real_dice_must_match_his_pool(typed, why):
    session = in_scene()
    session.do(EndScene())
    session.do(NameTarget(player="p1", virtue="purity"))
    session.do(AdjustPool(player="p1", dice=2))
    with pytest.raises(Refused, match=why):
        session.do(his_roll(session, "p1", **typed))


@pytest.mark.parametrize(("open_scores", "seen"), [(False, [None, None]), (True, [4, -2])])
def test_the_table_sees_affection_only_with_open_scores(open_scores, seen):
    session = in_scene(NAMES[:2], open_scores=open_scores)
    finish_scene(session, 5, 0)
    session.do(CorrectAffection(player="p1", by=1))
    assert [suitor.affection for suitor in session.view.suitors] == seen
    assert ("Affection 4" in recap(session, "")) == open_scores


def test_she_chooses_among_the_tied_and_can_play_again():
    session = in_scene()
    finish_scene(session, 4, 4, 3)
    session.do(EndCourtship())
    with pytest.raises(Refused, match="highest Affection"):
        session.do(Proclaim(player="p3"))
    session.do(Proclaim(player="p2"))
    assert [(one.player, one.affection) for one in session.view.standings] == [
        ("Bo", 2),
        ("Ann", 2),
        ("Cy", 1),
    ]
    assert session.view.ending.tied
    session.do(PlayAgain())
    assert [(seat.name, seat.suitor, seat.affection) for seat in session.state.players] == [
        (n, None, 0) for n in NAMES[:3]
    ]
    assert "Won by Bo as Suitor 2" in recap(session, "")


@pytest.mark.parametrize(
    ("faces", "after"), [(([4, 4], [4, 1]), [3, 0]), (([1, 1], [4, 1]), [1, 2]), (([4, 1], [6, 2]), [1, 2])]
)
def test_a_duel_moves_one_die_and_each_suitor_challenges_once(faces, after):
    session = in_scene(NAMES[:2], duels=True)
    session.do(AwardCharm(player="p1", charm=0))
    duel = Duel(challenger="p1", defender="p2", virtue="machismo", real_dice=True)
    assert why_not(session, duel) == "Bo has no die to stake."
    session.do(AwardCharm(player="p2", charm=1))
    session.do(duel)
    for side in faces:
        session.do(RollDuel(request=session.state.duel.id, faces=side))
    assert pools(session) == after
    assert "one challenge" in why_not(session, duel)


def test_duels_are_off_by_default():
    assert "Duels are off" in why_not(in_scene(), Duel(challenger="p1", defender="p2", virtue="suave"))


def test_the_chances_of_tests_and_duels():
    session = in_scene()
    session.do(ChooseDie(player="p2", sides=3))
    ann, bo, cy = session.state.players
    assert (chances.to_pass(ann, "suave"), chances.to_pass(bo, "machismo")) == (
        Fraction(7, 8),
        Fraction(8, 9),
    )
    assert chances.to_outduel(ann, cy, "machismo") == Fraction(5, 16)


@pytest.mark.parametrize("rules", [{}, {"floor": True}, {"affection": "latest"}])
def test_the_chances_to_gain_and_to_win_agree_with_every_possible_roll(rules):
    session = in_scene(NAMES[:2], **rules)
    finish_scene(session, 3, 2)
    next_scene(session).do(EndScene())
    for player, dice, virtue in (("p1", 4, "independence"), ("p2", 2, "intelligence")):
        session.do(AdjustPool(player=player, dice=dice))
        session.do(NameTarget(player=player, virtue=virtue))
    before, wins, gains = session.state, 0, 0
    for faces in product((1, 6), repeat=6):
        session.do(his_roll(session, "p1", faces=faces[:4]))
        session.do(his_roll(session, "p2", faces=faces[4:]))
        wins += session.state.players[0] in session.state.leaders
        gains += session.state.players[0].affection > before.players[0].affection
        session.undo()
        session.undo()
    assert chances.to_win(before)["p1"] == Fraction(wins, 64)
    assert chances.to_gain(before, before.players[0], "independence") == Fraction(gains, 64)
    session.do(AdjustPool(player="p1", dice=1))
    assert chances.to_win(before, more_dice=1)["p1"] == chances.to_win(session.state)["p1"]


def waiting_duel():
    session = in_scene(duels=True)
    for player in ("p1", "p2", "p3"):
        session.do(AwardCharm(player=player, charm=1))
    session.do(Duel(challenger="p1", defender="p2", real_dice=True), by="p1")
    return session


def test_each_duellist_brings_only_his_own_dice():
    session = waiting_duel()
    attack = RollDuel(request=session.state.duel.id, successes=2)
    assert why_not(session, attack, by="p2") == "That move is not yours to make."
    session.do(attack, by="p1")
    assert why_not(session, attack) == "The game is not waiting for that roll."
    session.do(RollDuel(request=session.state.duel.id, successes=0), by="p2")
    assert (pools(session), session.state.duel) == ([2, 0, 1], None)


def test_a_waiting_duel_holds_the_scene_until_it_is_called_off():
    session = waiting_duel()
    for move in (EndScene(), Duel(challenger="p3", defender="p1")):
        assert "waiting for its dice" in why_not(session, move)
    session.do(AdjustPool(player="p2", dice=-1))
    assert why_not(session, RollDuel(request=session.state.duel.id)) == "Bo has no die to stake."
    session.do(CallOffDuel(request=session.state.duel.id))
    assert why_not(session, EndScene()) is why_not(session, Duel(challenger="p1", defender="p3")) is None


def test_a_roll_for_one_scene_never_settles_the_next():
    session = in_scene(NAMES[:2])
    stale = his_roll(session, "p1")
    finish_scene(session, 1, 1)
    next_scene(session).do(EndScene())
    session.do(NameTarget(player="p1", virtue="purity"))
    assert why_not(session, stale) == "The game is not waiting for that roll."
    assert why_not(session, his_roll(session, "p1"), by="p1") is None


@pytest.mark.parametrize(("minutes", "length"), [(8, 480), (None, None)])
def test_the_timer_is_set_for_a_scene_and_runs_while_it_is_played(minutes, length):
    session = begun()
    session.do(AddScene(scene=Scene(name="Timed", minutes=minutes)))
    timer, running = session.timer, []
    for move in (ChooseScene(scene=session.state.planned[-2].id), OpenScene(), EndScene(), ResumeScene()):
        session.do(move)
        running.append(timer.running)
        session.clock.advance(2)
    assert (running, timer.length, timer.elapsed) == ([False, True, False, True], length, 4)
    finish_scene(session, 0, 0, 0)
    assert (timer.running, timer.elapsed) == (False, 0)


def test_a_scene_saved_in_format_1_still_owns_the_timer():
    path = Path(__file__).parents[2] / "saves/format-1/royal-heart/scene.royaltable"
    session = session_format.load(path.read_bytes(), path)
    assert session.timer.purpose == session.game.countdown(session.view).key


@pytest.mark.parametrize(("open_scores", "shown"), [(False, Prospects()), (True, Prospects(0, 0))])
def test_with_secrets_hidden_her_window_gets_only_what_the_table_knows(open_scores, shown):
    court = in_scene(open_scores=open_scores).state
    assert prospects(court, secrets=False)["p1"] == shown
    assert prospects(court, secrets=True)["p1"].now.to_gain["purity"] == 0
