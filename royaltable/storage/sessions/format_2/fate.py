"""From format 1 to 2: open matters have ids, and a campaign has dials, a cast, kept scenes and a journal."""

from functools import partial

from royaltable.storage.sessions.document import Document, each_state


def migrate(document: Document) -> None:
    each_state(document, partial(_migrate_state, document["last_ids"]))


def _migrate_state(last_ids: dict[str, int], state: Document) -> None:
    for key, prefix, field in (
        ("hit", "h", "character"),
        ("compel", "c", "character"),
        ("detail", "d", "player"),
    ):
        if matter := state.get(key):
            matter["id"], matter[field] = _new_id(last_ids, prefix), matter.pop("who")
    compel, detail = state.pop("compel", None), state.pop("detail", None)
    state["compels"] = [compel | {"proposed": False, "complication": ""}] if compel else []
    state["details"] = [detail] if detail else []
    if hit := state.get("hit"):
        hit.update(by=None, track="")
    if roll := state.get("roll"):
        roll.update(id=_new_id(last_ids, "r"), name="", rival=None)
        for side in (roll["actor"], roll["opposition"]):
            _migrate_side(last_ids, side)
    if struggle := state.get("struggle"):
        _migrate_struggle(struggle)
    _migrate_cast(state)
    state.update(pauses=[], shelf=[], kept=[], journal=[], card=None, pool_earned=0, difficulty=2, queue=[])
    state["scenes_tonight"] = state["scene_number"]
    state["tonight"] = {"number": state["night"], "began": 0, "summary": "", "deeds": []}
    state["dials"] = {
        "approaches": ["careful", "clever", "flashy", "forceful", "quick", "sneaky"],
        "spread": [3, 2, 2, 1, 1, 0],
        "tracks": [{"name": "", "boxes": [1, 2, 3], "skill": None, "more": []}],
        "several_boxes": False,
    }


def _migrate_struggle(struggle: Document) -> None:
    if struggle["kind"] == "conflict":
        struggle.update(acted=False, spent=[])
    for entrant in struggle.get("entrants", ()):
        total = entrant.pop("total", None)
        entrant.update(character=entrant.pop("who"), helpers=[], side=None)
        if total is not None:
            entrant["side"] = {"method": None, "rating": total, "dice": [], "bonuses": [], "extra": 0}
            _migrate_side({}, entrant["side"])


def _migrate_cast(state: Document) -> None:
    scenes = [state["scene"], *state["coming"]]
    foes = [foe for scene in scenes for foe in scene["foes"]]
    for scene in scenes:
        scene.update(guests=[], night=state["night"] if scene is state["scene"] else 0)
    for player in state["players"]:
        player.update(before=None, presence="here", ready=state["night"] > 0)
    for foe in foes:
        foe.update(friendly=False, notes="")
    for actor in (*state["players"], *foes):
        _migrate_sheet(actor)
    for holder in (state["world"], *scenes, *state["players"], *foes):
        for aspect in (*holder["aspects"], *holder.get("consequences", ())):
            aspect.update(stand_in=None, holders=[], on=None)


def _migrate_sheet(actor: Document) -> None:
    actor["shelved"] = {}
    actor["stress"] = [
        {"worth": worth, "track": "", "marked": marked} for worth, marked in enumerate(actor["stress"], 1)
    ]
    for stunt in actor["stunts"]:
        bonus = stunt.pop("bonus", None) or []
        stunt.update(kind="bonus" if bonus else "nightly", approaches=bonus[:1], actions=bonus[1:])


def _migrate_side(last_ids: dict[str, int], side: Document) -> None:
    character = side["character"] = side.pop("who", None)
    side.update(request=None, helpers=[])
    if character is not None and not side.get("dice"):
        side["request"] = {
            "id": _new_id(last_ids, "q"),
            "character": character,
            "kind": "fate",
            "sides": [6] * 4,
        }
    for bonus in side.get("bonuses", ()):
        bonus["label"] = {"text": "{0}", "args": {"0": bonus["label"]}}


def _new_id(last_ids: dict[str, int], prefix: str) -> str:
    last_ids[prefix] = last_ids.get(prefix, 0) + 1
    return f"{prefix}{last_ids[prefix]}"
