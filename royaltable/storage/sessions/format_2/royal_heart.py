"""From format 1 to 2: a duel can wait for dice, answers are kept by Suitor, and a Scene can own the timer."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, _migrate_state)
    if document["state"].get("scene"):
        document["timer"]["purpose"] = "scene"


def _migrate_state(state: Document) -> None:
    state["duel"] = None
    for seat in state.get("players", []):
        seat["earlier_answers"] = {}
        if seat["suitor"]:
            _migrate_suitor(seat["suitor"])
    for scene in filter(None, [state["scene"], *(planned["scene"] for planned in state["planned"])]):
        _migrate_scene(scene)


def _migrate_suitor(suitor: Document) -> None:
    suitor.update(spare_charms=[], if_he_wins="", if_he_loses="")
    for charm in suitor["charms"]:
        charm["leans"] = None


def _migrate_scene(scene: Document) -> None:
    scene.update(bereavement=False, rule="")
    for event in scene["events"]:
        event.update(opposed=False, leans=None, passed="", failed="")
