"""From format 1 to 2: what a game and its Suitors and Scenes have gained starts out empty."""

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, _migrate_state)
    if document["state"].get("scene"):
        document["timer"]["purpose"] = "scene"


def _migrate_state(state: Document) -> None:
    state.update(princess="", gallery=[], highlighted="", duel=None, claims=[], tested=None, moments=[])
    state.update(revealed=_places(state), chart_shown=False)
    state["rules"]["honour"] = False
    for seat in state["players"]:
        _migrate_seat(seat, state["rules"])
    for scene in filter(None, [state["scene"], *(planned["scene"] for planned in state["planned"])]):
        _migrate_scene(scene)
    for played in state["played"]:
        played["record"] = {"events": [], "parts": {}}
    for game in state["past"]:
        game["scenes"] = []


def _places(state: Document) -> list[str]:
    """A finished game has shown them all, from the last up."""
    if state["winner"] is None:
        return []
    present = [seat for seat in reversed(state["players"]) if not seat["withdrawn"]]
    present.sort(key=lambda seat: (seat["id"] == state["winner"], seat["affection"]))
    return [seat["id"] for seat in present]


def _migrate_seat(seat: Document, rules: Document) -> None:
    seat.update(earlier_answers={}, start=0, late=False, unwelcomed=False)
    wooing = seat["wooing"]
    wooing.update(waved_off="", votes={}, settled=wooing["target"] is not None, sits_out=False)
    wooing["rolled_under"] = dict(rules) if wooing["roll"] else None
    if wooing["last_test"]:
        wooing["last_test"].update(label="", narration="", rival=None, rival_successes=0)
    if seat["suitor"]:
        _migrate_suitor(seat["suitor"])


def _migrate_suitor(suitor: Document) -> None:
    suitor.update(spare_charms=[], if_he_wins="", if_he_loses="")
    for charm in suitor["charms"]:
        charm["leans"] = None


def _migrate_scene(scene: Document) -> None:
    scene.update(bereavement=False, rule="")
    for event in scene["events"]:
        event.update(opposed=False, leans=None, passed="", failed="")
