"""Which Suitors and Scenes are drawn by lot. `settings` is all that there are, the Royal Court first."""

from collections.abc import Iterable, Sequence

from royaltable.core.text import same_name, tidy
from royaltable.games.royal_heart.setting import Scene, Setting, Suitor
from royaltable.games.royal_heart.state import Court, Seat, World


def world_of(setting: Setting) -> World:
    return World(name=setting.name, accent=setting.accent, questions=setting.princess_questions)


def own_place(court: Court, settings: Sequence[Setting]) -> int:
    """Of the game's own setting, or of the Royal Court if it has none or that has gone."""
    return next((place for place, setting in enumerate(settings) if setting.name == court.world.name), 0)


def suitors_to_draw(court: Court, settings: Sequence[Setting], place: int | None = None) -> list[Suitor]:
    """The setting in that place or else the game's own, helped out by the Court if it has too few."""
    own = settings[own_place(court, settings) if place is None else place].suitors
    enough = len({_key(suitor) for suitor in own}) >= len(court.players)
    return own if enough else own + settings[0].suitors


def scenes_to_draw(court: Court, settings: Sequence[Setting]) -> list[Scene]:
    own = settings[own_place(court, settings)].scenes
    return own if len(additions([], own)) >= court.scenes_wanted else own + settings[0].scenes


def late_scenes(court: Court, settings: Sequence[Setting]) -> list[Scene]:
    """What a late player's Scene is drawn from: the game's own setting, or the first with any to spare."""
    for scenes in (scenes_to_draw(court, settings), *(setting.scenes for setting in settings)):
        if spare := spare_scenes(court, scenes):
            return spare
    return []


def played_by(court: Court, suitor: Suitor) -> Seat | None:
    return next(
        (seat for seat in court.players if seat.suitor and same_name(seat.suitor.name, suitor.name)), None
    )


def free_suitors(court: Court, suitors: Iterable[Suitor]) -> list[Suitor]:
    """Those whom nobody plays, each name once."""
    taken = {_key(seat.suitor) for seat in court.players if seat.suitor}
    free: dict[str, Suitor] = {}
    for suitor in suitors:
        if (key := _key(suitor)) not in taken:
            free.setdefault(key, suitor)
    return list(free.values())


def in_game(court: Court, scene: Scene) -> bool:
    names = [planned.scene.name for planned in court.planned] + [played.name for played in court.played]
    names += [court.scene.name] if court.scene else []
    return any(same_name(scene.name, name) for name in names)


def spare_scenes(court: Court, scenes: Iterable[Scene]) -> list[Scene]:
    return [scene for scene in scenes if not scene.only_last and not in_game(court, scene)]


def additions(kept: Sequence[Scene], scenes: Sequence[Scene]) -> list[Scene]:
    """The Scenes that can all join those `kept`. Shuffling `scenes` changes which, but never how many."""
    taken = {_key(scene) for scene in kept}
    ordinary: dict[str, Scene] = {}
    for scene in scenes:
        if not scene.only_last and _key(scene) not in taken:
            ordinary.setdefault(_key(scene), scene)
    if any(scene.only_last for scene in kept):
        return list(ordinary.values())
    # A wedding comes first, so that the evening ends on one if the setting has any.
    taken.update(ordinary)
    weddings = [scene for scene in scenes if scene.only_last and _key(scene) not in taken]
    return [*weddings[:1], *ordinary.values()]


def _key(named: Scene | Suitor) -> str:
    return tidy(named.name).casefold()


def played_before(court: Court, scene: Scene) -> bool:
    """In an earlier game at this table."""
    return any(same_name(scene.name, name) for game in court.past for name in game.scenes)
