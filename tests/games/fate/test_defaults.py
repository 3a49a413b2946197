"""What a click most likely means, and what the GM's pages show while her secrets are hidden."""

import pytest

from royaltable.games.fate import defaults
from royaltable.games.fate.commands.aspects import WriteAspect
from royaltable.games.fate.commands.characters import WriteStunt
from royaltable.games.fate.commands.harm import DealHit, SetOut
from royaltable.games.fate.commands.opposition import DescribeFoe, StageFoe
from royaltable.games.fate.commands.points import OfferCompel
from royaltable.games.fate.commands.preparation import PrepareScene
from royaltable.games.fate.commands.rolls import DropRoll, SetDifficulty, StartRoll
from royaltable.games.fate.commands.struggles import EndStruggle, NextTurn, StartConflict
from royaltable.games.fate.sight import Sight
from tests.games.fate.table import ANN, BO, OGRE, RATS, add_aspect, in_play, roll_by


@pytest.mark.parametrize(
    ("roller", "picked", "last", "just_picked", "opponent"),
    [
        (ANN, None, OGRE, False, None),
        (BO, OGRE, ANN, False, OGRE),
        (OGRE, OGRE, ANN, False, ANN),
        (RATS, OGRE, ANN, False, ANN),
        (RATS, OGRE, ANN, True, OGRE),
        (BO, BO, ANN, False, ANN),
        (BO, ANN, BO, False, None),
        (OGRE, OGRE, None, True, None),
    ],
)
def test_the_opponent_stands_until_their_side_strikes_back(roller, picked, last, just_picked, opponent):
    assert defaults.usual_opponent(in_play().state, roller, picked, last, just_picked=just_picked) == opponent


def test_nobody_aims_at_someone_who_is_out():
    session = in_play()
    session.do(SetOut(character=ANN, out=True))
    assert defaults.usual_opponent(session.state, OGRE, ANN, None, just_picked=True) is None
    assert defaults.usual_opponent(session.state, OGRE, OGRE, ANN, just_picked=False) is None
    assert [actor.id for actor in defaults.opponents(session.state)] == [OGRE, RATS, BO]


def test_an_aspect_is_compelled_between_rolls_and_invoked_in_one():
    session = in_play()
    fire, trouble = add_aspect(session), session.state.player(ANN).aspects[1].id
    assert defaults.usual_move(session.state, fire) is None
    assert defaults.usual_move(session.state, trouble) == OfferCompel(character=ANN, aspect=trouble)
    roll_by(session, 0)
    roles = [defaults.usual_move(session.state, trouble, reroll=reroll).role for reroll in (False, True)]
    assert roles == ["opposition", "actor"]


def test_a_conflict_is_attacks_and_turns_until_it_is_decided():
    session = in_play()
    assert (defaults.usual_action(session.state), defaults.next_step(session.state)) == ("overcome", None)
    session.do(StartConflict())
    assert (defaults.usual_action(session.state), defaults.next_step(session.state)) == ("attack", NextTurn())
    for foe in (OGRE, RATS):
        session.do(SetOut(character=foe, out=True))
    assert defaults.next_step(session.state) == EndStruggle()


def test_a_difficulty_steps_from_the_open_roll_s_and_stays_on_the_ladder():
    session = in_play()
    for difficulty, step, stepped in ((0, -1, 0), (8, 1, 8), (5, 1, 6)):
        session.do(SetDifficulty(difficulty=difficulty))
        assert defaults.stepped_difficulty(session.state, step) == stepped
    session.do(StartRoll(character=ANN, method="quick", difficulty=2))
    assert defaults.stepped_difficulty(session.state, 1) == 3


@pytest.mark.parametrize("hidden", [True, False])
def test_the_gm_s_secrets_are_in_sight_only_while_she_shows_them(hidden):
    session = in_play()
    add_aspect(session, "Trapdoor", "hidden")
    session.do(WriteAspect(aspect=session.state.actor(OGRE).aspects[1].id, text="Ticklish"))
    session.do(WriteStunt(character=OGRE, name="Roar", text="clear a room"))
    session.do(DescribeFoe(character=RATS, part="good_at", text="Gnawing"))
    session.do(StageFoe(character=RATS, hidden=True))
    session.do(PrepareScene(title="Ambush"))
    roll_by(session, 0, opponent=OGRE)
    roll = session.state.roll
    session.do(DropRoll(roll=roll.id))
    session.do(DealHit(character=OGRE, shifts=1))
    state = session.state
    sight, ann, ogre = Sight(state, hidden), state.actor(ANN), state.actor(OGRE)
    secrets = [
        sight.coming,
        [aspect for _, aspect in sight.in_play() if aspect.hidden],
        sight.loose_aspects(state.scene),
        sight.off_stage(state.scene),
        sight.aspects_of(ogre),
        sight.stress(ogre),
        sight.rating(ogre, "forceful"),
        sight.knacks(state.actor(RATS)),
        sight.roll_stunts(roll),
        sight.ways(state.hit),
    ]
    assert [bool(secret) for secret in secrets] == [not hidden] * len(secrets)
    assert (sight.rating(ann, "clever"), len(sight.stress(ann)), len(sight.aspects_of(ann))) == (3, 3, 2)
