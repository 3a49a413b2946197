"""A small game in play, for tests that start from one."""

from royaltable.games.fate.commands.aspects import AddAspect, WriteAspect
from royaltable.games.fate.commands.characters import AddCharacters, WriteStunt
from royaltable.games.fate.commands.journal import WriteJournal
from royaltable.games.fate.commands.opposition import AddFoe
from royaltable.games.fate.commands.preparation import DescribeScene
from royaltable.games.fate.commands.rolls import AdjustTotal, EnterDice, StartRoll
from royaltable.games.fate.commands.scenes import Begin, EndScene, NewNight
from tests.support.bots import new_session

ANN, BO, OGRE, RATS = "p1", "p2", "f1", "f2"


def in_play(names=("Ann", "Bo")):
    """Ann is Clever +3 and Quick +1, and Bo Forceful +3 and Quick +1. They face an ogre and four rats."""
    session = new_session("fate")
    session.do(AddCharacters(names=names))
    for player in session.state.players:
        session.do(WriteAspect(aspect=player.aspects[0].id, text=f"{player.name} the Bold"))
        session.do(WriteAspect(aspect=player.aspects[1].id, text=f"{player.name} in Debt"))
    session.do(AddFoe(scene="s0", name="Ogre", mooks=False))
    session.do(AddFoe(scene="s0", name="4 rats", mooks=True))
    session.do(Begin())
    return session


def add_aspect(session, text="On Fire", kind="plain"):
    session.do(AddAspect(scene=session.state.scene.id, text=text, kind=kind))
    return session.state.scene.aspects[-1].id


def roll_by(session, margin, action="overcome", character=ANN, opponent=None):
    """Open a roll of blank dice that stands at this margin."""
    session.do(StartRoll(character=character, method="clever", action=action, opponent=opponent, real=True))
    while session.state.roll.waiting:
        session.do(EnterDice(request=session.state.roll.request.id, faces=[0, 0, 0, 0]))
    session.do(AdjustTotal(roll=session.state.roll.id, role="actor", by=margin - session.state.roll.margin()))


def points(session):
    return [player.points for player in session.state.players]


def write_stunt(character, name, text="", bonus=None, **more):
    """`bonus` is an approach and an action. Without one the stunt works once a night."""
    terms = {"kind": "bonus", "approaches": bonus[:1], "actions": bonus[1:]} if bonus else {"kind": "nightly"}
    return WriteStunt(character=character, name=name, text=text, **terms, **more)


def marks(actor):
    return [box.marked for box in actor.stress]


def grown(nights, session=None):
    """Each night has three scenes with notes, and adds one to the cast."""
    session = session or in_play()
    for night in range(nights):
        session.do(AddFoe(scene=session.state.scene.id, name=f"Villain {night}", mooks=False))
        session.do(WriteJournal(night=session.state.night, text="It rained. " * 50))
        for ending in (EndScene, EndScene, NewNight):
            session.do(DescribeScene(scene=session.state.scene.id, part="notes", text="A secret. " * 100))
            add_aspect(session)
            session.do(ending())
    return session
