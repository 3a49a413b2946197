"""A hidden foe must change nothing that the table can see, given the same cards in sight."""

import pytest

from royaltable.core.recap import recap
from royaltable.games.bennies import deck
from royaltable.games.bennies.characters import is_hidden
from royaltable.games.bennies.commands.cast import AddFoes, EditFoe, RemoveFoes, SetHidden
from royaltable.games.bennies.commands.combat import Deal, Redraw
from royaltable.games.bennies.commands.rolling import RollDamage, RollTrait, Soak
from royaltable.games.bennies.commands.turns import SetActed
from royaltable.games.bennies.commands.wounds import SetShaken
from tests.games.bennies.table import seated, stack
from tests.support.bots import why_not


def told(session):
    return session.view, recap(session, "Night")


def deal_alike(plain, haunted):
    """Deal the cards that the other table has in sight, with the redraw that its first player made."""
    first, *others = (each for each in haunted.state.characters if not is_hidden(each))
    redrawn = haunted.state.combat.drawn[-1]
    dealt = next(card for card in first.cards if card != redrawn)
    plain.state.combat.drawn = []
    plain.snapshot = plain.state.model_dump_json()
    stack(plain, dealt, *(each.card for each in others), redrawn)
    plain.do(Deal())
    plain.do(Redraw(character="p1", free=True))


@pytest.mark.parametrize("seed", range(3))
def test_a_long_fight_looks_the_same_with_and_without_hidden_foes(seed):
    plain, haunted = seated(seed=seed), seated(seed=seed)
    haunted.do(AddFoes(name="Ghoul", number=6, wild_card=True, hidden=True))
    hidden_jokers = 0
    for session in (plain, haunted):
        session.do(AddFoes(name="Ghoul", number=3, grouped=False))
    for _ in range(25):
        haunted.do(Deal())
        haunted.do(Redraw(character="p1", free=True))
        deal_alike(plain, haunted)
        for session in (plain, haunted):
            session.do(RollTrait(character="p2", sides=8, faces=[3, 5]))
        cards = [card for each in haunted.state.characters for card in each.cards]
        assert len(cards) == len(set(cards)) == 13
        while acting := haunted.state.whose_turn(secrets=True):
            haunted.do(SetActed(character=acting.id))
            if getattr(acting, "hidden", False):
                hidden_jokers += acting.has_joker
                haunted.do(RollTrait(character=acting.id, sides=6, faces=[2, 5]))
                haunted.do(SetShaken(character=acting.id, shaken=not acting.shaken))
            else:
                plain.do(SetActed(character=plain.state.whose_turn(secrets=True).id))
            assert haunted.view == plain.view
    assert told(haunted) == told(plain)
    assert hidden_jokers
    assert haunted.state.gm_bennies > plain.state.gm_bennies


def test_a_hidden_attacker_that_misses_is_never_heard_of():
    session = seated()
    before = told(session)
    session.do(AddFoes(name="Sniper", hidden=True))
    session.do(RollDamage(character="f1", damage="2d6", victims=["p1"], faces=[1, 2]))
    assert told(session) == before


def test_a_revealed_foe_is_numbered_as_if_it_had_just_arrived():
    session = seated("Ann")
    session.do(AddFoes(name="Ghoul", number=3, hidden=True, grouped=False))
    session.do(AddFoes(name="Ghoul"))
    session.do(SetHidden(foe="f3", hidden=False))
    assert session.log.public()[-1] == "Ghoul 2 appears."


def test_a_hidden_foes_joker_comes_from_the_one_deck_and_forces_a_shuffle_that_the_table_is_not_told_of():
    session = seated("Ann")
    session.do(AddFoes(name="Ghoul", hidden=True))
    stack(session, "2C", "XR")
    session.do(Deal())
    assert (session.state.foes[0].card, deck.cards_left(session.state)) == ("XR", 52)
    stack(session, "2C", "3C", shuffled=True)
    session.do(Deal())
    assert session.state.combat.drawn == ["2C", "3C"]
    assert session.log.public()[-2:] == ["Round 1 is dealt.", "Round 2 is dealt."]


def test_renaming_a_foe_that_has_gone_into_hiding_leaves_the_old_lines_alone():
    session = seated()
    session.do(AddFoes(name="Stranger"))
    session.do(SetShaken(character="f1", shaken=True))
    session.do(SetHidden(foe="f1", hidden=True))
    session.do(EditFoe(foe="f1", name="The Duke"))
    assert session.log.public()[-1] == "Stranger is Shaken."


def test_a_soak_is_refused_alike_with_and_without_a_hidden_attackers_miss():
    session, move = seated(), Soak(character="p1", hit="h1", vigor=6)
    before = why_not(session, move, by="p1")
    session.do(AddFoes(name="Sniper", hidden=True))
    session.do(RollDamage(character="f1", damage="2", victims=["p1"]))
    assert why_not(session, move, by="p1") == before == "There is no damage to Soak."


def test_undo_labels_do_not_tell_hidden_foes_from_others():
    session = seated()
    for move in (
        AddFoes(name="Ghoul"),
        AddFoes(name="Sniper", hidden=True),
        SetHidden(foe="f1", hidden=True),
        RemoveFoes(foes=["f2"]),
    ):
        session.do(move)
        assert str(session.undo_steps[-1].label) == "Change the foes"
