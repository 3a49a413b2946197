"""Rolls, hits and requests for dice have ids, and belong to someone."""

from pathlib import Path

import pytest

from royaltable.core.state import Player
from royaltable.games.bennies.characters import Foe
from royaltable.games.bennies.commands.cast import AddFoes, RemovePlayer
from royaltable.games.bennies.commands.chips import Award, PlayerAward, SetRules, Spend
from royaltable.games.bennies.commands.combat import Deal, Redraw
from royaltable.games.bennies.commands.real_dice import AskForDice, CancelDice, answer
from royaltable.games.bennies.commands.rolling import RollDamage, RollTrait
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.games.bennies.state import Rules
from royaltable.storage.sessions import session_format
from tests.games.bennies.table import apply_hit, dismiss_hit, piles, reroll, seated, soak
from tests.support.bots import why_not

NOT_YOURS = "That move is not yours to make."
NOT_AWAITED = "That roll is no longer waiting for dice."


def ask(session, move):
    session.do(AskForDice(move=move))
    return session.state.request_of(move.character)


def test_a_stale_reroll_never_touches_the_next_roll():
    session = seated()
    session.do(RollTrait(character="p1", sides=6, faces=[3, 2]))
    stale = reroll(session, "p1")
    session.do(RollTrait(character="p1", sides=8, faces=[3, 2]))
    assert why_not(session, stale) == "A newer roll has taken the place of that one."


def test_stale_moves_never_settle_the_next_hit():
    session = seated()
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    stale = [soak(session, "p1", vigor=6), apply_hit(session, "p1"), dismiss_hit(session, "p1")]
    session.undo()
    session.do(RollDamage(character="p3", damage="17", victims=["p1"]))
    assert {why_not(session, move) for move in stale} == {"That damage is no longer waiting."}


def test_a_player_spends_their_own_bennies_and_grants_themselves_nothing():
    session = seated()
    session.do(SetRules(rules=Rules(player_awards=True)))
    session.do(Deal())
    session.do(RollDamage(character="p2", damage="13", victims=["p1"]))
    session.do(RollTrait(character="p1", sides=6, faces=[3, 2]), by="p1")
    for move in (
        Spend(character="p1"),
        reroll(session, "p1"),
        soak(session, "p1", vigor=6),
        Redraw(character="p1"),
        PlayerAward(giver="p1", player="p2"),
    ):
        assert (why_not(session, move, by="p1"), why_not(session, move, by="p2")) == (None, NOT_YOURS)
    for move in (
        reroll(session, "p1", free=True),
        AskForDice(move=reroll(session, "p1", free=True)),
        Redraw(character="p1", free=True),
        SetActed(character="p1", acted=False),
        dismiss_hit(session, "p1"),
        Award(player="p1"),
    ):
        assert (why_not(session, move), why_not(session, move, by="p1")) == (None, NOT_YOURS)


def test_a_player_brings_the_faces_for_a_free_reroll_that_the_gm_gave():
    session = seated()
    session.do(RollTrait(character="p1", sides=6, faces=[3, 2]))
    assert why_not(session, reroll(session, "p1", free=True, request="q1"), by="p1") == NOT_AWAITED
    request = ask(session, reroll(session, "p1", free=True))
    session.do(answer(session.state, request, [5, 2]), by="p1")
    assert (session.view.roll.total, piles(session)) == (5, [3, 3, 3])


def test_a_foe_is_no_player_and_makes_no_move():
    session = seated()
    session.do(AddFoes(name="Ogre", wild_card=True))
    assert why_not(session, Spend(character="f1"), by="f1") == NOT_YOURS
    assert not issubclass(Foe, Player)


def test_a_waiting_roll_keeps_its_terms_through_a_save_and_is_undone_as_one_step():
    session = seated()
    before = session.state
    request = ask(session, RollTrait(character="p1", sides=8, modifier=-1, target=6))
    session = session_format.load(session_format.dump(session), Path("saved"))
    session.do(answer(session.state, request, [8, 3, 2]))
    assert session.log.public()[-1] == "Ann rolls d8 −1 against 6: 10 (8+3, 2). Success, 1 raise."
    assert not session.state.requests
    session.undo()
    assert session.state == before


def test_faces_settle_only_the_request_that_they_name_and_on_its_terms():
    session = seated()
    first = ask(session, RollTrait(character="p1", sides=8))
    stale = answer(session.state, first, [3, 2])
    others = ask(session, RollTrait(character="p2", sides=8))
    second = ask(session, RollTrait(character="p1", sides=8))
    faces = answer(session.state, second, [3, 2])
    cancel = CancelDice(character="p1", request=others.id)
    for move in (stale, cancel, faces.model_copy(update={"modifier": 9})):
        assert why_not(session, move) == NOT_AWAITED
    session.do(faces)
    assert (session.state.requests, piles(session)) == ([others], [3, 3, 3])


@pytest.mark.parametrize("move", [Deal(), RemovePlayer(player="p1")])
def test_a_request_goes_with_its_round_or_its_character(move):
    session = seated()
    ask(session, RollTrait(character="p1", sides=8))
    session.do(move)
    assert not session.state.requests
