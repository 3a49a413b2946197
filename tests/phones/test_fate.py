"""Steering a game of Fate from phones."""

from royaltable.games.fate.commands.harm import DealHit
from royaltable.games.fate.commands.milestones import ReachMilestone
from royaltable.games.fate.commands.points import ApproveCompel, OfferCompel, VetoDetail
from royaltable.games.fate.commands.rolls import DropRoll, SetDifficulty, StartRoll
from royaltable.games.fate.commands.struggles import AddTask, StartConflict
from tests.games.fate.table import ANN, BO, OGRE, in_play, points, roll_by
from tests.support.phones import room_for, seated


def playing():
    session = in_play()
    room = room_for(session)
    ann, bo = seated(room, ANN), seated(room, BO)
    for phone in (ann, bo):
        if "Make your character" in phone.words:
            phone.tap("I am ready")
    return session, ann, bo


def test_a_roll_from_a_phone_waits_its_turn_and_settles_nobody_elses():
    session, ann, bo = playing()
    ann.tap("Clever +3", {"To": "Overcome", "Against": "A difficulty"})
    hers = session.state.roll
    bo.tap("Forceful +3", {"To": "Attack", "Against": "Ogre"})
    assert (session.state.roll, "It waits its turn." in bo.words) == (hers, True)
    session.do(DropRoll(roll=hers.id))
    bo.tap("Roll now")
    roll = session.state.roll
    assert (roll.actor.character, roll.action, roll.opposition.character) == (BO, "attack", OGRE)


def test_he_invokes_with_the_odds_and_a_friend_helps():
    session, ann, bo = playing()
    roll_by(session, -1)
    assert "+2 succeeds." in ann.words
    ann.tap("Ann the Bold", {"Invoke for": "+2"})
    bo.tap("Help Ann")
    assert (session.state.roll.margin(), points(session)) == (2, [2, 3])


def test_real_dice_are_typed_on_the_phone():
    session, ann, _ = playing()
    session.do(StartRoll(character=ANN, method="clever", real=True))
    assert "Type four faces" in ann.tap("Enter them", {"What your dice show": "what"})["refused"]
    ann.tap("Enter them", {"What your dice show": "++0-"})
    assert session.state.roll.actor.total == 4


def test_each_answers_his_own_compel():
    session, ann, bo = playing()
    for player in session.state.players:
        session.do(OfferCompel(character=player.id, aspect=player.aspects[1].id))
    ann.tap("Refuse")
    bo.tap("Accept")
    assert points(session) == [2, 4]


def test_a_compel_on_himself_waits_for_the_gm_and_a_detail_can_be_vetoed():
    session, ann, _ = playing()
    ann.tap("Propose it", {"Because of": "Ann in Debt", "What goes wrong?": "The bailiff is here"})
    assert "The GM is considering it." in ann.words
    session.do(ApproveCompel(compel=session.state.compel.id))
    assert "The bailiff is here" in ann.words
    ann.tap("Accept")
    ann.tap("Declare it", {"What is true?": "I know the cook"})
    assert points(session) == [3, 3]
    session.do(VetoDetail(detail=session.state.detail.id))
    assert points(session) == [4, 3]


def test_he_chooses_how_to_take_a_hit_and_names_its_consequence():
    session, ann, bo = playing()
    session.do(DealHit(character=ANN, shifts=4))
    assert "You are hit" not in bo.words
    ann.tap("Moderate", {"Name the consequence": "Cracked Ribs"})
    assert [(each.severity, each.text) for each in session.state.players[0].consequences] == [
        ("moderate", "Cracked Ribs")
    ]


def test_he_concedes_and_takes_a_milestone():
    session, ann, _ = playing()
    session.do(StartConflict())
    ann.tap("Give in")
    assert session.state.players[0].out
    session, ann, _ = playing()
    session.do(ReachMilestone(size="significant"))
    ann.tap("Clever +4")
    assert session.state.players[0].approaches["clever"] == 4
    ann.tap("Take my picks back")
    assert session.state.players[0].approaches["clever"] == 3


def test_he_reads_the_task_and_its_difficulty_before_he_rolls():
    session, ann, _ = playing()
    session.do(AddTask(text="Ring the bell"))
    session.do(SetDifficulty(difficulty=4))
    assert "Next task: Ring the bell · Difficulty: Great (+4)" in ann.words


def test_a_stunt_written_as_a_sentence_does_not_stutter():
    session, ann, _ = playing()
    ann.tap("Once a night", {"The stunt’s name": "Old Name", "When it applies": "I can open any door"})
    assert str(session.state.players[0].stunts[0].rule) == "Once a night, I can open any door"
