"""Games to start tests from."""

from functools import cache

from royaltable import paths
from royaltable.games.royal_heart.commands.affection import RollAffection
from royaltable.games.royal_heart.commands.preparing import AddScene, RateVirtue, SetHouseRules
from royaltable.games.royal_heart.commands.scenes import ChooseScene, OpenScene
from royaltable.games.royal_heart.commands.seating import AddPlayers, Begin, ChooseSuitor
from royaltable.games.royal_heart.moves import seat_of
from royaltable.games.royal_heart.rolls import affection_request
from royaltable.games.royal_heart.setting import Charm, Event, Scene, Suitor, Virtues
from royaltable.games.royal_heart.state import HouseRules
from royaltable.storage.settings.library import read_setting
from tests.support.bots import new_session

VIRTUES = {"independence": 3, "intelligence": 1, "purity": 2}
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@cache
def court_setting():
    return read_setting(paths.RESOURCES / "settings" / "court.toml")


def suitor(name):
    charms = [Charm(label=f"Charm {n}", dice=2 if n == 0 else 1) for n in range(6)]
    return Suitor(name=name, virtues=Virtues(machismo=2, suave=3, cunning=4), charms=charms)


def scene(name, only_last=False):
    events = [
        Event(label="Waltz", dice=2, test="suave"),
        Event(label="Lift", test="machismo"),
        Event(label="Riddle", test="cunning", winner_only=True),
        Event(label="Toast"),
        Event(label="First to ask", winner_only=True),
    ]
    return Scene(name=name, events=events, only_last=only_last)


def begun(names=NAMES[:3], virtues=VIRTUES, **rules):
    """Just before the first Scene. The players' ids are p1, p2 and so on, and a wedding comes last."""
    session = new_session("royal-heart")
    session.do(AddPlayers(names=names))
    session.do(SetHouseRules(rules=HouseRules(**rules)))
    for virtue, rating in virtues.items():
        session.do(RateVirtue(virtue=virtue, rating=rating))
    session.do(AddScene(scene=scene("Wedding", only_last=True)))
    for number, seat in enumerate(session.state.players, 1):
        session.do(ChooseSuitor(player=seat.id, suitor=suitor(f"Suitor {number}")))
        session.do(AddScene(scene=scene(f"Scene {number}")))
    session.do(Begin())
    return session


def next_scene(session):
    session.do(ChooseScene())
    session.do(OpenScene())
    return session


def his_roll(session, player, **typed):
    """For Affection, as things stand."""
    request = affection_request(session.state, seat_of(session.state, player))
    return RollAffection(request=request.id, **typed)


def in_scene(*args, **kwargs):
    return next_scene(begun(*args, **kwargs))
