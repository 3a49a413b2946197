"""Adding, borrowing, moving and deleting whole Suitors and Scenes."""

from typing import Any

from royaltable.core.text import tidy, unused_name
from royaltable.games.royal_heart.setting import SUITOR_VIRTUES, Charm, Event, Scene, Setting, Suitor
from royaltable.games.royal_heart.unfinished import UNNAMED_SCENE, UNNAMED_SUITOR
from royaltable.messages import tr
from royaltable.ui.games.royal_heart.editor.draft import Draft, Part, Spot

SuitorOrScene = Suitor | Scene


def entries(setting: Setting, part: Part) -> list[Any]:
    return setting.suitors if part == "suitors" else setting.scenes


def title(entry: SuitorOrScene) -> str:
    return tidy(entry.name) or str(UNNAMED_SUITOR if isinstance(entry, Suitor) else UNNAMED_SCENE)


def blank(part: Part) -> SuitorOrScene:
    """Its empty rows carry the dice and tests that balance it, so only the words are left to write."""
    if part == "suitors":
        charms = [Charm(label="", dice=dice) for dice in (2, 2, 1, 1, 1)]
        spares = [Charm(label="", dice=dice) for dice in (2, 1, 1)]
        return Suitor(name="", charms=charms, questions=[""], spare_charms=spares)
    tests = [Event(label="", test=virtue) for virtue in SUITOR_VIRTUES]
    return Scene(name="", minutes=8, events=[*tests, Event(label="", dice=2)])


def add(draft: Draft, entry: SuitorOrScene) -> None:
    """Add a copy and turn to it. A game takes only one of a name, so a namesake is numbered."""
    part: Part = "suitors" if isinstance(entry, Suitor) else "scenes"
    others = entries(draft.setting, part)
    name = entry.name and unused_name(entry.name, (other.name for other in others))

    def change() -> None:
        others.append(entry.model_copy(update={"name": name}, deep=True))
        draft.spot = Spot(part, len(others) - 1)

    draft.edit(change)


def duplicate(draft: Draft) -> None:
    add(draft, entries(draft.setting, draft.spot.part)[draft.spot.place])


def move(draft: Draft, step: int) -> None:
    part, place = draft.spot
    others = entries(draft.setting, part)

    def change() -> None:
        others.insert(place + step, others.pop(place))
        draft.spot = Spot(part, place + step)

    if 0 <= place + step < len(others):
        draft.edit(change)


def delete(draft: Draft) -> None:
    part, place = draft.spot
    others = entries(draft.setting, part)
    name = title(others[place])

    def change() -> None:
        del others[place]
        draft.spot = Spot(part, min(place, len(others) - 1)) if others else Spot()

    draft.edit(change)
    draft.notified.emit(tr("Deleted {name}. Undo brings it back.", name=name))
