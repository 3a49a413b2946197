import pytest
from pydantic import ValidationError

from royaltable.core.command import Command
from royaltable.core.recap import recap
from royaltable.core.roster import RenamePlayer
from royaltable.core.session import UndoStep
from royaltable.errors import Refused
from royaltable.games.royal_heart.commands.scenes import AdjustPool, CallTest
from royaltable.games.royal_heart.commands.seating import AddPlayers, RemovePlayer
from royaltable.messages import msg
from tests.games.royal_heart.table import in_scene
from tests.support.bots import new_session


def test_undo_keeps_a_hundred_steps():
    session = in_scene()
    for step in range(120):
        session.do(RenamePlayer(player="p1", name=f"Ann {step}"))
        session.end_run()
    for _ in range(100):
        session.undo()
    assert session.state.players[0].name == "Ann 19"
    with pytest.raises(Refused, match="nothing to undo"):
        session.undo()


def test_redo_restores_the_same_roll_and_a_new_move_does_not():
    session = in_scene()
    session.do(CallTest(player="p1", virtue="cunning"))
    rolled = session.state
    session.undo()
    session.redo()
    assert session.state == rolled
    session.undo()
    session.do(CallTest(player="p1", virtue="cunning"))
    assert session.state != rolled
    assert not session.redo_steps
    assert [line.struck for line in session.log.lines[-2:]] == [True, False]
    assert recap(session, "").count("Cunning test") == 1


def test_notes_and_moves_that_change_nothing_take_no_undo_step():
    session = in_scene()
    steps = list(session.undo_steps)
    session.note(msg("Rolled 2d6: 7"))
    session.do(RenamePlayer(player="p1", name="Ann"))
    assert session.undo_steps == steps
    session.undo()
    assert session.log.public()[-1] == "Rolled 2d6: 7"


def test_a_corrected_name_is_corrected_in_the_log():
    session = in_scene()
    session.do(AdjustPool(player="p1", dice=1))
    session.do(RenamePlayer(player="p1", name="{p2} Anne"))
    assert session.log.public()[-1] == "{p2} Anne was given 1 die"


def test_an_id_is_never_used_twice():
    session = new_session("royal-heart")
    session.do(AddPlayers(names=["Ann"]))
    session.undo()
    session.do(AddPlayers(names=["Bo"]))
    session.do(RemovePlayer(player="p2"))
    assert session.log.names == {"p1": "Ann", "p2": "Bo"}


def test_a_move_that_would_not_load_again_is_not_kept():
    class Faulty(Command):
        def apply(self, state, context):
            context.say(msg("Never"))
            state.winner = "nobody"

    session = in_scene()
    before = (session.state, session.log.public())
    with pytest.raises(ValidationError):
        session.do(Faulty())
    assert (session.state, session.log.public()) == before


def test_a_damaged_undo_step_harms_nothing_else():
    session = in_scene()
    session.undo_steps.append(UndoStep(msg("Broken"), '{"phase": 7}', ()))
    state = session.state
    with pytest.raises(Refused, match="damaged"):
        session.undo()
    assert session.state == state


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("<b>Bo</b>", r"\<b\>Bo\</b\>"),
        ("*Di*", r"\*Di\*"),
        ("# A & B", r"\# A \& B"),
        ("1. Ed", r"1\. Ed"),
        ("- [x](y)", r"\- \[x\](y)"),
    ],
)
def test_names_stay_text_in_the_recap(name, escaped):
    session = in_scene([name, "Ann"])
    assert f"\n- {escaped} as Suitor 1." in recap(session, "")
