"""From format 1 to 2: rolls and hits get ids, and characters all that a whole fight needs."""

from copy import deepcopy

from royaltable.storage.sessions.document import Document, each_state

_CHARACTER: Document = {
    "wild_die": 6, "parry": 5, "armour": 0, "edges": [], "notes": "", "conviction": 0, "fatigue": 0,
    "stunned": False, "distracted": 0, "vulnerable": 0, "convinced": 0, "fate": None, "injury": "",
    "holding": False, "priority": 0, "actions": 1, "tried": [], "strikes": [], "ranged_weapon": "",
}  # fmt: skip
_ROLL: Document = {
    "trait": "", "shots": 1, "conviction": False, "secret": False, "piercing": 0, "ranged": False,
}  # fmt: skip


def migrate(document: Document) -> None:
    last_ids = document["last_ids"]

    def new_id(prefix: str) -> str:
        last_ids[prefix] = last_ids.get(prefix, 0) + 1
        return f"{prefix}{last_ids[prefix]}"

    def update_character(character: Document, owner: str) -> None:
        character |= deepcopy(_CHARACTER)
        # A d6 is what everyone had until a Soak said otherwise.
        vigor = character.pop("vigor", 6)
        character["traits"] = {} if vigor == 6 else {"Vigor": {"sides": vigor, "plus": 0}}
        if roll := character.get("roll"):
            victim = roll.pop("victim", None)
            roll |= _ROLL | {"id": new_id(f"{owner}r"), "victims": [victim] if victim else []}
        if hit := character.get("hit"):
            harmful = hit["damage"] >= character.get("toughness", 5)
            character["hit"] = hit | {"id": new_id(f"{owner}h"), "piercing": 0} if harmful else None

    def update(state: Document) -> None:
        state |= {"requests": [], "bestiary": {"foes": [], "encounters": []}}
        for player in state.get("players", ()):
            update_character(player, player["id"])
            player["luck"] = 0
        for foe in state.get("foes", ()):
            update_character(foe, "")
            foe |= {"ally": False, "group": None}

    each_state(document, update)
