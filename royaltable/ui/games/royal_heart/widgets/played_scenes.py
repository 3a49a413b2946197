"""Which Scenes these players have played before, in this session or another on this computer."""

from PySide6.QtCore import QTimer

from royaltable.games.royal_heart.lots import played_before
from royaltable.games.royal_heart.setting import Scene
from royaltable.ui.games.royal_heart.widgets.parts import CourtHost


def remember_scene(host: CourtHost) -> None:
    """The one being played, for everyone who is in it."""
    court, preferences = host.state, host.preferences
    if court.scene is None:
        return
    known = preferences.played_scenes.get(court.scene.name, [])
    if new := [seat.name for seat in court.present if seat.name not in known]:
        preferences.played_scenes[court.scene.name] = known + new
        # Once the Scene is painted, as the game itself is saved. With no delay Qt would run it first.
        QTimer.singleShot(1, host, preferences.save)


def veterans(host: CourtHost, scene: Scene) -> list[str]:
    """Those at the table who have played it. Before anyone is seated, those who were there last time."""
    court, preferences = host.state, host.preferences
    names = [seat.name for seat in court.seated] or preferences.roster
    known = {name.casefold() for name in preferences.played_scenes.get(scene.name, [])}
    return [name for name in names if name.casefold() in known] or (
        names if played_before(court, scene) else []
    )
